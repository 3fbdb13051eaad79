"""A question that each student answers in writing. Only they and their teachers read an answer."""

from collections.abc import Iterator, Mapping
from functools import partial
from random import Random
from typing import Any

from django.utils import timezone

from classroom import activities, changes, lookups
from classroom.games import Bot, Move
from classroom.models import Activity, Classroom, Student
from common.refusals import NotOpen
from common.text import say
from designer.models.plans import ExitAnswer, ExitQuestion
from live import wire
from live.access import Who
from live.feeds import not_found
from live.viewers import Viewer
from live.writer import writes

KIND = "question"
LONGEST_ANSWER = 600

MADE_UP_PACE = 0.3  # The chance of answering in any one second.
MADE_UP_ANSWERS = (
    say("I guessed first, and then asked for a cell far away to check."),
    say("My first rule was wrong, so I changed it."),
    say("I am not sure yet. I would need to see more cells."),
)


def ask(classroom: Classroom, text: str) -> Activity:
    """Needs the class locked."""
    number = classroom.activities.filter(kind=KIND).count() + 1
    title = say("Exit question %(number)s", number=number)
    activity = activities.begin(classroom, game="designer", kind=KIND, title=title, counts=False)
    ExitQuestion.objects.create(activity=activity, text=text)
    return activity


def close(activity: Activity) -> None:
    activities.set_state(activity, Activity.State.OVER)


def question_for(viewer: Viewer, question_id: str) -> ExitQuestion:
    rows = ExitQuestion.objects.select_related("activity__classroom")
    question = lookups.one(rows.filter(pk=question_id))
    if not lookups.members(question.activity.classroom_id, [viewer], Who.THE_ROOM):
        raise not_found()
    return question


@writes
def answer(student: Viewer, question_id: str, *, text: str) -> None:
    """A first answer is taken after the close too: its student may have been typing it."""
    classroom = lookups.lock_class(student.class_id or "")
    question = question_for(student, question_id)
    own = question.answers.filter(student=student.id)
    if question.activity.state == Activity.State.OVER and own.exclude(text=text).exists():
        raise NotOpen(say("This question is closed, so your answer stays as it was."))
    written = {"text": text, "written_at": timezone.now()}
    ExitAnswer.objects.update_or_create(
        question=question, student=lookups.own_seat(student), defaults=written
    )
    changes.class_changed(classroom.id)


def moves_due(activity: Activity, students: Mapping[str, Bot], rng: Random) -> Iterator[Move]:
    """For a sample class."""
    done = set(ExitAnswer.objects.filter(question=activity.id).values_list("student", flat=True))
    for student_id, bot in students.items():
        if student_id not in done and rng.random() < MADE_UP_PACE:
            yield partial(_made_up_answer, bot, activity.id, rng)


def _made_up_answer(bot: Bot, question_id: str, rng: Random) -> None:
    answer(bot.viewer, question_id, text=wire.translate(rng.choice(MADE_UP_ANSWERS)))


def merge(keep: Student, drop: Student) -> None:
    """Where both answered, the seat that is kept keeps its own."""
    drop.exit_answers.exclude(question__answers__student=keep).update(student=keep)


def export(student: Student) -> dict[str, Any]:
    answers = student.exit_answers.select_related("question").order_by("written_at")
    return {
        "exit_answers": [
            {"question": each.question.text, "answer": each.text, "at": each.written_at.isoformat()}
            for each in answers
        ]
    }
