from celery import shared_task

from designer.studio import judging
from live import thinking


@shared_task(queue=thinking.QUEUE)
def judge_pattern(person: str, grid: list[str], symbols: int) -> None:
    judging.judge(judging.Request(person, tuple(grid), symbols))
