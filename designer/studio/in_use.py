"""What a student who plays alone must not be shown."""

from classroom.models import Classroom
from designer.models.tables import Seat
from designer.patterns.fingerprint import fingerprint
from designer.studio.library import fingerprints_in_use


def class_fingerprints(classroom: Classroom) -> set[str]:
    """Of every pattern that the class has played, or may yet."""
    rounds = classroom.rounds.exclude(activity=None)
    seats = Seat.objects.filter(game__classroom=classroom).order_by()
    grids = {grid for rows in (rounds, seats) for grid in rows.values_list("pattern", flat=True)}
    return fingerprints_in_use(classroom).union(fingerprint(grid) for grid in grids if grid)
