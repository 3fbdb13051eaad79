"""Every page and JSON view, about every thing of the school, for each kind of viewer."""

import re
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from unittest.mock import patch

from django.core.cache import cache
from django.test import Client

from classroom import games
from config.api import api
from live import presence
from live.access import Who
from pattern_games.catalogue import GAMES
from tests.everywhere.reading import Page, leaves
from tests.everywhere.school import Thing
from tests.test_access import API, stated_rules

THE_ROOM = ("inside", "outside", "newcomer", "projector")
EVERYONE = (*THE_ROOM, "tablet", "teacher")
CLASS_VIEW = f"/{API}classes/<id:id>"
NOT_FOR_READING = r"/healthz|/lti/jwks/|/text/.*\.js|/\^api/|.*\.xlsx|/api/.*/data"
# A teacher's page for the wall is told by its look. Its route is noted on the first visit.
_is_wall = {}
_takes_only_posts = set()
# Shared, since a new one sets up all the middleware again.
_handler = Client().handler


@dataclass
class Seen:
    viewer: str
    route: str
    things: tuple
    address: str
    status: int = 200
    raw: str = ""
    page: Page | None = None
    data: object = None

    def __str__(self):
        query = self.address.partition("?")[2]
        query = re.sub(r"(other|term|student)=\w+", r"\1", query)
        return f"{self.viewer}: {self.route}?{query} {[thing.name for thing in self.things]}"

    @property
    def table(self):
        return next((thing.table for thing in self.things if thing.table), ())

    @cached_property
    def texts(self):
        """All that is written, on the page or in its data."""
        written = self.page.texts if self.page else [] if self.data else [self.raw]
        return written + [str(value) for _, value in leaves(self.data) if value is not None]

    @cached_property
    def everything(self):
        """The markup too. It is not enough alone, as an escape in JSON runs into the next word."""
        return "\n".join([self.raw, *self.texts])


def routes():
    """Those that may answer a GET, with who may ask."""
    readable = {
        f"/{API}" + path.lstrip("/").replace("{", "<").replace("}", ">")
        for router in api._get_bound_routers()
        for path, view in router.path_operations.items()
        if any("GET" in operation.methods for operation in view.operations)
    }
    return {
        route: who
        for route, who in stated_rules().items()
        if (API not in route or route in readable) and not re.fullmatch(NOT_FOR_READING, route)
    }


def things_for(school, route):
    """For each place in a route, all that can stand there. A new kind of place is a KeyError."""
    klass, people = [Thing("class", school.id)], school.people
    activities = school.rounds + school.tables + school.matches
    students = [Thing(part, people[part].id) for part in ("inside", "rival", "mate")]
    patterns = [Thing("pattern", school.pattern.id), Thing("own", school.teachers_pattern.id)]
    places = {
        **dict.fromkeys(["class_id", "classes", "overviews", "tables"], klass),
        **dict.fromkeys(["round_id", "rounds", "debriefs"], school.rounds),
        **dict.fromkeys(["game_id", "games"], school.tables),
        **dict.fromkeys(["match_id", "matches"], school.matches),
        "polls": [school.together],
        "activity_id": activities,
        "student_id": students,
        "term_id": [Thing("term", school.term.id)],
        "pattern_id": patterns,
        "submission_id": [Thing("submission", school.submission.id)],
        "challenge_id": [Thing("challenge", school.challenge.id)],
        "token_id": [Thing("token", school.inside.row.sign_ins.get(kind="token").id)],
        "column_id": [Thing("column", school.column.id)],
        "platform_id": [Thing("platform", school.column.course.platform_id)],
        "chapter": [Thing("chapter", "rules")],
        "slug": [Thing(game, game) for game in GAMES],
        **{place: [Thing("plan", school.lesson.source)] for place in ("plan_id", "source")},
        "lesson_id": [Thing("lesson", school.lesson.id)],
        "question_id": [Thing("exit question", school.lesson.row.activity_id)],
        "kind": [Thing(kind, kind) for kind in ("round", "match")],
        "number": [Thing("step", "3")],
        "level": [Thing("level", "1")],
        "code": [Thing("class code", school.klass.row.code)],
        "secret": [Thing("invitation", school.invitation)],
    }
    named = re.findall(r"(\w+)/<id:id>|<\w+:(\w+)>", route)
    return product(*(places[kind or name] for kind, name in named))


