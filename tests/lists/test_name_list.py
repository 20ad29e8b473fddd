import csv

import pytest

from solver.errors import InputError
from solver.lists import AmbiguousListError, read_names
from solver.puzzles.names.solve import score_names
from tests.lists.list_forms import workbook

THREE = ("Zoë", "Mary Ann", "O'Neil")


@pytest.mark.parametrize(
    "text",
    [
        '"Zoë","Mary Ann","O\'Neil"',
        '"Zoë", "Mary Ann", "O\'Neil",""\n',
        '"Zoë" "Mary Ann" "O\'Neil"',
        '"Zoë","Mary Ann",\n"O\'Neil"',
        '"Zoë"\n"Mary Ann"\n"O\'Neil"',
        "“Zoë”, “Mary Ann”, “O'Neil”",
        "Zoë,Mary Ann,O'Neil",
        "Zoë; Mary Ann; O'Neil;",
        "Zoë\tMary Ann\tO'Neil",
        "Zoë, Mary Ann, and O'Neil",
        "Zoë, Mary Ann and O'Neil",
        "Zoë, Mary Ann,\nO'Neil",
        "Zoë,\nMary Ann,\nO'Neil",
        "Names: Zoë, Mary Ann, O'Neil",
        "Names\nZoë, Mary Ann, O'Neil",
        "Name\tZoë\tMary Ann\tO'Neil",
        "Class 7B\nZoë, Mary Ann, O'Neil",
        "Zoë <z@example.org>; Mary Ann <m@example.org>; O'Neil <o@example.org>",
        "Zoë\n\n  Mary  Ann \n\tO'Neil\n\n",
        "Zoe\u0308\nMary\xa0Ann\nO'Neil\u200b",
        "ZoÃ«\nMary Ann\nO'Neil",
        "1. Zoë\n2. Mary Ann\n3. O'Neil",
        "1. Zoë 2. Mary Ann 3. O'Neil",
        "1)Zoë\n2)Mary Ann\n3)O'Neil",
        "1 Zoë\n2 Mary Ann\n3 O'Neil",
        "1.\tZoë\n2.\tMary Ann\n3.\tO'Neil",
        "a) Zoë\nb) Mary Ann\nc) O'Neil",
        "i.\tZoë\nii.\tMary Ann\niii.\tO'Neil",
        "• Zoë\n• Mary Ann\n• O'Neil",
        "o\tZoë\no\tMary Ann\no\tO'Neil",
        "# Our table\n- [ ] Zoë\n- [x] Mary Ann\n- [ ] O'Neil",
        '["Zoë", "Mary Ann", "O\'Neil"]',
        '[\n  "Zo\\u00eb",\n  "Mary Ann",\n  null,\n  "O\'Neil"\n]',
        '{"names": ["Zoë", "Mary Ann", "O\'Neil"]}',
        '[{"id": 1, "name": "Zoë"}, {"name": "Mary Ann", "id": 2}, {"name": "O\'Neil"}]',
        '{"name": "Zoë"}\n{"name": "Mary Ann"}\n{"name": "O\'Neil"}\n',
        "names = ['Zoë', 'Mary Ann', \"O'Neil\"]",
        "[Zoë, Mary Ann, O'Neil]",
        "Name\nZoë\nMary Ann\nO'Neil",
        "PRÉNOM\n-----\nZoë\nMary Ann\nO'Neil",
        "Class list\nZoë\nMary Ann\nO'Neil\nTotal: 3",
        "Mrs Lee's class\n\nZoë\nMary Ann\nO'Neil\n\n3 pupils",
        "7B\nZoë\nMary Ann\nO'Neil",
        "Class 7B, autumn\nZoë\nMary Ann\nO'Neil",
        "Oak Lane\nName\nZoë\nMary Ann\nName\nO'Neil",
        "Group 1\nZoë\nMary Ann\nGroup 2\nO'Neil",
        "Girls:\nZoë\nMary Ann\nBoys:\nO'Neil",
        "Zoë,F,9\nMary Ann,F,8\nO'Neil,M,9",
        "Zoë,absent\nMary Ann,8\nO'Neil,9",
        "Zoë,,\nMary Ann,F,8\nO'Neil,M,9",
        "Zoë,Year 7\nMary Ann,Year 7\nO'Neil,Year 8",
        "Year 7,Zoë\nYear 7,Mary Ann\nYear 8,O'Neil",
        "Class 7B,,\n,,\nZoë,F,9\nMary Ann,F,8\nO'Neil,M,9",
        "z@example.org,Zoë\nm@example.org,Mary Ann\no@example.org,O'Neil",
        "Who,Age\nZoë,9\nMary Ann,8\nO'Neil,9",
        "Kind,Alter\nZoë,9\nMary Ann,8\nO'Neil,9",
        "#,Name\n1,Zoë\n2,Mary Ann\n3,O'Neil",
        "Name,2023,2024\nZoë,1,2\nMary Ann,3,4\nO'Neil,5,6\nTotal,9,12\nAverage,3,4",
        "sep=;\nMark;Name\n1,5;Zoë\n2,5;Mary Ann\n3,0;O'Neil",
        "Mark;Name\n1,5;Zoë\n2,5;Mary Ann\n3,0;O'Neil",
        "School name,Student name,Username\nOak,Zoë,zo\nElm,Mary Ann,ma\nAsh,O'Neil,on",
        "Name,Teacher\nZoë,Lee\nMary Ann,Ray\nO'Neil,Lee",
        "Teacher name:,Lee\nRoom:,4\n\nName,Age\nZoë,9\nMary Ann,8\nO'Neil,9",
        "Student names,\nFirst name,Age\nZoë,9\nMary Ann,8\nO'Neil,9",
        "Student,Name\nS01,Zoë\nS02,Mary Ann\nS03,O'Neil",
        'Name,Notes\nZoë,"one,\ntwo"\nMary Ann,5" tall\nO\'Neil,"said ""hi"""',
        "Name,Notes\nZoë,\"open\nMary Ann,\nO'Neil,",
        'Name\nZoë\n"Mary\nAnn"\nO\'Neil',
        'Id,Name\n,"Zoë"\n2,"Mary Ann"\n,O\'Neil',
        "```\n| Name | Age |\n|:--|--:|\n| Zoë | 9 |\n| Mary Ann | 8 |\n| O'Neil | 9 |\n```",
        "Zoë: present\nMary Ann: absent\nO'Neil: late",
        "Zoë - 9\nMary Ann - 8\nO'Neil - 9",
        "Zoë   Mary Ann   O'Neil",
        "Oak Lane School\nMrs Jones\nYear 5\n\nZoë\nMary Ann\nO'Neil",
        "Time,What is your name?,Pet\n9:01,Zoë,Cat\n9:02,Mary Ann,Dog\n9:03,O'Neil,Emu",
        "Column1,Column2\nZoë,9\nMary Ann,8\nO'Neil,9",
        '"","x"\n"1","Zoë"\n"2","Mary Ann"\n"3","O\'Neil"',
        "Student,Quiz\n  Points Possible,9\nZoë,9\nMary Ann,8\nO'Neil,7\nClass average,8\n\nNote: of 9",
        "Name,Age\n(in full),(years)\nZoë,9\nMary Ann,8\nO'Neil,9",
        'Zoë","Mary Ann","O\'Neil',
        "Zoë       9\nMary Ann  8\nO'Neil   10",
        "Class 7B\n\nNo  Sex  First name\n 1  F    Zoë\n 2       Mary Ann\n10  M    O'Neil",
        "Name  Age\nZoë  9\nMary Ann  8\nO'Neil  9",
    ],
)
def test_every_form_gives_the_same_names(text):
    assert read_names(text).names == THREE
    assert read_names(text.encode()).names == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann\t12\tF", ["Ann"]),
        ("A B C D E F G\nH I J K L M N\nO", list("ABCDEFGHIJKLMNO")),
        ("Mary Ann Lee", ["Mary Ann Lee"]),
        ("A B C D E F G", list("ABCDEFG")),
        ("Name\nSmith, John\nDoe, Jane", ["Smith, John", "Doe, Jane"]),
        ('"Smith, John"\n"Doe, Jane"', ["Smith, John", "Doe, Jane"]),
        ("Name         Age\nSmith, John  9\nDoe, Jane    8", ["Smith, John", "Doe, Jane"]),
        ("Ann\nMartin King, Jr.\nBob", ["Ann", "Martin King, Jr.", "Bob"]),
        ("Ann, Martin King, Jr., Bob", ["Ann", "Martin King, Jr.", "Bob"]),
        ("Student 1\nStudent 2\nStudent 3", ["Student 1", "Student 2", "Student 3"]),
        ("Pupil A\nPupil B\nPupil C", ["Pupil A", "Pupil B", "Pupil C"]),
        ("A. Smith\nB. Jones", ["A. Smith", "B. Jones"]),
        ("Ann\n50 Cent\nBob", ["Ann", "50 Cent", "Bob"]),
        ("Ann\nAnn\nNan\nNull", ["Ann", "Ann", "Nan", "Null"]),
        ("Mark,9\nGrace,8\nJo,7", ["Mark", "Grace", "Jo"]),
        ("Mark\nGrace\nJo", ["Mark", "Grace", "Jo"]),
        ("Mark,Grace,Jo", ["Mark", "Grace", "Jo"]),
        ("Mark Page,absent\nGrace Lee,8\nJo Ray,7", ["Mark Page", "Grace Lee", "Jo Ray"]),
        ("Ann\n\nBob\nCy", ["Ann", "Bob", "Cy"]),
        ("Mary F 7065\nAnna F 2604\nJohn M 9655", ["Mary", "Anna", "John"]),
        ("cat,name,total,dog", ["cat", "name", "total", "dog"]),
        ("<b>Ann</b>\n=Bob\n-Cy\n@Di", ["<b>Ann</b>", "=Bob", "-Cy", "@Di"]),
        ('Bob "Bobby" Lee\n"Al" Ray', ['Bob "Bobby" Lee', '"Al" Ray']),
        (
            "Al,Bo,Cy,Di,Ed,Flo,Gus,Hal\nIda,Jo",
            ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"],
        ),
    ],
)
def test_what_only_looks_like_structure_is_part_of_the_list(text, names):
    assert list(read_names(text).names) == names


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("Ann", "1 name"),
        ("First name,Age\nAnn,9\n李,8\nBo,9", "2 names from column 'First name'; 1 left out: 李"),
        (
            "Class 7B\nAnn\n#N/A\n42\nBo\nTotal",
            "2 names; 2 left out: #N/A and 42; skipped “Class 7B” and “Total”",
        ),
        (
            "Ann\nBo (7B)\nCy",
            "3 names; scored, but check “Bo (7B)” (has more than a name, and every letter counts)",
        ),
        ("9,Ann\n8,Bo", "2 names from column 2"),
        ("Ann Bob Cy", "1 name; if that is several names, put commas between them"),
        (b"Zo\xeb\nAnn", "2 names; read as Windows-1252 text, so check the accents in Zoë"),
    ],
)
def test_the_summary_says_what_was_understood(text, summary):
    assert read_names(text).summary == summary


