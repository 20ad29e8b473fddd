"""The built site on real servers as they come, and in browsers that cannot run it."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from solver.fetched import PAGE
from solver.site.output import write_site
from tests.e2e.browsers import free_port, require, wait_for_port
from tools.harness.driver import PATIENCE_MS
from tools.harness.host import Host

PUZZLE = "#/scrambled/solve?target=a-eci-&bank=zx"
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  include /etc/nginx/mime.types;
  default_type application/octet-stream;
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {{ listen 127.0.0.1:{port}; root {root}; }}
}}
"""


def nginx(root, port):
    (root / "nginx.conf").write_text(NGINX.format(root=root, port=port))
    return [require("nginx", "nginx"), "-p", root, "-c", "nginx.conf"]


def python_http_server(root, port):
    return [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", root, str(port)]


@contextmanager
def running(server, root):
    port = free_port()
    with subprocess.Popen(
        server(root, port), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        try:
            wait_for_port(port)
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()


@pytest.mark.parametrize("server", [nginx, python_http_server])
def test_it_answers_and_stores_itself_from_a_stock_server(server, site, tmp_path, new_app):
    write_site(site, tmp_path / "puzzles")
    with running(server, tmp_path) as url:
        app = new_app(url=f"{url}puzzles/", service_workers="allow").open(PUZZLE)
        expect(app.answer).to_contain_text("68")
        expect(app.page.locator("#offline")).to_have_text("Ready to work offline.", timeout=PATIENCE_MS)


def test_the_docs_give_iis_every_kind_of_file_that_it_may_not_know(site):
    known = {".css", ".html", ".js", ".nojekyll", ".png", ".svg", ".txt", ".zip"}
    docs = (PAGE / "docs/hosting.md").read_text(encoding="utf-8")
    kinds = {"." + name.rpartition(".")[2] for name in site}
    assert kinds - known == set(re.findall(r'<mimeMap fileExtension="([^"]+)"', docs))


@pytest.mark.parametrize("script", ["main.js", "interpreter.js"])
def test_a_script_of_the_wrong_type_is_named(site, new_app, script):
    with Host({"/": site}) as host:
        host.faults = {script: lambda handler, body: handler.send_file(body, "application/octet-stream")}
        app = new_app(url=host.url)
        app.page.goto(host.url + PUZZLE)
        expect(app.alert).to_contain_text(re.compile(rf"{script}.*wrong type \(application/octet-stream\)"))
        app.page.close()
        app.problems.clear()


@pytest.mark.parametrize("lacking", ["HTMLElement.prototype.popover", "WebAssembly.Tag"])
def test_an_old_browser_is_told_the_least_versions_and_downloads_no_runtime(site, new_app, lacking):
    with Host({"/": site}) as host:
        app = new_app(url=host.url)
        app.page.add_init_script(f"delete {lacking}")
        versions = re.search(r"too old.* needs (.*), or later", app.open(PUZZLE).alert.inner_text())[1]
        assert versions in (PAGE / "docs/hosting.md").read_text(encoding="utf-8")
        assert not [path for path, _ in host.sent if path.endswith((".wasm", ".zip", ".txt"))]
