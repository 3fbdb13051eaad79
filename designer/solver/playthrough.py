"""How the solver played a whole sheet, and how that is stored."""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from common import grids
from common.grids import Cell, Grid
from common.text import Text
from designer.rules.grid import CELLS, SIZE, parse_cell
from designer.solver.answers import Confidence

VERSION = 2
# Version 2 keeps a probability as its place in this list. It has each whole percentage, and the
# half of one that lies just short of a darker shade on the debrief's board.
PROBABILITIES = (*(percent / 100 for percent in range(101)), 0.147, 0.397, 0.647, 0.897)
_CODES = {probability: code for code, probability in enumerate(PROBABILITIES)}


@dataclass(frozen=True)
class Step:
    """A question, its answer, and what the solver thought once it had the answer."""

    cell: Cell
    answer: str
    guess: Grid
    confidence: Confidence  # `rounded`
    explanation: Text


@dataclass(frozen=True)
class Playthrough:
    steps: tuple[Step, ...]
    grid: Grid
    rule: Text
    score: int  # par

    def pack(self) -> bytes:
        """The version, then deflated: a line of JSON, the guesses, and their probabilities."""
        asked = [step.cell for step in self.steps]
        head = [
            " ".join(map(str, asked)),
            "".join(self.grid),
            self.score,
            [text.to_json() for text in (*(step.explanation for step in self.steps), self.rule)],
        ]
        hidden = [(self.steps[index], cell) for index, cell in _hidden(asked)]
        parts = (
            json.dumps(head, separators=(",", ":"), ensure_ascii=False).encode() + b"\n",
            "".join(grids.at(step.guess, cell) for step, cell in hidden).encode(),
            bytes(_CODES[step.confidence[cell.row][cell.col]] for step, cell in hidden),
        )
        # The parts share no alphabet, so each is shorter in a block of its own.
        packer = zlib.compressobj(9)
        blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in parts]
        return b"".join([bytes([VERSION]), *blocks, packer.flush()])

    @classmethod
    def unpack(cls, packed: bytes | memoryview) -> "Playthrough":
        if packed[0] != VERSION:
            raise ValueError(f"Cannot read a playthrough of version {packed[0]}.")
        head, _, rest = zlib.decompress(packed[1:]).partition(b"\n")
        names, marks, score, texts = json.loads(head)
        asked = [parse_cell(name) for name in names.split()]
        *ideas, rule = map(Text.from_json, texts)
        grid, half = grids.from_marks(marks, cols=SIZE), len(rest) // 2
        # A revealed cell is certain, and is the same in the grid that was handed in.
        guesses, sure = [list(marks) for _ in asked], [[1.0] * CELLS for _ in asked]
        thoughts = zip(_hidden(asked), rest[:half].decode(), rest[half:], strict=True)
        for (index, cell), mark, code in thoughts:
            place = cell.row * SIZE + cell.col
            guesses[index][place], sure[index][place] = mark, PROBABILITIES[code]
        steps = (
            Step(cell, grids.at(grid, cell), grids.from_marks(guess, cols=SIZE), _rows(each), idea)
            for cell, guess, each, idea in zip(asked, guesses, sure, ideas, strict=True)
        )
        return cls(tuple(steps), grid, rule, score)

    @classmethod
    def from_version_1(cls, stored: Mapping[str, Any]) -> "Playthrough":
        steps = (
            Step(
                parse_cell(step["cell"]),
                step["answer"],
                tuple(step["guess"]),
                rounded(step["confidence"]),
                Text.from_json(step["explanation"]["text"]),
            )
            for step in stored["steps"]
        )
        rule = Text.from_json(stored["rule"])
        return cls(tuple(steps), tuple(stored["grid"]), rule, stored["score"])


def rounded(confidence: Sequence[Sequence[float]]) -> Confidence:
    """To `PROBABILITIES`, without changing what the debrief shows."""
    return tuple(tuple(map(_rounded, row)) for row in confidence)


@cache
def _rounded(probability: float) -> float:
    percent = round(100 * probability)
    if probability < percent / 100 and percent in (15, 40, 65, 90):
        return (10 * percent - 3) / 1000
    return percent / 100


def _hidden(asked: Sequence[Cell]) -> Iterator[tuple[int, Cell]]:
    """Each cell, with the index of each step after which it was still hidden."""
    revealed_by = {cell: index for index, cell in enumerate(asked)}
    for place in range(CELLS):
        cell = Cell(*divmod(place, SIZE))
        for index in range(revealed_by.get(cell, len(asked))):
            yield index, cell


def _rows(values: Sequence[float]) -> Confidence:
    return tuple(tuple(values[start : start + SIZE]) for start in range(0, CELLS, SIZE))
