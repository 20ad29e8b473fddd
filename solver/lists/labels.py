"""What one cell looks like: a name, a heading or a label.

These words only set the first reading, which is always shown. Add none: `doubts` goes by a row's shape.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial

from solver.letters import fold
from solver.lists.tables import mostly


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


FIRST_NAME = _vocabulary("first firstname forename given prenom vorname nombre voornaam fname")
LAST_NAME = _vocabulary("last lastname surname family nom nachname apellido apellidos achternaam lname")
_MAYBE_PEOPLE = _vocabulary(
    "first last given family middle preferred child person player guest kid who schuler"
)
_NAME_WORDS = (FIRST_NAME | LAST_NAME) - _MAYBE_PEOPLE | _vocabulary("""
    name names forenames surnames firstnames lastnames fullname givenname familyname middlename nickname
    studentname pupilname noms prenoms nombres vornamen familienname namen naam nome nomi cognome sobrenome
    imie nazwisko navn fornavn etternavn efternavn namn fornamn efternamn etunimi sukunimi jmeno prijmeni enw
    cyfenw ainm sloinne имя фамилия фио 姓名 名前 氏名 이름
""")
PEOPLE = _vocabulary("""
    student students pupil pupils learner learners participant participants attendee attendees member
    members candidate candidates employee employees children people players kids guests eleve eleves
    alumno alumnos alumna estudiante estudiantes aluno alunos schueler leerling leerlingen
""")
ADULTS = _vocabulary("teacher tutor parent guardian mother father carer contact partner staff coach")
_QUALIFIERS = _MAYBE_PEOPLE | _vocabulary("""
    s of the and what is please enter full legal chosen known as display christian official english
    romanized romanised localized localised local native maiden second other your baby de del du la l y e
    et und famille completo complet
""")
# Words that nobody is called.
LABEL_WORDS = (_NAME_WORDS | PEOPLE) - {"nom", "nome", "nomi", "navn", "enw"} | _vocabulary("""
    class classlist group year grade period boys girls school academy college primary homeroom semester roster
    report export exported printed generated attendance untitled total totals subtotal average median points
    date gesamt summe column unnamed
""")
# Words that head columns or make titles, but could be part of a name.
TITLE_WORDS = _vocabulary("list register table term sheet form room set team section")
_OTHER_WORDS = TITLE_WORDS | _vocabulary("""
    id no nr num number index rank position place value values score scores marks count frequency percent
    result age dob birth birthday born joined gender sex house level email mail
    phone mobile address city town country region postcode zip note notes comment comments remarks status
    username user login upn code title details subject course file timestamp height weight colour color
    alter klasse classe edad curso mean sum possible col field
""")
_HEADING_WORDS = LABEL_WORDS | _NAME_WORDS | _MAYBE_PEOPLE | ADULTS | _OTHER_WORDS
_FLAGS = _vocabulary("""
    yes no true false male female boy girl present absent late none null nan na n/a inf infinity tbc tbd
    unknown pass fail ok mr mrs ms miss dr
