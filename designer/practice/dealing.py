"""Dealing a student a practice sheet."""

from random import Random

from django.db.models import QuerySet
from django.utils import translation

from classroom import lookups
from classroom.models import Student
from designer.models.practice import Practice, StockPattern
from designer.models.rounds import Round, Sheet
from designer.patterns.fingerprint import fingerprint
from designer.patterns.pattern import ReadyMade
from designer.practice import measuring, stock
from designer.practice.levels import LEVELS, Attempt, next_level
from designer.rounds.starting import make_round
from designer.rounds.storing import lock_round
from designer.solver import Difficulty
from designer.solver.ages import stage_of
from designer.studio.in_use import class_fingerprints
from live import pushes, tasks
from live.viewers import Viewer
from live.writer import writes

RECENT = 40


def scored_sheets(student_id: str) -> QuerySet[Sheet]:
    """A student's marked practice, newest first."""
    sheets = Sheet.objects.filter(student=student_id, round__practice__isnull=False)
    marked = sheets.exclude(score=None).select_related("round__practice")
    return marked.order_by("-round__created_at")


def unfinished(student_id: str) -> QuerySet[Practice]:
    return Practice.objects.filter(
        round__sheets__student=student_id, round__status__in=Round.RUNNING
    )


def suggested_level(student_id: str) -> int:
    # By the level aimed at, or patterns that came out easier would hold a student back.
    sheets = scored_sheets(student_id).filter(round__practice__guided=False)[:2]
    return next_level([_attempt(sheet) for sheet in sheets])


def _attempt(sheet: Sheet) -> Attempt:
    practice = sheet.round.practice
    # An earlier release measured a level and kept no estimate.
    is_old = practice.level is not None and practice.estimate is None
    return Attempt(practice.aim, sheet.score or 0, sheet.round.par if is_old else practice.estimate)


def deal(viewer: Viewer, *, level: int | None = None, guided: bool = False) -> Round:
    """It takes the place of a sheet that was left unfinished."""
    student = lookups.own_seat(viewer)
    stage = stage_of(student.classroom.age)
    aim = LEVELS[0] if guided else level or suggested_level(student.id)
    practice = Practice(guided=guided, aim=aim, chosen=level is not None)
    avoid = _patterns_to_avoid(student, recent=0 if guided else RECENT)
    stocked = None if guided else stock.take(stage, aim, avoid=avoid)
    pattern = stock.ready_made(stocked) if stocked else _generated(practice, stage, avoid)
    round = _open(student, practice, pattern, stocked)
    stock.top_up(stage, aim)
    return round


def _patterns_to_avoid(student: Student, *, recent: int) -> set[str]:
    practised = Round.objects.filter(mode=Round.Mode.PRACTICE, sheets__student=student)
    latest = practised.order_by("-created_at").values_list("pattern", flat=True)[:recent]
    return class_fingerprints(student.classroom).union(map(fingerprint, latest))


@writes
def _open(
    student: Student, practice: Practice, pattern: ReadyMade, stocked: StockPattern | None
) -> Round:
    classroom = lookups.lock_class(student.classroom_id)
    for left in unfinished(student.id):
        _discard(left.round_id)
    practice.round = round = make_round(
        classroom,
        pattern.as_pattern(translation),
        activity=None,
        players=[student],
        mode=Round.Mode.PRACTICE,
        par=stocked.par if stocked else None,
    )
    if stocked:
        practice.level, practice.estimate = stocked.level, stocked.estimate
    else:
        tasks.queue("designer.practice.tasks.measure_level", round.id)
    practice.save()
    return round


def _generated(practice: Practice, stage: int, avoid: set[str]) -> ReadyMade:
    rng = Random()
    guided = measuring.short_stripes(rng, avoid) if practice.guided else None
    return guided or measuring.generate(rng, stage, practice.aim, avoid)


def _discard(round_id: str) -> None:
    round = lock_round(round_id)
    if round.is_running:  # It may have been handed in on another screen just now.
        round.delete()
        pushes.changed("rounds", round_id)


@writes
def record_level(round_id: str, found: Difficulty) -> None:
    Practice.objects.filter(round=round_id).update(level=found.level, estimate=found.estimate)
