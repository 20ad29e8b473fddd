"""A build replaces an earlier build, and nothing else."""

import json

import pytest

from solver.errors import InputError
from solver.fetched import read_files
from solver.site.output import MANIFEST, write_single_file, write_site
from solver.site.single_file import with_hash
from tests.disk import full_after


def single(version):
    return with_hash(b"<html>" + version.encode() * 2000)


def release(version):
    return {
        f"static/app-{version * 10}/js/main.js": b"start()",
        f"static/data-{'d' * 10}/words.txt": b"tea",
        f"static/runtime-{version * 10}/python.wasm": version.encode() * 5000,
        "notices.html": b"licences " + version.encode(),
        "index.html": b"page " + version.encode(),
        "offline-worker.js": b"worker " + version.encode(),
        ".nojekyll": b"",
        "letterbench.html": single(version),
    }


def built(folder):
    return {name: data for name, data in read_files(folder, "**/*").items() if name != MANIFEST}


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
    assert built(tmp_path) == release("2") | foreign


def test_the_folders_of_an_earlier_build_go_with_its_files(tmp_path):
    write_site(release("1"), tmp_path)
    write_site(release("2"), tmp_path)
    assert not (tmp_path / "static/app-1111111111").exists()


@pytest.mark.parametrize("name", [*sorted(release("2").keys() - {".nojekyll"}), MANIFEST])
def test_a_file_of_the_users_in_the_way_stops_the_build(tmp_path, name):
    put(tmp_path, {name: b"the school's own page"})
    with pytest.raises(InputError, match="not replaced"):
        write_site(release("2"), tmp_path)
    assert read_files(tmp_path, "**/*") == {name: b"the school's own page"}


@pytest.mark.parametrize("name", sorted(release("1").keys() - {".nojekyll"}))
@pytest.mark.parametrize(
    "edit", [lambda data: b"X" + data[1:], lambda data: data + b"more"], ids=["same size", "added"]
)
def test_an_edit_to_any_file_stops_the_build(tmp_path, name, edit):
    write_site(release("1"), tmp_path)
    put(tmp_path, {name: edit(release("1")[name])})
    before = read_files(tmp_path, "**/*")
    with pytest.raises(InputError, match=f"{name.rpartition('/')[2]} has been edited"):
        write_site(release("2"), tmp_path)
    assert read_files(tmp_path, "**/*") == before


@pytest.mark.parametrize("room", [10, 1500, 3000])
@pytest.mark.parametrize("following", ["1", "2", "3"])
def test_a_build_that_fails_leaves_a_whole_site_that_any_build_can_replace(tmp_path, room, following):
    write_site(release("1"), tmp_path)
    with full_after(room), pytest.raises(InputError, match="Cannot write"):
        write_site(release("2"), tmp_path)
    assert release("1").items() <= built(tmp_path).items() <= release("1").items() | release("2").items()
    write_site(release(following), tmp_path)
    assert built(tmp_path) == release(following)


def test_a_build_that_stopped_among_the_pages_can_be_replaced(tmp_path):
    write_site(release("1"), tmp_path)
    with full_after(6000), pytest.raises(InputError, match=r"Cannot write .*index\.html"):
        write_site(release("2") | {"index.html": bytes(7000)}, tmp_path)
    write_site(release("3"), tmp_path)
    assert built(tmp_path) == release("3")


def test_a_build_in_version_1_of_the_formats_is_known(tmp_path):
    page_hash = b"3660315a9af3df255d8f19ab077e4797822b41488a0e2a04bc6af71213c23274"
    earlier = {
        "index.html": b"page",
        "letterbench.html": b"page<!-- sha256 %s -->\n" % page_hash,
        "letterbench-files.json": b'{"sha256": {"index.html": ["%s"]}, "version": 1}' % page_hash,
    }
    put(tmp_path, earlier)
    write_site(release("2"), tmp_path)
    assert built(tmp_path) == release("2")


def test_a_manifest_cannot_have_a_file_outside_its_folder_removed(tmp_path):
    write_site({"mine.txt": b"mine"}, tmp_path)
    hashes = json.loads((tmp_path / MANIFEST).read_bytes())["sha256"]["mine.txt"]
    put(tmp_path / "site", {MANIFEST: json.dumps({"version": 1, "sha256": {"../mine.txt": hashes}}).encode()})
    with pytest.raises(InputError, match=MANIFEST):
        write_site(release("1"), tmp_path / "site")
    assert (tmp_path / "mine.txt").exists()


def test_the_single_file_replaces_only_an_unedited_one_and_only_whole(tmp_path):
    path = tmp_path / "new/puzzles.html"
    write_single_file(single("1"), path)
    write_single_file(single("2"), path)
    with full_after(1000), pytest.raises(InputError, match="Cannot write"):
        write_single_file(single("3"), path)
    assert read_files(tmp_path, "**/*") == {"new/puzzles.html": single("2")}
    for mine in (b"a lesson plan", single("2").replace(b"2", b"7", 1), single("2") + b"<p>Our school"):
        path.write_bytes(mine)
        with pytest.raises(InputError, match="not replaced"):
            write_single_file(single("3"), path)
        assert path.read_bytes() == mine


def test_a_site_can_follow_a_single_file_that_was_built_into_its_folder(tmp_path):
    write_site(release("1"), tmp_path)
    write_single_file(single("2"), tmp_path / "letterbench.html")
    write_site(release("3"), tmp_path)
    assert built(tmp_path) == release("3")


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
