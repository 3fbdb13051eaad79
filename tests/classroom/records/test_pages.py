import pytest
from django.urls import reverse

from classroom import activities
from classroom.models import Result
from classroom.records.charts import Point, chart
from common.text import say
from tests.cast import Class
from tests.classroom.records.played import board, offer_duels, record_duel, record_round, totals
from tests.pattern_games.matches.tables import Table


def page(person, name, object_id, query="", status=200):
    response = person.browser.get(f"{reverse(name, args=[object_id])}?{query}")
    assert response.status_code == status
    return response.text


def send(person, name, /, *args, status=302, **fields):
    response = person.browser.post(reverse(name, args=args), fields)
    assert response.status_code == status, response.text


@pytest.mark.parametrize("game", ["designer", "duels"])
@pytest.mark.parametrize("aliases", [False, True])
def test_the_weakest_student_is_on_no_shared_screen(db, monkeypatch, game, aliases):
    offer_duels(monkeypatch)
    klass = Class(["Adalind", "Benedikt", "Cyprian"])
    klass.set(aliases=aliases)
    best, middle, weakest = klass.students
    record_round(klass, {best: 9, middle: 5, weakest: -3})
    record_duel(klass, {best: 5, weakest: 0})
    record_duel(klass, {middle: 5, weakest: 0})
    for text in (
        page(middle, "leaderboard", klass.id, f"game={game}"),
        page(klass.teacher, "leaderboard-wall", klass.id, f"game={game}"),
    ):
        assert not any(sign in text for sign in ("Cyprian", weakest.id, weakest.row.alias))
        assert (best.row.alias if aliases else "Adalind") in text
        assert ("Adalind" in text or best.id in text) != aliases
    assert "Cyprian" in page(klass.teacher, "leaderboard", klass.id, f"game={game}")


def test_the_leaderboard_can_go_on_the_projector(klass):
    path = klass.teacher.browser.get(reverse("leaderboard", args=[klass.id])).context["wall_path"]
    send(klass.teacher, "wall", klass.id, path=path)
    assert klass.teacher.get(f"classes/{klass.id}")["wall"] == path


def test_a_new_term_starts_empty_and_the_old_one_stays_readable(klass):
    ada = klass.students[0]
    autumn = klass.row.current_term()
    record_round(klass, {ada: 7})
    send(klass.teacher, "rename-term", klass.id, autumn.id, name=" Autumn ")
    send(klass.teacher, "next-term", klass.id, autumn.id, name="Spring")
    send(klass.teacher, "next-term", klass.id, autumn.id, name="Spring", status=409)
    assert [term.name for term in klass.row.terms.all()] == ["Autumn", "Spring"]
    assert totals(klass) == {}
    record_round(klass, {ada: 2})
    assert (totals(klass), totals(klass, f"term={autumn.id}")) == ({"Ada": 2}, {"Ada": 7})
    assert f"term={autumn.id}" in page(ada, "leaderboard", klass.id)
    assert "Autumn" in page(klass.teacher, "terms", klass.id)


def test_only_an_unplayed_term_can_be_taken_back(klass):
    first = klass.row.current_term()
    send(klass.teacher, "take-back-term", klass.id, first.id, status=409)
    send(klass.teacher, "next-term", klass.id, first.id, name="Oops")
    send(klass.teacher, "take-back-term", klass.id, klass.row.current_term().id)
    assert klass.row.current_term() == first
    send(klass.teacher, "next-term", klass.id, first.id, name="Spring")
    record_round(klass, {klass.students[0]: 1})
    send(klass.teacher, "take-back-term", klass.id, klass.row.current_term().id, status=409)


@pytest.mark.parametrize("name", ["", "\x00", "x" * 61])
def test_a_term_needs_a_name(klass, name):
    term = klass.row.current_term()
    send(klass.teacher, "next-term", klass.id, term.id, name=name, status=400)
    assert klass.row.current_term() == term


def test_progress_is_for_the_student_and_their_teacher(klass, other_class):
    ada, ben, _ = klass.students
    played = record_round(klass, {ada: 7}, title="Stripes")
    for person in (ada, klass.teacher):
        assert played.get_absolute_url() in page(person, "progress", ada.id)
    for person in (ben, other_class.teacher, other_class.students[0]):
        page(person, "progress", ada.id, status=404)


def test_progress_lists_every_round_and_charts_those_that_count(klass):
    ada, ben, _ = klass.students
    record_round(klass, {ada: -7}, title="First")
    record_round(klass, {ben: 7}, title="Missed")
    record_round(klass, {ben: 7}, title="Elsewhere", players=[ben.row])
    record_round(klass, {ben: 7}, title="Designed", designer=(ada, 4))
    record_round(klass, {ada: 30}, title="Warm-up", counts=False)
    record_round(klass, {ada: 12}, title="Last")
    shown = ada.browser.get(reverse("progress", args=[ada.id])).context["progress"]
    titles = [entry.activity.title for entry in shown.entries]
    assert titles == ["Last", "Warm-up", "Designed", "Missed", "First"]
    assert [mark.result.score for mark in shown.chart.marks] == [-7, 12]
    assert shown.standing["total"] == 9


