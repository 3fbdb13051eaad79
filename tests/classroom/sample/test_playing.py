import pytest
from django.core.cache import cache

from classroom.joining.seats import add_student
from classroom.sample import playing, tasks
from designer import sample as pace
from designer.models.rounds import Sheet
from live import presence
from tests.cast import STRIPES, settle, settle_counting_tasks
from tests.classroom.sample.conftest import noted


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr(pace, "PACE", dict.fromkeys(pace.PACE, 1))


def test_they_connect_and_play_only_while_their_teacher_is_there(sample, eager):
    add_student(sample.id, name="A real one")
    sample.teacher.post(f"classes/{sample.id}/rounds", grid=STRIPES)
    noted()
    cache.clear()
    everyone = [student.id for student in sample.row.students.all()]
    tasks.tend_sample_classes()
    settle()
    noted()
    assert not presence.present(everyone)
    assert not Sheet.objects.exists()

    presence.saw(sample.teacher.viewer)
    tasks.tend_sample_classes()
    tasks.tend_sample_classes()
    assert settle_counting_tasks() == 1
    noted()
    assert presence.present(everyone) == {each.id for each in (*sample.others, sample.seat)}
    assert {sheet.student for sheet in Sheet.objects.all()} == set(sample.others)


def test_a_spent_budget_hands_the_thinking_queue_back(sample, eager, monkeypatch):
    monkeypatch.setattr(playing, "BUDGET_SECONDS", -1)
    sample.teacher.post(f"classes/{sample.id}/rounds", grid=STRIPES)
    presence.saw(sample.teacher.viewer)
    playing.play_on(sample.rng)
    assert Sheet.objects.count() == 1


def test_they_hand_in_a_class_round_and_leave_the_kept_seats_sheet_fresh(sample, clock, eager):
    sample.teacher.post(f"classes/{sample.id}/rounds", grid=STRIPES)
    sample.play_until(lambda: Sheet.objects.filter(handed_in=True).count() == 11, clock)
    assert not sample.seat.sheets.exists()


def test_a_table_plays_to_the_end_while_the_teacher_is_away_from_it(sample, clock, eager):
    players = [each.id for each in (sample.seat, *sample.others[1:3])]
    game = sample.teacher.post(f"classes/{sample.id}/games", players=players)["id"]
    sample.play_until(lambda: sample.teacher.get(f"games/{game}")["status"] == "finished", clock)
    assert len(sample.teacher.get(f"games/{game}")["rounds"]) == 3


@pytest.mark.parametrize("game", ["disks", "dominoes"])
def test_a_match_waits_for_the_teacher_only_while_they_sit_in_it(sample, clock, game):
    players = [sample.seat.id, sample.others[1].id]
    sample.teacher.post(f"classes/{sample.id}/matches", game=game, players=players, first=0)
    matches = sample.row.matches
    sample.sit_down()
    noted()
    clock(60)
    playing.play_on(sample.rng)
    assert playing.attended() == {sample.id}
    assert matches.get().logged == 0
    sample.teacher.browser.post("/sample/back/")
    sample.play_until(lambda: matches.get().is_finished, clock)
    assert sample.seat.results.count() == 1


def test_they_write_a_rule_where_one_is_required(sample, eager, clock):
    sample.teacher.post(f"classes/{sample.id}/rounds", grid=STRIPES, needs_rule=True)
    handed_in = Sheet.objects.filter(handed_in=True)
    sample.play_until(handed_in.exists, clock)
    assert all(sheet.rule for sheet in handed_in)
