"""The coach's notes on a sheet, and how they are stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from common.grids import Cell
from common.text import Text
from designer.rules.grid import parse_cell
from designer.solver.answers import Explanation

VERSION = 1


@dataclass(frozen=True)
class CoachStep:
    """One ask. What is alive, and the score, are as they stood after its answer."""

    cells: tuple[Cell, ...]
    alive: int  # how many rules fit every revealed cell
    explanations: tuple[Explanation, ...]
    bits: float  # how much the answer told: each bit halves the possibilities
    told_nothing: bool
    better: Cell | None
    score_if_stopped: int  # had the solver filled in the rest
    text: Text

    def to_json(self) -> dict[str, Any]:
        return {
            "cells": [str(cell) for cell in self.cells],
            "alive": self.alive,
            "explanations": [each.to_json() for each in self.explanations],
            "bits": self.bits,
            "told_nothing": self.told_nothing,
            "better": None if self.better is None else str(self.better),
            "score_if_stopped": self.score_if_stopped,
            "text": self.text.to_json(),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "CoachStep":
        return cls(
            tuple(parse_cell(name) for name in stored["cells"]),
            stored["alive"],
            tuple(Explanation.from_json(each) for each in stored["explanations"]),
            stored["bits"],
            stored["told_nothing"],
            stored["better"] and parse_cell(stored["better"]),
            stored["score_if_stopped"],
            Text.from_json(stored["text"]),
        )


@dataclass(frozen=True)
class Coaching:
    steps: tuple[CoachStep, ...]
    told_most: int | None  # an index into `steps`
    stop_after: int | None  # how many asks were enough, if the player made more
    summary: Text

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "steps": [step.to_json() for step in self.steps],
            "told_most": self.told_most,
            "stop_after": self.stop_after,
            "summary": self.summary.to_json(),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Coaching":
        if stored["version"] != VERSION:
            raise ValueError(f"Cannot read coaching of version {stored['version']}.")
        steps = tuple(CoachStep.from_json(step) for step in stored["steps"])
        summary = Text.from_json(stored["summary"])
        return cls(steps, stored["told_most"], stored["stop_after"], summary)
