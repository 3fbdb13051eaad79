"""Nobody on a list goes missing unsaid, whatever its layout."""

from random import Random

import pytest

from classroom.rosters import Edit, UnclearColumns, edited, read_roster
from classroom.rosters.cells import words
from tests.classroom.rosters.lists import delimited, xlsx

# Frequent names, rare ones, and those that are also headings, titles or placeholders.
GIVEN, FAMILY = (
    line.split()
    for line in (
        "Sam Zoë Maria Thandeka Oisín Íker Ngozi Nan Zak Ime Nimi Sum Na Фёдор 結衣 نور",
        "Lee Müller Quill Dube O'Hara List Room Page Null Child Mean Ørsted Щукин 高橋 حسن",
    )
)
WHOLE = ["Name", "Student", "Alumno/a", "Igama", ""]
HALVES = [("First name", "Last name"), ("Vorname", "Name"), ("Tên", "Ukoo"), ("Name", ""), ("", "")]
EXTRAS = {
    "No.": lambda at: str(at + 1),
    "Email": lambda at: f"s{at}@school.example",
    "Student ID": lambda at: f"00{at + 40}",
    "Class": lambda _: "7B",
    "Casa": lambda at: ["Red", "Blue"][at % 2],
    "": lambda _: "",
}


def a_list(rng):
    """People, and rows that hold them: in lists side by side, in groups, and out of place."""
    size = rng.randint(2, 12)
    people = list(zip(rng.sample(GIVEN, size), rng.sample(FAMILY, size), strict=True))
    extras = rng.sample(list(EXTRAS), rng.randint(0, 3))
    headings = rng.choice([*HALVES, *((heading,) for heading in WHOLE)])
    written = rng.choice(["{0} {1}", "{1}, {0}", "{2}. {0} {1}", "{0} {1} <{2}@school.a>"])
    cut = rng.randint(0, len(extras))

    def row(at):
        name = people[at] if headings[1:] else [written.format(*people[at], at + 1)]
        others = [EXTRAS[extra](at) for extra in extras]
        return [*others[:cut], *name, *others[cut:]]

    across = rng.choice([1, 1, 2, 3])
    rows = [
        [cell for at in range(first, min(first + across, size)) for cell in row(at)]
        for first in range(0, size, across)
    ]
    if rng.random() < 0.3:
        rng.choice(rows).extend(["", "Xolani Zwane"])
        people.append(("Xolani", "Zwane"))
    if any(headings):
        header = [*extras[:cut], *headings, *extras[cut:]] * rng.choice([across, across, 1])
        rows.insert(0, header)
        if rng.random() < 0.2:
            rows.insert(rng.randint(1, len(rows)), header)
    for line in rng.sample([["Class list 7B"], [], ["Group 2"], ["Total", "9"]], rng.randint(0, 2)):
        rows.insert(rng.choice([0, rng.randint(0, len(rows))]), line)
    return people, rows


SAVED = [
    delimited,
    lambda rows: delimited(rows, "\t"),
    lambda rows: delimited(rows, ";").encode("utf-16"),
    lambda rows: "\n".join(cell for row in rows for cell in row),
    lambda rows: xlsx(Sheet=rows),
]


@pytest.mark.parametrize("seed", range(4))
def test_every_name_becomes_a_student_or_is_shown_as_left_out(seed):
    rng, read = Random(seed), 0
    for _ in range(100):
        people, rows = a_list(rng)
        try:
            roster = read_roster(rng.choice(SAVED)(rows))
        except UnclearColumns:
            continue  # The teacher is asked, and nothing is imported.
        read += 1
        entries = [*roster.students, *(each.listed for each in roster.skipped)]
        shown = set(words(" ".join(entry.name for entry in entries)))
        assert {word for person in people for word in words(" ".join(person))} <= shown, rows

        assert len({entry.place for entry in entries}) == len(entries), rows
        everyone = edited(roster, {entry.place: Edit(taken=True) for entry in entries})
        assert [each.name for each in everyone.students] == [e.name for e in entries if e.name]
    assert read > 75
