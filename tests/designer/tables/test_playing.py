import pytest

from classroom.models import Activity, Result
from designer.models.rounds import Round
from designer.models.tables import Seat
from designer.rounds import scoring
from designer.tables.splitting import split
from tests.cast import BLANK, STRIPES, Class, settle, sweep
from tests.designer.tables.table import Table


def test_the_first_round_opens_when_every_design_is_in(klass, ada, ben, cy):
    table = Table(klass).design(ada, ben)
    assert (table.view["status"], table.view["round"]) == ("designing", None)
    assert [(a["kind"], a["id"]) for a in cy.get(f"classes/{klass.id}")["activities"]] == [
        ("game", table.id)
    ]
    view = cy.post(f"{table.path}/design", grid=STRIPES)
    assert view["status"] == "playing"
    assert cy.get(f"rounds/{view['round']}")["designer"] == ada.id
    cy.post(f"{table.path}/design", 409, grid=STRIPES)


def test_a_game_has_a_round_for_each_designer_and_then_a_winner(klass, table, ada, ben, cy):
    table.play({ben: 20, cy: 10})
    assert table.totals == {"Ada": 20, "Ben": 20, "Cy": 10}
    assert [row["rank"] for row in cy.get(table.path)["totals"]] == [1, 1, 3]
    table.next(cy)
    table.play({ada: 5, cy: -2})
    table.next(ada)
    assert table.view["winners"] == []
    table.play({ada: 9, ben: 8})
    assert table.totals == {"Ben": 42, "Ada": 34, "Cy": 10}
    assert (table.view["status"], table.view["winners"]) == ("finished", ["Ben"])
    assert ada.get(f"classes/{klass.id}")["activities"] == []
    assert table.next(ada)["status"] == "finished"


def test_everyone_pressing_next_moves_the_table_on_once(table, ada, ben, cy):
    first = table.view["round"]
    ben.post(f"{table.path}/next", 409, after=first)
    table.play({ben: 1, cy: 2})
    rounds = {each.post(f"{table.path}/next", after=first)["round"] for each in (ada, ben, cy)}
    assert len(rounds) == 1
    assert first not in rounds
    ben.post(f"{table.path}/next", 400, after="nonsense")


@pytest.mark.parametrize(
    ("scores", "designer"),
    [
        ((18, 15, 14), 8),
        ((18, 15, -2), 40),
        ((12, 7, None), 19),
        ((12, None, None), 9),
        ((None, None, None), -25),
    ],
)
def test_what_giving_up_costs_the_designer(klass, scores, designer):
    players = [*klass.students, klass.add("Di")]
    table = Table(klass, players, give_up=True).design()
    table.play(dict(zip(players[1:], scores, strict=True)))
    assert table.totals == {"Ada": designer} | {
        player.name: score or 0 for player, score in zip(players[1:], scores, strict=True)
    }


def test_giving_up_and_blanks_are_off_unless_asked_for(klass, table, ben):
    ben.post(f"{table.round}/give-up", 403)
    ben.post(f"{table.round}/hand-in", 400, grid=BLANK)
    ben.post(f"{Table(klass, blanks=True).design().round}/hand-in", grid=BLANK)


def test_thirty_students_at_six_tables_with_one_leaving_midway(db):
    klass = Class([f"S{number:02}" for number in range(30)])
    tables = [Table(klass, players).design() for players in split(klass.students, size=5)]
    leaver = tables[0].players[4]
    for turn in range(5):
        for table in tables:
            if table.view["status"] == "finished":
                continue
            scores = {p: 10 + place for place, p in enumerate(table.players) if place != turn}
            if table is tables[0] and turn == 2:
                leaver.post(f"{table.round}/ask", cells=["a1"])
                table.control("take-out", student=leaver.id)
            if turn >= 2:
                scores.pop(leaver, None)
            table.play(scores)
            sweep()
            table.next()
    assert [table.view["status"] for table in tables] == ["finished"] * 6
    totals = [[table.totals[player.name] for player in table.players] for table in tables]
    # The leaver's unfinished sheet scored 0 in the third round, and their turn never came.
    assert totals == [[36, 41, 62, 43, 28]] + [[46, 52, 56, 60, 62]] * 5
    assert sum(Result.objects.values_list("score", flat=True)) == sum(map(sum, totals))


def test_totals_follow_voided_sheets_and_rounds(table, ben, cy):
    table.play({ben: 20, cy: 10})
    activity, before = Activity.objects.get(id=table.view["round"]), ben.get(table.path)
    activity.results.filter(student=cy.id).update(voided=True)
    scoring.rescore(activity)
    assert table.totals == {"Ada": 0, "Ben": 20, "Cy": 0}
    assert ben.get(table.path)["version"] > before["version"]
    Activity.objects.filter(id=activity.id).update(voided=True)
    assert set(table.totals.values()) == {0}


def test_nobody_is_shown_anothers_design(klass, table, ada, ben):
    def seen():
        views = [ben.get(table.path), ben.get(table.round), table.view]
        return [*views, klass.teacher.get(f"{table.path}?as=projector")]

    before = seen()
    secrets = {"pattern": ["DDDDDD"] * 6, "title": "Secret", "rule": "Secret"}
    Seat.objects.exclude(student=ben.id).update(**secrets)
    Round.objects.update(**secrets)
    assert seen() == before
    assert ada.get(table.path)["design"]["title"] == "Secret"
    for person, path in [(ben, table.path), (klass.teacher, f"classes/{klass.id}/tables")]:
        assert "Secret" not in person.browser.get(f"/{path}/", follow=True).text


def test_a_game_is_not_found_from_another_table_or_class(klass, other_class, table):
    for outsider in (klass.add("Di"), other_class.teacher, other_class.students[0]):
        outsider.get(table.path, 404)
        for action in ("design", "next", "end", "pause", "hide"):
            body = {"grid": STRIPES, "after": table.view["round"], "student": outsider.id}
            outsider.post(f"{table.path}/{action}", 404, **body)
        assert outsider.browser.get(f"/{table.path}/").status_code == 404


def test_students_have_none_of_the_teachers_controls(table, ada):
    for action in ("end", "pause", "start", "skip", "take-out", "approve", "hide", "seat"):
        ada.post(f"{table.path}/{action}", 403, student=ada.id)


def test_a_table_needs_three_to_six_different_students(klass, other_class, ada, ben):
    many = [klass.add(f"S{number}").id for number in range(7)]
    for players in ([ada.id, ben.id], [ada.id, ben.id, ben.id], many, []):
        klass.teacher.post(f"classes/{klass.id}/games", 400, players=players)
    strangers = [ada.id, ben.id, other_class.students[0].id]
    klass.teacher.post(f"classes/{klass.id}/games", 400, players=strangers)
    for options in ({"symbols": 7}, {"round_seconds": 0}, {"bots": [4]}, {"symbol_set": "x"}):
        klass.teacher.post(f"classes/{klass.id}/games", 400, players=many[:3], **options)
    settle()
    assert not Activity.objects.exists()


def test_a_design_keeps_to_the_tables_symbols(klass, ada):
    table = Table(klass, symbols=3)
    assert "only A to C" in ada.post(f"{table.path}/design", 400, grid=STRIPES)["message"]


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_any_class_splits_into_even_tables_of_three_to_six(size):
    for students in range(3, 70):
        tables = split(range(students), size=size)
        sizes = [len(table) for table in tables]
        assert sorted(each for table in tables for each in table) == list(range(students))
        assert 3 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)
    assert [len(table) for table in split(range(30))] == [4] * 6 + [3] * 2
