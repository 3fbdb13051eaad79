import pytest
from django.core.cache import cache

from classroom.lessons.running import stop_play
from classroom.models import Result, Student
from designer.tables import student_data
from tests.cast import STRIPES, settle, sweep
from tests.designer.tables.table import Table, wind_on


def turns(table):
    return [seat["turn"] for seat in table.view["seats"]]


def test_designs_wait_for_approval_and_can_be_sent_back(klass, ada, ben, cy):
    table = Table(klass, approval=True).design()
    table.control("approve", student=ada.id)
    table.control("approve", student=ben.id)
    table.control("hide", student=cy.id, pattern=True)
    assert turns(table) == ["ready", "ready", "returned"]
    assert ada.get(table.path)["seats"][2]["turn"] == "designing"
    table.design(cy)
    assert table.control("approve", 409, student=cy.id, attempt=1)["error"] == "stale"
    assert table.control("approve", student=cy.id, attempt=2)["status"] == "playing"


def test_words_hidden_before_the_round_stay_hidden_after_it(klass, ada, ben, cy):
    table = Table(klass).design(ada, title="Unkind", rule="Very")
    table.control("hide", student=ada.id, words=True)
    round = table.design(ben, cy).play({ben: 1, cy: 2})
    assert (ben.get(round)["title"], ben.get(round)["solution"]) == (None, STRIPES)
    table.control("hide", student=ada.id, pattern=True)
    assert ben.get(round)["solution"] is None


def test_skipping_the_designer_drops_their_round(table, ada, ben, cy):
    round = table.round
    ben.post(f"{round}/hand-in", grid=STRIPES)
    before = [table.view["version"], cy.get(table.path)["version"]]
    table.control("skip", student=ada.id)
    ben.get(round, 404)
    assert ada.get(table.round)["designer"] == ben.id
    assert table.view["version"] > before[0]
    assert cy.get(table.path)["version"] > before[1]
    table.control("unskip", student=ada.id)
    assert turns(table) == ["designing", "taken", "ready"]


def test_taking_out_the_last_awaited_player_closes_the_round(klass, table, ben, cy):
    round = table.play({ben: 12})
    table.control("take-out", student=cy.id)
    settle()
    assert ben.get(round)["results"][0]["score"] == 12
    assert table.totals == {"Ada": 0, "Ben": 12}
    assert cy.get(f"classes/{klass.id}")["activities"] == []
    cy.post(f"{table.path}/next", 403, after=table.view["round"])


def test_a_table_of_one_finishes(klass, ben, cy):
    table = Table(klass)
    table.control("take-out", student=ben.id)
    view = table.control("take-out", student=cy.id)
    assert (view["status"], view["winners"]) == ("finished", [])


def test_a_latecomer_plays_at_once_and_designs_when_the_patterns_run_out(klass, table):
    everyone = [*klass.students, di := klass.add("Di")]
    table.control("seat", student=di.id)
    for designer in klass.students:
        table.play({player: 3 for player in everyone if player is not designer})
        table.next()
    assert table.view["status"] == "designing"
    table.design(di).play(dict.fromkeys(klass.students, 3))
    assert (table.view["status"], set(table.totals.values())) == ("finished", {9})


def test_seating_someone_takes_them_from_their_other_table(klass, table, cy):
    other = Table(klass, [klass.add(name) for name in "DEFGH"])
    other.control("seat", student=cy.id)
    assert [each["id"] for each in cy.get(f"classes/{klass.id}")["activities"]] == [other.id]
    assert "full" in other.control("seat", 409, bot=1)["message"]


def test_each_phase_can_be_timed(klass, ada, ben, monkeypatch):
    table = Table(klass, design_seconds=60, round_seconds=100, results_seconds=20).design(ada, ben)
    wind_on(monkeypatch, 61)
    sweep()
    first = table.round
    table.play({ben: 7})
    wind_on(monkeypatch, 101)
    sweep()
    assert (table.round, table.totals["Ben"]) == (first, 7)
    wind_on(monkeypatch, 21)
    sweep()
    assert ada.get(table.round)["designer"] == ben.id
    for seconds in (101, 21, 61):  # Cy has one more chance to design, and misses it.
        assert table.view["status"] != "finished"
        wind_on(monkeypatch, seconds)
        sweep()
    assert (table.view["status"], turns(table)) == ("finished", ["taken", "taken", "skipped"])