""")
_LABEL_SHAPE = re.compile(
    r"(?i)(#+ ?[^\W\d]*\w |//|(notes?|nb|key|source|teacher|tutor):).*|.*:|\(.*\)"
    r"|\d{1,2}[a-z]{1,3}|page \d+( of \d+)?|end of .*"
)
_MARKER = (
    r"(?:[-–—*+>]\s+|[•◦▪▫‣●○■□☐☑✓·\uf0b7\uf0a7]\s*|\[[ xX]\]\s+|[(#]?\d+(?:[.):](?!\d)\s*|\s+(?:[-–]\s+)?))+"
)
_LETTER_MARKER = r"\(?(?:[a-z]{1,2}[.)]|[ivxl]+[.)]|[A-Z]\))"


def words_in(cell: str) -> list[str]:
    """The words and numbers of a cell, however they are joined, without any remark that follows them.

    >>> words_in("First_name"), words_in("studentID"), words_in("Prénom(s)")
    (['first', 'name'], ['student', 'id'], ['prenom'])
    """
    cell = re.sub(r"(?<=\w) ?\(.*\)$", "", cell[:200])
    return re.findall(r"[^\W\d_]+|\d+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)))


def heads_names(cell: str, *, surely: bool = False) -> bool:
    """Could this be the heading of the list's own names?

    >>> [heads_names(cell) for cell in ("Legal Forename", "Child", "School name", "Student 1")]
    [True, True, False, False]
    """
    words = set(words_in(cell))
    if words & (_NAME_WORDS | PEOPLE):
        return words <= _NAME_WORDS | PEOPLE | _QUALIFIERS
    return bool(words) and not surely and words <= _MAYBE_PEOPLE


def heads_other_things(cell: str, *, or_adults: bool) -> bool:
    """Is this the heading of a column of ages, addresses or anything else but people?"""
    words = set(words_in(cell))
    return or_adults if words & ADULTS else bool(words & (LABEL_WORDS | _OTHER_WORDS) - _NAME_WORDS - PEOPLE)


def is_heading(cell: str) -> bool:
    """Is this made of nothing but numbers and the words that head columns?"""
    words = {word for word in words_in(cell) if len(word) > 1 and not word.isdigit()}
    return cell == "#" or (bool(words & _HEADING_WORDS) and words - _QUALIFIERS <= _HEADING_WORDS)


def is_label(cell: str) -> bool:
    """Is this a title, a total or a group's heading, by its words or its shape?

    >>> [is_label(cell) for cell in ("Mrs Lee's class", "Table 3", "Girls:", "Anna List", "Bo (class rep)")]
    [True, True, True, False, False]
    """
    words = words_in(cell)
    is_numbered = any(map(str.isdigit, words)) and is_heading(cell)
    return is_numbered or not LABEL_WORDS.isdisjoint(words) or bool(_LABEL_SHAPE.fullmatch(cell[:200]))


def is_sentence(cell: str) -> bool:
    """Is this a remark, by its shape?

    >>> [is_sentence(cell) for cell in ("Private: staff only", "Inhaler in office", "Cy van der Berg")]
    [True, True, False]
    """
    return bool(re.search(r"\w: \w|[A-Z].* [a-z]+ [a-z]+\W*$", cell[:200]))


def is_flag(cell: str) -> bool:
    """Is this a stock value, such as "yes", "absent" or "#N/A"?"""
    return cell.lower().rstrip(".") in _FLAGS or cell.startswith("#")


def looks_like_name(cell: str) -> bool:
    """Could this be a name, in any script? Numbers, codes, addresses, initials, roles and flags cannot."""
    cell = re.sub(rf"^{_MARKER}|^\w+ \d+: ", "", cell[:200])
    is_stock = is_flag(cell) or cell.lower() in PEOPLE or cell.lower() in ADULTS
    is_code = re.search(rf"\d|\w@|://|^([A-Za-z]\W*|{_LETTER_MARKER})$", cell)
    return not is_stock and not is_code and any(map(str.isalpha, cell))


def starts_with_name(cell: str) -> bool:
    """Could the first word be a name, whatever follows it?"""
    return looks_like_name(cell.partition(" ")[0])


def marker_remover(sample: Sequence[str]) -> Callable[[str], str]:
    """What takes the numbers or bullets off a list's entries, if it has them.

    >>> marker_remover(["1. Ann", "2. Bob"])("3. Cy"), marker_remover(["Ann", "Bob"])("50 Cent")
    ('Cy', '50 Cent')
    """
    # Letters count as markers only in order, because "j. smith" has an initial.
    starts = tuple(cell.lstrip("(").lower()[:2].rstrip(".)") for cell in sample[:2])
    for pattern in [_MARKER, rf"{_LETTER_MARKER}\s+"][: 1 + (starts in {("a", "b"), ("i", "ii")})]:
        marker = re.compile(rf"^{pattern}(?=\S)")
        if mostly(marker.match, sample):
            return partial(marker.sub, "")
    return str


def without_notes(sheets: list[str]) -> list[str]:
    """The sheets that are not called "Notes" or the like, unless all are."""
    notes = r"(?i)\s*(read ?me|notes?|info(rmation)?|about|instructions?|cover|meta ?data|help|key)\s*"
    return [title for title in sheets if not re.fullmatch(notes, title)] or sheets
