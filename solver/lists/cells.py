"""What a cell looks like: a name, a heading, a title, a number."""

import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from solver.letters import fold
from solver.lists.tables import mostly


def _vocabulary(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Words for "name", and for the people on a list. Nobody is called any of these.
_NAME_WORDS = _vocabulary("""
    name names forename forenames surname surnames firstname firstnames lastname lastnames fullname
    givenname familyname middlename nickname studentname pupilname fname lname nom noms prenom prenoms
    nombre nombres apellido apellidos vorname vornamen nachname familienname namen naam voornaam
    achternaam nome nomi cognome sobrenome imie nazwisko navn fornavn etternavn efternavn namn fornamn
    efternamn etunimi sukunimi jmeno prijmeni enw cyfenw ainm sloinne имя фамилия фио 姓名 名前 氏名 이름
""")
_PEOPLE = _vocabulary("""
    student students pupil pupils learner learners participant participants attendee attendees member
    members candidate candidates employee employees children people players kids guests eleve eleves
    alumno alumnos alumna estudiante estudiantes aluno alunos schueler leerling leerlingen
""")
# These head columns of names too, but each is also somebody's name.
_MAYBE_PEOPLE = _vocabulary(
    "first last given family middle preferred child person player guest kid who schuler"
)
_QUALIFIERS = _MAYBE_PEOPLE | _vocabulary("""
    s of the and what is please enter full legal chosen known as display christian official english
    romanized romanised localized localised local native maiden second other your baby de del du la l y e
    et und famille completo complet
""")
# Headings of columns that may hold names, though not the ones that the list is about.
_OTHER_PEOPLE = _vocabulary("teacher tutor parent guardian mother father carer contact partner staff coach")
_OTHER_HEADINGS = _vocabulary("""
    id no nr num number index rank position place value values score scores marks grade points total count
    frequency percent result age dob date birth birthday born joined year gender sex class form group
    house room set team level period section school email mail phone mobile address city town country
    region postcode zip note notes comment comments remarks status attendance username user login upn code
    title details subject course file timestamp height weight colour color alter klasse classe edad curso
""")
_HEADING_WORDS = _NAME_WORDS | _PEOPLE | _MAYBE_PEOPLE | _OTHER_PEOPLE | _OTHER_HEADINGS
_TITLE_WORDS = _vocabulary("""
    roster report export exported printed generated attendance classlist school academy college primary
    homeroom semester untitled
""")
_MAYBE_TITLE_WORDS = _vocabulary("""
    list register class form group year grade period room team set table term section sheet boys girls
""")
_ALSO_SURNAMES = _vocabulary("nom nome nomi navn enw")
_FLAGS = _vocabulary("""
    yes no true false male female boy girl present absent late none null nan na n/a inf infinity tbc tbd
    unknown pass fail ok mr mrs ms miss dr
""")

_TOTAL = re.compile(
    r"(?i)((grand |sub ?-?)?totals?|(class )?average|mean|median|points possible|gesamt|summe)\b"
    r"[^a-z]*(students?|pupils?|names?|count)?[^a-z]*"
    r"|(count|sum|number of \w+) ?[:=] ?\d+|\(?\d+ (students?|pupils?|names|children|rows|records)\)?"
    r"|page \d+( of \d+)?|(printed|generated|exported)\b.*\d.*|end of (list|report)"
)
_SECTION = re.compile(
    r"(?i)(class|group|year|grade|period|room|table|team|form|set) ?\d.*|.*:|(notes?|nb|key|source):.*|\(.*\)"
)
_MARKER = (
    r"(?:[-–—*+>]\s+|[•◦▪▫‣●○■□☐☑✓·\uf0b7\uf0a7]\s*|\[[ xX]\]\s+|[(#]?\d+(?:[.):](?!\d)\s*|\s+(?:[-–]\s+)?))+"
)
_LETTER_MARKER = r"\(?(?:[a-z]{1,2}[.)]|[ivxl]+[.)]|[A-Z]\))"


class CellKind(Enum):
    """How sure the reader is."""

    NO = auto()
    MAYBE = auto()
    YES = auto()


def words_in(cell: str) -> list[str]:
    """The words and numbers of a heading, however they are joined.

    >>> words_in("First_name"), words_in("studentID"), words_in("Prénom(s)")
    (['first', 'name'], ['student', 'id'], ['prenom', 's'])
    """
    return re.findall(r"[^\W\d_]+|\d+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell[:200])))


def heads_names(cell: str) -> CellKind:
    """Is this the heading of a column of the list's own names?

    >>> [heads_names(cell).name for cell in ("Legal Forename", "Child", "School name", "Student 1")]
    ['YES', 'MAYBE', 'NO', 'NO']
    """
    words = set(words_in(re.sub(r"(?<=\w) ?\(.{0,60}\)$", "", cell[:200])))
    if not words or not words <= _NAME_WORDS | _PEOPLE | _QUALIFIERS:
        return CellKind.NO
    if words & (_NAME_WORDS | _PEOPLE):
        return CellKind.YES
    return CellKind.MAYBE if words <= _MAYBE_PEOPLE else CellKind.NO


def heads_other_things(cell: str) -> bool:
    """Is this the heading of a column of ages, addresses or anything else but people?"""
    words = set(words_in(cell))
    return is_heading(cell) and bool(words & _OTHER_HEADINGS) and not words & _OTHER_PEOPLE


def is_heading(cell: str) -> bool:
    """Is this made of the words that head columns?"""
    words = set(words_in(cell))
    if any(word.isdigit() for word in words):
        return re.fullmatch(r"(?i)(col(umn)?|field|name|unnamed:|v)[ _]?\d+", cell) is not None
    return (
        cell == "#"
        or bool(words & _NAME_WORDS)
        or (bool(words & _HEADING_WORDS) and words - _QUALIFIERS <= _HEADING_WORDS)
    )


def is_title(cell: str) -> CellKind:
    """Is this the title of a list, rather than its first name?

    >>> [is_title(cell).name for cell in ("Class 7B", "Mrs Lee's class", "Anna List", "Mary Ann")]
    ['YES', 'YES', 'MAYBE', 'NO']
    """
    words = words_in(cell)
    hints = [word for word in words if word in _MAYBE_TITLE_WORDS]
    has_number = any(word.isdigit() for word in words)
    if re.match(r"#+ ?[^\W\d]|//|\d{1,2}[A-Za-z]{1,3}$", cell) or re.search(r"\D:( |$)", cell):
        return CellKind.YES
    if set(words) & (_TITLE_WORDS | _NAME_WORDS | _PEOPLE):
        return CellKind.MAYBE if len(words) == 2 and words[1] in _ALSO_SURNAMES else CellKind.YES
    is_owned = bool({"s", "my", "our", "the"} & set(words))
    if hints and (has_number or is_owned or len(hints) > 1 or (cell[0].isupper() and hints[0] in cell)):
        return CellKind.YES
    return CellKind.MAYBE if hints or (has_number and any(map(str.isalpha, words))) else CellKind.NO


def is_flag(cell: str) -> bool:
    """Is this a stock value, such as "yes", "absent" or "#N/A"?"""
    return cell.lower().rstrip(".") in _FLAGS or cell.startswith("#")


def looks_like_name(cell: str) -> bool:
    """Could this be a name, in any script? Numbers, codes, addresses, initials and stock values cannot."""
    cell = re.sub(rf"^{_MARKER}|^\w+ \d+: | ?<\S+@\S+>$", "", cell[:200])
    if (
        is_flag(cell)
        or re.search(r"\d|\w@|://", cell)
        or re.fullmatch(rf"[A-Za-z]\W*|{_LETTER_MARKER}", cell)
    ):
        return False
    return any(map(str.isalpha, cell))


def is_total(cell: str) -> bool:
    """Is this a total, a page number or some other line that a report adds?"""
    return len(cell) < 100 and _TOTAL.fullmatch(cell) is not None


def is_section(cell: str) -> bool:
    """Is this a heading inside a list, such as "Group 2" or "Girls:"?"""
    return _SECTION.fullmatch(cell) is not None


def marker_remover(sample: Sequence[str]) -> Callable[[str], str] | None:
    """What takes the numbers or bullets off a list's entries; None if the list has none.

    >>> marker_remover(["1. Ann", "2. Bob"])("3. Cy"), marker_remover(["50 Cent", "Ann", "Bob"])
    ('Cy', None)
    """
    # Letters count as markers only in order, because "j. smith" has an initial.
    starts = tuple(cell.lstrip("(").lower()[:2].rstrip(".)") for cell in sample[:2])
    lettered = starts in {("a", "b"), ("i", "ii")}
    for pattern in [_MARKER, rf"{_LETTER_MARKER}\s+"][: 1 + lettered]:
        marker = re.compile(rf"^{pattern}(?=\S)")
        if mostly(marker.match, sample):
            return partial(marker.sub, "")
    return None
