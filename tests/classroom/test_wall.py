"""What holds for every page of the projector."""

import pytest
from django.urls import reverse

from classroom import addresses
from classroom.joining import passes
from live.ids import new_id
from tests.classroom.devices import joined
from tests.designer.tables.table import Table
from tests.pattern_games.matches.tables import Table as Match

WALLS = {
    "joining": lambda klass: f"/classes/{klass.id}/projector/",
    "round": lambda klass: f"/{klass.start_round()}/projector/",
    "debrief": lambda klass: f"/{klass.play_round({klass.students[0]: 3})}/debrief/",
    "tables": lambda klass: Table(klass) and f"/classes/{klass.id}/tables/projector/",
    "match": lambda klass: f"/{Match(klass).path}/projector/",
    "leaderboard": lambda klass: f"/classes/{klass.id}/leaderboard/wall/",
}
MESSAGE = "The term has its new name."


@pytest.fixture(autouse=True)
def public_address(settings):
    settings.PUBLIC_URL = "http://games.school.example"


def leave_a_message(klass):
    term = klass.row.current_term()
    klass.teacher.browser.post(reverse("rename-term", args=[klass.id, term.id]), {"name": "Autumn"})


@pytest.mark.parametrize("wall", WALLS)
def test_it_tells_a_latecomer_where_to_go(klass, wall):
    page = klass.teacher.browser.get(WALLS[wall](klass)).text
    assert ">games.school.example<" in page
    assert klass.row.spaced_code in page


@pytest.mark.parametrize("wall", ["joining", "round", "tables"])
def test_the_qr_code_leads_into_the_class(klass, wall):
    address = f"http://games.school.example{passes.join_path(klass.row)}"
    assert addresses.qr_code(address) in klass.teacher.browser.get(WALLS[wall](klass)).text


@pytest.mark.parametrize("wall", [*WALLS, "gone"])
def test_a_message_waits_for_the_teachers_own_screen(klass, wall):
    path = WALLS[wall](klass) if wall in WALLS else f"/rounds/{new_id()}/projector/"
    leave_a_message(klass)
    response = klass.teacher.browser.get(path)
    assert response.status_code == (200 if wall in WALLS else 404)
    assert MESSAGE not in response.text
    assert MESSAGE in klass.teacher.browser.get(klass.row.get_absolute_url()).text


@pytest.mark.parametrize("wall", WALLS)
def test_a_newcomer_is_counted_but_not_named(klass, wall):
    path = WALLS[wall](klass)
    klass.set(approves_newcomers=True)
    joined(klass, "Rudeword")
    assert "Rudeword" not in klass.teacher.browser.get(path).text
    assert klass.teacher.get(f"classes/{klass.id}?as=projector")["newcomers"] == 1
