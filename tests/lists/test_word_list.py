import pytest

from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.lists import read_words
from tests.lists.list_forms import workbook

THREE = ("pose", "creme", "total")


@pytest.mark.parametrize(
    "data",
    [
        "pose\ncrème\ntotal",
        "pose\ncre\u0300me\ncreme\ntotal",
        b"\xef\xbb\xbfpose\r\ncreme\r\ntotal\r\n",
        "POSE\nCRÈME\nTOTAL",
        "Pose\nCrème\nTotal",
        "Pose\nCREME\ntotal",
        "pose\nParis\ncreme\ntotal",
        "pose\nCREME\ntotal",
        "# mine, all mine\n# more\npose # a verb\n\ncreme\n#skip\ntotal",
        "7\nAda/M\nBo\nCy/M\nDi\npose/DSG\ncreme/SM po:noun\ntotal",
        "POSE;50\nCREME;25\nTOTAL;50",
        "pose 120\ncreme 7\ntotal 99",
        "120\tpose\n7\tcreme\n99\ttotal",
        "POSE to sit, or stand [v]\nCREME cream [n -S]\nTOTAL the sum; all [n]",
        "POSE\tto sit, or stand\nCREME\tcream\nTOTAL\tthe sum",
        "pose - to sit, or stand\ncreme: cream\ntotal (n) the sum",
        "pose to sit still\ncreme a kind of cream\ntotal the whole sum",
        "pose\tverb\ncreme\tnoun\ntotal\tnoun",
        "Pose: sit\nCrème: cream\nTotal: sum",
        "pose 120\ncreme\ntotal",
        "pose/creme\ntotal",
        "Spellings\nPose\nCrème\nTotal",
        "Week 1\nPose\nCrème\n\nWeek 2\nTotal",
        "pose\tto sit; to stand;creme\ta cream;total\tthe whole sum;",
        "#separator:tab\n<i>pose</i><br>\tsit\ncr&egrave;me&nbsp;\tcream\ntotal [sound:t.mp3]\tsum",
        "#separator:tab\n#guid column:1\n#deck column:2\nab$\tMine\tpose\tsit\ncd%\tMine\tcreme\tcream\n"
        "ef!\tMine\ttotal\tsum",
        "pose/creme - to sit\ntotal - the sum",
        "pose / creme\ntotal",
        "pose*\ncreme#\ntotal$",
        "pose\nice cream\ncreme\ndon't\nx-ray\n2nd\ntotal",
        "pose, creme, total",
        "pose, creme\ntotal",
        "pose creme total",
        "," * 400 + "pose,creme,total",
        '["pose", "creme", "total"]',
        '{"pose": 1, "creme": 1, "total": 1}',
        "1. pose\n2. creme\n3. total",
        "- pose\n- creme\n- total",
        "Word\npose\ncreme\ntotal",
        "Word list\npose\ncreme\ntotal",
        "Spellings for week 3\npose\ncreme\ntotal",
        "My Scrabble words (2024 edition)\n\nPOSE\nCREME\nTOTAL",
        "word,score\npose,1\ncreme,2\ntotal,3",
        "Type,Word\nverb,pose\nnoun,creme\nnoun,total",
        "#,Word\n1,pose\n2,creme\n3,total",
        "Week 3,\n,\nWord,Score\npose,1\ncreme,2\ntotal,3\nTotal,6",
        workbook([["word"], ["pose"], ["crème"], ["total"]]),
        workbook([["Score", "Word"], [1, "pose"], [2, "creme"], [3, "total"]], Notes=[["mine"]]),
    ],
)
def test_every_form_gives_the_same_words(data):
    assert read_words(data).words == THREE


@pytest.mark.parametrize(
    "text",
    [
        "word\nsword\nrow",
        "word\nwork\nworld\nworm",
        "name\nage\ndate",
        "cat\nword\ndog",
        "word, name, age, cat",
    ],
)
def test_words_that_could_be_headers_are_kept(text):
    assert list(read_words(text).words) == text.replace(",", "").split()


def test_the_summary_counts_what_was_skipped_and_says_why():
    found = read_words("# pets\ncat\ndog\nemu\ncat\nRex\nsea lion\ndog's\n2nd")
    assert found.summary == (
        "3 words read; 6 lines skipped: 1 comment (# pets), 1 phrase (sea lion), "
        "2 with more than the letters A to Z (dog's, 2nd), "
        "1 repeat (cat), 1 proper noun or abbreviation (Rex)"
    )
    assert found.skipped[2].examples == ("dog's", "2nd")


@pytest.mark.parametrize("text", ["", "# only this", "12\n34", "Word,Score", "score\n3\n4", "2\nAda/M\nBo/M"])
def test_a_list_without_words_is_an_error(text):
    with pytest.raises(InputError, match=r"empty|no words") as caught:
        read_words(text)
    assert caught.value.field == "words"


def test_two_columns_could_be_translations_and_so_the_summary_names_them():
    assert read_words("ant,fourmi\nbee,abeille\ncod,morue").summary.endswith(
        "both columns were taken as words"
    )


def test_endings_in_brackets_are_read_or_named():
    found = read_words("actual(ly)\ncommit (-ted, -ment)\nbaby(ies)\nant\nкот")
    assert found.words == ("actual", "actually", "commit", "committed", "commitment", "baby", "ant")
    assert [each.examples for each in found.skipped] == [("baby(ies)",), ("кот",)]


def test_every_form_of_an_entry_is_read_where_most_have_brackets():
    found = read_words("actual(ly)\nforward(s)\nwoman/women\nflavo(u)r\n(un)tie")
    assert " ".join(found.words) == "actual actually forward forwards woman women flavor flavour tie untie"
    assert found.summary == "10 words read"


def test_a_lexicon_warns_of_what_it_leaves_out():
    with pytest.warns(UserWarning, match="2 left out.*кот, don't"):
        assert list(Lexicon.from_words(["Cat", "кот", "", "don't"])) == ["cat"]


def test_enable(cases):
    path = cases / "lists/enable1.txt"
    found = read_words(path.read_bytes())
    assert list(found.words) == path.read_text().split()
    assert found.summary == "172,823 words read"


def test_hunspell_dictionaries(cases):
    spanish = read_words((cases / "lists/hunspell_es.head3000.dic").read_bytes())
    assert {"airear", "airosamente"} <= set(spanish.words)
    assert not {"adolfo", "adsl", "reino"} & set(spanish.words)
    with pytest.raises(InputError, match="2,972 proper nouns"):  # its first 3,000 lines hold nothing else
        read_words((cases / "lists/hunspell_en.head3000.dic").read_bytes())
