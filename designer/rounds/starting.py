"""Opening a round."""

import secrets
from collections.abc import Collection
from typing import Any

from django.urls import reverse
from django.utils import timezone

from classroom import activities, changes, lookups
from classroom.models import Activity, Classroom, Student
from classroom.whereabouts import Others
from common.clock import Clock
from common.refusals import Invalid
from common.text import say
from designer.models.rounds import Round, Sheet
from designer.patterns.pattern import Design
from designer.rules.disguise import Disguise
from live.ids import new_id
from live.viewers import Viewer
from live.writer import writes

LONGEST_TIMER = 4 * 3600


@writes
def start_class_round(
    teacher: Viewer,
    class_id: str,
    design: Design,
    *,
    designer: Student | None = None,
    seconds: int | None = None,
    blanks: bool = False,
    counts: bool = True,
    others: Others = Others.STAY,
) -> Round:
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    number = classroom.rounds.filter(mode=Round.Mode.CLASS, activity__counts=counts).count() + 1
    title = say("Round %(number)s", number=number)
    if not counts:
        title = say("Warm-up %(number)s", number=number)
    activity = activities.begin(
        classroom, game="designer", kind="round", title=title, counts=counts, others=others
    )
    round = make_round(
        classroom,
        design,
        activity=activity,
        designer=designer,
        seconds=seconds,
        blanks=blanks,
        # The others get a sheet with their first move. These need theirs to see their own clock.
        players=classroom.students.admitted().filter(extra_time__gt=0) if seconds else (),
    )
    changes.show_on_wall(class_id, reverse("round-projector", args=[round.id]))
    return round


def make_round(
    classroom: Classroom,
    design: Design,
    *,
    activity: Activity | None,
    players: Collection[Student] = (),
    seconds: int | None = None,
    **fields: Any,
) -> Round:
    """A round of any mode. At a table and in practice, only `players` can play it."""
    if seconds is not None:
        check_timer(seconds)
        fields["deadline"] = Clock().run(seconds, timezone.now()).deadline
    round = Round.objects.create(
        id=activity.id if activity else new_id(),
        classroom=classroom,
        activity=activity,
        pattern=design.grid,
        symbols=design.symbols,
        symbol_set=design.symbol_set,
        title=design.title,
        rule=design.rule,
        seconds=seconds,
        **fields,
    )
    Sheet.objects.bulk_create(
        new_sheet(round, player) for player in players if player.id != round.designer_id
    )
    return round


def check_timer(seconds: int) -> None:
    if not 1 <= seconds <= LONGEST_TIMER:
        raise Invalid(say("A timer runs for four hours at most, and at least a second."))


def new_sheet(round: Round, student: Student) -> Sheet:
    """Not yet saved."""
    sheet = Sheet(round=round, student=student)
    sheet.extra_seconds = round.clock.extra_seconds(student.extra_time)
    if round.disguised:
        disguise = Disguise.drawn(secrets.SystemRandom(), symbols=round.symbols)
        sheet.quarters, sheet.shuffle = disguise.quarters, disguise.shuffle
    return sheet
