"""Beginning each kind of step. These need the class locked, and nothing else being played."""

from collections.abc import Callable
from random import SystemRandom

from django.urls import reverse
from django.utils import timezone

from classroom import changes, games
from classroom.models import Activity
from common.refusals import NotFound, NotOpen
from common.text import say
from designer.homework.running import set_homework
from designer.homework.times import moment, usual_closing
from designer.models.plans import Lesson
from designer.models.rounds import Round
from designer.plans import exit_questions
from designer.plans.plan import Kind, Step
from designer.rounds.starting import start_class_round
from designer.rules.given import head_start
from designer.tables import starting as tables
from designer.tables.bot_seats import USUAL_STRENGTH
from designer.tables.splitting import SMALLEST, split
from designer.together import starting as together
from live import presence
from live.viewers import Viewer

RESULTS_SECONDS = 60

_rng = SystemRandom()


def start(teacher: Viewer, lesson: Lesson, step: Step) -> Activity | None:
    """Answers with the activity, if there is one for the whole class."""
    changes.show_on_wall(lesson.classroom_id, reverse("lesson-wall", args=[lesson.id]))
    return _STARTS[step.kind](teacher, lesson, step)


def _together(teacher: Viewer, lesson: Lesson, step: Step) -> Activity | None:
    assert step.pattern
    given = head_start(step.given, _rng)
    return together.start(teacher, lesson.classroom_id, step.pattern, given=given).activity


def _round(teacher: Viewer, lesson: Lesson, step: Step) -> Activity | None:
    assert step.pattern
    classroom = lesson.classroom
    seen = classroom.rounds.filter(pattern=step.pattern.grid, created_at__gte=lesson.began_at)
    is_repeat = seen.filter(mode=Round.Mode.CLASS).exclude(sheets=None).exists()
    return start_class_round(
        teacher,
        classroom.id,
        step.pattern,
        seconds=step.timer * 60 or None,
        needs_rule=step.needs_rule,
        counts=not (step.warm_up or is_repeat),
        given=head_start(step.given, _rng),
        paced=classroom.paces_reveals,
        in_teams=step.in_teams,
    ).activity


def _tables(teacher: Viewer, lesson: Lesson, step: Step) -> None:
    admitted = lesson.classroom.students.admitted().values_list("id", flat=True)
    if not (present := sorted(presence.present(admitted))):
        raise NotOpen(say("No student is connected. Wait for them, or skip this step."))
    _rng.shuffle(present)
    plans = [
        tables.Plan(table, [USUAL_STRENGTH] * (SMALLEST - len(table)))
        for table in split(present, size=step.table_size)
    ]
    options = tables.Options(
        symbols=step.symbols,
        design_seconds=step.design_minutes * 60,
        round_seconds=step.round_minutes * 60,
        results_seconds=RESULTS_SECONDS,
    )
    tables.start_tables(teacher, lesson.classroom_id, plans, options, wall=True)


def _match(teacher: Viewer, lesson: Lesson, step: Step) -> None:
    try:
        pairing = games.named(step.game).pairing
    except NotFound:
        pairing = None
    if pairing is None:
        raise NotOpen(
            say("This site has no matches of “%(game)s”. Skip this step.", game=step.game)
        )
    pairing.start(teacher, lesson.classroom_id)


def _homework(teacher: Viewer, lesson: Lesson, step: Step) -> Activity | None:
    assert step.pattern
    zone = lesson.classroom.zone
    return set_homework(
        teacher,
        lesson.classroom_id,
        step.pattern,
        closes=moment(usual_closing(timezone.now(), zone, days=step.days), zone, late=True),
        disguised=step.own_copies,
        needs_rule=step.needs_rule,
    ).activity


_STARTS: dict[Kind, Callable[[Viewer, Lesson, Step], Activity | None]] = {
    Kind.TOGETHER: _together,
    Kind.ROUND: _round,
    Kind.TABLES: _tables,
    Kind.MATCH: _match,
    Kind.DISCUSSION: lambda teacher, lesson, step: None,
    Kind.EXIT_QUESTION: lambda _, lesson, step: exit_questions.ask(lesson.classroom, step.question),
    Kind.HOMEWORK: _homework,
}