CLASS = "Id,Last name,First name,Gender\n1,Lee,Ann,F\n2,Ray,Bo,M\n"


def question(data, **options):
    with pytest.raises(AmbiguousListError) as caught:
        read_names(data, **options)
    return caught.value


def test_several_name_columns_raise_a_question_with_choices_and_a_preview():
    asked = question(CLASS)
    assert asked.field == "column"
    assert str(asked) == (
        "Which column has the names? Choose 2 (Last name), 3 (First name) or 3+2 (First name + Last name)."
    )
    assert asked.choices[-1].example == "Ann Lee · Bo Ray"


@pytest.mark.parametrize("column", ["First name+Last name", "3+2", "first_name + 2", " FIRSTNAME+lastname "])
def test_columns_can_be_joined(column):
    found = read_names(CLASS, column=column)
    assert found.names == ("Ann Lee", "Bo Ray")
    assert found.summary == "2 names from columns 'First name' + 'Last name'"


@pytest.mark.parametrize("column", [3, "3", "First name"])
def test_a_column_is_chosen_by_number_or_header(column):
    assert read_names(CLASS, column=column).names == ("Ann", "Bo")


@pytest.mark.parametrize("column", ["Nickname", "0", "5", "2+9", "+"])
def test_an_unknown_column_lists_the_choices(column):
    assert f"There is no column “{column}”. Choose 2 (Last name)" in str(question(CLASS, column=column))


