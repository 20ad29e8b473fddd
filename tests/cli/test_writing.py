"""No command loses a file."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from solver.fetched import PAGE, read_files
from tests.disk import full_after

CLASS = b"Name\nZoe\nAdam\nColin\nMaya\nOmar\nPriya\nLiam\nNoor\n"


@pytest.fixture(autouse=True)
def class_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_bytes(CLASS)


@pytest.mark.parametrize(
    "command",
    [
        "names class.csv",
        "worksheet --puzzle names --names class.csv",
        "worksheet --puzzle names --words class.csv",
    ],
)
@pytest.mark.parametrize("out", ["class.csv", "folder/../class.csv", "symbolic.csv", "hard.csv"])
def test_an_input_is_never_the_output(run, command, out):
    Path("folder").mkdir()
    Path("symbolic.csv").symlink_to("class.csv")
    Path("hard.csv").hardlink_to("class.csv")
    assert "is an input" in run(*command.split(), "--out", out, status=2).err
    assert Path(out).read_bytes() == CLASS


def test_nor_is_a_file_that_comes_through_stdin(tmp_path):
    with Path("class.csv").open("rb") as source:
        command = [sys.executable, "-m", "solver", "names", "--out", tmp_path / "class.csv"]
        done = subprocess.run(command, stdin=source, cwd=PAGE, capture_output=True)
    assert (done.returncode, Path("class.csv").read_bytes()) == (2, CLASS)


def test_nor_is_a_file_that_comes_through_a_pipe(tmp_path):
    Path("total.txt").write_text("an earlier total")
    for out, status in ("class.csv", 2), ("total.txt", 0):
        command = [sys.executable, "-m", "solver", "names", "--out", tmp_path / out]
        assert subprocess.run(command, input=CLASS, cwd=PAGE, capture_output=True).returncode == status
    assert Path("class.csv").read_bytes() == CLASS


def test_a_write_that_fails_leaves_the_old_worksheet(run, tmp_path):
    command = ["worksheet", "--puzzle", "names", "--out", "sheets.html"]
    run(*command)
    before = read_files(tmp_path, "*")
    with full_after(1000):
        assert "Cannot write sheets.html" in run(*command, "--set", 2, status=2).err
    assert read_files(tmp_path, "*") == before


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_replaced_file_stays_private_and_a_link_stays_a_link(run):
    Path("total.txt").touch(mode=0o600)
    Path("link.txt").symlink_to("total.txt")
    run("names", "class.csv", "--out", "link.txt")
    assert Path("total.txt").read_text() == run("names", "class.csv").out
    assert stat.S_IMODE(Path("total.txt").stat().st_mode) == 0o600


@pytest.mark.skipif(os.name == "nt", reason="Windows has no named pipes in folders")
def test_a_pipe_is_written_to_and_not_replaced(run):
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        run("names", "class.csv", "--out", "pipe")
        assert pipe.read() == run("names", "class.csv").out
