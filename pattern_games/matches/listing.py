"""Matches and challenges as lists show them."""

from dataclasses import dataclass

from django.db.models import QuerySet

from classroom import privacy
from common.text import Text
from live.viewers import Viewer
from pattern_games.catalogue import GAMES
from pattern_games.matches import challenges, feed, scoring
from pattern_games.matches.feed import PlayerView
from pattern_games.models import Challenge, Invitation, Match, Strength


@dataclass(frozen=True)
class ListedSeat:
    player: PlayerView
    score: int
    to_move: bool
    won: bool


@dataclass(frozen=True)
class Listed:
    match: Match
    seats: list[ListedSeat]


@dataclass(frozen=True)
class ListedChallenge:
    challenge: Challenge
    game: Text
    challenger: str
    others: list[str]
    declined_by: str | None
    sent: bool
    accepted: bool


def listed(viewer: Viewer, matches: QuerySet[Match], *, limit: int | None = None) -> list[Listed]:
    """Only names and scores: a whole view of each would be too slow for a live page."""
    rows = matches.select_related("classroom", "activity").prefetch_related("seats__student")
    return [Listed(match, _seats(match, viewer)) for match in rows.defer("stored_setup")[:limit]]


def _seats(match: Match, viewer: Viewer) -> list[ListedSeat]:
    mover = match.rules.to_move(match.state) if match.status == Match.Status.PLAYING else None
    outcome, scores = scoring.outcome(match), match.state.scores
    winners = outcome.winners if outcome else ()
    return [
        ListedSeat(player, scores[seat], seat == mover, seat in winners)
        for seat, player in enumerate(feed.players(match, viewer))
    ]


def challenges_for(student: Viewer) -> list[ListedChallenge]:
    """One that was declined is shown only to whoever sent it."""
    rows = challenges.standing(student.class_id or "").order_by("expires_at")
    found = []
    for challenge in rows.select_related("challenger").prefetch_related("invitations__student"):
        invitations = list(challenge.invitations.all())
        own = next((each for each in invitations if each.student_id == student.id), None)
        refusal = next((e for e in invitations if e.answer == Invitation.Answer.DECLINED), None)
        if challenge.challenger_id == student.id or (own and not refusal):
            found.append(
                ListedChallenge(
                    challenge,
                    game=GAMES[challenge.game].title,
                    challenger=privacy.name_at_table(student, challenge.challenger),
                    others=[_name(student, each) for each in invitations if each != own],
                    declined_by=_name(student, refusal) if refusal else None,
                    sent=own is None,
                    accepted=bool(own and own.answer),
                )
            )
    return found


def _name(viewer: Viewer, invitation: Invitation) -> str:
    if invitation.student:
        return privacy.name_at_table(viewer, invitation.student)
    return str(Strength(invitation.bot).label)
