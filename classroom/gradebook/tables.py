"""The rows of each export, which a preview shows and a file holds."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from classroom.gradebook.files import Table, Value
from classroom.gradebook.grades import Grade
from classroom.gradebook.term import Round, Student, Term
from classroom.rosters.roster import Role
from common.refusals import Invalid
from common.rounding import average
from common.text import ENGLISH, Catalog, Text, say

# Canvas passes over a column with such a title without a word.
_CANVAS_IGNORES = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")
_CANVAS_COLUMNS = {
    "ID": Role.CANVAS_ID,
    "SIS User ID": Role.SIS_ID,
    "SIS Login ID": Role.LOGIN,
    "Section": Role.SECTION,
}
# As Moodle's “Map to” calls them, in the order that settles a tie.
MOODLE_IDS = {Role.EMAIL: "Email address", Role.LOGIN: "Username", Role.SIS_ID: "ID number"}


@dataclass(frozen=True)
class Export:
    """`without_id` have no id that the gradebook knows. Of those, `left_out` have no row."""

    rows: Table
    without_id: tuple[Student, ...]
    left_out: tuple[Student, ...]


def term_table(term: Term, catalog: Catalog = ENGLISH, *, designers_count: bool = True) -> Table:
    """Students by rounds. A row's cells add up to its total, and are None where nothing counts."""
    as_player, as_designer = term.points(as_designer=False), term.points(as_designer=True)
    headings = [
        say("Total"),
        say("As player"),
        say("As Designer"),
        say("Rounds played"),
        say("Average as player"),
        say("Designer of"),
    ]
    if in_team := {(score.student, score.round) for score in term.scores if score.in_team}:
        headings.append(say("In a team for"))

    def titles(rounds: Iterable[Round]) -> str | None:
        return " / ".join(each.title for each in rounds) or None

    def figures(student: Student) -> list[Value]:
        played, designed = as_player[student.key], as_designer[student.key]
        counted = Counter(played)
        if designers_count:
            counted.update(designed)
        return [
            *(counted.get(round_.key) for round_ in term.rounds),
            counted.total(),
            sum(played.values()),
            sum(designed.values()),
            len(played),
            _average(played.values()),
            titles(each for each in term.rounds if each.key in designed),
            titles(each for each in term.rounds if (student.key, each.key) in in_team),
        ][: len(term.rounds) + len(headings)]

    return _by_student(term, headings, figures, catalog)


def match_table(term: Term, catalog: Catalog = ENGLISH) -> Table:
    """The same for a game that is won or lost, and has no Designer."""
    points, outcomes = term.points(as_designer=False), term.outcomes()
    headings = [say("Total"), say("Matches played"), say("Average"), say("Wins"), say("Draws")]

    def figures(student: Student) -> list[Value]:
        played, ended = points[student.key], outcomes[student.key]
        return [
            *(played.get(round_.key) for round_ in term.rounds),
            sum(played.values()),
            len(played),
            _average(played.values()),
            ended.count("won"),
            ended.count("drawn"),
        ]

    return _by_student(term, headings, figures, catalog)


def _by_student(
    term: Term,
    headings: Sequence[Text],
    figures: Callable[[Student], list[Value]],
    catalog: Catalog,
) -> Table:
    ids = [
        role
        for role in (Role.SIS_ID, Role.LOGIN, Role.EMAIL, Role.SECTION)
        if any(student.ids[role] for student in term.students)
    ]
    header: list[Value] = [
        say("Student").render(catalog),
        *(role.label.render(catalog) for role in ids),
        *(round_.title for round_ in term.rounds),
        *(heading.render(catalog) for heading in headings),
    ]
    rows: Table = [
        [student.name, *(student.ids[role] or None for role in ids), *figures(student)]
        for student in term.students
    ]
    return [header, *rows]


def _average(scores: Collection[int]) -> float | None:
    return average(scores, 2) if scores else None


def canvas_export(grades: Sequence[Grade], *, title: str, out_of: float) -> Export:
    """Canvas falls back on the name, which would give one namesake the other's grade."""
    title = _title(title)
    if ignored := _CANVAS_IGNORES.search(title):
        raise Invalid(
            say(
                "Canvas ignores a column with “%(words)s” in its title. Choose another title.",
                words=ignored[0],
            )
        )
    students = [each.student for each in grades]
    names = Counter(student.name for student in students)
    without_id = tuple(
        student
        for student in students
        if not (student.ids.canvas_id or student.ids.sis_id or student.ids.login)
    )
    left_out = tuple(student for student in without_id if names[student.name] > 1)
    rows: Table = [
        ["Student", *_CANVAS_COLUMNS, title],
        ["Points Possible", *(None for _ in _CANVAS_COLUMNS), out_of],
    ]
    for each in grades:
        if each.student not in left_out:
            ids = (each.student.ids[role] or None for role in _CANVAS_COLUMNS.values())
            rows.append([each.student.name, *ids, _mark(each, excused="EX")])
    return Export(rows, without_id, left_out)


def moodle_export(grades: Sequence[Grade], *, title: str, by: Role | None = None) -> Export:
    """Moodle goes by one id and never by name. By default it is the id that most students have."""
    students = [each.student for each in grades]
    by = by or max(MOODLE_IDS, key=lambda role: sum(bool(each.ids[role]) for each in students))
    if by not in MOODLE_IDS:
        raise Invalid(say("Moodle knows students by email address, username or ID number."))
    rows: Table = [[MOODLE_IDS[by], "Student", _title(title)]]
    rows += [
        [each.student.ids[by], each.student.name, _mark(each, excused="-")]
        for each in grades
        if each.student.ids[by]
    ]
    without_id = tuple(student for student in students if not student.ids[by])
    return Export(rows, without_id, left_out=without_id)


def _title(title: str) -> str:
    if not title.strip():
        raise Invalid(say("Give the grade a title."))
    return " ".join(title.split())


def _mark(grade: Grade, *, excused: str) -> Value:
    return excused if grade.points is None else grade.points
