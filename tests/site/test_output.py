"""A build replaces an earlier build, and nothing else."""

import json

import pytest

from solver.errors import InputError
from solver.fetched import read_files
from solver.site.output import write_single_file, write_site

SINGLE = b'<!doctype html>\n<html data-single-file lang="en">'


def release(version):
    files = {
        f"static/app-{version * 10}/js/main.js": b"start()",
        f"static/data-{'d' * 10}/words.txt": b"tea",
        "notices.html": b"licences " + version.encode(),
        "index.html": b"page " + version.encode(),
    }
    listed = json.dumps({"id": version, "sizes": {name: len(data) for name, data in files.items()}})
    return files | {
        "offline-worker.js": f"const release = ({listed});".encode(),
        ".nojekyll": b"",
        "letterbench.html": SINGLE + version.encode(),
    }


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def test_an_earlier_build_is_replaced_and_foreign_files_stay(tmp_path):
    foreign = {
        "CNAME": b"mine",
        ".nojekyll": b"mine too",
        "static/photos-2024091501/class.jpg": b"a photo",
        "static/app-0123456789/js/main.js": b"named like ours",
        "static/app-1111111111/note.txt": b"inside a folder of ours",
    }
    put(tmp_path, foreign)
    write_site(release("1"), tmp_path)
    write_site(release("2"), tmp_path)
    assert read_files(tmp_path, "**/*") == release("2") | foreign


def test_the_folders_of_an_earlier_build_go_with_its_files(tmp_path):
    write_site(release("1"), tmp_path)
    write_site(release("2"), tmp_path)
    assert not (tmp_path / "static/app-1111111111").exists()


@pytest.mark.parametrize("name", ["notices.html", "index.html", "offline-worker.js", "letterbench.html"])
@pytest.mark.parametrize("earlier", [{}, release("1")], ids=["first build", "changed since"])
def test_a_file_of_the_users_in_the_way_stops_the_build(tmp_path, name, earlier):
    before = earlier | {name: b"the school's own page"}
    put(tmp_path, before)
    with pytest.raises(InputError, match="nothing was written"):
        write_site(release("2"), tmp_path)
    assert read_files(tmp_path, "**/*") == before


def test_a_build_that_was_cut_short_can_be_run_again(tmp_path):
    put(tmp_path, {name: data for name, data in release("1").items() if name != "offline-worker.js"})
    write_site(release("1"), tmp_path)
    assert read_files(tmp_path, "**/*") == release("1")


def test_the_single_file_replaces_only_its_own_kind(tmp_path):
    path = tmp_path / "new/puzzles.html"
    write_single_file(SINGLE + b"1", path)
    write_single_file(SINGLE + b"2", path)
    assert path.read_bytes() == SINGLE + b"2"
    path.write_bytes(b"a lesson plan")
    with pytest.raises(InputError, match="not from an earlier build"):
        write_single_file(SINGLE, path)
    assert path.read_bytes() == b"a lesson plan"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "--single"),
        (["--single", "puzzles"], ".html"),
        (["--out", "x", "--address", "school"], "https://"),
    ],
)
def test_build_says_what_is_wrong_before_it_starts(run, arguments, cause):
    assert cause in run("build", *arguments, status=2).err