def test_two_columns_with_one_header_must_be_chosen_by_number():
    with pytest.raises(InputError, match="Columns 1 and 2 are all headed “Name”"):
        read_names("Name,Name\nAnn,Lee", column="Name")


def test_a_comma_may_split_columns_or_names_or_nothing():
    text = "Smith, John\nDoe, Jane"
    answers = {choice.value: read_names(text, column=choice.value).names for choice in question(text).choices}
    assert answers == {
        "1": ("Smith", "Doe"),
        "2": ("John", "Jane"),
        "1+2": ("Smith John", "Doe Jane"),
        "all": ("Smith", "John", "Doe", "Jane"),
        "line": ("Smith, John", "Doe, Jane"),
    }


@pytest.mark.parametrize(
    "text",
    [
        '"Al" "Bo"\n"Cy"',
        "Ann, Bob\nCy\nDi",
        "Ann\nBob\nCy, Di\nEd",
        "Ann,Lee,9\nBo,Lee,8\nCy,Lee,9",
        "Names:\nAl, Bo\nCy, Di",
    ],
)
def test_no_name_is_silently_lost_to_a_second_column(text):
    assert question(text).field == "column"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Anna List\nBo\nCy", "Anna List"),
        ("Child\nBo\nCy", "Child"),
        ("Blue Penguins\n\nBo\nCy", "Blue Penguins"),
        ("Ann,ill\nBo,8\nCy,9", "Ann"),
        ("Ann\nName\nBo\nCy", "Ann"),
    ],
)
def test_a_first_row_that_could_be_either_is_asked_about(text, first):
    assert question(text).field == "header"
    assert read_names(text, header=True).names == ("Bo", "Cy")
    assert read_names(text, header=False).names[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "Boys,Girls\nAl,Bo\nCy,Di",
        "7A,7B\nAl,Bo\nCy,Di",
        "No,Name,,No,Name\n1,Al,,3,Bo\n2,Cy,,4,Di",
        "Team 1: Al, Bo\nTeam 2: Cy, and Di",
    ],
)
def test_groups_can_be_read_together(text):
    assert "all" in [choice.value for choice in question(text).choices]
    assert read_names(text, column="all").names == ("Al", "Bo", "Cy", "Di")