def test_a_student_with_extra_time_is_waited_for(klass, ada, ben, cy, monkeypatch):
    Student.objects.filter(id=cy.id).update(extra_time=50)
    table = Table(klass, design_seconds=100, round_seconds=100).design(ada, ben)
    assert cy.get(table.path)["deadline"] > ben.get(table.path)["deadline"]
    for seconds, status in [(140, None), (11, "open"), (140, "open"), (11, "scored")]:
        wind_on(monkeypatch, seconds)
        sweep()
        assert table.view["round_status"] == status


def test_a_pause_stops_the_clock(klass, ada, monkeypatch):
    table = Table(klass, design_seconds=60).design(ada)
    table.control("pause")
    wind_on(monkeypatch, 600)
    sweep()
    table.control("resume")
    sweep()
    assert table.view["status"] == "designing"
    assert table.control("start")["status"] == "playing"


def test_a_table_goes_on_without_someone_who_is_not_connected(klass, ada, ben, cy, monkeypatch):
    def wait(seconds, *present):
        wind_on(monkeypatch, seconds)
        cache.clear()
        for student in present:
            student.get("me")
        sweep()

    table = Table(klass).design(ada, ben)
    for present in ([], [], [ada], [ada, cy], [ada]):  # All offline, and then Cy back in time.
        wait(121, *present)
    assert table.view["status"] == "designing"
    wait(121, ada)
    assert turns(table) == ["taken", "ready", "skipped"]
    table.play({ben: 4})
    wait(1, ben)
    wait(121, ben)
    assert table.view["round_status"] == "scored"


def test_the_bell_suspends_a_game_until_it_is_resumed(klass, table, ben):
    ben.post(f"{table.round}/ask", cells=["a1"])
    stop_play(klass.row)
    assert ben.get(f"classes/{klass.id}")["activities"] == []
    ben.post(f"{table.round}/ask", 409, cells=["b1"])
    klass.teacher.browser.post(f"/classes/{klass.id}/tables/all/", {"change": "resume"})
    assert ben.get(f"classes/{klass.id}")["activities"][0]["id"] == table.id
    assert ben.post(f"{table.round}/ask", cells=["b1"])["sheet"]["revealed"][0] == "AB...."


@pytest.mark.parametrize(("count", "ada_gets"), [(True, 20), (False, 0)])
def test_ending_keeps_scored_rounds_and_asks_about_designers(table, ada, ben, cy, count, ada_gets):
    scored = table.play({ben: 20, cy: 10})
    table.next()
    dropped = table.play({cy: 30})
    table.control("end", 400)
    assert table.control("end", designers_count=count)["status"] == "finished"
    cy.get(dropped, 404)
    assert (table.round, table.totals) == (scored, {"Ada": ada_gets, "Ben": 20, "Cy": 10})
    assert Result.objects.get(student=ada.id).counts is count


def test_ending_before_any_score_asks_nothing(table):
    assert table.control("end")["totals"][0]["total"] == 0
    table.control("pause", 409)


def test_an_erased_student_is_not_waited_for(klass, ada, ben, cy):
    table = Table(klass).design(ada, ben)
    student_data.erase(cy.row)
    cy.row.delete()
    assert (table.view["status"], list(turns(table))) == ("playing", ["taken", "ready"])


def test_a_student_can_be_withdrawn_from_an_archived_class(klass, ada, ben, cy):
    table = Table(klass).design(ada, ben)
    klass.set(archived=True)
    student_data.withdraw(cy.row)
    assert [seat["left"] for seat in table.view["seats"]] == [False, False, True]


def test_merging_hands_the_seat_and_its_design_over(klass, ada, ben, cy):
    table, twin = Table(klass).design(ada, title="Mine"), klass.add("Ada again")
    table.control("seat", student=twin.id)
    student_data.merge(twin.row, ada.row)
    assert twin.get(table.path)["design"]["title"] == "Mine"
    assert [seat["name"] for seat in table.view["seats"]] == ["Ada again", "Ben", "Cy"]
    assert student_data.export(twin.row)["tables"][0]["grid"] == STRIPES
