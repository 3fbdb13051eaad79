"""Taking an activity, or one result of it, out of every total, and putting it back."""

from django.db.models import Q

from classroom import changes, games, lookups
from classroom.models import Activity
from common.refusals import NotOpen
from common.text import say
from live.feeds import not_found
from live.viewers import Viewer
from live.writer import writes


def taught_activity(teacher: Viewer, activity_id: str) -> Activity:
    rows = Activity.objects.select_related("classroom", "term", "parent")
    activity = lookups.one(rows.filter(id=activity_id))
    lookups.require_teacher(teacher, activity.classroom_id)
    return activity


@writes
def void_activity(teacher: Viewer, activity_id: str, *, voided: bool) -> None:
    """A game takes its rounds with it."""
    activity = _locked(teacher, activity_id)
    if activity.state != Activity.State.OVER:
        raise NotOpen(say("This is still being played. It can be voided once it is over."))
    with_parts = Activity.objects.filter(Q(id=activity.id) | Q(parent=activity))
    with_parts.update(voided=voided)
    if activity.parent and not voided:
        Activity.objects.filter(id=activity.parent.id).update(voided=False)
    for each in with_parts:
        games.of(each).rescore(each)
    _announce(activity)


@writes
def void_result(
    teacher: Viewer, activity_id: str, *, student_id: str, role: str, voided: bool
) -> None:
    activity = _locked(teacher, activity_id)
    results = {(result.student_id, result.role): result for result in activity.results.all()}
    if not (result := results.get((student_id, role))):
        raise not_found()
    result.voided = voided
    result.save(update_fields=["voided"])
    games.of(activity).rescore(activity)
    _announce(activity)


def _announce(activity: Activity) -> None:
    changes.everything_changed(activity.classroom_id)
    changes.class_changed(activity.classroom_id, "news")  # Home pages show homework's scores.


def _locked(teacher: Viewer, activity_id: str) -> Activity:
    activity = taught_activity(teacher, activity_id)
    lookups.lock_class(activity.classroom_id)
    return taught_activity(teacher, activity_id)  # It may have ended while the lock was awaited.