def test_the_chart_puts_scores_and_cells_asked_on_one_scale():
    drawn = chart([Point(Result(score=-12, asked=12)), Point(Result(score=36, asked=0))])
    assert drawn.rules == [(-12, 100), (0, 75), (12, 50), (24, 25), (36, 0)]
    assert [(m.x, m.y, m.bar_y, m.bar_height) for m in drawn.marks] == [
        (25, 100, 50, 25),
        (75, 0, 75, 0),
    ]


def test_a_chart_of_far_apart_scores_has_fewer_lines():
    drawn = chart([Point(Result(score=-36), par=30), Point(Result(score=36), par=10)])
    assert [value for value, _ in drawn.rules] == [-72, -48, -24, 0, 24, 48]


def test_the_chart_keeps_its_decimal_points_in_spanish(klass):
    klass.set(language="es")
    record_round(klass, {klass.students[0]: 7})
    assert 'cx="50.0%"' in page(klass.teacher, "progress", klass.students[0].id)


def test_voiding_a_sheet_changes_the_designers_score(klass):
    ada, ben, cy = klass.students
    dee = klass.add("Dee")
    round_id = klass.play_round({ada: 10, ben: 8, cy: 1}).removeprefix("rounds/")
    klass.row.rounds.update(designer=dee.row)
    version = ada.get(f"rounds/{round_id}")["version"]
    send(klass.teacher, "void", round_id, student=cy.id)
    assert totals(klass) == {"Ada": 10, "Ben": 8, "Dee": 4}
    assert ada.get(f"rounds/{round_id}")["version"] > version
    assert "Voided" in page(klass.teacher, "round-results", round_id)
    send(klass.teacher, "restore", round_id, student=cy.id)
    assert totals(klass) == {"Ada": 10, "Ben": 8, "Cy": 1, "Dee": 18}


def test_a_match_tells_a_player_that_their_result_was_voided(klass):
    ada, ben, _ = klass.students
    match = Table(klass)
    match.send(0, {"resign": True})
    send(klass.teacher, "void", match.id, student=ben.id)
    assert "Your teacher voided your result" in page(ben, "match", match.id)
    assert "It counts for the leaderboard" in page(ada, "match", match.id)


def test_restoring_a_round_leaves_its_voided_sheets_voided(klass):
    ada, ben, _ = klass.students
    round_id = klass.play_round({ada: 10, ben: 8}).removeprefix("rounds/")
    send(klass.teacher, "void", round_id, student=ben.id)
    send(klass.teacher, "void", round_id)
    assert board(ada, klass) == []
    assert "Voided" in page(klass.teacher, "term-results", klass.id, "page=junk")
    send(klass.teacher, "restore", round_id)
    assert totals(klass) == {"Ada": 10}


def test_a_game_is_voided_with_its_rounds_once_it_is_over(klass):
    ada = klass.students[0]
    game = activities.begin(
        klass.row, game="designer", kind="round", title=say("A"), players=[ada.row]
    )
    first, _ = (record_round(klass, {ada: n}, parent=game, players=[ada.row]) for n in (3, 4))
    send(klass.teacher, "void", game.id, status=409)
    activities.finish(game)
    send(klass.teacher, "void", game.id)
    assert totals(klass) == {}
    assert first.id in page(klass.teacher, "round-results", game.id)
    send(klass.teacher, "restore", first.id)
    assert totals(klass) == {"Ada": 3}


def test_only_the_classes_teacher_voids(klass, other_class):
    ada = klass.students[0]
    played = record_round(klass, {ada: 3})
    send(ada, "void", played.id, status=403)
    send(other_class.teacher, "void", played.id, status=404)
    send(klass.teacher, "void", played.id, student="\x00", status=404)
    page(other_class.teacher, "round-results", played.id, status=404)
    assert totals(klass) == {"Ada": 3}


@pytest.mark.parametrize(
    "name", ["leaderboard-wall", "terms", "gradebook", "term-csv", "grades", "term-results"]
)
def test_the_teachers_pages_open_for_a_new_class_and_for_nobody_else(klass, other_class, name):
    page(klass.teacher, name, klass.id)
    page(klass.students[0], name, klass.id, status=403)
    page(other_class.teacher, name, klass.id, status=404)


@pytest.mark.parametrize("designers_count", [True, False])
def test_progress_marks_designers_points_that_are_not_in_the_total(klass, designers_count):
    ada, ben, _ = klass.students
    klass.set(designer_points_count=designers_count)
    record_round(klass, {ben: 1}, designer=(ada, 20))
    assert ("Not counted" in page(ada, "progress", ada.id)) != designers_count
