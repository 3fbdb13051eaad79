from celery import shared_task
from django.core.cache import cache

from designer import solver
from designer.debrief import coaching, par
from designer.models.debrief import CoachNotes
from designer.models.rounds import Round, Sheet
from live import tasks, thinking
from live.thinking import IdleThought, Thought

PAR_TASK = "designer.debrief.tasks.find_par"
PARS_A_SWEEP = 3
FAILED = "rounds-without-par"
RETRY_SECONDS = 600


@tasks.chore()
def find_rounds_without_par() -> None:
    if Round.objects.filter(status=Round.Status.SCORED, par=None).exists():
        tasks.queue_once(PAR_TASK, PARS_A_SWEEP)


@shared_task(base=IdleThought)
def find_par(rounds: int) -> None:
    """Plays one round, then goes to the back of the queue: a hint waits for one play at most."""
    failed: list[str] = cache.get(FAILED, [])
    round = par.next_owed(skipping=failed)
    if round:
        try:
            played = thinking.think(solver.play, round.pattern, round.symbols, round.given)
            par.record(round.id, played)
        except Exception:
            cache.set(FAILED, [*failed, round.id], RETRY_SECONDS)  # It must not hold up the rest.
            raise
    if round and rounds > 1:
        tasks.queue_once(PAR_TASK, rounds - 1)


@shared_task(base=Thought)
def coach_sheet(sheet_id: int) -> None:
    scored = Sheet.objects.filter(round__status=Round.Status.SCORED).select_related("round")
    sheet = scored.filter(id=sheet_id).first()
    if sheet and not CoachNotes.objects.filter(sheet=sheet).exists():
        pattern, symbols = sheet.round.pattern, sheet.round.symbols
        notes = thinking.think(solver.coach, pattern, symbols, sheet.questions, sheet.given)
        coaching.record(sheet_id, notes)
