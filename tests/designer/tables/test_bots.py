import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.models import Activity, Result
from designer import solver
from designer.models.rounds import Round, Sheet
from designer.models.tables import TableGame
from designer.patterns.generator import is_for_practice
from designer.rules.sheet import revealed
from designer.tables import student_data, tasks
from tests.cast import STRIPES, settle, sweep
from tests.designer.tables.table import Table, wind_on


def play_through(student, path):
    student.post(f"{path}/design", grid=STRIPES)
    settle()
    while (view := student.get(path))["status"] != "finished":
        assert view["round_status"] == "scored"
        round = student.post(f"{path}/next", after=view["round"])["round"]
        student.post(f"rounds/{round}/hand-in", grid=STRIPES)
        settle()
    return view


def start_alone(student):
    answer = student.browser.post("/games/against-bots/", {"strength": 1, "bots": 2})
    return answer.url.strip("/")


def test_a_student_plays_a_whole_game_alone_and_nothing_counts(ada):
    path = start_alone(ada)
    assert start_alone(ada) == path
    view = play_through(ada, path)
    assert [seat["name"] for seat in view["seats"]] == ["Ada", "Blip (bot)", "Button (bot)"]
    assert [len(row["rounds"]) for row in view["totals"]] == [3, 3, 3]
    assert not Activity.objects.filter(counts=True).exists()
    assert all(is_for_practice(round.pattern) for round in Round.objects.exclude(designer=ada.id))
    student_data.erase(ada.row)
    assert not Activity.objects.exists()


def test_at_a_teachers_table_only_a_students_own_sheets_count(klass, ada):
    play_through(ada, Table(klass, [ada], bots=[2, 3]).path)
    counted = Result.objects.filter(counts=True, activity__counts=True)
    assert list(counted.values_list("student", "role")) == [(ada.id, "player")] * 2
    assert not any(is_for_practice(each.pattern) for each in Round.objects.exclude(designer=ada.id))


def test_a_bot_is_told_only_what_it_asked_for(klass, ada, ben, monkeypatch):
    told, decide = [], solver.bot_decide

    def listening(known, *rest):
        told.append(known == revealed(Sheet.objects.get(student__status="bot").play, STRIPES))
        return decide(known, *rest)

    monkeypatch.setattr(solver, "bot_decide", listening)
    Table(klass, [ada, ben], bots=[1]).design()
    settle()
    assert len(told) > 1
    assert all(told)


@pytest.mark.parametrize("held", ["lost task", "paused round"])
def test_the_sweep_gets_bots_moving_again(klass, ada, held, monkeypatch):
    table = Table(klass, [ada], bots=[1, 1])
    settle()
    table.design()
    if held == "lost task":
        connection.run_on_commit.clear()
    else:
        klass.teacher.post(f"{table.round}/pause")
        settle()
        klass.teacher.post(f"{table.round}/resume")
    settle()
    assert table.view["round_status"] == "open"
    wind_on(monkeypatch, 11)
    sweep()
    assert table.view["round_status"] == "scored"


def test_a_student_can_stop_their_own_game_but_not_leave_a_table_for_one(klass, ada):
    assert ada.post(f"{start_alone(ada)}/end")["status"] == "finished"
    Table(klass)
    answer = ada.browser.post("/games/against-bots/", {"strength": 1, "bots": 2})
    assert answer.status_code == 409


def test_the_leaderboard_gets_only_the_points_that_a_designer_won_from_people(klass, ada, ben, cy):
    table = Table(klass, bots=[3]).design()
    settle()
    round = klass.teacher.get(table.play({ben: 4, cy: 1}))
    assert table.totals["Ada"] == round["designer_score"] > 6
    assert list(ada.row.results.values_list("score", "counts")) == [(6, True)]


def test_the_sweep_calls_lost_bots_without_writing_or_locking(klass, ada):
    table = Table(klass, [ada], bots=[1, 1])
    TableGame.objects.update(bots_due=timezone.now() - tasks.BOTS_LOST_AFTER)
    connection.run_on_commit.clear()
    with CaptureQueriesContext(connection) as queries:
        tasks.call_lost_bots()
    assert not [query for query in queries if "UPDATE" in query["sql"]]
    settle()
    assert [seat["turn"] for seat in ada.get(table.path)["seats"]][1:] == ["ready", "ready"]
