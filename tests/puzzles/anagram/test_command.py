import json

import pytest

from solver.puzzles.anagram import command as anagram


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes(b"\xef\xbb\xbfQUIZ\r\nQUIT\r\nIT\r\nROOM\r\nSHIT\r\nDIRTY\r\n")
    return "--words", path


def test_anagram_prints_a_phrase_a_line(run, own):
    assert run("anagram", "Dormitory", *own).out == "dirty room\n"
    assert run("anagram", "dirty", "room", "--include", "moor", *own).out == "moor dirty\n"
    assert "No phrase" in run("anagram", "dormitory", "--exclude", "room", *own).err


def test_anagram_says_when_it_was_cut_short_and_only_then(run):
    everything = run("anagram", "dormitory", "--limit", 0).out.splitlines()
    assert run("anagram", "dormitory", "--limit", len(everything)).err == ""
    printed = run("anagram", "dormitory", "--limit", 3, "--json")
    assert json.loads(printed.out) == {"version": 1, "complete": False, "count": 3, "phrases": everything[:3]}
    assert "Cut short after 3 phrases" in printed.err


def test_anagram_gives_up_on_a_fruitless_search(run, monkeypatch):
    monkeypatch.setattr(anagram, "TIMEOUT_SECONDS", -1)
    assert "without a find" in run("anagram", "dormitory").err
    assert "dirty room" in run("anagram", "dormitory", "--limit", 0).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["anagram", "a" * 61], "60"),
        (["anagram", "tea", "--limit", -1], "0 or more"),
    ],
)
def test_bad_input_is_one_line(run, arguments, cause):
    printed = run(*arguments, status=2)
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err
