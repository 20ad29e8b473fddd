"""A static host like GitHub Pages: a sub-path, gzip, ten minutes of caching, and no special headers."""

import gzip
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Self

from solver.cli.serve import MEDIA_TYPES


@lru_cache(maxsize=1024)
def compressed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)


class Host(ThreadingHTTPServer):
    """Serves `sites`, a dict of {"/sub-path/": {file: bytes}}, and logs (path, bytes sent) in `sent`.

    `faults` maps the end of a path to a function that answers in the host's place.
    """

    request_queue_size = 128

    def __init__(self, sites: dict[str, Mapping[str, bytes]]) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.sites = sites
        self.faults: dict[str, Callable[[Handler, bytes | None], None]] = {}
        self.sent: list[tuple[str, int]] = []
        self.cache_control = "max-age=600"
        self.closing = threading.Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(sites))

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        path += "index.html" if path.endswith("/") else ""
        found = [site.get(path.removeprefix(folder)) for folder, site in self.server.sites.items()]
        body = next((body for body in found if body is not None), None)
        fault = next((fault for end, fault in self.server.faults.items() if path.endswith(end)), None)
        with suppress(ConnectionError):
            if fault:
                fault(self, body)
            elif body is None:
                self.send_error(404)
            else:
                self.send_file(body, MEDIA_TYPES.get(PurePosixPath(path).suffix, "text/plain"))

    def send_file(self, body: bytes, media_type: str) -> None:
        packed = compressed(body)
        self.server.sent.append((self.path, len(packed)))
        self.send_head(len(packed), media_type, {"Content-Encoding": "gzip"})
        self.wfile.write(packed)

    def send_head(self, length: int, media_type: str, extra: dict[str, str] | None = None) -> None:
        self.send_response(200)
        headers = {
            "Content-Type": media_type,
            "Content-Length": length,
            "Cache-Control": self.server.cache_control,
        }
        for name, value in (headers | (extra or {})).items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass
