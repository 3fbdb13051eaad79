from random import Random

import pytest
from django.core.cache import cache
from django.test import Client

from classroom.joining import passes
from classroom.models import Result, Student, Team
from classroom.records import voiding
from classroom.students import erasing, exporting, merging
from classroom.teams import grouping, tablets
from designer.debrief.deck import Deck
from designer.models.rounds import Round
from tests.cast import BLANK, STRIPES, Class, checked, settle
from tests.test_access import API, School, guarded


@pytest.fixture
def klass(db):
    return Class(["Ada", "Ben", "Cy", "Dee", "Eve"])


class Tablet:
    def __init__(self, klass, *students, let_in=True):
        self.browser = Client()
        self.browser.post(passes.join_path(klass.row), {"tablet": "yes"})
        self.id = klass.row.teams.last().id
        if let_in:
            klass.teacher.browser.post(f"/classes/{klass.id}/tablets/", {"let_in": self.id})
        for student in students:
            self.tap(student)

    def tap(self, student, how="here"):
        return self.browser.post("/tablet/", {how: student.id}, follow=True)

    def get(self, path, status=200):
        return checked(self.browser.get(f"/{API}{path}"), status)

    def post(self, path, status=200, **body):
        return checked(self.browser.post(f"/{API}{path}", body, "application/json"), status)


def close(klass, path):
    klass.teacher.post(f"{path}/close")
    settle()
    return {row["name"]: row["score"] for row in klass.teacher.get(path)["results"]}


@pytest.fixture
def played(klass):
    """Ada and Ben score 34 together, and Cy 1."""
    ada, ben, cy, *_ = klass.students
    path = klass.start_round(teams=[[ada.id, ben.id]])
    before = ben.get(path)["version"]
    ada.post(f"{path}/ask", cells=["a1"])
    seen = ben.get(path)
    assert seen["version"] > before
    assert (seen["sheet"]["revealed"][0], seen["team"]) == ("A.....", ["Ada", "Ben"])
    ben.post(f"{path}/ask", cells=["b1"])
    ben.post(f"{path}/hand-in", grid=STRIPES, rule="Stripes")
    ada.post(f"{path}/ask", 409, cells=["c1"])
    assert cy.post(f"{path}/draft", cells={"c1": "C"})["sheet"]["revealed"] == BLANK
    assert close(klass, path) == {"Ada": 34, "Ben": 34, "Cy": 1}
    return path


def test_every_member_is_credited_and_records_say_that_it_was_a_team(klass, played):
    ada = klass.students[0]
    assert klass.teacher.get(played)["designer_score"] == 66
    assert dict(Result.objects.values_list("student__name", "in_team")) == {
        "Ada": True,
        "Ben": True,
        "Cy": False,
    }
    assert "In a team" in ada.browser.get(f"/progress/{ada.id}/").text
    export = exporting.export(ada.row)
    assert export["results"][0]["in_team"]
    assert export["games"]["designer"]["sheets"][0]["rule"] == "Stripes"
    table = klass.teacher.browser.get(f"/classes/{klass.id}/gradebook/term.csv").text.splitlines()
    assert table[0].endswith("In a team for")
    assert ["Round 1" in row for row in table[1:4]] == [True, True, False]
    deck = Deck(Round.objects.get())
    assert [len(deck.team_of[sheet]) for sheet in deck.sheets] == [2, 1]


def test_voiding_erasing_or_merging_one_member_leaves_the_other_their_sheet(klass, played):
    ada, ben, _, dee, _ = klass.students
    teacher, round_id = klass.teacher.viewer, played.removeprefix("rounds/")
    voiding.void_result(teacher, round_id, student_id=ada.id, role="player", voided=True)
    view = klass.teacher.get(played)
    assert ([row["name"] for row in view["results"]], view["designer_score"]) == (["Ben", "Cy"], 66)
    erasing.erase(teacher, klass.id, ids=[ada.id])
    merging.merge(teacher, klass.id, keep_id=dee.id, drop_id=ben.id, picked={})
    view = dee.get(played)
    assert (view["score"], view["team"], view["sheet"]["rule"]) == (34, ["Dee"], "Stripes")
    assert Result.objects.get(student=dee.id).in_team


def test_teams_that_cannot_be_are_refused(klass, other_class):
    ids = [each.id for each in (*klass.students, klass.add("Flo"), klass.add("Gus"))]
    stranger = other_class.students[0].id
    for teams in ([ids], [ids[:1]], [[]], [ids[:2], ids[1:3]], [[ids[0], stranger]]):
        klass.teacher.post(f"classes/{klass.id}/rounds", 400, grid=STRIPES, teams=teams)
    assert not Round.objects.exists()


def test_a_team_has_as_long_as_any_member(klass, wait):
    ada, ben, cy, *_ = klass.students
    Student.objects.filter(id=ada.id).update(extra_time=100)
    path = klass.start_round(seconds=60, teams=[[ada.id, ben.id]])
    klass.teacher.post(f"{path}/add-time", seconds=30, student=ben.id)
    wait(140)
    cy.post(f"{path}/ask", 409, cells=["a1"])
    for member in (ada, ben):
        member.post(f"{path}/ask", cells=["a1"])


