"""`build`, from the checkout."""

import re

import pytest

from solver.cli.main import main
from solver.errors import InputError
from solver.site import vendor


def test_build_writes_a_whole_site_and_replaces_only_its_own_files(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    single = tmp_path / "copy.html"
    assert main(["build", "--out", str(tmp_path)]) == 0
    assert (
        main(["build", "--out", str(tmp_path), "--single", str(single), "--address", "https://a.test/b"]) == 0
    )
    assert single.read_bytes() == (tmp_path / "letterbench.html").read_bytes()
    assert single.stat().st_size <= 25_000_000
    assert '"address":"https://a.test/b/"' in single.read_text(encoding="utf-8")
    assert len(list(tmp_path.glob("static/app-*"))) == 1
    assert (tmp_path / ".nojekyll").exists()
    assert (tmp_path / "CNAME").read_text() == "mine"
    for page in ("index.html", "manifest.webmanifest"):
        paths = re.findall(r'"(static/[^"]+)"', (tmp_path / page).read_text())
        assert paths
        assert all((tmp_path / path).exists() for path in paths)
    notices = (tmp_path / "notices.html").read_text()
    for credit in (
        "Kevin Atkinson",
        "UKACD",
        "AGID",
        "Princeton",
        "Apache",
        "Mozilla",
        "Open Font",
        "Norvig",
    ):
        assert credit in notices
    for package in ("@codemirror/view", "@lezer/python", "openpyxl", "et_xmlfile"):
        assert package in notices


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=r"needs Node 20 or later.*no Node"):
        vendor.require_node()