def test_whole_lines_start_below_the_same_header():
    assert read_names("sep=;\n;;\nName;Surname\nAl;Lee", column="line").names == ("Al;Lee",)


def test_the_user_can_overrule_the_reader_about_the_header():
    assert read_names("Kinder\nBo\nCy", header=True).names == ("Bo", "Cy")
    assert read_names("Kinder\nBo\nCy", column="Kinder").names == ("Bo", "Cy")
    assert read_names("Name\nBo", header=False).names == ("Name", "Bo")


def test_a_workbook_with_several_classes_asks_which():
    data = workbook(Oak=[["Name"], ["Ann"]], Elm=[["Bo"], ["Cy"], ["Di"]], Notes=[["Printed today"]])
    assert [choice.value for choice in question(data).choices] == ["Oak", "Elm"]
    assert read_names(data, sheet="elm").summary == "3 names from sheet 'Elm'"
    assert read_names(data, sheet="1").names == ("Ann",)
    assert "There is no sheet “Ash”" in str(question(data, sheet="Ash"))


def test_hidden_empty_and_notes_sheets_are_passed_over():
    data = workbook(Notes=[["From the office"]], Old=[["Al"]], Empty=[], Oak=[["Bo"]], hidden=["Old"])
    assert read_names(data).names == ("Bo",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The list is empty"),
        (" \n,,\n", "The list is empty"),
        ("Name,Age\n", "a header .* but no names"),
        ("Name,Age\n,9\n,8", "column 'Name' has no names"),
        ("Age,Joined\n9,31 Jan 2024\n8,2 Feb 2024", "no cell has a name"),
        ("Age\n9\n8", "no cell has a name"),
        (",F,9\n,M,8", "no cell has a name"),
        ("1\n2\n3", "no cell has a name"),
        ("李\n王", "no names with letters from A to Z: found only 李 and 王"),
        ('[{"name": "Ann"},\n{"name": ]', "JSON, but it is broken at line 2"),
    ],
)
def test_a_list_without_names_says_why(text, message):
    with pytest.raises(InputError, match=message) as caught:
        read_names(text)
    assert caught.value.field == "names"


def test_a_long_list_is_read_to_its_end_with_progress():
    names = [f"Ann{'abcdefghij'[n % 10]}" for n in range(60_000)]
    reports = []
    found = read_names("Age,Name\n" + "\n".join(f"9,{name}" for name in names), progress=reports.append)
    assert list(found.names) == names
    assert len(reports) > 2
    assert reports == sorted(reports)
    assert reports[-1] == 1


@pytest.mark.parametrize("edit", ["", "_space_separated", "_trailing_empty"])
def test_eulers_file_and_its_edited_copies(cases, edit):
    found = read_names((cases / f"euler/p022_names{edit}.txt").read_bytes())
    assert (found.summary, score_names(found.names).total) == ("5,163 names", 871198282)


@pytest.mark.parametrize(
    ("file", "summary", "first"),
    [
        ("lists/yob1880.txt", "2,000 names from column 1", "Mary"),
        ("lists/census1990_dist.male.first.txt", "1,219 names from column 1", "JAMES"),
        ("euler/p042_words.txt", "1,786 names", "A"),
    ],
)
def test_published_lists(cases, file, summary, first):
    found = read_names((cases / file).read_bytes())
    assert (found.summary, found.names[0]) == (summary, first)


@pytest.mark.parametrize("kind", ["forenames", "surnames"])
def test_names_by_country_ask_which_column(cases, kind):
    path = cases / f"lists/common-{kind}-by-country.csv"
    assert [choice.label for choice in question(path.read_bytes()).choices][:2] == [
        "Localized Name",
        "Romanized Name",
    ]
    with path.open(encoding="utf-8-sig", newline="") as file:
        expected = [name for row in csv.DictReader(file) if (name := row["Romanized Name"].strip())]
    found = read_names(path.read_bytes(), column="Romanized Name")
    assert len(found.names) + len(found.left_out) == len(expected)
    assert score_names(found.names).total == score_names(expected).total


def test_a_question_offers_each_column_and_the_whole_name():
    with pytest.raises(AmbiguousListError) as asked:
        read_names("First name,Surname\nAnn,Lee\nBob,Ray")
    assert [choice.value for choice in asked.value.choices] == ["1", "2", "1+2"]
