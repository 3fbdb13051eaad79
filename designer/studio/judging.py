"""How hard a pattern that someone is designing will be for a class.

A verdict and the solver's moves, but for its openings, are kept for their asker alone. If they were
shared, an answer that came at once would tell a student that they had hit on the very grid that the
teacher had judged.
"""

from dataclasses import dataclass
from typing import Any

from django.core.cache import cache

from common.grids import Grid
from common.refusals import NotOpen
from common.text import say
from designer import solver
from designer.models.rounds import Round, Sheet
from live import tasks, thinking

VERDICT_SECONDS = 3600
# Bots' moves go first, and can fill the queue. So once no verdict has been worked on for this
# long, those that are asked for again line up among the moves, until one of them begins.
PASSED_OVER_SECONDS = 1
LONGEST_TURN_SECONDS = 10  # In case the worker dies.
HAD_A_TURN = "difficulty:had-a-turn"


@dataclass(frozen=True)
class Request:
    person: str
    grid: Grid
    symbols: int
    stage: int

    @property
    def verdict_key(self) -> str:
        return f"difficulty:2:{self.person}:{self.stage}:{self.symbols}:{''.join(self.grid)}"

    @property
    def moves_key(self) -> str:
        return f"difficulty:moves:2:{self.person}:{self.symbols}"

    @property
    def latest_key(self) -> str:
        return f"difficulty:latest:{self.person}"

    @property
    def is_latest(self) -> bool:
        return bool(cache.get(self.latest_key) == self.verdict_key)


def verdict(request: Request) -> dict[str, Any] | None:
    """None while the solver is thinking: ask again."""
    if _is_guessing(request.person):
        raise NotOpen(say("The machine will try your patterns once you have handed in your sheet."))
    found: dict[str, Any] | None = cache.get(request.verdict_key)
    is_passed_over = request.is_latest and not cache.has_key(HAD_A_TURN)
    cache.set(request.latest_key, request.verdict_key, VERDICT_SECONDS)
    if found is None:
        name = "judge_among_moves" if is_passed_over else "judge_pattern"
        task = f"designer.studio.tasks.{name}"
        tasks.queue_once(task, request.person, request.grid, request.symbols, request.stage)
    return found


def _is_guessing(person: str) -> bool:
    """On a sheet that counts. A verdict on a guess at it would be the solver's help."""
    sheets = Sheet.objects.filter(
        student=person,
        handed_in=False,
        round__status__in=Round.RUNNING,
        round__activity__counts=True,
    )
    return any(sheet.questions for sheet in sheets)


def judge(request: Request) -> None:
    if not request.is_latest or cache.has_key(request.verdict_key):
        return
    # Until it asks for a cell that was repainted, the solver plays as it did the last time.
    recalled = cache.get(request.moves_key)
    grid, symbols = request.grid, request.symbols
    cache.set(HAD_A_TURN, True, LONGEST_TURN_SECONDS)
    found = thinking.think(solver.difficulty, grid, symbols, recalled, request.stage)
    cache.set(HAD_A_TURN, True, PASSED_OVER_SECONDS)
    cache.set(request.moves_key, found.moves, VERDICT_SECONDS)
    stored = {
        "level": found.level,
        "estimate": found.estimate,
        "par": found.par,
        "guessable": found.guessable,
        "rule": found.rule.to_json(),
    }
    cache.set(request.verdict_key, stored, VERDICT_SECONDS)
