"""Schemathesis, driven by the site's own description of its routes.

For a longer run: `REQUESTS_A_ROUTE=50 pytest tests/test_openapi.py`.
"""

import os
import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.cast import STRIPES
from tests.site import ROOT, eventually

REQUESTS = int(os.environ.get("REQUESTS_A_ROUTE", 5))
INTERFACE = """
    me classes/{id} classes/{class_id}/rounds classes/{class_id}/games classes/{class_id}/matches
    classes/{class_id}/leaderboard rounds/{id} rounds/{id}/ask rounds/{id}/draft rounds/{id}/hand-in
    rounds/{id}/give-up rounds/{id}/close games/{id} games/{id}/design games/{id}/next
    patterns/formula matches/{id} matches/{id}/moves
"""


@pytest.fixture(scope="module")
def description(site):
    return site.http.get("/api/v1/openapi.json").json()


def test_the_description_holds_the_public_routes(description):
    assert {f"/api/v1/{route}" for route in INTERFACE.split()} <= set(description["paths"])


def one_of_everything(site, demo):
    teacher, here = demo["teacher"], f"classes/{demo['class']}"
    players = [student["id"] for student in demo["students"]]

    def make(kind, **body):
        return site.call(teacher, f"{here}/{kind}", body)["id"]

    scored = make("rounds", grid=STRIPES)
    site.call(demo["students"][0], f"rounds/{scored}/hand-in", {"grid": STRIPES})
    site.call(teacher, f"rounds/{scored}/close", {})
    eventually(lambda: site.call(teacher, f"rounds/{scored}")["status"] == "scored")
    return {
        **dict.fromkeys(["classes", "overviews", "tables"], lambda: demo["class"]),
        **dict.fromkeys(["debriefs", "practice"], lambda: scored),
        "rounds": lambda: make("rounds", grid=STRIPES, seconds=600),
        "polls": lambda: site.play_together(demo),
        "games": lambda: make("games", players=players),
        "matches": lambda: make("matches", game="disks", players=players[:2]),
    }


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_no_generated_request_gets_a_500_or_an_answer_of_another_shape(site, description, mode):
    demo = site.demo(3)
    makers = one_of_everything(site, demo)
    for found in schemathesis.openapi.from_dict(description).get_all_operations():
        operation = found.ok()
        if mode.is_negative and not (operation.body or operation.query):
            continue
        kind = operation.path.split("/")[3]
        # Real ids, or every request would stop at the 404.
        ids = {part.name: makers[kind]() for part in operation.path_parameters}

        @settings(
            max_examples=REQUESTS, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        )
        @given(operation.as_strategy(generation_mode=mode, path_parameters=ids))
        def check(case):
            for person in (demo["teacher"], demo["students"][0]):
                case.call_and_validate(
                    base_url=site.url,
                    headers={"Authorization": f"Bearer {person['token']}"},
                    checks=[not_a_server_error, response_schema_conformance],
                    proxies={"http": None},
                )

        check()


def test_every_route_stands_on_the_page_of_routes(description):
    page = (ROOT / "docs" / "api.md").read_text("utf-8").replace("{class id}", "{id}")
    for path in description["paths"]:
        route = re.sub(r"\{\w+\}", "{id}", path.removeprefix("/api/v1/"))
        kind, action = route.split("/")[0], route.split("/")[-1]
        assert route in page or (f"{kind}/{{id}}" in page and f"`{action}`" in page), route
