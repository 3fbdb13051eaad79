from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from classroom.models import Student
from classroom.records.tallies import trend
from classroom.students.erasing import erase
from tests.cast import Class
from tests.classroom.records.played import board, offer_duels, record_duel, record_round, totals


def test_played_rounds_add_up_and_equal_totals_share_a_rank(klass):
    ada, ben, cy = klass.students
    klass.play_round({ada: 10, ben: 4, cy: 3})
    klass.play_round({ben: 6})
    rows = board(klass.teacher, klass)
    assert [row["rank"] for row in rows] == [1, 1, 3]
    assert {row["student"]: (row["total"], row["played"], row["average"]) for row in rows} == {
        ada.id: (10, 1, 10),
        ben.id: (10, 2, 5),
        cy.id: (3, 1, 3),
    }


def test_the_teacher_chooses_whether_designers_points_count(klass):
    ada, ben, cy = klass.students
    record_round(klass, {ada: 5, ben: -2})
    record_round(klass, {ben: 9}, designer=(ada, 14))
    record_round(klass, {}, designer=(cy, 2))
    assert totals(klass) == {"Ada": 19, "Ben": 7, "Cy": 2}
    klass.set(designer_points_count=False)
    assert totals(klass) == {"Ada": 5, "Ben": 7}
    row = board(klass.teacher, klass)[1]
    assert (row["as_player"], row["as_designer"], row["played"]) == (5, 14, 1)


def test_only_what_counts_is_counted(klass):
    ada, ben, cy = klass.students
    bot = klass.add("Bot")
    record_round(klass, {ada: 1, ben: 30, cy: 30, bot: 30}).results.filter(student=cy.id).update(
        counts=False
    )
    record_round(klass, {ada: 2}, counts=False)
    record_round(klass, {ada: 4}).results.update(voided=True)
    klass.row.activities.filter(id=record_round(klass, {ada: 8}).id).update(voided=True)
    Student.objects.filter(id=ben.id).update(status="removed")
    Student.objects.filter(id=bot.id).update(status="bot")
    assert totals(klass) == {"Ada": 1}


@pytest.mark.parametrize(
    ("scores", "expected"),
    [([1, 2, 3], None), ([9, 1, 3, 5, 6], 3.5), ([36] + [10] * 5 + [8] * 5, -2)],
)
def test_the_trend_compares_the_latest_rounds_with_as_many_before(scores, expected):
    assert trend(scores) == expected


@pytest.mark.parametrize(
    ("shown", "weakest_sees", "projector_sees"),
    [("everyone", "ABCDEFGH", "ABCDEFGH"), ("top", "ABCDEH", "ABCDE"), ("own", "H", "")],
)
def test_rows_obey_the_privacy_setting(db, shown, weakest_sees, projector_sees):
    klass = Class("ABCDEFGH")
    klass.set(shown=shown)
    record_round(klass, {student: 20 - n for n, student in enumerate(klass.students)})

    def names(person, query=""):
        return "".join(row["name"] for row in board(person, klass, query))

    assert names(klass.teacher) == "ABCDEFGH"
    assert names(klass.students[-1]) == weakest_sees
    assert names(klass.teacher, "as=projector") == projector_sees


def test_under_aliases_another_student_is_null(klass):
    ada, ben, _ = klass.students
    klass.set(aliases=True)
    record_round(klass, {ada: 5, ben: 3})
    assert [(row["student"], row["name"]) for row in board(ben, klass)] == [
        (None, ada.row.alias),
        (ben.id, "Ben"),
    ]


def test_matches_are_ranked_by_wins_and_rated(klass, monkeypatch):
    offer_duels(monkeypatch)
    ada, ben, cy = klass.students
    record_duel(klass, {ada: 5, ben: 2})
    record_duel(klass, {ben: 3, cy: 3})
    record_duel(klass, {ada: 9, ben: 4, cy: 1})
    record_duel(klass, {cy: 5, ada: 0}, counts=False)
    rows = {row["name"]: row for row in board(klass.teacher, klass, "game=duels")}
    fields = ("total", "rank", "played", "won", "drawn", "score")
    assert {name: tuple(row[field] for field in fields) for name, row in rows.items()} == {
        "Ada": (2, 1, 2, 2, 0, 14),
        "Ben": (0, 2, 3, 0, 1, 9),
        "Cy": (0, 2, 2, 0, 1, 4),
    }
    assert rows["Ada"]["rating"] > 1000 > rows["Cy"]["rating"]
    assert totals(klass) == {}