@pytest.mark.parametrize("wanted", range(2, 7))
def test_nobody_is_left_alone_and_no_team_is_too_large(wanted):
    for students in range(2, 40):
        sizes = grouping.sizes(students, wanted)
        assert sum(sizes) == students
        assert 2 <= min(sizes) <= max(sizes) <= min(min(sizes) + 1, 6)


def test_one_click_mixes_those_who_are_connected_and_leaves_tablets_be(klass):
    ada, ben, cy, dee, _ = klass.students
    tablet = Tablet(klass, ada)
    for student in (ben, cy, dee):
        student.get("me")
    for _ in range(2):
        grouping.make_teams(klass.teacher.viewer, klass.id, size=2, rng=Random(1))
    teams = {team.id == tablet.id: {*map(str, team.members.all())} for team in Team.objects.all()}
    assert (teams, Team.objects.count()) == ({True: {"Ada"}, False: {"Ben", "Cy", "Dee"}}, 2)


def test_a_tablet_sees_nothing_until_it_is_let_in(klass):
    path, tablet = klass.start_round(), Tablet(klass, let_in=False)
    assert "Ada" not in tablet.browser.get("/tablet/").text
    assert tablet.tap(klass.students[0]).status_code == 403
    tablet.get(path, 404)
    assert tablet.get(f"classes/{klass.id}")["activities"] == []
    assert "asks to be a class tablet" in klass.teacher.browser.get(f"/classes/{klass.id}/").text


@pytest.mark.one_database
def test_a_tablet_opens_its_teams_sheet_and_nothing_of_anyones_own(db):
    school = School()
    cache.clear()
    tablet = Tablet(school.klass, school.ada)
    assert Student.objects.get(id=school.ada.id).team_id == tablet.id
    opened = {
        route
        for route in guarded()
        if "sign-out" not in route and min(school.statuses(tablet.browser, route)) < 400
    }
    assert opened == {
        *("/home/", "/tablet/", "/rounds/<id:round_id>/", "/sample/back/"),
        "/questions/<id:question_id>/",  # The question, which is on the wall, and no answer.
        *(f"/{API}{kind}/<id:id>" for kind in ("classes", "rounds", "polls")),
    }


def test_children_at_a_tablet_are_a_team_and_a_latecomer_joins_it(klass):
    ada, ben, cy, dee, _ = klass.students
    one, other = Tablet(klass, ada, ben), Tablet(klass)
    path = klass.start_round()
    assert "Tap your names" in other.post(f"{path}/ask", 409, cells=["a1"])["message"]
    one.post(f"{path}/ask", cells=["a1"])
    one.tap(cy)
    other.tap(dee)
    assert other.post(f"{path}/draft", cells={"b1": "B"})["sheet"]["revealed"] == BLANK
    assert one.post(f"{path}/hand-in", grid=STRIPES)["team"] == ["Ada", "Ben", "Cy"]
    assert "offline" not in str(klass.teacher.get(f"{path}/closing"))
    assert close(klass, path) == {"Ada": 35, "Ben": 35, "Cy": 35, "Dee": 1}
    assert (one.get(path)["score"], other.get(path)["score"]) == (35, 1)


def test_nobody_is_taken_from_another_device_or_from_a_sheet_that_has_asked(klass):
    ada, ben, cy, *_ = klass.students
    one, other = Tablet(klass, ada, ben), Tablet(klass)
    path = klass.start_round()
    cy.post(f"{path}/ask", cells=["f6"])
    assert [other.tap(each).status_code for each in (ada, cy)] == [409, 409]
    cache.clear()  # Cy's phone has gone to sleep.
    assert "Cy cannot change sheets" in other.tap(cy).text
    assert other.get(path)["sheet"] is None

    assert grouping.move(klass.teacher.viewer, klass.id, ids=[ben.id], to=other.id) == []
    one.post(f"{path}/ask", cells=["a1"])
    assert grouping.move(klass.teacher.viewer, klass.id, ids=[ada.id], to=other.id) == [ada.row]
    assert other.get(path)["team"] == ["Ben"]
    assert other.get(path)["sheet"]["revealed"] == BLANK


def test_a_tablet_that_dies_or_outlasts_the_lesson_is_replaced_with_its_sheet_kept(klass, wait):
    ada, ben, *_ = klass.students
    old, path = Tablet(klass, ada, ben), klass.start_round()
    old.post(f"{path}/ask", cells=["a1"])
    klass.teacher.browser.post(f"/classes/{klass.id}/end-lesson/")
    old.get(path, 401)
    new = Tablet(klass, ben, ada)
    assert new.get(path)["sheet"]["revealed"][0] == "A....."
    wait(13 * 3600)
    new.get(path, 401)
    tablets.end_expired()
    assert not Team.objects.exists()
