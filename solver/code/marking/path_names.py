"""What the name of a file or a folder suggests: a person, a class, or just a piece of work."""

import re

from solver.letters import fold

_FOR_A_CLASS = """
    class classes classroom year yr grade period form group late submissions submitted students pupils marking
    downloads desktop documents archive onedrive resubmissions resubmitted mr mrs ms miss
    computing computer science house team section
"""
_FOR_A_DRAFT = "test tests testing old backup scratch draft temp tmp"
_FOR_WORK = """
    main solution solutions answer answers program programs code script source src lib app run index init
    task tasks q question ex exercise exercises part problem p lab lesson week term unit assignment submission
    homework hw coursework work project projects folder file files final new copy of my the and v version
    attempt untitled python py notebook helper helpers util utils tools functions module set cs
    euler name names score scores scrambled scrabble word words game wordgame puzzle letter letters
    data input output expected sample samples example examples results resources images screenshot photo
    readme instructions brief rubric notes report marks scheme sheet worksheet template starter
    requirements download student
"""
_CLASS_WORDS, _DRAFT_WORDS = frozenset(_FOR_A_CLASS.split()), frozenset(_FOR_A_DRAFT.split())
_COMMON_WORDS = _CLASS_WORDS | _DRAFT_WORDS | frozenset(_FOR_WORK.split())

_FORM = re.compile(r"(?i)y?\d{1,2}[ ._-]?[a-z]{1,2}\d?|y\d{1,2}")  # 9A, 10Cs1, Y7
_NUMBER_OF_A_PERSON = re.compile(r"(?<!\d)(?!20\d\d(?:\d{4})?(?!\d))\d{4,}|(?i:student)[ _-]?\d")
_NUMBERED_TASK = re.compile(r"(?i)(task|q|question|ex|exercise|part|problem)[ _-]?\d{1,2}(?!\d)")
_MARK_SCHEME = re.compile(r"(?i)mark[ _-]?(?=scheme|sheet)")  # by itself, Mark is a name
_PACK_FOLDER = re.compile(r"[\w.-]+-homework")
_STARTER = re.compile(r"[ _-]*task\d+_[a-z0-9_]+$")
_ENDINGS = re.compile(r"(\.[A-Za-z][A-Za-z0-9]{0,4}|\.7z)?(\.txt)?$")
# What a browser adds to a second download, and Google Drive to every one.
_COPY = re.compile(r" ?\(\d+\)$|-\d{8}T\d{6}Z(-\d+)+$")


def stem(filename: str) -> str:
    """A file's name without its type.

    >>> stem("ada.king.py"), stem("Bo.py.txt")
    ('ada.king', 'Bo')
    """
    return _ENDINGS.sub("", filename, count=1) or filename


def folder_name(part: str) -> str:
    """A zip counts as a folder."""
    return part[:-4] if part.lower().endswith(".zip") else part


def without_copy_number(name: str) -> str:
    return _COPY.sub("", name)


def words_of(name: str) -> list[str]:
    """
    >>> words_of("O'Neil, ZoëMay (2)")
    ['oneil', 'zoe', 'may']
    """
    spaced = re.sub(r"(?<=[^\W\d_A-Z])(?=[A-Z])", " ", name)
    return re.findall(r"[^\W\d_]+", fold(spaced).replace("'", ""))


def letters_of(title: str) -> str:
    """What stays the same however a title is written in a file's name.

    >>> letters_of("Count the vowels"), letters_of("countVowels"), letters_of("count_vowels")
    ('countvowels', 'countvowels', 'countvowels')
    """
    return "".join(word for word in words_of(title) if word != "the")


def person_and_title(name: str) -> tuple[str, str]:
    """The two parts of a file's name, if it is plain which is which. Otherwise the title is "".

    >>> person_and_title("main - Ada King"), person_and_title("Al_task1_letter"), person_and_title("Al - Bo")
    (('Ada King', 'main'), ('Al', 'task1_letter'), ('Al - Bo', ''))
    """
    if (starter := _STARTER.search(name)) and starter.start():
        return name[: starter.start()], starter[0].lstrip(" _-")
    people = [part for part in name.split(" - ") if could_be_a_person(part)]
    if any(map(is_full_name, people)):
        people = [part for part in people if is_full_name(part) or (part.istitle() and part.isalpha())]
    titles = [part for part in name.split(" - ") if part not in people]
    return (people[0], titles[0]) if len(people) == len(titles) == 1 else (name, "")


def could_be_a_person(name: str) -> bool:
    """Whether there is more to a name than the words that anybody might give a program or a class.

    >>> [could_be_a_person(it) for it in ("amy", "10431", "ben_euler", "main (2)", "Late work", "9A")]
    [True, True, True, False, False, False]
    """
    name = without_copy_number(name)
    if _FORM.fullmatch(name) or is_pack_folder(name) or _STARTER.match(name):
        return False
    words = words_of(_MARK_SCHEME.sub("marks ", name))
    return not words or not _COMMON_WORDS.issuperset(words) or bool(_NUMBER_OF_A_PERSON.search(name))


def is_full_name(name: str) -> bool:
    """Whether it is written as a register would have it.

    >>> [is_full_name(it) for it in ("Zoë O'Neil", "KING, Ada", "Ada", "count vowels", "Name Scores")]
    [True, True, False, False, False]
    """
    parts = re.split(r"[ _,-]+", name)
    is_capitalised = len(parts) > 1 and parts[0][:1].isupper() and parts[-1][:1].isupper()
    return is_capitalised and not re.search(r"\d", name) and _COMMON_WORDS.isdisjoint(words_of(name))


def mentions_a_class(name: str) -> bool:
    return not _CLASS_WORDS.isdisjoint(words_of(name))


def is_draft(name: str) -> bool:
    return not _DRAFT_WORDS.isdisjoint(words_of(name))


def is_numbered_task(name: str) -> bool:
    return bool(_NUMBERED_TASK.match(name)) and not could_be_a_person(name)


def is_pack_folder(name: str) -> bool:
    return bool(_PACK_FOLDER.fullmatch(without_copy_number(name)))


def is_same_person(one: str, other: str) -> bool:
    """Whether two names could be one person's: Ada, and KING Ada."""
    first, second = set(words_of(one)), set(words_of(other))
    return first <= second or second <= first
