"""Every route and socket, tried by everyone who should and should not get in."""

import re
from functools import partial

import httpx
import pytest
from django.apps import apps
from django.conf import settings
from django.db import transaction
from django.urls import URLResolver, get_resolver
from websockets.exceptions import ConnectionClosed, InvalidStatus

from classroom.students.editing import remove
from config.api import api
from designer.patterns.pattern import Design
from designer.studio import library, submissions
from designer.together import starting as together
from live.access import Who
from live.feeds import FEEDS
from pattern_games.matches import challenges
from pattern_games.matches.starting import Terms
from tests.cast import STRIPES, Class
from tests.designer.plans.teaching import Teaching
from tests.lti.tied_up import tie
from tests.site import eventually
from tests.sockets import connect

API = "api/v1/"
REFUSED = {401, 403, 404, 405}
# One student's own things, which a classmate may not touch either.
PERSONAL = ("student_id", "pattern_id", "token_id", "game_id", "games/<id:id>")
# A body that every route can read, so that what refuses it is the rule and not the parser.
BODY = {
    "grid": STRIPES,
    "cells": [],
    "players": [],
    "formula": "1",
    "symbols": 4,
    "game": "disks",
    "student": "x",
    "after": "x",
    "move": {"roll": True},
    "version": 0,
    "seat": 0,
    "ruling": "void",
    "counts": True,
    "slide": "rule",
    "picked": True,
    "hidden": True,
    "text": "x",
    "cell": "a1",
    "mark": "A",
    "students": [],
    "rule_mark": None,
}


def walk(resolver, prefix="/"):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from walk(entry, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern), entry.callback


def stated_rules():
    """Each route's rule, or None."""
    rules = {route: getattr(view, "who", None) for route, view in walk(get_resolver())}
    del rules[f"/{API}"], rules[f"/{API}openapi.json"]  # Ninja's own: a 404, and the description.
    for router in api._get_bound_routers():
        for path, view in router.path_operations.items():
            stated = {auth.who for each in view.operations for auth in each.auth_callbacks}
            route = f"/{API}" + path.lstrip("/").replace("{", "<").replace("}", ">")
            rules[route] = stated.pop() if len(stated) == 1 else None
    for feed in FEEDS.values():
        rules |= {f"/{API}{feed.kind}/<id:id>/{action.name}": action.who for action in feed.actions}
    return rules


def guarded():
    return {route: who for route, who in stated_rules().items() if who is not Who.ANYONE}


class School:
    """A class with one of everything, all of it Ada's where it is anyone's."""

    def __init__(self):
        self.klass = klass = Class(["Ada", "Ben", "Cy", "Classmate", "Removed"])
        ada, ben, cy, self.classmate, self.removed = klass.students
        self.ada, self.teacher = ada, klass.teacher
        round_id = klass.play_round({ada: 30, ben: 20}).removeprefix("rounds/")
        pattern = library.add(ada.viewer, Design(tuple(STRIPES), 4))
        submissions.send(ada.viewer, pattern.id)
        challenges.allow(self.teacher.viewer, klass.id, allowed=True)
        challenges.challenge(ben.viewer, Terms(game="disks"), opponents=[ada.id])
        challenge_id = challenges.standing(klass.id).get().id
        make = partial(self.teacher.post, players=[ada.id, ben.id, cy.id])
        lesson = Teaching(klass)
        lesson.go_to("exit-question")
        column = tie(klass, [ada, ben, cy], "Maths")
        self.parts = {
            "column_id": column.id,
            "platform_id": column.course.platform_id,
            **dict.fromkeys(["plan_id", "source"], lesson.source),
            "lesson_id": lesson.id,
            "question_id": lesson.row.activity_id,
            "kind": "round",
            "number": "2",
            **dict.fromkeys(["class_id", "classes", "overviews", "tables"], klass.id),
            **dict.fromkeys(["round_id", "activity_id", "rounds", "debriefs"], round_id),
            **dict.fromkeys(["game_id", "games"], make(f"classes/{klass.id}/games")["id"]),
            **dict.fromkeys(
                ["match_id", "matches"], make(f"classes/{klass.id}/matches", game="dominoes")["id"]
            ),
            "polls": together.start(self.teacher.viewer, klass.id, pattern.design).id,
            "student_id": ada.id,
            "term_id": klass.row.current_term().id,
            "pattern_id": pattern.id,
            "submission_id": submissions.waiting(klass.id).get().id,
            "challenge_id": challenge_id,
            "token_id": ada.row.sign_ins.get(kind="token").id,
            "chapter": "rules",
            "slug": "disks",
            "level": "1",
        }
        remove(self.teacher.viewer, klass.id, self.removed.id)

    def address(self, route):
        route = re.sub(r"(\w+)/<id:id>", lambda kind: f"{kind[1]}/{self.parts[kind[1]]}", route)
        return re.sub(r"<\w+:(\w+)>", lambda part: self.parts[part[1]], route)

    def statuses(self, client, route, form=None):
        """What GET and POST answer. Being sent to sign in counts as 401."""
        address = self.address(route)
        if API in route:
            responses = client.get(address), client.post(address, BODY, "application/json")
        else:
            form = form or {"teacher": self.teacher.id}
            responses = client.get(address, form), client.post(address, form)
        return {
            401 if re.fullmatch(r"/(\?next=.*)?", each.get("Location", "")) else each.status_code
            for each in responses
        }


