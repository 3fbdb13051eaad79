import pytest

from pattern_games.models import Match
from tests.pattern_games.matches.tables import Table


def set_up(klass, seats, first):
    form = {f"seat_{number}": klass.students[n].id for n, number in enumerate(seats)}
    address = f"/classes/{klass.id}/matches/new/dominoes/"
    return klass.teacher.browser.post(address, form | {"first": first})


@pytest.mark.parametrize(
    ("seats", "first", "starter"),
    [((0, 1), 1, "Ben"), ((0, 1, 2), 2, "Cy"), ((0, 1, 3), 3, "Cy"), ((0, 1, 3), 0, "Ada")],
)
def test_whoever_was_chosen_starts(klass, seats, first, starter):
    assert set_up(klass, seats, first).status_code == 302
    match = Match.objects.get()
    assert match.table[match.state.turn].student.name == starter


@pytest.mark.parametrize(("seats", "first"), [((0, 1), 2), ((0, 1), 3), ((0, 1, 3), 2)])
def test_an_empty_place_cannot_start_and_is_named_as_on_the_form(klass, seats, first):
    assert f"Nobody is Player {first + 1}." in set_up(klass, seats, first).text
    assert not Match.objects.exists()


def resume(klass):
    """As the page does it. Answers with who was said to be busy, and the page that follows."""
    address, browser = f"/classes/{klass.id}/matches/resume/", klass.teacher.browser
    asked = browser.post(address, {"ask_who_is_busy": "yes"})
    busy = asked.json()["message"] if asked.status_code == 409 else ""
    return busy, browser.post(address, follow=True).text


def test_resuming_asks_about_players_who_are_in_another_match(klass):
    saved = Table(klass)
    saved.control("suspend")
    current = Table(klass, players=klass.students[1:])
    busy, page = resume(klass)
    assert "Ben" in busy
    assert "stays suspended" not in page
    assert (saved.view()["status"], current.view()["suspended"]) == ("playing", True)


def test_resuming_says_which_player_keeps_a_match_suspended(klass):
    older, newer = Table(klass), Table(klass, players=klass.students[1:])
    klass.teacher.post(f"overviews/{klass.id}/suspend")
    _, page = resume(klass)
    assert "1 match stays suspended, as nobody can play two at once: Ben." in page
    assert (older.view()["suspended"], newer.view()["status"]) == (True, "playing")


def test_resuming_from_a_stale_page_says_that_nothing_was_left(klass):
    assert resume(klass)[1].count("No match is suspended any more.") == 1
