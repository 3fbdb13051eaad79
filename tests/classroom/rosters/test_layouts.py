import pytest

from classroom.rosters import Ids, Role, UnclearColumns, read_roster
from common.refusals import Invalid
from tests.classroom.rosters.lists import names, sample

TWO = ["Zoë Müller", "Sam Lee"]


@pytest.mark.parametrize(
    "text",
    [
        "1. Zoë Müller\n2) Sam Lee",
        "1.\tZoë Müller\n2.\tSam Lee",
        "1 Zoë Müller\n2 Sam Lee",
        "- Zoë Müller\n• Sam Lee",
        "Müller, Zoë\nLee, Sam",
        "1. Müller, Zoë\n2. Lee, Sam",
        "Müller, Zoë\nSam Lee",
        "Müller,Zoë\nLee,Sam",
        "Zoë,Müller\nSam,Lee",
        "Zoë, Müller\nSam, Lee",
        "Teacher,Ms Example\nZoë Müller\nSam Lee",
        "Müller, Zoë;7B\nLee, Sam;7B",
        "Müller, Zoë, z@school.example\nLee, Sam, s@school.example",
        "Zoë Müller,\nSam Lee,",
        "Zoë Müller, Sam Lee",
        "Zoë Müller <z@school.example>; Sam Lee <s@school.example>",
        "00410 Zoë Müller\n00412 Sam Lee",
        "Zoë Müller\tneeds a front seat\nSam Lee\t",
        "Zoë Müller,F,Red\nSam Lee,M,Red",
        "Name\nMüller, Zoë\nLee, Sam",
        "Name\nZoë Müller,\nSam Lee,",
        "Name\nZoë Müller,left-handed\nSam Lee",
        "Name,Email\nMüller, Zoë,z@school.example\nLee, Sam,s@school.example",
        "Name,Notes\nZoë Müller,quiet, careful\nSam Lee,",
        'Name,Notes\nZoë Müller,"two\nlines"\nSam Lee,',
        'Name,Notes\n"Zoë Müller,x\nSam Lee,y',
        "Name\nZoë Müller\nName\nSam Lee\nTotal: 2",
        "Students\nName\nZoë Müller\nSam Lee",
        "Students\nZoë,Müller\nSam,Lee",
        "My maths class\nZoë Müller\nSam Lee",
        "7B autumn 2026\n\nZoë Müller\nSam Lee",
        "Period 1\nZoë Müller\nPeriod 2\nSam Lee",
        "```csv\nName,Email\nZoë Müller,\nSam Lee,\n```",
        "| Name | Class |\n|---|---|\n| Zoë Müller | 7B |\n| Sam Lee | 7B |",
        "First name    Last name\nZoë           Müller\nSam           Lee",
        "First Last Class\nZoë Müller 7B\nSam Lee 7B",
        "First Last\nZoë Müller\nSam Lee",
        "Student Name\nZoë Müller\nSam Lee",
        "Last, First\nMüller, Zoë\nLee, Sam",
        '"Name (Last, First)"\n"Müller, Zoë"\n"Lee, Sam"',
        "LastName,FirstName,ID\nMüller,Zoë,50\nLee,Sam,52",
        "Student's first name,Student's surname,Parent name\nZoë,Müller,A B\nSam,Lee,C D",
        "Name;Vorname\nMüller;Zoë\nLee;Sam",
        "Nom;Prénom\nMüller;Zoë\nLee;Sam",
        "Nombre;Apellido(s)\nZoë;Müller\nSam;Lee",
        "Фамилия;Имя\nMüller;Zoë\nLee;Sam",
        "Name,First name\nZoë Müller,Zoë\nSam Lee,Sam",
        "Name,Preferred name\nZoë Müller,Zo\nSam Lee,Sammy",
        "Name,Surname\nZoë,Müller\nSam,Lee",
        "Igama,Isibongo,Inombolo\nZoë,Müller,410\nSam,Lee,412",
        "Igama,Email\nZoë Müller,z@school.example\nSam Lee,s@school.example",
        "Name,Role\nZoë Müller,Captain\nSam Lee,Scribe\nPat Example,Teacher",
        "Name,Role\nZoë Müller,Student\nSam Lee,\nPat Example,Librarian",
        "Name,Status\nZoë Müller,Active\nSam Lee,New\nLeft School,Withdrawn",
        "Name,Student ID\nZoë Müller,410\nSam Lee,412\nSam Lee,412",
    ],
)
def test_layouts_of_the_same_two_students(text):
    assert names(text) == TWO


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë", ["Zoë"]),
        ("Lee, Sam", ["Sam Lee"]),
        ("Ann, Bo, Cy", ["Ann", "Bo", "Cy"]),
        ("Sam Lee 1\nSam Lee 2", ["Sam Lee 1", "Sam Lee 2"]),
        ("Student 1\nStudent 2\nStudent 3", ["Student 1", "Student 2", "Student 3"]),
        ("Ann Page\nPeyton List\nPage", ["Ann Page", "Peyton List", "Page"]),
        ("King, Martin, Jr.\nLee, Sam", ["Martin King Jr.", "Sam Lee"]),
        ("García López, María José", ["María José García López"]),
        ("García López;María José\nRuiz Díaz;Ana", ["María José García López", "Ana Ruiz Díaz"]),
        ("Voornaam;Achternaam;Tussenvoegsel\nDaan;Berg;van den", ["Daan van den Berg"]),
        ("Nombre;Apellido paterno;Apellido materno\nAna;Ruiz;Díaz", ["Ana Ruiz Díaz"]),
        ("First name,Last name\nSukarno,\nSam,Null", ["Sukarno", "Sam Null"]),
        ("Name\n=1+1\n<b>Sam</b>\n'=2+2", ["=1+1", "<b>Sam</b>", "=2+2"]),
        ("Name\nSam\x00\u202e Lee\x1b[0m", ["Sam Lee"]),
        ("Zed,Quill,zquill@s.example\nIfe,Oba,ioba@s.example", ["Zed Quill", "Ife Oba"]),
        ("Zed Quill\tzquill\nIfe Oba\tioba", ["Zed Quill", "Ife Oba"]),
        ("QUILL;Zed\nOBA;Ife", ["Zed QUILL", "Ife OBA"]),
        ("SIS ID,Username\n13,zquill\n14,ioba", ["zquill", "ioba"]),
    ],
)
def test_names_come_out_as_given_then_family(text, expected):
    assert names(text) == expected


