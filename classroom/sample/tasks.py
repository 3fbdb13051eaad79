from contextlib import suppress
from random import Random

from celery import shared_task

from classroom.models import Activity
from classroom.sample import playing, starting
from common.refusals import Refusal
from live import tasks
from live.thinking import Thought


@tasks.chore()
def tend_sample_classes() -> None:
    """At most one task waits on the thinking queue, however many sample classes there are."""
    if not (attended := playing.attended()):
        return
    playing.connect(attended)
    current = Activity.objects.filter(classroom__in=attended, state=Activity.State.CURRENT)
    if current.exists():
        tasks.queue_once("classroom.sample.tasks.move_stand_ins")


@shared_task(base=Thought)
def move_stand_ins() -> None:
    playing.play_on(Random())


@shared_task(base=Thought)
def play_term(class_id: str, slug: str) -> None:
    with suppress(Refusal):  # The class was deleted or archived meanwhile.
        starting.play_term(class_id, slug)
