"""What the reports print, against sums made here from what each student did."""

import html
import random
import re
from decimal import ROUND_HALF_UP, Decimal
from statistics import mean

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.records import voiding
from common import grids
from designer.models.rounds import Sheet
from designer.patterns.starters import STARTERS
from tests.cast import STRIPES, Class
from tests.designer.reports.played import Did, play


def page(klass, name="class-report", about=None, **query):
    response = klass.teacher.browser.get(reverse(name, args=[(about or klass).id]), query)
    assert response.status_code == 200
    return response.text


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())


def rows(markup):
    """Cells by their row's heading. Of two rows with one heading, the first."""
    found = re.findall(r'(?s)<th scope="row">(.*?)</th>(.*?)</tr>', markup)
    return {
        words(heading): [words(cell) for cell in re.findall(r"(?s)<td.*?</td>", cells)]
        for heading, cells in reversed(found)
    }


def average(values):
    return mean(map(Decimal, values))


# For the (did, par, mark) of one student's rounds: which of them count, the sum, and its form.
SUMS = {
    "Score against par": (
        lambda did, par, mark: par is not None,
        lambda them: average(did.score - par for did, par, _ in them),
        "{:+.1f}",
    ),
    "Score": (lambda *_: True, lambda them: average(did.score for did, *_ in them), "{:.1f}"),
    "Guesses right": (
        lambda *_: True,
        lambda them: (
            Decimal(100 * sum(d.right for d, *_ in them)) / sum(36 - d.asked for d, *_ in them)
        ),
        "{:.0f}%",
    ),
    "Cells asked": (lambda *_: True, lambda them: average(d.asked for d, *_ in them), "{:.1f}"),
    "Predictions tested": (
        lambda *_: True,
        lambda them: average(d.tested for d, *_ in them),
        "{:.1f}",
    ),
    "Rules marked “Sees it”": (
        lambda did, par, mark: mark,
        lambda them: average(100 * (mark == "sees_it") for *_, mark in them),
        "{:.0f}%",
    ),
}


