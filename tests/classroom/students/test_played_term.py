"""Merging and erasing after a term of every game."""

from random import Random

import pytest

from classroom import games
from classroom.models import Classroom, Result, Student
from classroom.students import merging
from tests.cast import Class, settle
from tests.classroom.students.test_erasing import stored


@pytest.fixture
def played(db):
    klass = Class(["Zebedee", "Ben", "Cy", "Dee"])
    for game in games.installed():
        game.play_term(klass.row, [each.row for each in klass.students], Random(1))
    return klass


def player_scores(student):
    results = Result.objects.filter(student=student.id, role=Result.Role.PLAYER)
    return dict(results.values_list("activity", "score"))


def test_a_class_goes_through_merging_export_erasure_and_deletion(played):
    zeb, ben, cy, dee = played.students
    teacher, page = played.teacher.browser, f"/classes/{played.id}/students"

    expected, untouched = player_scores(ben) | player_scores(cy), player_scores(dee)
    for result in merging.self_played(ben.row, cy.row):
        del expected[result.activity_id]
    picked = {clash.activity.id: cy.id for clash in merging.clashes(ben.row, cy.row)}
    assert picked
    assert teacher.post(f"{page}/{ben.id}/merge/?other={cy.id}", picked).status_code == 302
    assert (player_scores(ben), player_scores(dee)) == (expected, untouched)
    assert cy.id not in stored()

    exported = teacher.get(f"{page}/{zeb.id}/export/").json()
    assert len(exported["results"]) == Result.objects.filter(student=zeb.id).count()
    others = list(Result.objects.exclude(student=zeb.id).order_by("id").values())
    teacher.post(f"{page}/{zeb.id}/erase/")
    assert list(Result.objects.order_by("id").values()) == others
    left = stored()
    assert zeb.id not in left
    assert "Zebedee" not in left
    for activity in {each.kind: each for each in played.row.activities.all()}.values():
        assert teacher.get(activity.get_absolute_url()).status_code == 200

    teacher.post(f"/classes/{played.id}/settings/delete/", {"code": played.row.code})
    settle()
    assert not Classroom.objects.exists()
    assert not Student.objects.exists()
    assert played.id not in stored()