def test_a_long_name_loses_its_middle_and_says_so():
    roster = read_roster(f"Name\nMaría {'Guadalupe ' * 7}Ruiz\n{'x' * 99}")
    assert [each.name for each in roster.students] == [f"María {'Guadalupe ' * 5}Ruiz", "x" * 60]
    assert "shortened" in str(roster.notes[0])


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ('"=""00410"""', "00410"),
        ("'00410", "00410"),
        ("410.0", "410"),
        ("21-04-1234", "21-04-1234"),
        ("n/a", ""),
        ("1.23E+11", ""),
        ("4/2/2012", ""),
    ],
)
def test_ids_are_freed_of_what_spreadsheets_do_to_them(written, kept):
    assert read_roster(f"Name,Student ID\nSam Lee,{written}").students[0].ids == Ids(sis_id=kept)


def test_half_a_name_is_noted():
    assert "Family name" in str(read_roster("Surname,Class\nLee,7B").notes[0])


def test_a_running_number_is_no_id():
    assert read_roster("ID,Name\n1,Ann\n2,Bo").students[0].ids == Ids()


def test_twins_who_share_an_address_stay_two_and_neither_keeps_it():
    roster = read_roster("Name,Email\nAnn Lee,home@lee.example\nBo Lee,home@lee.example")
    assert [student.ids for student in roster.students] == [Ids(), Ids()]
    assert "lines 2 and 3" in str(roster.notes[0])


def test_passwords_and_birthdates_are_neither_kept_nor_shown_nor_choosable():
    text = "Name,Initial password,Date of birth\nSam Lee,hunter2,2 April 2012"
    assert "hunter2" not in repr(read_roster(text))
    assert "2012" not in repr(read_roster(text))
    with pytest.raises(Invalid, match="passwords or birthdates"):
        read_roster(text, roles={1: Role.LOGIN})


def test_a_column_without_a_heading_is_never_taken_for_an_id():
    roster = read_roster("Sam Lee,hunter2,20120402\nAnn Ash,secret9,20120503")
    assert [student.ids for student in roster.students] == [Ids(), Ids()]


def test_columns_come_with_their_roles_and_samples():
    student, canvas_id, *_, quiz, _ = read_roster(sample("canvas.csv")).columns
    assert (student.role, canvas_id.role, quiz.role) == (Role.NAME, Role.CANVAS_ID, Role.IGNORED)
    assert student.samples == ("Müller, Zoë", "Núñez, José", "Lee, Sam")


def test_an_unclear_order_of_names_is_asked_about_and_can_be_answered():
    text = "Quill,Zed\nOba,Ife"
    with pytest.raises(UnclearColumns, match=r"Columns 1 \(“Quill”\) and 2 \(“Zed”\)") as refusal:
        read_roster(text)
    assert refusal.value.roster.columns[1].samples == ("Zed", "Ife")
    assert names(text, roles={0: Role.FAMILY, 1: Role.GIVEN}) == ["Zed Quill", "Ife Oba"]


@pytest.mark.parametrize(
    "text", ["Ann, Bo, Cy\nDee, Ed, Flo", "Zed Quill,Red\nIfe Oba,Blue\nXi Po,Green"]
)
def test_columns_that_only_might_be_halves_of_a_name_are_asked_about(text):
    with pytest.raises(UnclearColumns, match="both look like names"):
        read_roster(text)


def test_corrections_replace_what_was_detected():
    roster = read_roster(sample("canvas.csv"), roles={1: Role.SIS_ID, 4: Role.IGNORED})
    assert roster.students[0].ids == Ids(sis_id="50", login="s0")
    assert names("Nimi\nSam", header=0) == ["Nimi", "Sam"]
    assert names("Igama\nSam", header=1) == ["Sam"]
    assert names("Name,Role\nPat,Teacher", roles={1: Role.IGNORED}) == ["Pat"]
    assert names("Name,Called\nSamuel Lee,Sam", roles={1: Role.GIVEN}) == ["Sam"]


@pytest.mark.parametrize("name", ["canvas.csv", "oneroster-users.csv", "typed-with-title.csv"])
def test_sending_back_the_detected_columns_changes_nothing(name):
    roster = read_roster(sample(name))
    roles = {column.index: column.role for column in roster.columns}
    assert read_roster(sample(name), roles=roles, header=roster.header) == roster
