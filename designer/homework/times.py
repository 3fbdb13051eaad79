"""A time on the class's wall clock, as a moment."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

USUAL_CLOSING = time(18)


def usual_closing(now: datetime, zone: ZoneInfo, *, days: int) -> datetime:
    """On the class's wall clock."""
    return datetime.combine(now.astimezone(zone).date() + timedelta(days=days), USUAL_CLOSING)


def moment(local: datetime, zone: ZoneInfo, *, late: bool) -> datetime:
    """When clocks go back a time comes twice: `late` picks the second, so that a deadline is never
    early. When they go forward, a skipped 01:30 is taken as what the clock then shows, 02:30."""
    first, second = (local.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    return max(first, second) if late else first
