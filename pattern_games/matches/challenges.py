"""Free play: students challenge classmates and bots, when the teacher allows it."""

from collections.abc import Sequence
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from classroom import changes, lookups, privacy
from classroom.models import Classroom, Student
from classroom.whereabouts import Others
from common.refusals import Forbidden, Invalid, NotOpen
from common.text import say
from live import presence
from live.feeds import not_found
from live.viewers import Viewer
from live.writer import writes
from pattern_games.matches import playing, running, starting, storing
from pattern_games.models import Challenge, Invitation, Match, Strength

CHALLENGE_LASTS = timedelta(minutes=10)


def standing(class_id: str) -> QuerySet[Challenge]:
    return Challenge.objects.filter(classroom_id=class_id, expires_at__gt=timezone.now())


@writes
def allow(teacher: Viewer, class_id: str, *, allowed: bool) -> None:
    """Switching it off leaves the matches that have begun."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    classroom.free_play = allowed
    classroom.save(update_fields=["free_play"])
    classroom.challenges.all().delete()
    changes.everything_changed(class_id)  # Also whether suspended matches may be resumed.
    changes.class_changed(class_id, "news")


@writes
def challenge(student: Viewer, terms: starting.Terms, *, opponents: Sequence[str]) -> Match | None:
    """Against bots alone the match begins at once. A student has one challenge out at a time."""
    classroom = _open_class(student)
    players = starting.players_named(classroom, [student.id, *opponents])
    people = [player for player in players if isinstance(player, Student)]
    starting.require_free(student, people)
    if len(people) == 1:
        return _begin(classroom, terms, players)
    # A trial deal, so that terms that cannot be played are refused now and not on acceptance.
    starting.offered_rules(terms.game).new_setup(
        seats=len(players), rng=starting.DICE, options=terms.options, first=terms.first
    )
    classroom.challenges.filter(challenger=student.id).delete()
    made = classroom.challenges.create(
        challenger_id=student.id,
        game=terms.game,
        stored_terms=terms.to_json(),
        expires_at=timezone.now() + CHALLENGE_LASTS,
    )
    Invitation.objects.bulk_create(
        Invitation(challenge=made, student=player)
        if isinstance(player, Student)
        else Invitation(challenge=made, bot=player.value, answer=Invitation.Answer.ACCEPTED)
        for player in players[1:]
    )
    changes.class_changed(classroom.id)
    return None


@writes
def answer(student: Viewer, challenge_id: str, *, reply: str) -> Match | None:
    """The match, if this was the last acceptance that it needed."""
    if Challenge.objects.filter(id=challenge_id).exclude(classroom=student.class_id).exists():
        raise not_found()
    if reply not in Invitation.Answer.values:
        raise Invalid(say("Accept or decline the challenge."))
    classroom = _open_class(student)
    found = (
        standing(classroom.id)
        .filter(id=challenge_id, invitations__student=student.id)
        .exclude(invitations__answer=Invitation.Answer.DECLINED)
        .first()
    )
    if found is None:
        raise NotOpen(say("That challenge is no longer open."))
    found.invitations.filter(student=student.id).update(answer=reply)
    changes.class_changed(classroom.id)
    invitations = list(found.invitations.select_related("student"))
    if any(each.answer != Invitation.Answer.ACCEPTED for each in invitations):
        return None
    players: list[starting.Player] = [found.challenger]
    players += [each.student or Strength(each.bot) for each in invitations]
    starting.require_free(student, [player for player in players if isinstance(player, Student)])
    return _begin(classroom, starting.Terms.from_json(found.stored_terms), players)


@writes
def take_back(student: Viewer) -> None:
    classroom = lookups.lock_class(student.class_id or "")
    classroom.challenges.filter(challenger=student.id).delete()
    changes.class_changed(classroom.id)


@writes
def carry_on(student: Viewer, match_id: str) -> None:
    """Resume a match that paused itself, or a suspended one of the students' own making."""
    match = storing.lock(match_id)
    playing.own_seat(student, match)
    storing.require_unfinished(match)
    if match.status == Match.Status.PLAYING:
        return
    if not match.players_may_resume:
        raise Forbidden(say("Only the teacher can do that."))
    waited_for = match.players()
    people = [
        seat.student for seat in match.table if seat.student and seat.student.id in waited_for
    ]
    starting.require_free(student, people, again=None if match.is_suspended else match.activity)
    here = presence.present(waited_for) | {student.id}
    if match.is_suspended and (away := next((p for p in people if p.id not in here), None)):
        name = privacy.name_to_opponents(away)
        raise NotOpen(say("%(name)s is not connected. Try again when they are here.", name=name))
    running.resume(match, Others.STAY)


def drop_expired() -> None:
    expired = Challenge.objects.filter(expires_at__lte=timezone.now())
    for class_id in set(expired.values_list("classroom", flat=True)):
        _drop(class_id, expired)


@writes
def _drop(class_id: str, expired: QuerySet[Challenge]) -> None:
    changes.class_changed(class_id)
    expired.filter(classroom=class_id).delete()


def _open_class(student: Viewer) -> Classroom:
    classroom = lookups.lock_class(student.class_id or "")
    if not classroom.free_play:
        raise NotOpen(say("Your teacher has not switched on free play."))
    return classroom


def _begin(classroom: Classroom, terms: starting.Terms, players: list[starting.Player]) -> Match:
    people = [player for player in players if isinstance(player, Student)]
    classroom.challenges.filter(challenger__in=people).delete()
    return starting.begin(classroom, terms, players, paired=False)
