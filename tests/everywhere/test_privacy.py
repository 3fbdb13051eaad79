"""Planted names and scores, searched for in every response under each of the class's settings."""

import re

from classroom.models import Student
from tests.everywhere.reading import records
from tests.everywhere.school import BEST_FIRST, NAMES, SCORES
from tests.everywhere.walk import API, CLASS_VIEW, THE_ROOM, walk

JOIN_PAGE = "/classes/<id:class_id>/projector/"
TABLES_WALL = "/classes/<id:class_id>/tables/projector/"
TABLES_VIEW = f"/{API}tables/<id:id>"
DEBRIEF = "/rounds/<id:round_id>/debrief/"
LOBBY = "/play/<slug:slug>/"
# Those who play, or have challenged, a student are named on that student's own pages.
OWN_PAGES = ("/home/", "/progress/<id:student_id>/", CLASS_VIEW)
OPPONENTS = {"inside": {"rival", "mate"}, "outside": {"mate"}}


def holds(seen, words):
    """Whole, so that no random token does by chance."""
    return words in seen.everything and re.search(rf"\b{words}\b", seen.everything)


def names_in(seen):
    return {part for part, name in NAMES.items() if holds(seen, name)}


def scores_in(seen):
    numbers = {int(n) for text in seen.texts for n in re.findall(r"(?<![\w.])\d{5}\b", text)}
    return {part for part, score in SCORES.items() if any(abs(n - score) < 200 for n in numbers)}


def aliases_in(school, seen):
    return {part for part, person in school.people.items() if holds(seen, person.row.alias)}


def at_table_with(seen):
    return {seen.viewer, *(seen.table if seen.viewer in seen.table else ())}


def known(seen):
    """Whose real names the viewer sees here whatever the settings."""
    if seen.route == LOBBY:
        return set(NAMES) - {"removed", "newcomer"}
    opponents = OPPONENTS.get(seen.viewer, set()) if seen.route in OWN_PAGES else set()
    return at_table_with(seen) | opponents


def is_table_on_wall(seen):
    return seen.viewer == "projector" and (seen.table or seen.route in (TABLES_WALL, TABLES_VIEW))


def leaks(visits, found):
    return {str(seen): sorted(leak) for seen in visits if (leak := found(seen))}


def on(visits, viewer, route):
    found = [s for s in visits if (s.viewer, s.route, s.status) == (viewer, route, 200)]
    assert found
    return found


def labels_in(seen):
    return [each for each in records(seen.data) if {"student", "name"} <= set(each)]


def test_in_the_open_the_search_finds_everyone_in_the_class(school, in_the_open):
    for viewer in ("inside", "outside", "projector"):
        visits = [seen for seen in in_the_open if seen.viewer == viewer]
        assert set().union(*map(names_in, visits)) >= set(SCORES)
        assert set().union(*map(scores_in, visits)) == set(SCORES)
    room = [seen for seen in in_the_open if seen.viewer in THE_ROOM]
    assert leaks(room, lambda seen: names_in(seen) & {"newcomer"} - {seen.viewer}) == {}
    newcomers = [seen for seen in room if seen.viewer == "newcomer"]
    assert leaks(newcomers, lambda seen: names_in(seen) - {"newcomer"} | scores_in(seen)) == {}


def test_aliases_stand_for_every_name_and_cannot_be_tied_to_one(school):
    school.klass.set(aliases=True)
    visits = walk(school, THE_ROOM)
    assert leaks(visits, lambda seen: names_in(seen) - known(seen)) == {}
    assert set().union(*(aliases_in(school, seen) for seen in visits)) >= set(SCORES)

    def tied(seen):
        """The room sees who sits at a table and who walks in, and an id is the same everywhere."""
        if is_table_on_wall(seen) or seen.route == JOIN_PAGE or seen.viewer in seen.table:
            return aliases_in(school, seen)
        return {each["name"] for each in labels_in(seen) if each["student"]} - {*NAMES.values()}

    assert leaks(visits, tied) == {}
    for seen in on(visits, "outside", LOBBY):
        assert names_in(seen) == known(seen)
    assert "11 students have joined" in on(visits, "projector", JOIN_PAGE)[0].raw
    for route in (TABLES_WALL, "/matches/<id:match_id>/projector/"):
        assert all("Player 2" in seen.raw for seen in on(visits, "projector", route))
    for route in (f"/{API}games/<id:id>", f"/{API}matches/<id:id>"):
        assert all(names_in(seen) == set(seen.table) for seen in on(visits, "inside", route))


