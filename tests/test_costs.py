"""What a lesson costs, in queries and in requests. Its times are in `bench/`."""

from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from playwright.sync_api import expect

from designer.models.rounds import Sheet
from designer.rounds import playing
from designer.tables import starting
from live import writer
from pattern_games.matches import pairing
from pattern_games.matches.starting import Terms
from tests.designer.rounds.sheets import ask, shows, start
from tests.pattern_games.matches.tables import Table


def queries(work):
    with CaptureQueriesContext(connection) as made:
        work()
    return [each["sql"] for each in made if "SAVEPOINT" not in each["sql"]]


def a_round(klass):
    return f"/{klass.start_round()}/"


def a_match(klass):
    return f"/{Table(klass).path}/"


def a_table(klass):
    players = [student.id for student in klass.students]
    return f"/games/{klass.teacher.post(f'classes/{klass.id}/games', players=players)['id']}/"


@pytest.mark.parametrize(("begin", "most"), [(a_round, 13), (a_match, 12), (a_table, 20)])
def test_a_play_page_takes_few_queries_whatever_the_class_has_played(klass, begin, most):
    def cost():
        path, browser = begin(klass), klass.students[0].browser
        assert browser.get(path, follow=True).status_code == 200
        return len(queries(lambda: browser.get(path, follow=True)))

    at_first = cost()
    crowd = [klass.add(f"S{number}") for number in range(20)]
    klass.play_round(dict.fromkeys([*klass.students, *crowd], 20))
    assert cost() == at_first <= most


def tables_of_three(klass, students):
    ids = [student.id for student in students]
    plans = [starting.Plan(ids[first : first + 3]) for first in range(0, len(ids), 3)]
    return starting.start_tables(klass.teacher.viewer, klass.id, plans, starting.Options())


def matches_of_three(klass, students):
    ids, terms = [student.id for student in students], Terms(game="dominoes", turn_clock=30)
    return pairing.pair_class(klass.teacher.viewer, klass.id, terms, students=ids, size=3)


@pytest.mark.parametrize("begin", [tables_of_three, matches_of_three])
def test_starting_ten_takes_as_many_queries_as_starting_one(klass, begin):
    def cost(count):
        students, begun = [klass.add(f"S{count} {n}") for n in range(3 * count)], []
        made = queries(lambda: begun.extend(begin(klass, students)))
        places = [student.get(f"classes/{klass.id}")["here"] for student in students]
        assert sorted(places) == sorted([each.id for each in begun] * 3)
        return len(made)

    cost(2)  # The first also makes newcomers wait, and has no others to look at.
    assert cost(10) == cost(1)


def test_reveals_that_share_a_commit_load_their_round_once(klass):
    round_id = klass.start_round().removeprefix("rounds/")
    jobs = [
        writer.Job(lambda who=student.viewer: playing.ask(who, round_id, cells=["a1"]), "ask")
        for student in klass.students
    ]
    made = queries(lambda: writer._attempt(jobs))
    assert sum('FROM "designer_round"' in sql for sql in made) == 1
    assert Sheet.objects.exclude(questions="").count() == len(jobs)


def requests_of(page):
    asked = []
    page.on("request", lambda request: asked.append(urlsplit(request.url).path))
    return lambda: [path for path in asked if not path.startswith(("/static/", "/text/"))]


def test_from_waiting_to_a_score_a_student_fetches_one_page(site, screens):
    demo = site.demo(2)
    page = screens.open(demo["students"][0]["link"], "phone")
    asked = requests_of(page)
    for name in ("Ada", "Ben"):
        newcomer = screens.open(f"/join/{demo['code']}/")
        newcomer.get_by_label("Your name").fill(name)
        newcomer.get_by_role("button", name="Join", exact=True).click()
        expect(newcomer.locator("#idle")).to_be_visible()
    round = start(site, demo)
    ask(page, "c1")
    shows(page, "c1", "square, revealed")
    site.call(demo["teacher"], f"{round}/close", {})
    expect(page.locator("#headline")).to_have_text("You scored 0")
    assert [path for path in asked() if not path.endswith("/ask")] == [f"/{round}/"]


def test_a_script_that_is_turned_away_waits_as_long_as_it_was_told(site, screens):
    page = screens.open(site.demo(1)["students"][0]["link"])
    page.route("**/api/**", lambda route: route.fulfill(status=503, headers={"Retry-After": "7"}))
    waits = page.evaluate(
        """async () => {
            const site = document.querySelector("script[src$='site.js']").src;
            const { backOff, call } = await import(new URL("api.js", site));
            const busy = await call("me").catch((error) => error);
            return [backOff(1, busy), backOff(1), backOff(4), backOff(4), backOff(50)];
        }"""
    )
    told, first, fourth, fourth_again, last = waits
    assert told >= 7000
    assert first < fourth != fourth_again
    assert last <= 10_000
