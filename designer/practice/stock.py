"""Measured patterns that wait to be dealt, and are replaced once they have been."""

from collections.abc import Container

from django.db.models import F

from common.text import Text
from designer.models.practice import StockPattern
from designer.patterns.fingerprint import fingerprint
from designer.patterns.pattern import ReadyMade
from designer.practice.levels import LEVELS
from designer.practice.measuring import Measured
from live.tasks import queue_once
from live.writer import writes

FORMAT = 1
KEPT_A_LEVEL = 12
FRESH_A_LEVEL = 3
# A level may be rare, so one request to restock it makes only so many tries.
TRIES = 8


@writes
def take(level: int, *, avoid: Container[str]) -> StockPattern | None:
    """In a rush, several students get one pattern before anyone gets the wrong level. The next
    level is better than a pattern that has not been measured at all."""
    levels = (level, level + 1 if level < LEVELS[-1] else level - 1)
    stocked = StockPattern.objects.filter(level__in=levels).order_by("dealt", "id")
    shelf = sorted(stocked, key=lambda each: each.level != level)
    found = next((each for each in shelf if each.fingerprint not in avoid), None)
    if found:
        StockPattern.objects.filter(id=found.id).update(dealt=F("dealt") + 1)
    return found


def ready_made(stocked: StockPattern) -> ReadyMade:
    title, rule = (Text.from_json(stocked.words[part]) for part in ("title", "rule"))
    return ReadyMade(stocked.pattern, stocked.symbols, title, rule)


def is_short(level: int) -> bool:
    return StockPattern.objects.filter(level=level, dealt=0).count() < FRESH_A_LEVEL


def top_up(level: int) -> None:
    if is_short(level):
        queue_once("designer.practice.tasks.restock", level, TRIES)


@writes
def add(measured: Measured) -> None:
    pattern = measured.pattern
    words = {"version": FORMAT, "title": pattern.title.to_json(), "rule": pattern.rule.to_json()}
    StockPattern.objects.get_or_create(
        fingerprint=fingerprint(pattern.grid),
        defaults={
            "pattern": pattern.grid,
            "symbols": pattern.symbols,
            "words": words,
            "level": measured.level,
            "par": measured.par,
        },
    )
    shelf = StockPattern.objects.filter(level=measured.level).order_by("dealt", "-id")
    worn = list(shelf.values_list("id", flat=True)[KEPT_A_LEVEL:])
    StockPattern.objects.filter(id__in=worn).delete()