class Term:
    """Six lessons of two rounds. Eve misses the last two lessons, and round 1 has no par."""

    def __init__(self):
        rng = random.Random(5)
        self.klass = klass = Class(["Ada", "Ben", "Cy", "Dee", "Eve"])
        ada, ben, cy, _, eve = klass.students
        starter = next(each for each in STARTERS if each.topic == "symmetry" and each.symbols <= 4)
        self.log = {}
        for number in range(12):
            par, in_team = None if number == 1 else rng.randint(12, 28), number == 10
            present = [each for each in klass.students if number < 8 or each is not eve]
            deeds = {
                each: Did(
                    *(rng.randint(*span) for span in ((4, 15), (0, 9), (0, 4))), f"R{number}."
                )
                for each in present
                if (each.name, number) not in {("Dee", 2), ("Ben", 10)}
            }
            grid = grids.turned(starter.grid) if number % 3 == 0 else ["ABBDAC", *STRIPES[1:]]
            teams = [[ada.id, ben.id]] if in_team else []
            round = play(klass, deeds, grid=grid, day=number // 2, par=par, teams=teams).get()
            for student, did in (deeds | ({ben: deeds[ada]} if in_team else {})).items():
                mark = rng.choice(["sees_it", "sees_it", "partly", "not_yet", ""])
                round.sheets.filter(student=student.id).update(rule_mark=mark)
                self.log[student.name, number] = did, par, mark
            if number == 9:
                teacher = klass.teacher.viewer
                voiding.void_result(teacher, round.id, student_id=cy.id, role="player", voided=True)
                del self.log["Cy", number]
        play(klass, {ada: Did(1)}, day=7, par=0, counts=False)
        voided = play(klass, {ada: Did(1, rule="Voided.")}, day=8, par=0).get()
        voiding.void_activity(klass.teacher.viewer, voided.id, voided=True)

    def used(self, heading, numbers, names):
        keys = [key for key in self.log if key[0] in names and key[1] in numbers]
        return [key for key in keys if SUMS[heading][0](*self.log[key])]

    def cell(self, heading, numbers, names, *, of_many):
        """The value, and how it should be printed."""
        used, (_, add_up, form) = self.used(heading, numbers, names), SUMS[heading]
        people, rounds = {name for name, _ in used}, {number for _, number in used}
        value = mean(add_up([self.log[key] for key in used if key[0] == who]) for who in people)
        value = round(value, 9).quantize(Decimal("1" if "%" in form else "0.1"), ROUND_HALF_UP)
        text = form.format(value).replace("-", "−").replace("+0.0", "0.0") + "†" * bool(
            {("Ada", 10), ("Ben", 10)} & {*used}
        )
        text += f" {len(rounds)} round" + "s" * (len(rounds) > 1)
        return value, text + f", {len(people)} students" * of_many, len(rounds)

    def row(self, heading, first, last, names, *, of_many):
        ends = [{name for name, _ in self.used(heading, end, names)} for end in (first, last)]
        (a, before, few), (b, after, fewer) = (
            self.cell(heading, end, ends[0] & ends[1], of_many=of_many) for end in (first, last)
        )
        change = f"{b - a:+}".replace("-", "−") if a != b else str(b - a)
        return [before, after, change if min(few, fewer) > 1 else "Too few rounds"]


def test_every_figure_equals_a_sum_made_apart(db):
    term = Term()
    klass, everyone = term.klass, {name for name, _ in term.log}
    first, last = range(4), range(8, 12)

    printed = page(klass)
    found = rows(printed)
    for heading in SUMS:
        assert found[heading] == term.row(heading, first, last, everyone, of_many=True)
    for topic, numbers in (
        ("Symmetry", {0, 3, 6, 9}),
        ("Other patterns", {1, 2, 4, 5, 7, 8, 10, 11}),
    ):
        assert found[topic] == [
            term.cell(heading, numbers, everyone, of_many=True)[1]
            for heading in ("Score against par", "Guesses right")
        ]
    changes = []
    for name in everyone - {"Eve"}:
        assert found[name][:3] == term.row("Score against par", first, last, {name}, of_many=False)
        changes.append(found[name][2][0])
    assert found["Eve"][1:] == ["–", "–", "8"]
    for said in (
        "12 rounds · With team play: 1",
        f"{changes.count('+')} higher, {changes.count('0')} the same, {changes.count('−')} lower",
        "1 student played in only the first or the last lessons",
        "1 of these rounds has no par yet",
        "The share of team play changed",
    ):
        assert said in words(printed)

    narrow = rows(page(klass, lessons=1))
    for heading in ("Score against par", "Score"):
        assert narrow[heading] == term.row(heading, {0, 1}, {10, 11}, everyone, of_many=True)
    assert narrow["Score against par"][2] == "Too few rounds"

    sheets = re.findall(r"(?s)<article.*?</article>", page(klass, "all-reports"))
    for student, sheet in zip(klass.students, sheets, strict=True):
        own_last = range(4, 8) if student.name == "Eve" else last
        for heading in SUMS:
            expected = term.row(heading, first, own_last, {student.name}, of_many=False)
            assert rows(sheet)[heading] == expected
        assert re.findall(r"R\d+\.|Voided\.", words(sheet)) == ["R0.", f"R{own_last[-1]}."]
        assert set(re.findall(r"\w+", words(sheet))) & everyone == {student.name}
        assert sheet in page(klass, "student-report", student)


@pytest.mark.parametrize(
    ("days", "said"),
    [
        ([], "Nothing that counts has been played"),
        ([0], "There are too few rounds to compare yet"),
        ([0, 0], "Everything was played on one day"),
        ([0, 1, 2], "Too few rounds"),
    ],
)
def test_little_play_supports_no_claim(klass, days, said):
    for day in days:
        play(klass, {klass.students[0]: Did(20 - 5 * day)}, day=day, par=20)
    printed = words(page(klass, lessons=3))
    assert said in printed
    assert "higher" not in printed
    assert "2 rounds, 1 student" not in printed.partition("Topics")[0]  # No round is at both ends.


def test_different_students_at_each_end_are_not_compared(klass):
    for day, student in enumerate(klass.students[:2]):
        play(klass, {student: Did(20 - 15 * day)}, day=day, par=20)
    assert "Nobody played in both the first and the last lessons" in page(klass)


def test_a_hidden_pattern_is_on_no_page_that_goes_home_and_a_rule_stays_text(klass):
    ada = klass.students[0]
    round = play(klass, {ada: Did(5, rule="<b>Mine</b>")})
    round.update(title="Unkind")
    shown = page(klass, "student-report", ada)
    assert all(each in shown for each in ("Unkind", "sheet picture", "&lt;b&gt;Mine"))
    round.update(pattern_hidden=True)
    assert not re.search("Unkind|sheet picture", page(klass, "student-report", ada))


@pytest.mark.parametrize("name", ["class-report", "all-reports"])
def test_queries_do_not_grow_with_the_term(klass, name):
    def count():
        for day in range(2):
            play(klass, dict.fromkeys(klass.students, Did(5, rule="Stripes")), day=day)
        Sheet.objects.update(rule_mark="partly")
        page(klass, name)
        with CaptureQueriesContext(connection) as queries:
            page(klass, name)
        return len(queries)

    before = count()
    klass.students.append(klass.add("Dee"))
    assert count() == before