@pytest.fixture
def school(db):
    return School()


def everything_stored():
    return {model: sorted(map(repr, model.objects.values_list())) for model in apps.get_models()}


def test_every_route_states_who_may_use_it():
    assert [route for route, who in stated_rules().items() if who is None] == []


@pytest.mark.one_database
def test_whoever_should_be_refused_is_and_changes_nothing(school, other_class, client):
    def is_refused(who_asks, route, rule):
        viewer = people[who_asks] and people[who_asks].viewer
        if who_asks in ("stranger", "removed student") or not rule.admits(viewer):
            return True
        if who_asks == "classmate":
            return any(part in route for part in PERSONAL)
        return who_asks != "student" and "<id:" in route

    people = {
        "stranger": None,
        "student": school.ada,
        "classmate": school.classmate,
        "removed student": school.removed,
        "other class's student": other_class.students[0],
        "other teacher": other_class.teacher,
    }
    before, let_in = everything_stored(), []
    for route, rule in guarded().items():
        for who_asks, person in people.items():
            if is_refused(who_asks, route, rule):
                asker = client if not person else person.program if API in route else person.browser
                if not (statuses := school.statuses(asker, route)) <= REFUSED:
                    let_in.append((who_asks, route, statuses))
    assert let_in == []
    assert everything_stored() == before


def test_the_walk_uses_real_addresses_and_no_junk_in_a_form_breaks_a_page(school):
    """The people who belong are not told 404, so the refusals above were about who asked."""
    templates = "".join(path.read_text() for path in settings.ASSETS.glob("templates/**/*.html"))
    names = set(re.findall(r'name="([\w-]+)"', templates)) | {"term", "game", "step", "slide"}
    junk = [dict.fromkeys(names, value) for value in ("\0", "9" * 30, "-1", "²", "x" * 301)]
    not_found = []
    for route, rule in guarded().items():
        if rule is Who.TABLETS:  # Theirs is in tests/designer/rounds/test_teams.py.
            continue
        statuses = set()
        for person in (school.teacher, school.ada):
            client = person.program if API in route else person.browser
            for form in (
                [None, *([] if API in route else junk)] if rule.admits(person.viewer) else []
            ):
                cookie = client.cookies.get("sessionid") and client.cookies["sessionid"].value
                with transaction.atomic():
                    statuses |= school.statuses(client, route, form)
                    transaction.set_rollback(True)
                if cookie:
                    client.cookies["sessionid"] = cookie
        assert max(statuses) < 500, route
        if statuses <= {404, 405}:
            not_found.append(route)
    # These take a round of another mode, and have tests of their own.
    assert [route for route in not_found if not re.search("homework|practice", route)] == []


def test_every_socket_turns_away_whoever_its_route_would(site):
    demo, other = site.demo(5), site.demo(1)
    teacher, (ada, ben, cy, classmate, removed) = demo["teacher"], demo["students"]
    make = partial(site.call, teacher)
    here, players = f"classes/{demo['class']}", [each["id"] for each in (ada, ben, cy)]
    round = make(f"{here}/rounds", {"grid": STRIPES})["id"]
    make(f"rounds/{round}/close", {})
    eventually(lambda: make(f"rounds/{round}")["status"] == "scored")
    match = make(f"{here}/matches", {"game": "dominoes", "players": players})
    everyone = {"teacher", "student", "classmate"}
    sockets = {
        here: everyone,
        f"rounds/{round}": everyone,
        f"debriefs/{round}": {"teacher"},
        f"polls/{site.play_together(demo)}": everyone,
        f"overviews/{demo['class']}": {"teacher"},
        f"tables/{demo['class']}": {"teacher"},
        f"games/{make(f'{here}/games', {'players': players})['id']}": {"teacher", "student"},
        f"matches/{match['id']}": everyone,
    }
    assert {path.split("/")[0] for path in sockets} == set(FEEDS)
    with connect(site, removed, here) as socket:
        with httpx.Client(base_url=site.url, follow_redirects=True, trust_env=False) as browser:
            browser.get(teacher["link"])
            form = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
            browser.post(f"/{here}/students/{removed['id']}/remove/", data=form)
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.view(lambda view: False)
    people = {"teacher": teacher, "student": ada, "classmate": classmate, "removed": removed}
    people |= {"stranger": None, "other teacher": other["teacher"], "other": other["students"][0]}

    def gets_in(person, path):
        try:
            with connect(site, person, path) as socket:
                return bool(socket.view())
        except InvalidStatus:
            return False

    for path, expected in sockets.items():
        assert {who for who, person in people.items() if gets_in(person, path)} == expected, path
