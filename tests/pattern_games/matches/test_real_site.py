"""With real sockets, workers and threads."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.migrated import MigratedPostgreSQL, migrated
from tests.pattern_games.matches.tables import claims
from tests.services import Redis
from tests.site import Site, eventually
from tests.sockets import connect

pytestmark = pytest.mark.processes


def start(site, demo, players, **terms):
    body = {"game": "disks", "players": players, "first": 0} | terms
    made = site.call(demo["teacher"], f"classes/{demo['class']}/matches", body)
    return f"matches/{made['id']}"


def at_once(site, path, bodies):
    with ThreadPoolExecutor(len(bodies)) as pool:
        sent = pool.map(lambda each: site.request(each[0], f"{path}/moves", each[1]), bodies)
        return sorted(response.json().get("error", "ok") for response in sent)


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request, tmp_path):
    if request.param == "sqlite":
        yield request.getfixturevalue("site")
        return
    with (
        MigratedPostgreSQL() as database,
        Redis() as redis,
        Site(tmp_path, DATABASE_URL=database.url, REDIS_URL=redis.url) as site,
    ):
        yield site


def test_moves_and_claims_at_the_same_instant_have_one_winner(either_site):
    site = either_site
    demo = site.demo(2)
    players = demo["students"]
    path = start(site, demo, [player["id"] for player in players])
    roll = {"version": site.call(players[0], path)["version"], "move": {"roll": True}}
    assert at_once(site, path, [(players[0], roll)] * 4) == ["ok", "stale", "stale", "stale"]
    while not claims(view := site.call(players[0], path)):
        if view["phase"] == "last_claims":
            path = start(site, demo, [player["id"] for player in players])
            continue
        mover = players[view["turn"]]
        view = site.call(mover, path)
        move = view["moves"][len(view["drops"]) * 5 % len(view["moves"])]
        site.call(mover, f"{path}/moves", {"version": view["version"], "move": move})
    card = claims(view)[0]["claim"]
    bodies = [
        (player, {"move": next(c for c in claims(site.call(player, path)) if c["claim"] == card)})
        for player in players * 2
    ]
    assert at_once(site, path, bodies).count("ok") == 1
    assert sum(site.call(players[0], path)["scores"]) == 1


def test_a_bot_answers_on_the_socket_and_the_result_is_recorded(site):
    demo = site.demo(2)
    ada, watcher = demo["students"]
    path = start(site, demo, ["strong", ada["id"]])
    with (
        connect(site, ada, path) as playing,
        connect(site, watcher, path) as watching,
        connect(site, demo["teacher"], f"overviews/{demo['class']}") as overview,
    ):
        view = playing.view(lambda view: view["moves"])
        assert playing.ask("moves", version=0, move={"roll": True})["error"] == "stale"
        assert playing.ask("moves", version=view["version"], move={"roll": True})["view"]["die"]
        playing.ask("moves", move={"resign": True})
        assert watching.view(lambda view: view["winners"]) == site.call(watcher, path)
        overview.view(lambda view: not view["matches"])
    eventually(lambda: not site.call(ada, f"classes/{demo['class']}")["activities"])


def test_a_restart_loses_no_match_and_no_timer(tmp_path):
    with Site(migrated(tmp_path)) as site:
        demo = site.demo(1)
        [ada] = demo["students"]
        path = start(site, demo, [ada["id"], "easy"], game="dominoes", turn_clock=1)
        before = site.call(ada, path)
        site.stop()
        site.start()
        after = site.call(ada, path)
        assert (after["numbers"], after["cards"]) == (before["numbers"], before["cards"])
        # From here on, both the clock and the bot place a token.
        eventually(
            lambda: all(
                now < then
                for now, then in zip(site.call(ada, path)["in_hand"], after["in_hand"], strict=True)
            )
        )
