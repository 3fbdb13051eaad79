from random import Random

from celery import shared_task

from designer import solver
from designer.practice import dealing, hints, measuring, stock
from designer.rules.sheet import revealed
from designer.solver.ages import YOUNGEST, stage_of
from live import tasks, thinking
from live.thinking import IdleThought, UrgentThought


@shared_task(base=IdleThought)
def restock(level: int, tries: int, stage: int = YOUNGEST) -> None:
    """Measures one pattern, then goes to the back of the queue."""
    if not stock.is_short(stage, level):
        return
    if measured := thinking.think(measuring.measure_one, Random(), stage, level):
        stock.add(measured)
    if tries > 1:
        tasks.queue_once("designer.practice.tasks.restock", level, tries - 1, stage)


@shared_task(base=IdleThought)
def measure_level(round_id: str) -> None:
    """For a sheet that was dealt while the stock had nothing for its student."""
    if sheet := hints.practice_sheet(round_id):
        round, stage = sheet.round, stage_of(sheet.round.classroom.age)
        found = thinking.think(solver.difficulty, round.pattern, round.symbols, age=stage)
        dealing.record_level(round_id, found)


@shared_task(base=UrgentThought)
def find_hint(round_id: str, questions: int) -> None:
    sheet = hints.practice_sheet(round_id)
    # A newer question may have replaced the request, or an earlier run answered it.
    if sheet and len(sheet.questions) == questions and not hints.ready(sheet):
        known = revealed(sheet.play, sheet.round.pattern)
        hint = thinking.think(solver.hint, known, sheet.round.symbols)
        hints.record(round_id, hint, after=questions)
