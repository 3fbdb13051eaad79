"""Matches as lists show them."""

from dataclasses import dataclass

from django.db.models import QuerySet

from live.viewers import Viewer
from pattern_games.matches import feed, scoring
from pattern_games.matches.schemas import PlayerView
from pattern_games.models import Match


@dataclass(frozen=True)
class ListedSeat:
    player: PlayerView
    score: int
    to_move: bool
    won: bool

    @property
    def name(self) -> str:
        return feed.who_plays(self.player)


@dataclass(frozen=True)
class Listed:
    match: Match
    seats: list[ListedSeat]


def listed(viewer: Viewer, matches: QuerySet[Match], *, limit: int | None = None) -> list[Listed]:
    """Only names and scores: a whole view of each would be too slow for a live page."""
    rows = matches.select_related("classroom", "activity").prefetch_related("seats__student")
    return [Listed(match, _seats(match, viewer)) for match in rows.defer("stored_setup")[:limit]]


def _seats(match: Match, viewer: Viewer) -> list[ListedSeat]:
    mover = match.rules.to_move(match.state) if match.status == Match.Status.PLAYING else None
    outcome, scores = scoring.outcome(match), match.rules.scores(match.state)
    winners = outcome.winners if outcome else ()
    return [
        ListedSeat(player, scores[seat], seat == mover, seat in winners)
        for seat, player in enumerate(feed.players(match, viewer))
    ]