def test_beating_a_strong_player_is_worth_more(db, monkeypatch):
    offer_duels(monkeypatch)
    klass = Class(["Strong", "Weak", "Ada", "Ben"])
    strong, weak, ada, ben = klass.students
    for winner, loser in [(strong, weak)] * 3 + [(ada, strong), (ben, weak)]:
        record_duel(klass, {winner: 5, loser: 0})
    rating = {row["name"]: row["rating"] for row in board(klass.teacher, klass, "game=duels")}
    assert rating["Ada"] > rating["Ben"]
    assert list(rating) == ["Strong", "Ada", "Ben", "Weak"]


def test_erasing_opponents_moves_nobodys_rating(db, monkeypatch):
    offer_duels(monkeypatch)
    klass, rng = Class("ABCDE"), Random(1)
    for _ in range(40):
        table = rng.sample(klass.students, rng.randint(1, 4))
        record_duel(klass, {student: rng.randrange(3) for student in table})

    def figures():
        rows = board(klass.teacher, klass, "game=duels")
        return {row["student"]: row | {"rank": None, "low": None} for row in rows}

    expected = figures()
    for student in klass.students[:4]:
        erase(klass.teacher.viewer, klass.id, ids=[student.id])
        del expected[student.id]
        assert figures() == expected


@pytest.mark.parametrize(
    ("scores", "seen"),
    [([6, 5, 4, 3, 2, 1], "ABCD"), ([9, 5, 5, 5, 1], "A"), ([5, 5, 1, 1], "AB"), ([3], "A")],
)
def test_the_weakest_is_not_the_one_name_missing_from_the_wall(db, scores, seen):
    klass = Class("ABCDEF"[: len(scores)])
    record_round(klass, dict(zip(klass.students, scores, strict=True)))
    assert sorted(row["name"] for row in board(klass.teacher, klass, "as=projector")) == list(seen)


def test_a_large_tie_does_not_make_half_the_class_the_top_few(db):
    klass = Class("ABCDEFGHIJKLMN")
    record_round(klass, dict(zip(klass.students, [3, 3, *[2] * 9, 1, 0, 0], strict=True)))
    assert [row["total"] for row in board(klass.teacher, klass, "as=projector")] == [3, 3]


def test_outsiders_and_unknown_games_and_terms_are_not_found(klass, other_class, settings):
    path = f"classes/{klass.id}/leaderboard"
    other_class.teacher.get(path, 404)
    other_class.students[0].get(path, 404)
    for query in (
        "game=chess",
        "game=%00",
        "term=%00",
        f"term={other_class.row.current_term().id}",
    ):
        klass.teacher.get(f"{path}?{query}", 404)
    settings.GAMES_OFF = ["designer"]
    klass.teacher.get(path, 404)


@pytest.mark.parametrize("game", ["designer", "duels"])
def test_the_number_of_queries_does_not_grow_with_the_class(klass, monkeypatch, game):
    offer_duels(monkeypatch)

    def queries_after(rounds):
        for _ in range(rounds):
            record_round(klass, dict.fromkeys(klass.students, 3))
            record_duel(klass, {student: n for n, student in enumerate(klass.students[-3:])})
        with CaptureQueriesContext(connection) as queries:
            assert board(klass.students[-1], klass, f"game={game}")
        return len(queries)

    few = queries_after(2)
    klass.students += [klass.add(f"Student {n}") for n in range(27)]
    assert queries_after(20) == few


def test_an_average_and_a_trend_round_a_half_up(klass):
    ada, ben, _ = klass.students
    for scores in ((13, 29), (13, 30), (13, 30), (14, 30)):
        record_round(klass, dict(zip((ada, ben), scores, strict=True)))
    assert [row["average"] for row in board(klass.teacher, klass)] == [29.8, 13.3]
    assert "13.3" in klass.teacher.browser.get(f"/classes/{klass.id}/leaderboard/").text
    assert [trend([0] * 7 + [last]) for last in (1, -1)] == [0.3, -0.3]
