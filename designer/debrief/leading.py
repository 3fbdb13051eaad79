"""The teacher leads the debrief."""

from collections.abc import Iterator
from contextlib import contextmanager

from classroom import lookups
from common.refusals import Invalid, NotOpen
from common.text import say
from designer.debrief.deck import Deck, Place, step_of
from designer.models.debrief import WITHOUT_DEBRIEF, PickedRule
from designer.models.rounds import Round, Sheet
from designer.rounds import revealing
from designer.rounds.storing import taught_round
from live import pushes
from live.feeds import not_found
from live.viewers import Viewer
from live.writer import writes


def require_scored(round: Round) -> None:
    if not round.is_scored:
        raise NotOpen(say("You can look back once the round is scored."))


def deck_for(teacher: Viewer, round_id: str) -> Deck:
    rounds = Round.objects.select_related("classroom", "activity", "designer")
    round = lookups.one(rounds.filter(id=round_id))
    lookups.require_teacher(teacher, round.classroom_id)
    return _deck(round)


@writes
def move(teacher: Viewer, round_id: str, *, steps: int) -> None:
    with _changing(teacher, round_id) as deck:
        places = deck.places
        index = places.index(deck.place) + steps
        _go(deck, places[max(0, min(index, len(places) - 1))])


@writes
def show(teacher: Viewer, round_id: str, *, slide: str) -> None:
    with _changing(teacher, round_id) as deck:
        if slide not in deck.steps:
            raise Invalid(say("This debrief has no such slide."))
        _go(deck, Place(slide))


@writes
def replay(teacher: Viewer, round_id: str, *, student_id: str | None) -> None:
    """Without a student, the next sheet down."""
    with _changing(teacher, round_id) as deck:
        if "replay" not in deck.steps or deck.replayed is None:
            raise Invalid(say("This debrief has no such slide."))
        following = deck.sheets[(deck.sheets.index(deck.replayed) + 1) % len(deck.sheets)]
        deck.debrief.replayed = _sheet(deck, student_id) if student_id else following
        _go(deck, Place("replay"))


@writes
def pick_rule(teacher: Viewer, round_id: str, *, student_id: str, picked: bool) -> None:
    with _changing(teacher, round_id) as deck:
        sheet = _sheet(deck, student_id)
        if not picked:
            PickedRule.objects.filter(sheet__in=deck.team_of[sheet]).delete()
        elif sheet.rule:
            PickedRule.objects.get_or_create(sheet=sheet)
        else:
            raise Invalid(say("That student wrote no rule."))


@writes
def hide_names(teacher: Viewer, round_id: str, *, hidden: bool) -> None:
    with _changing(teacher, round_id) as deck:
        deck.debrief.names_hidden = hidden


def _deck(round: Round) -> Deck:
    if round.mode in WITHOUT_DEBRIEF:
        raise not_found()
    require_scored(round)
    return Deck(round)


@contextmanager
def _changing(teacher: Viewer, round_id: str) -> Iterator[Deck]:
    deck = _deck(taught_round(teacher, round_id))
    yield deck
    deck.debrief.version += 1
    deck.debrief.save()
    pushes.changed("debriefs", round_id)


def _go(deck: Deck, place: Place) -> None:
    revealing.show(deck.round, step_of(place.slide))
    deck.debrief.slide, deck.debrief.step = place
    deck.debrief.shown = deck.round.shown


def _sheet(deck: Deck, student_id: str) -> Sheet:
    if student_id not in deck.rows:
        raise Invalid(say("That student has no sheet in this round."))
    return deck.team_of[deck.rows[student_id]][0]
