"""Making one student of someone who joined twice."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import QuerySet

from classroom import add_ons, changes, games, lookups, whereabouts
from classroom.models import Activity, Player, Result, Student
from classroom.students import editing, erasing
from classroom.students.importing import ID_FIELDS
from common.refusals import Invalid, NotOpen, Stale
from common.text import say
from live.backlogs import Backlog
from live.viewers import Viewer
from live.writer import writes

NEEDS = ("extra_time", "language")


@dataclass(frozen=True)
class Clash:
    """Both seats have a result in one activity, and only one can stay."""

    activity: Activity
    kept: Result
    dropped: Result


def self_played(keep: Student, drop: Student) -> QuerySet[Result]:
    """Where one seat played what the other designed. These go: the player knew the answer."""
    both = Result.objects.filter(student__in=[keep, drop]).select_related("activity")
    designed = both.filter(role=Result.Role.DESIGNER).values("activity")
    return both.filter(role=Result.Role.PLAYER, activity__in=designed)


def clashes(keep: Student, drop: Student) -> list[Clash]:
    own = {(result.activity_id, result.role): result for result in keep.results.all()}
    others = drop.results.select_related("activity").order_by("activity__started_at", "role")
    return [
        Clash(result.activity, own[key], result)
        for result in others
        if (key := (result.activity_id, result.role)) in own
    ]


def merge(
    teacher: Viewer, class_id: str, *, keep_id: str, drop_id: str, picked: Mapping[str, str]
) -> None:
    """`picked` gives, for the activity of each clash, the id of the seat whose play stays."""
    _merge(teacher, class_id, keep_id, drop_id, picked)
    RESCORING.work_on(classroom=class_id)


@writes
def _merge(
    teacher: Viewer, class_id: str, keep_id: str, drop_id: str, picked: Mapping[str, str]
) -> None:
    keep = editing.student_in(teacher, class_id, keep_id, lock=True)
    make_one(keep, editing.student_in(teacher, class_id, drop_id), picked)


def make_one(keep: Student, drop: Student, picked: Mapping[str, str]) -> None:
    """Holding the class's lock."""
    class_id = keep.classroom_id
    check_can_merge(keep, drop)
    found = clashes(keep, drop)
    if any(picked.get(clash.activity.id) not in (keep.id, drop.id) for clash in found):
        raise Stale(say("Pick a sheet for each round that both played."))
    dropped_wins = {clash.activity.id for clash in found if picked[clash.activity.id] == drop.id}
    both_played = keep.results.filter(activity__in=drop.results.values("activity"))
    Activity.objects.filter(id__in=both_played.values("activity")).update(rescore_owed=True)

    losers = [clash.kept if clash.activity.id in dropped_wins else clash.dropped for clash in found]
    Result.objects.filter(id__in=[result.id for result in losers]).delete()
    self_played(keep, drop).delete()
    drop.results.update(student=keep)
    Player.objects.filter(student=drop).exclude(activity__players=keep).update(student=keep)
    for game in games.installed():
        game.merge(keep, drop, dropped_wins)
    for add_on in add_ons.installed():
        add_on.merge(keep, drop)
    _take_over(keep, drop)
    erasing.forget(drop)
    if here := whereabouts.here(keep.id, class_id):  # Each seat may have been in a game.
        whereabouts.make_way(class_id, [keep.id], whereabouts.Others.SUSPEND, besides=[here.id])
    changes.everything_changed(class_id)


def _rescore_one(owed: QuerySet[Activity]) -> None:
    """A Designer's points follow from the sheets, of which there is now one fewer."""
    for class_id in owed.order_by().values_list("classroom", flat=True)[:1]:
        lookups.lock_class(class_id)
        if activity := owed.filter(classroom=class_id).last():
            games.of(activity).rescore(activity)
            Activity.objects.filter(id=activity.id).update(rescore_owed=False)


RESCORING = Backlog(
    lambda: Activity.objects.filter(rescore_owed=True, classroom__deleted=False), _rescore_one
)


def check_can_merge(keep: Student, drop: Student) -> None:
    if keep == drop or keep.is_removed:
        raise Invalid(say("Choose two different students, and keep one who is in the class."))
    together = keep.activities.exclude(state=Activity.State.OVER).filter(players=drop)
    if activity := together.filter(whole_class=False).first():
        raise NotOpen(say("Both are playing “%(title)s”. Finish that first.", title=activity.name))


def _take_over(keep: Student, drop: Student) -> None:
    """Both seats' devices stay signed in, a hidden name stays hidden, and no id is lost."""
    drop.sign_ins.update(student=keep)
    fields = (*ID_FIELDS.values(), "listed", "arrived", "hidden", "team_id", *NEEDS)
    Student.objects.filter(id=keep.id).update(
        joined_at=min(keep.joined_at, drop.joined_at),
        **{field: getattr(keep, field) or getattr(drop, field) for field in fields},
    )
