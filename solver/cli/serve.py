"""Set up whatever the page lacks, serve it on 127.0.0.1 and open it.

The first run fetches the pinned PyScript and Pyodide, which needs Node 20 or later.
Reloading the page picks up any change to its sources. Ctrl+C stops the server.
"""

import argparse
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

from solver.errors import InputError
from solver.site import single_file
from solver.site.assemble import assemble

_USUAL_PORT = 8000
# Not `mimetypes`: on Windows it follows the registry, which can call JavaScript plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"default: {_USUAL_PORT}, or any free one if that is taken"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(args: argparse.Namespace) -> None:
    if args.port is not None and not 0 <= args.port <= 65535:
        raise InputError(f"--port must be from 0 to 65535, not {args.port}.")
    with listen(args.port, assemble(offline=False)) as server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"Letterbench is at {url} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for dozens of files at once
    site: dict[str, bytes]

    def server_bind(self) -> None:
        if sys.platform == "win32":  # where reusing an address means sharing a port that is in use
            self.allow_reuse_address = False
            self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        super().server_bind()


def listen(port: int | None, site: dict[str, bytes]) -> _Server:
    try:
        server = _Server(("127.0.0.1", _USUAL_PORT if port is None else port), _Handler)
    except OSError as error:
        if port is None:  # Windows calls a port that is taken "forbidden" as often as "in use"
            return listen(0, site)
        raise InputError(f"Cannot use that port: {error.strerror}. Choose another with --port.") from None
    server.site = site
    return server


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path).lstrip("/") or "index.html"
        try:
            if path == "index.html":
                # Earlier folders stay, for tabs that are still open on them.
                self.server.site |= assemble(offline=False)
            elif path == single_file.NAME:
                self.server.site[path] = single_file.single_file(assemble(offline=False))
        except (InputError, SyntaxError) as error:
            print(f"letterbench: {error}", file=sys.stderr)
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, explain=str(error))
            return
        if path not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = self.server.site[path]
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", MEDIA_TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=86400" if path.startswith("static/") else "no-store")
        with suppress(ConnectionError):  # the browser has moved on
            self.end_headers()
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        """The page asks whether the single file can be had. It is made when it is fetched."""
        path = urlsplit(self.path).path.lstrip("/") or "index.html"
        exists = path == single_file.NAME or path in self.server.site
        self.send_response(HTTPStatus.OK if exists else HTTPStatus.NOT_FOUND)
        self.end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""
