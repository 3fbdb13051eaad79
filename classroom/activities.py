"""What a game tells the classroom. Call these holding the class's lock."""

from collections.abc import Collection, Iterable
from typing import Any

from django.utils import timezone

from classroom import changes, whereabouts
from classroom.models import Activity, Classroom, Result, Student
from classroom.whereabouts import Others
from common.refusals import NotOpen
from common.text import Text, say

TITLE_FORMAT = 1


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
    if classroom.archived:
        raise NotOpen(say("This class is archived. Bring it back in its settings to play again."))
    activity = Activity.objects.create(
        classroom=classroom,
        term=classroom.current_term(),
        game=game,
        kind=kind,
        stored_title={"version": TITLE_FORMAT, **title.to_json()},
        whole_class=players is None,
        parent=parent,
        state=state,
        summons=summons,
        counts=counts,
    )
    activity.players.add(*players or ())
    if (counts or summons) and not classroom.approves_newcomers:
        # From now on a second seat could be used to reveal a sheet and copy it.
        classroom.approves_newcomers = True
        classroom.save(update_fields=["approves_newcomers"])
    if summons:
        whereabouts.call(activity, others)
    else:
        _changed(activity)
    return activity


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
