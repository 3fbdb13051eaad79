"""Measured patterns that wait to be dealt, and are replaced once they have been.

Each of the pupil's stages has its own shelves, which the classes of that age share.
"""

from collections.abc import Container

from django.db.models import F, Q

from common.text import Text
from designer.models.practice import StockPattern
from designer.patterns.fingerprint import fingerprint
from designer.patterns.pattern import ReadyMade
from designer.practice.measuring import Measured
from live.tasks import queue_once
from live.writer import writes

FORMAT = 1
KEPT_A_LEVEL = 12
FRESH_A_LEVEL = 3
# A level may be rare, so one request to restock it makes only so many tries.
TRIES = 8


@writes
def take(stage: int, level: int, *, avoid: Container[str]) -> StockPattern | None:
    """In a rush, several students get one pattern before anyone gets the wrong level. The next
    level, easier before harder, is better than a pattern that has not been measured at all."""
    levels = (level, level - 1, level + 1)
    stocked = StockPattern.objects.filter(stage=stage, level__in=levels).order_by("dealt", "id")
    shelf = sorted(stocked, key=lambda each: levels.index(each.level))
    found = next((each for each in shelf if each.fingerprint not in avoid), None)
    if found:
        StockPattern.objects.filter(id=found.id).update(dealt=F("dealt") + 1)
    return found


def ready_made(stocked: StockPattern) -> ReadyMade:
    title, rule = (Text.from_json(stocked.words[part]) for part in ("title", "rule"))
    return ReadyMade(stocked.pattern, stocked.symbols, title, rule)


def is_short(stage: int, level: int) -> bool:
    return StockPattern.objects.filter(stage=stage, level=level, dealt=0).count() < FRESH_A_LEVEL


def top_up(stage: int, level: int) -> None:
    if is_short(stage, level):
        queue_once("designer.practice.tasks.restock", level, TRIES, stage)


@writes
def add(measured: Measured) -> None:
    pattern = measured.pattern
    words = {"version": FORMAT, "title": pattern.title.to_json(), "rule": pattern.rule.to_json()}
    StockPattern.objects.get_or_create(
        fingerprint=fingerprint(pattern.grid),
        stage=measured.stage,
        defaults={
            "pattern": pattern.grid,
            "symbols": pattern.symbols,
            "words": words,
            "level": measured.level,
            "estimate": measured.estimate,
            "par": measured.par,
        },
    )
    shelf = StockPattern.objects.filter(stage=measured.stage, level=measured.level)
    worn = list(shelf.order_by("dealt", "-id").values_list("id", flat=True)[KEPT_A_LEVEL:])
    # What an earlier release stocked has the expert's level, which suits no age.
    StockPattern.objects.filter(Q(id__in=worn) | Q(stage=None)).delete()
