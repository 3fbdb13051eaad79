from celery import shared_task

from designer.solver.ages import YOUNGEST
from designer.studio import judging
from live.thinking import Thought, UrgentThought


@shared_task(base=Thought)
def judge_pattern(person: str, grid: list[str], symbols: int, stage: int = YOUNGEST) -> None:
    judging.judge(judging.Request(person, tuple(grid), symbols, stage))


@shared_task(base=UrgentThought)
def judge_among_moves(person: str, grid: list[str], symbols: int, stage: int) -> None:
    judging.judge(judging.Request(person, tuple(grid), symbols, stage))
