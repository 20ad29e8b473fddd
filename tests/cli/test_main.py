"""The command line's frame and `scrambled`, run as a user runs them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import solver
from solver.cli.main import COMMANDS, main
from solver.dependencies import pinned_folder

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = b"6\na-eci-\nzyhdcb\n"


def letterbench(*arguments, stdin=b""):
    # -S leaves out site-packages: a clone needs nothing installed.
    command = [sys.executable, "-S", "-m", "solver", *arguments]
    done = subprocess.run(command, input=stdin, capture_output=True, cwd=ROOT)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize(
    ("stdin", "printed"),
    [
        (EXAMPLE, "69\n"),
        (b"5\n--ap-\nufdcb", "Cannot be done!\n"),
        ("6\r\nA–ECI–\r\nzyhdcb\r\n".encode("utf-16"), "69\n"),
        ("5\r\n—ap-\r\nufdcba\r\n".encode("cp1252"), "45\n"),
    ],
)
def test_scrambled_reads_stdin(stdin, printed):
    pinned_folder()  # or a new clone would say on stderr that it is fetching chardet
    assert letterbench("scrambled", stdin=stdin) == (0, printed, "")


def test_scrambled_as_json():
    answer = json.loads(letterbench("scrambled", "-", "--json", stdin=EXAMPLE)[1])
    assert (answer["value"], answer["ties"], answer["first_ties"]) == (69, 2, ["ayeciz", "azeciy"])


def test_scrambled_options(tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cart\ncave\ncare\ncafe\n")
    real = ("scrambled", "--real", "--words", str(words))
    assert letterbench(*real, stdin=b"4\nca--\nvtre")[1] == "cave 31\ncare 27\n"
    assert letterbench(*real, "--no-alternation", stdin=b"4\nca--\nvtre")[1].startswith("cart 42\n")
    assert letterbench("scrambled", "--y-vowel", stdin=EXAMPLE)[1] == "52\n"
    assert letterbench("scrambled", "--scale", "scrabble", stdin=EXAMPLE)[1] == "20\n"


def test_the_official_scrambled_tests(cases, capsys):
    inputs = sorted((cases / "scrambled").glob("input*.txt"))
    assert len(inputs) == 20
    for path in inputs:
        assert main(["scrambled", str(path)]) == 0
        expected = path.with_name(path.name.replace("input", "output")).read_text()
        assert capsys.readouterr().out.rstrip("\n") == expected.rstrip("\n")


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["scrambled"], b"5\na-eci-\nzyhdcb", "N is 5"),
        (["scrambled"], b"", "found 0 lines"),
        (["scrambled", "nowhere.txt"], b"", "nowhere.txt"),
        (["scrambled", "solver"], b"", "Cannot read solver"),
        (["scrambled", "--scale", "x"], b"", "--scale"),
        (["scramble"], b"", "invalid choice"),
        (["build"], b"", "--out"),
        (["build", "--out", "."], b"", "not replaced"),
        (["serve", "--port", "70000"], b"", "65535"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, stdin, cause):
    status, out, err = letterbench(*arguments, stdin=stdin)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: letterbench {command}" in capsys.readouterr().out


def test_a_reader_that_stops_early_causes_no_traceback():
    command = [sys.executable, "-m", "solver", "find", "--pattern", "*"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 0


def test_every_public_name_can_be_imported():
    assert [getattr(solver, name).__name__ for name in solver.__all__] == solver.__all__
