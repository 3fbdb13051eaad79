"""Results as a game reports them, without the playing."""

from dataclasses import replace

from classroom import activities, games
from classroom.models import Result
from common.text import Text, say


def record_round(klass, scores, *, designer=None, title="Round", **options):
    """`scores` maps people to points, and `designer` is a person with theirs."""
    activity = activities.begin(
        klass.row, game="designer", kind="round", title=Text(title), **options
    )
    results = [
        Result(student=person.row, score=score, asked=36 - abs(score))
        for person, score in scores.items()
    ]
    if designer:
        results.append(Result(student=designer[0].row, role="designer", score=designer[1]))
    activities.finish(activity, results)
    return activity


def offer_duels(monkeypatch):
    duels = replace(games.named("disks"), slug="duels", name=say("Duels"), rescore=lambda _: None)
    monkeypatch.setitem(games._games, "duels", duels)


def record_duel(klass, scores, **options):
    players = [person.row for person in scores]
    activity = activities.begin(
        klass.row, game="duels", kind="round", title=Text("Duel"), players=players, **options
    )
    results = []
    for person, score in scores.items():
        place = 1 + sum(other > score for other in scores.values())
        shared = list(scores.values()).count(score) > 1
        outcome = "lost" if place > 1 else "drawn" if shared else "won"
        results.append(Result(student=person.row, score=score, place=place, outcome=outcome))
    activities.finish(activity, results)
    return activity


def board(person, klass, query=""):
    return person.get(f"classes/{klass.id}/leaderboard?{query}")["rows"]


def totals(klass, query=""):
    return {row["name"]: row["total"] for row in board(klass.teacher, klass, query)}
