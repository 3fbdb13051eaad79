"""Where each student should be now. Calling students to an activity suspends what they leave.

Homework, practice and a student's own game against bots call nobody, and so have no part in this.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from django.db.models import Max, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom import changes, games
from classroom.models import Activity, Player, Student
from common.refusals import Refusal
from common.text import Text
from live import wire
from live.prepared import Prepared
from live.wire import Body

T = TypeVar("T")

MOST_NAMED = 12


class Others(Enum):
    """What becomes of the other activities that the students who are called are in."""

    STAY = auto()
    SUSPEND = auto()
    ASK = auto()  # Change nothing, and raise `Busy`.

    @classmethod
    def for_form(cls, posted: Mapping[str, object]) -> "Others":
        return cls.ASK if "ask_who_is_busy" in posted else cls.SUSPEND


class Calling(Body):
    """A POST that starts or resumes something."""

    suspend_others: bool = False
    ask_who_is_busy: bool = False

    @property
    def others(self) -> Others:
        if self.ask_who_is_busy:
            return Others.ASK
        return Others.SUSPEND if self.suspend_others else Others.STAY

    def before_commit(self) -> None:
        if self.ask_who_is_busy:  # It turned out to call nobody, and was still only a question.
            raise Busy(Text("%(who)s", {"who": ""}))


class Busy(Refusal):
    """Says who would have to leave what. It is empty if nobody would."""

    code = "busy"
    status = 409


class Call(NamedTuple):
    activity: Activity
    at: datetime


def current(class_id: str) -> QuerySet[Activity]:
    return Activity.objects.filter(classroom_id=class_id, state=Activity.State.CURRENT, parent=None)


def _parts(**filters: object) -> QuerySet[Player]:
    going = Player.objects.filter(activity__state=Activity.State.CURRENT, activity__parent=None)
    return going.filter(**filters).select_related("activity")


OF_THE_CLASS = Prepared(lambda id: current(id).filter(whole_class=True))
_PARTS_OF = Prepared(lambda *ids: _parts(student__in=ids))


class Whereabouts:
    """The current activities of some students, read in two queries."""

    def __init__(self, class_id: str, students: Collection[str]) -> None:
        self._of_the_class = OF_THE_CLASS.all(class_id)
        self._parts: dict[str, list[Player]] = defaultdict(list)
        for part in _PARTS_OF.all(*students):
            self._parts[part.student_id].append(part)

    def activities_of(self, student: str) -> list[Activity]:
        theirs = [*self._of_the_class, *(part.activity for part in self._parts[student])]
        return sorted(theirs, key=lambda activity: (activity.started_at, activity.id))

    def call_of(self, student: str) -> Call | None:
        """To whichever last began or resumed for them, and is still theirs to play."""
        calls = [Call(each, each.called_at) for each in self._of_the_class]
        calls += [Call(p.activity, p.called_at) for p in self._parts[student] if p.called_at]
        return max((c for c in calls if c.activity.summons), key=lambda c: c.at, default=None)


def here(student: str, class_id: str) -> Activity | None:
    found = Whereabouts(class_id, [student]).call_of(student)
    return found.activity if found else None


# The rest need the class's lock.


def call(activity: Activity, others: Others, *, students: Collection[str] | None = None) -> None:
    """It begins or resumes: for all its players, or for some who join it."""
    call_together([activity], others, students=students)


def call_together(
    activities: Iterable[Activity], others: Others, *, students: Collection[str] | None = None
) -> None:
    """They are of one class, and share no student."""
    calling = {activity.id: activity for activity in activities if activity.summons}
    if not calling:
        return
    first = next(iter(calling.values()))
    called = Player.objects.filter(activity__in=calling).exclude(called_at=None)
    called = called if students is None else called.filter(student__in=students)
    if others is not Others.STAY:
        ids = None if first.whole_class else list(called.values_list("student", flat=True))
        make_way(first.classroom_id, ids, others, besides=calling)
    for game in games.installed():
        game.move_on(first.classroom_id, calling)
    now = timezone.now()
    if last := current(first.classroom_id).aggregate(last=Max("called_at"))["last"]:
        now = max(now, last + timedelta(milliseconds=1))  # The latest, on a coarse clock too.
    for activity in calling.values():
        activity.state, activity.called_at = Activity.State.CURRENT, now
    Activity.objects.filter(id__in=calling).update(state=Activity.State.CURRENT, called_at=now)
    called.update(called_at=now)
    changes.class_changed(first.classroom_id)


def is_latest(activity: Activity) -> bool:
    """Whether nothing has called anyone in its class since it did."""
    later = current(activity.classroom_id).filter(summons=True, called_at__gt=activity.called_at)
    return not later.exists()


def join(activity: Activity, student: Student, others: Others) -> None:
    """A latecomer is called at once, unless the activity is suspended."""
    activity.players.add(student)
    if activity.state == Activity.State.CURRENT and not student.is_bot:
        call(activity, others, students=[student.id])
    else:
        changes.class_changed(activity.classroom_id)


def release(activity: Activity, students: Collection[str]) -> None:
    """It is no longer theirs to play, though it stays in their records."""
    Player.objects.filter(activity=activity, student__in=students).update(called_at=None)
    changes.class_changed(activity.classroom_id)


def make_way(
    class_id: str,
    students: Collection[str] | None,
    others: Others,
    *,
    besides: Collection[str] = (),
) -> None:
    """Suspend what these students, or the whole class, are in."""
    if others is Others.STAY:
        return
    parts = Player.objects.exclude(called_at=None).exclude(student__status=Student.Status.BOT)
    parts = parts if students is None else parts.filter(student__in=students)
    theirs = current(class_id).filter(Q(whole_class=True) | Q(id__in=parts.values("activity")))
    left = [
        activity
        for activity in theirs.filter(summons=True).exclude(id__in=besides)
        if games.of(activity).suspend(activity)
    ]
    if others is Others.ASK:
        busy = Student.objects.filter(id__in=parts.filter(activity__in=left).values("student"))
        named = list(busy.select_related("classroom"))
        named.sort(key=lambda each: each.classroom.filed(each))
        raise Busy(Text("%(who)s", {"who": " ".join(_who_is_busy(left, named))}))


def _who_is_busy(left: list[Activity], students: list[Student]) -> Iterable[str]:
    for activity in left:
        if activity.whole_class:
            yield _("The class is playing %(title)s. It will be paused for everyone.") % {
                "title": activity.title
            }
    if students:
        titles = dict.fromkeys(each.title for each in left if not each.whole_class)
        yield ngettext(
            "%(names)s is playing %(titles)s, which will be suspended.",
            "%(names)s are playing %(titles)s, which will be suspended.",
            len(students),
        ) % {"names": listed(students), "titles": listed(titles)}


def listed(names: Collection[object]) -> str:
    """In a row, cut short where a dialog would have no room for them all."""
    first = ", ".join(map(wire.isolate, list(names)[:MOST_NAMED]))
    if (more := len(names) - MOST_NAMED) <= 0:
        return first
    sentence = ngettext("%(names)s and %(count)s more", "%(names)s and %(count)s more", more)
    return sentence % {"names": first, "count": more}


def resumable(
    class_id: str, wanted: Mapping[T, Activity], others: Others, *, taken: Collection[str] = ()
) -> list[T]:
    """As many as can resume together, with way made for them. Where two want one student, a
    suspended one yields to a current one, and otherwise the first in `wanted` goes on."""
    players = defaultdict(set)
    parts = Player.objects.filter(activity__in=wanted.values()).exclude(called_at=None)
    for part in parts.exclude(student__status=Student.Status.BOT):
        players[part.activity_id].add(part.student_id)
    chosen: dict[T, str] = {}
    called: set[str] = set()
    for each, activity in sorted(wanted.items(), key=lambda item: item[1].is_suspended):
        is_free = players[activity.id].isdisjoint({*called, *taken})
        if is_free or (others is Others.STAY and not activity.is_suspended):
            chosen[each] = activity.id
            called |= players[activity.id]
    if chosen:
        make_way(class_id, called, others, besides=chosen.values())
    return list(chosen)
