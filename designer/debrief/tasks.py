from celery import shared_task
from django.core.cache import cache

from designer import solver
from designer.debrief import coaching, par, theory_names
from designer.debrief.deck import Deck
from designer.models.rounds import Round, Sheet
from designer.rounds import storing
from designer.solver.ages import stage_of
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
    scored = Sheet.objects.filter(round__status=Round.Status.SCORED)
    sheet = scored.select_related("round__classroom").filter(id=sheet_id).first()
    if sheet and not coaching.is_coached(sheet_id):
        round, age = sheet.round, stage_of(sheet.round.classroom.age)
        played = solver.PlayedSheet(sheet.play, sheet.handed_in, sheet.gave_up, sheet.changed_mind)
        notes = thinking.think(solver.coach, round.pattern, round.symbols, played, age)
        coaching.record(sheet_id, notes)


@shared_task(base=Thought)
def name_theories(round_id: str) -> None:
    round = storing.load(round_id)
    if not (round and round.is_scored):
        return
    theories = [each.grid for each in Deck(round).rivals.theories]
    if not theory_names.kept_for(round_id).keys() >= set(map("".join, theories)):
        names = thinking.think(solver.name_ideas, theories)
        theory_names.record(round_id, dict(zip(theories, names, strict=True)))
