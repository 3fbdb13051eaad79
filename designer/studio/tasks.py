from celery import shared_task

from designer.studio import judging


@shared_task(thinks=True)
def judge_pattern(person: str, grid: list[str], symbols: int) -> None:
    judging.judge(judging.Request(person, tuple(grid), symbols))
