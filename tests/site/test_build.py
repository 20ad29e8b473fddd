"""`build` and `serve`, from the checkout and from an installed wheel."""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from solver.cli.main import main
from solver.errors import InputError
from solver.site import vendor

ROOT = Path(__file__).resolve().parents[2]


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read().decode()


@contextmanager
def serving(command, **options):
    with subprocess.Popen(
        [*command, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE, **options
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


def test_build_writes_a_whole_site_and_replaces_only_its_own_files(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    single = tmp_path / "copy.html"
    assert main(["build", "--out", str(tmp_path)]) == 0
    assert (
        main(["build", "--out", str(tmp_path), "--single", str(single), "--address", "https://a.test/b"]) == 0
    )
    assert single.read_bytes() == (tmp_path / "letterbench.html").read_bytes()
    assert single.stat().st_size <= 20_000_000
    assert '"address":"https://a.test/b/"' in single.read_text(encoding="utf-8")
    assert len(list(tmp_path.glob("static/app-*"))) == 1
    assert (tmp_path / ".nojekyll").exists()
    assert (tmp_path / "CNAME").read_text() == "mine"
    for page in ("index.html", "manifest.webmanifest"):
        paths = re.findall(r'"(static/[^"]+)"', (tmp_path / page).read_text())
        assert paths
        assert all((tmp_path / path).exists() for path in paths)
    notices = (tmp_path / "notices.html").read_text()
    for credit in ("Kevin Atkinson", "UKACD", "AGID", "Princeton", "Apache", "Mozilla", "Open Font"):
        assert credit in notices
    for package in ("@codemirror/view", "@lezer/python", "openpyxl", "et_xmlfile"):
        assert package in notices


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"needs Node 20 or later.*no Node"):
        vendor.require_node()


def test_the_installed_wheel_solves_builds_and_serves(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    home = tmp_path / "venv"
    venv.create(home)
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    install = [sys.executable, "-m", "pip", "--python", home, "install", "-q", "--no-index", "--no-deps"]
    subprocess.run([*install, *tmp_path.glob("*.whl")], check=True)
    # Lend it what the checkout has already fetched and generated.
    assert main(["build", "--out", str(tmp_path / "from-checkout")]) == 0
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/letterbench").symlink_to(vendor.vendor_folder())
    options = {"cwd": tmp_path, "env": os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}}
    letterbench = [shutil.which("letterbench", path=scripts)]

    assert b"marline\n" in subprocess.check_output([*letterbench, "wordgame", "manlier"], **options)
    assert b"<html" in subprocess.check_output([*letterbench, "worksheet"], **options)
    subprocess.run([*letterbench, "build", "--out", "installed"], check=True, **options)
    assert vendor.read_files(tmp_path / "installed", "**/*") == vendor.read_files(
        tmp_path / "from-checkout", "**/*"
    )

    with serving(letterbench, **options) as url:

        def stylesheet():
            return fetch(url + re.search(r'href="(static/[^"]+\.css)"', fetch(url))[1])

        assert ".just-edited" not in stylesheet()
        next(home.glob("**/_page/static/css")).joinpath("edit.css").write_text(".just-edited {}")
        assert ".just-edited" in stylesheet()
        assert '"offline":false' in fetch(url)
