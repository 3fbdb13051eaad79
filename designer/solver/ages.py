"""The ages at which the pupil learns something new. A web process reads these."""

STAGES = (9, 10, 12, 14)
YOUNGEST = STAGES[0]
# The pupil's lowest score at levels 1 to 4.
LEAST_SCORES = (24, 18, 12, 5)


def stage_of(age: int | None) -> int:
    """A class whose age is not known is taken for the youngest."""
    return max((stage for stage in STAGES if stage <= (age or 0)), default=YOUNGEST)


def level_of(estimate: int) -> int:
    """From 1, the easiest, to 5, by the pupil's score."""
    return 1 + sum(estimate < least for least in LEAST_SCORES)