def test_under_only_ones_own_nobody_sees_anothers_name_score_or_win(school):
    school.klass.set(shown="own")
    visits = walk(school, THE_ROOM)

    def named(seen):
        """Who has joined, and who sits at a table, is no result."""
        is_a_roll = seen.route in (JOIN_PAGE, TABLES_WALL, TABLES_VIEW, f"/{API}games/<id:id>")
        return set() if is_a_roll else (names_in(seen) | aliases_in(school, seen)) - known(seen)

    def won(seen):
        if seen.viewer in seen.table:
            return None
        fields = ("winners", "designer_score", "designer_name", "totals")
        return {name for each in records(seen.data) for name in fields if each.get(name)}

    assert leaks(visits, named) == {}
    assert leaks(visits, lambda seen: named_scores(seen) - at_table_with(seen)) == {}
    assert leaks(visits, won) == {}
    for viewer in ("outside", "projector"):
        for seen in on(visits, viewer, f"/{API}matches/<id:id>"):
            assert [each["name"] for each in seen.data["players"]] == ["Player 1", "Player 2"]
    assert any(seen.data["winners"] for seen in on(visits, "inside", f"/{API}matches/<id:id>"))
    assert any("rival" in scores_in(seen) for seen in on(visits, "inside", f"/{API}games/<id:id>"))


def named_scores(seen):
    """The debrief may show a crowd's scores, as long as it names nobody in the crowd."""
    return scores_in(seen) & names_in(seen) if seen.route == DEBRIEF else scores_in(seen)


def test_the_top_few_leave_out_those_below_them(school):
    school.klass.set(shown="top")
    visits = walk(school, THE_ROOM)
    below = {"mate", "inside", "outside", "low"}
    results = [seen for seen in visits if seen.route != JOIN_PAGE and not is_table_on_wall(seen)]
    results = [seen for seen in results if "practice" not in str(seen)]  # First of one.
    matches = {"inside"}  # A match shows both of its players.

    def named(seen):
        return names_in(seen) & below - known(seen) - (matches if "match" in seen.route else set())

    def ranked(seen):
        rows = [each for each in labels_in(seen) if each.get("rank", 0) > 5]
        return {each["name"] for each in rows} - {NAMES.get(seen.viewer)}

    assert leaks(results, named) == {}
    assert leaks(visits, lambda seen: named_scores(seen) & below - {seen.viewer}) == {}
    assert leaks(visits, ranked) == {}
    for viewer in ("outside", "projector"):
        (board, *_) = on(visits, viewer, f"/{API}classes/<id:class_id>/leaderboard")
        assert "first" in names_in(board) & scores_in(board)


def test_a_hidden_name_is_an_alias_even_to_opponents(school):
    Student.objects.filter(id=school.rival.id).update(hidden=True)
    visits = walk(school, THE_ROOM)
    assert leaks(visits, lambda seen: names_in(seen) & {"rival"}) == {}
    on_wall = [seen for seen in visits if is_table_on_wall(seen) or seen.route == JOIN_PAGE]
    assert leaks(on_wall, lambda seen: aliases_in(school, seen)) == {}
    for route in (f"/{API}games/<id:id>", f"/{API}matches/<id:id>", LOBBY, CLASS_VIEW):
        assert leaks(on(visits, "inside", route), lambda s: {"rival"} - aliases_in(school, s)) == {}


def test_the_teachers_own_pages_show_all_under_the_strictest_settings(school, in_the_open):
    school.klass.set(shown="own", aliases=True)
    Student.objects.update(hidden=True)
    visits, lead = walk(school, ["teacher"]), f"{DEBRIEF}lead/"
    before = {str(seen): seen for seen in in_the_open}

    def lost(seen):
        was = before[str(seen)]
        return (names_in(was) - names_in(seen)) | (scores_in(was) - scores_in(seen))

    assert leaks([seen for seen in visits if seen.route != lead], lost) == {}
    # That page holds the wall's slide, which may name no Designer.
    (led, *_) = on(visits, "teacher", lead)
    assert names_in(led) >= scores_in(led) == set(BEST_FIRST)
    assert NAMES["designer"] not in re.search(r'(?s)<section id="slide".*?</section>', led.raw)[0]
