"""The ages at which the pupil learns something new. A web process reads these."""

STAGES = (9, 10, 12, 14)
YOUNGEST = STAGES[0]
EXPERT = 99  # Knows every idea.


def stage_of(age: int | None) -> int:
    """A class whose age is not known is taken for the youngest."""
    return max((stage for stage in STAGES if stage <= (age or 0)), default=YOUNGEST)
