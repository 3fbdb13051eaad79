"""Running a lesson: what Next does now, and going to another step."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from django.utils import timezone, translation

from classroom import changes, whereabouts
from classroom.whereabouts import Others
from common.refusals import Invalid, NotOpen, Stale
from common.text import say
from designer.debrief import leading
from designer.debrief.deck import Deck
from designer.models.plans import Lesson
from designer.models.rounds import Round
from designer.plans import course, exit_questions, files, starting
from designer.plans.copies import copy_for_class
from designer.plans.plan import Kind, Plan, Step
from designer.rounds import revealing
from designer.rounds import running as rounds
from designer.rounds.storing import lock_round
from live.viewers import Viewer
from live.writer import writes


class Move(StrEnum):
    """What Next does."""

    START = "start"  # The following step.
    RESUME = "resume"
    CLOSE = "close"
    WAIT = "wait"  # For the round to be scored.
    REVEAL = "reveal"
    FINISH = "finish"


@dataclass(frozen=True)
class Position:
    """Where a class is in a lesson. Within a step that follows from its round, so the round's own
    buttons and its timer never put the lesson out of step."""

    lesson: Lesson

    @cached_property
    def plan(self) -> Plan:
        return course.plan_of(self.lesson)

    @property
    def step(self) -> Step | None:
        return None if self.lesson.step is None else self.plan.steps[self.lesson.step]

    @property
    def following(self) -> int:
        return 0 if self.lesson.step is None else self.lesson.step + 1

    @cached_property
    def round(self) -> Round | None:
        """Homework is only set in the lesson."""
        if not (self.step and self.step.kind in (Kind.TOGETHER, Kind.ROUND)):
            return None
        return Round.objects.filter(id=self.lesson.activity_id or "").first()

    @cached_property
    def deck(self) -> Deck | None:
        return Deck(self.round) if self.round and self.round.is_revealing else None

    @property
    def move(self) -> Move:
        if self.round and self.round.is_running:
            return Move.RESUME if self.round.is_paused else Move.CLOSE
        if self.round and not self.round.is_scored:
            return Move.WAIT
        if self.deck:
            return Move.REVEAL
        return Move.START if self.following < len(self.plan.steps) else Move.FINISH

    @property
    def mark(self) -> str:
        """A page sends this back, so that a button does only what it said, and only once."""
        slide = "{}-{}".format(*self.deck.place) if self.deck else ""
        return f"{self.lesson.version}-{self.move}-{slide}"


@writes
def go_on(teacher: Viewer, lesson_id: str, *, seen: str, others: Others) -> None:
    at = _as_seen(teacher, lesson_id, seen)
    match at.move, at.round:
        case Move.RESUME, Round(id=round_id):
            rounds.resume(lock_round(round_id), others)
        case Move.CLOSE, Round(id=round_id):
            rounds.close(lock_round(round_id))
        case Move.REVEAL, Round(id=round_id):
            leading.move(teacher, round_id, steps=1)
        case ((Move.START | Move.FINISH), _):
            _go(teacher, at, at.following, others)


@writes
def go_to(teacher: Viewer, lesson_id: str, place: int, *, seen: str, others: Others) -> None:
    """To skip or repeat. One past the last step is the end."""
    at = _as_seen(teacher, lesson_id, seen)
    if not 0 <= place <= len(at.plan.steps):
        raise Invalid(say("This lesson has no such step."))
    _go(teacher, at, place, others)


@writes
def leave(teacher: Viewer, lesson_id: str) -> None:
    """The class keeps its place, and what it is playing waits."""
    lesson = course.taught_lesson(teacher, lesson_id, lock=True)
    if lesson.began_at and not lesson.finished_at:
        _let_go(lesson.classroom_id, Others.SUSPEND)
        changes.show_on_wall(lesson.classroom_id, "")


def _as_seen(teacher: Viewer, lesson_id: str, seen: str) -> Position:
    at = Position(course.taught_lesson(teacher, lesson_id, lock=True))
    if at.lesson.finished_at or at.mark != seen:
        raise Stale(say("The lesson had already moved on. This is where it is now."))
    if at.lesson.classroom.archived:
        raise NotOpen(say("This class is archived. Bring it back in its settings to play again."))
    return at


def _go(teacher: Viewer, at: Position, place: int, others: Others) -> None:
    lesson, now = at.lesson, timezone.now()
    if at.round and (round := lock_round(at.round.id)).is_running:
        rounds.close(round)
    elif lesson.activity and lesson.activity.kind == exit_questions.KIND:
        exit_questions.close(lesson.activity)
    _let_go(lesson.classroom_id, others)
    plan = at.plan if lesson.began_at else _begin(at)
    if place == len(plan.steps):
        lesson.finished_at, lesson.activity = now, None
        changes.show_on_wall(lesson.classroom_id, "")
    else:
        lesson.step, lesson.step_began_at = place, now
        lesson.activity = starting.start(teacher, lesson, plan.steps[place])
    course.save(lesson)


def _let_go(class_id: str, others: Others) -> None:
    whereabouts.make_way(class_id, None, others)
    revealing.finish(class_id)


def _begin(at: Position) -> Plan:
    """With a copy of the patterns that its teachers' other classes have not had."""
    lesson = at.lesson
    had = Lesson.objects.filter(
        source=lesson.source, classroom__teachers__in=lesson.classroom.teachers.all()
    )
    plan = copy_for_class(at.plan, had.exclude(began_at=None).distinct().count(), translation)
    lesson.document, lesson.began_at = files.to_json(plan), timezone.now()
    return plan
