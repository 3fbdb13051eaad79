"""The sections of a list, and who is in which."""

import re
from collections.abc import Iterable

from classroom.rosters.non_students import PLACEHOLDER
from classroom.rosters.roster import Listed

# Canvas writes "7A, 7B, and 7C", and Moodle "7A, 7B" or "[7A][7B]".
_BETWEEN = re.compile(r",? (?:and|y|und|et|&) |[,;|\[\]]")


class Sections:
    """A cell names several only if each stands alone on another row: "Art and Design" is one."""

    def __init__(self, students: Iterable[Listed]) -> None:
        self._spelled: dict[str, str] = {}
        for each in students:
            if (cell := each.ids.section) and not PLACEHOLDER.fullmatch(cell):
                self._spelled.setdefault(cell.casefold(), cell)
        self.names = sorted(
            {name for cell in self._spelled.values() for name in self.of(cell)}, key=_by_number
        )

    def __len__(self) -> int:
        return len(self.names)

    def of(self, cell: str) -> list[str]:
        """Those that a cell names, each as the list first spells it. It may name none."""
        parts = [part.strip().casefold() for part in _BETWEEN.split(cell) if part.strip()]
        if not (parts and all(part in self._spelled for part in parts)):
            parts = [cell.casefold()]
        return [self._spelled[part] for part in dict.fromkeys(parts) if part in self._spelled]


def _by_number(name: str) -> str:
    """Period 2 comes before Period 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(10), name.casefold())
