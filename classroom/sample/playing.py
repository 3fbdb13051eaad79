"""Made-up students are connected, and play, for as long as their teacher is there to see it."""

import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import timedelta
from random import Random

from django.utils import timezone

from classroom import games, identity, languages, whereabouts
from classroom.models import Activity, Classroom
from classroom.sample import cast
from common.refusals import Refusal
from live import presence

# Outlasts the teacher's stay on a page that has no socket.
CONNECTED_SECONDS = 300
# All sample classes together begin moves for this long in each sweep. Real classes get the rest.
BUDGET_SECONDS = 0.4
# Time for the teacher to sit down before their seat is played for them.
SEAT_WAITS = timedelta(seconds=20)


def attended() -> set[str]:
    """The ids of the sample classes whose teacher is connected, as teacher or in the kept seat."""
    taught = Classroom.objects.filter(sample=True, archived=False).values_list("id", "teachers")
    signs = {(class_id, who) for class_id, teacher in taught for who in (teacher, class_id)}
    here = presence.present({who for _, who in signs}) if signs else set()
    return {class_id for class_id, who in signs if who in here}


def connect(class_ids: Collection[str]) -> None:
    students = cast.made_up().filter(classroom__in=class_ids)
    presence.saw_later(list(students.values_list("id", flat=True)), CONNECTED_SECONDS)


def play_on(rng: Random) -> None:
    """Make the moves that are due, in any order, until the budget is spent."""
    stop = time.monotonic() + BUDGET_SECONDS
    classes = list(Classroom.objects.filter(id__in=attended()))
    for classroom in rng.sample(classes, len(classes)):
        moves = list(_moves_due(classroom, rng))
        for move in rng.sample(moves, len(moves)):
            # A made-up student is refused like anyone else if play moved on while it was thinking.
            with languages.speaking(classroom), suppress(Refusal):
                move()
            if time.monotonic() > stop:
                return


def _moves_due(classroom: Classroom, rng: Random) -> Iterator[games.Move]:
    # Those at a tablet are played by whoever holds it.
    made_up = cast.made_up().filter(classroom=classroom, team__tablet_until=None)
    students = list(made_up.select_related("classroom"))
    seat_is_taken = identity.is_seat_borrowed(classroom.id)
    for activity in whereabouts.current(classroom.id):
        keep_seat = seat_is_taken or _can_wait(activity)
        playing = [s for s in students if not (keep_seat and s.bot_strength == cast.KEPT)]
        bots = {student.id: cast.as_bot(student) for student in playing}
        yield from games.of(activity).sample_moves(activity, bots, rng)


def _can_wait(activity: Activity) -> bool:
    """Nobody waits for one sheet of a whole class, so that one stays fresh for the teacher."""
    return activity.whole_class or timezone.now() < activity.started_at + SEAT_WAITS
