"""Challenges and requests for a rematch, as they reach a student on any page."""

from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import privacy
from classroom.games import Answer, Offer
from classroom.models import Classroom, Student
from live import wire
from live.prepared import Prepared
from pattern_games.catalogue import GAMES
from pattern_games.matches.challenges import CHALLENGE_LASTS
from pattern_games.matches.starting import Terms
from pattern_games.models import Challenge, Invitation, Match, Strength

ACCEPTED, DECLINED = Invitation.Answer.ACCEPTED, Invitation.Answer.DECLINED

_REMATCH_WANTED = Prepared(
    lambda id: (
        Match.objects.filter(
            classroom=id, rematch_open=True, rematch=None, seats__wants_rematch=True
        )
        .distinct()
        .order_by("id")
    )
)


def offers(classroom: Classroom) -> Iterator[Offer]:
    if classroom.free_play:
        challenges = classroom.challenges.select_related("challenger").order_by("expires_at")
        for challenge in challenges.prefetch_related("invitations__student"):
            yield from _of_challenge(challenge)
    for match in _REMATCH_WANTED.all(classroom.id):
        yield from _of_rematch(match)


def _of_challenge(challenge: Challenge) -> Iterator[Offer]:
    """One that was declined is shown only to whoever sent it."""
    invitations, sender = list(challenge.invitations.all()), challenge.challenger

    def offer(to: Student, text: str, answers: list[Answer]) -> Offer:
        since = challenge.expires_at - CHALLENGE_LASTS
        return Offer(to.id, since, {"id": challenge.id, "text": text, "answers": answers})

    def take_back(label: str) -> list[Answer]:
        return [{"label": label, "url": reverse("take-back-challenge"), "reply": ""}]

    if declined := [each for each in invitations if each.answer == DECLINED]:
        text = _("%(name)s said no this time.") % {"name": _names(declined[:1])}
        yield offer(sender, text, take_back(_("OK")))
        return
    text = _("You challenged %(names)s. Waiting for an answer…") % {"names": _names(invitations)}
    yield offer(sender, text, take_back(_("Take it back")))
    answers = _yes_or_no(reverse("answer-challenge", args=[challenge.id]))
    for own in invitations:
        if own.student and own.answer:
            yield offer(own.student, _("You said yes. Waiting for the others…"), answers[1:])
        elif own.student:
            yield offer(own.student, " ".join(_terms(challenge, own, invitations)), answers)


def _terms(challenge: Challenge, own: Invitation, invitations: list[Invitation]) -> Iterator[str]:
    rules, terms = GAMES[challenge.game], Terms.from_json(challenge.stored_terms)
    seats = [_name(challenge.challenger), *(_names([each]) for each in invitations)]
    values = {"name": seats[0], "game": wire.translate(rules.title)}
    yield _("%(name)s challenges you to %(game)s!") % values
    if others := [each for each in invitations if each != own]:
        yield _("Also playing: %(names)s.") % {"names": _names(others)}
    if terms.first == invitations.index(own) + 1:
        yield _("You start.")
    elif terms.first is not None:
        yield _("%(name)s starts.") % {"name": seats[terms.first]}
    if terms.turn_clock:
        yield ngettext(
            "Each turn has %(count)s second.", "Each turn has %(count)s seconds.", terms.turn_clock
        ) % {"count": terms.turn_clock}
    for name, option in rules.options.items():
        if terms.options.get(name):
            yield wire.translate(option.help)


def _of_rematch(match: Match) -> Iterator[Offer]:
    people = [(seat, seat.student) for seat in match.table if seat.student and not seat.bot]
    asker = next((s for seat, s in people if seat.wants_rematch and not s.is_removed), None)
    for seat, student in people:
        if asker and not seat.wants_rematch:
            values = {"name": _name(asker), "game": match.activity.title}
            text = _("%(name)s wants a rematch of %(game)s.") % values
            answers = _yes_or_no(reverse("answer-rematch", args=[match.id]))
            since = match.activity.called_at
            yield Offer(student.id, since, {"id": match.id, "text": text, "answers": answers})


def _yes_or_no(url: str) -> list[Answer]:
    return [
        {"label": _("Accept"), "url": url, "reply": ACCEPTED},
        {"label": _("No, thanks"), "url": url, "reply": DECLINED},
    ]


def _names(invitations: list[Invitation]) -> str:
    return ", ".join(
        _name(each.student) if each.student else str(Strength(each.bot).label)
        for each in invitations
    )


def _name(student: Student) -> str:
    """Isolated as by `<bdi>`, to stand in a sentence."""
    return f"\u2068{privacy.name_to_opponents(student)}\u2069"
