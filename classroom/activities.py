"""What a game tells the classroom. Call these holding the class's lock."""

from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.utils import timezone

from classroom import changes, whereabouts
from classroom.models import Activity, Classroom, Player, Result, Student
from classroom.whereabouts import Others
from common.refusals import NotOpen
from common.text import Text, say

TITLE_FORMAT = 1


class Lineup(NamedTuple):
    """One of several tables or matches that begin together."""

    title: Text
    players: Collection[Student]
    counts: bool = True
    summons: bool = True


def begin(
    classroom: Classroom,
    *,
    game: str,
    kind: str,
    title: Text,
    players: Collection[Student] | None = None,
    parent: Activity | None = None,
    state: Activity.State = Activity.State.CURRENT,
    summons: bool = True,
    counts: bool = True,
    others: Others = Others.STAY,
) -> Activity:
    """Without `players` it is for the whole class. With a `parent`, only the parent is listed."""
    lineup = Lineup(title, players or (), counts, summons)
    about = {"game": game, "kind": kind, "parent": parent, "state": state}
    return _begin(classroom, [lineup], others, whole_class=players is None, **about)[0]


def begin_together(
    classroom: Classroom,
    lineups: Sequence[Lineup],
    *,
    game: str,
    kind: str,
    others: Others = Others.STAY,
) -> list[Activity]:
    """In a few queries however many there are, since other classes wait meanwhile."""
    return _begin(classroom, lineups, others, game=game, kind=kind, whole_class=False)


def _begin(
    classroom: Classroom, lineups: Sequence[Lineup], others: Others, **about: Any
) -> list[Activity]:
    if classroom.archived:
        raise NotOpen(say("This class is archived. Bring it back in its settings to play again."))
    term, now = classroom.current_term(), timezone.now()
    begun = Activity.objects.bulk_create(
        Activity(
            classroom=classroom,
            term=term,
            stored_title={"version": TITLE_FORMAT, **lineup.title.to_json()},
            summons=lineup.summons,
            counts=lineup.counts,
            started_at=now + timedelta(microseconds=place),  # They are listed in this order.
            **about,
        )
        for place, lineup in enumerate(lineups)
    )
    Player.objects.bulk_create(
        Player(activity=activity, student=student)
        for activity, lineup in zip(begun, lineups, strict=True)
        for student in dict.fromkeys(lineup.players)
    )
    if any(each.counts or each.summons for each in begun) and not classroom.approves_newcomers:
        # From now on a second seat could be used to reveal a sheet and copy it.
        classroom.approves_newcomers = True
        classroom.save(update_fields=["approves_newcomers"])
    whereabouts.call_together(begun, others)
    for activity in begun:
        if not activity.summons:
            _changed(activity)
    return begun


def set_state(activity: Activity, state: Activity.State) -> None:
    activity.state = state
    activity.ended_at = (activity.ended_at or timezone.now()) if state == state.OVER else None
    activity.save(update_fields=["state", "ended_at"])
    _changed(activity)


def _changed(activity: Activity) -> None:
    topics: list[Any] = ["records"] if activity.state == Activity.State.OVER else []
    if activity.whole_class and not activity.summons:  # It waits on the students' home pages.
        topics.append("news")
    changes.class_changed(activity.classroom_id, *topics)


def finish(activity: Activity, results: Iterable[Result] = ()) -> None:
    """Record unsaved results. Doing so again corrects them, and leaves what was voided so."""
    rows = list(results)
    for row in rows:
        row.activity = activity
    Result.objects.bulk_create(
        rows,
        update_conflicts=True,
        unique_fields=["activity", "student", "role"],
        update_fields=["score", "asked", "outcome", "place", "counts"],
    )
    set_state(activity, Activity.State.OVER)