def queries_for(school, route):
    """What else a page may be asked for."""
    records = ["", f"term={school.past_term.id}", *(f"game={game}" for game in GAMES)]
    assert {game.slug for game in games.offered()} == {"designer", *GAMES}
    queries = {
        r".*/(leaderboard(/wall)?/?|gradebook/.*|course/grades/)|/progress/.*": records,
        r"/classes/<id:class_id>/projector/": ["join"],
        r".*/students/<id:student_id>/": ["code"],
        r".*/together/new/": ["", "own"],
        r".*/cards/": ["", "student=all"],
        r".*/merge/": [f"other={school.people['outside'].id}"],
        r".*/tables/": ["", "patterns"],
        r".*/tables/end/": ["&".join(f"game={table.id}" for table in school.tables[1:])],
        r"/paper/sheets/": ["symbols=4&symbol_set=shapes&on_a_page=2"],
        r"/paper/key/|/patterns/play/": [f"pattern={school.teachers_pattern.id}"],
    }
    return next((each for path, each in queries.items() if re.fullmatch(path, route)), [""])


def browser_of(school, viewer):
    """A copy, so that no visit changes the next. It asks for English."""
    browser = Client(headers={"Accept-Language": "en"})
    browser.handler = _handler
    if viewer != "stranger":
        browser.cookies = deepcopy(person_of(school, viewer).browser.cookies)
    return browser


def person_of(school, viewer):
    if viewer == "tablet":
        return school.tablet
    return school.teacher if viewer in ("teacher", "projector") else school.people[viewer]


def read(seen, response):
    """Every student's page carries the class's view. That is answered as a view of its own."""
    seen.status, seen.raw = response.status_code, response.text
    assert seen.status < 500, seen
    if response["Content-Type"].startswith("application/json"):
        seen.data = response.json()
    elif response["Content-Type"].startswith("text/html"):
        seen.page = Page(seen.raw)
        seen.data = seen.page.data
        if carried := seen.data.pop("class-view", None):
            seen.raw = re.sub(r'<script id="class-view".*?</script>', "", seen.raw)
            return [seen, Seen(seen.viewer, CLASS_VIEW, (), "", data=carried)]
    return [seen]


def address_of(route, things):
    ids = iter(thing.id for thing in things)
    return re.sub(r"<[\w:]+>", lambda _: next(ids), route)


def visit(school, viewer, route, things, query):
    address = address_of(route, things)
    if API in route and viewer == "projector":
        query += "&as=projector"
    address += f"?{query}" * bool(query)
    response = browser_of(school, viewer).get(address)
    if response.status_code == 405:
        _takes_only_posts.add(route)
        return []
    found = read(Seen(viewer, route, things, address), response)
    if API not in route and viewer in ("teacher", "projector") and found[0].status == 200:
        _is_wall[route] = bool(found[0].page and found[0].page.is_wall)
    return found if is_for(viewer, route) else []


def is_for(viewer, route):
    """The teacher's browser counts as the projector on a page for the wall, and only there."""
    if route in _takes_only_posts:
        return False
    if API in route or viewer not in ("teacher", "projector") or route not in _is_wall:
        return True
    return _is_wall[route] == (viewer == "projector")


def may_ask(school, viewer, route, who):
    """Refusing the others is what tests/test_access.py tries."""
    if viewer == "stranger":
        return who is Who.ANYONE
    asker = person_of(school, viewer).viewer
    if API in route and viewer == "projector":
        asker = asker.as_projector()
    return who.admits(asker)


@patch.object(presence, "saw", lambda viewer: None)
def walk(school, viewers=EVERYONE):
    """Nobody counts as connected, or a page would depend on how long ago they were."""
    cache.clear()
    found, rules = [], routes()

    def go(route, things):
        for viewer, query in product(viewers, queries_for(school, route)):
            if is_for(viewer, route) and may_ask(school, viewer, route, rules[route]):
                found.extend(visit(school, viewer, route, things, query))

    for route in rules:
        for things in things_for(school, route):
            go(route, things)
    for round, only in school.moments():
        for route in rules:
            if only in route and re.fullmatch(r"[^<]*/(rounds|debriefs)/<[\w:]+>[^<]*", route):
                go(route, (round,))
    # A page that refused the teacher's browser was never meant for the wall.
    shown = {route for route in rules if API in route or _is_wall.get(route)}
    found = [seen for seen in found if seen.viewer != "projector" or seen.route in shown]
    return list({(str(seen), seen.everything): seen for seen in found}.values())


def posts_only():
    return set(_takes_only_posts)
