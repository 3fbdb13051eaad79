from collections.abc import Sequence


def ranks(totals: Sequence[float]) -> list[int]:
    """The rank of each total, highest first. Equal totals share a rank: 1, 2, 2, 4."""
    first_place: dict[float, int] = {}
    for place, total in enumerate(sorted(totals, reverse=True), start=1):
        first_place.setdefault(total, place)
    return [first_place[total] for total in totals]
