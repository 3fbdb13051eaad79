"""The sheet that the coach is shown, its notes, and how they are stored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from common.grids import Cell
from common.text import Text
from designer.rules.grid import parse_cell
from designer.rules.sheet import Play
from designer.solver.answers import Explanation

VERSION = 2


@dataclass(frozen=True)
class PlayedSheet:
    play: Play
    handed_in: bool = True
    gave_up: bool = False
    changed_mind: bool = False  # as the award has it, which saw guesses that are since gone


@dataclass(frozen=True)
class CoachStep:
    """One question. The figures are as they stood after its answer."""

    cells: tuple[Cell, ...]
    alive: int  # how many rules fit every revealed cell
    explanations: tuple[Explanation, ...]
    bits: float  # how much the answer told: each bit halves the possibilities
    told_nothing: bool  # never so of a question with a prediction
    better: Cell | None
    score_if_stopped: int  # had the solver filled in the rest
    text: Text
    idea: Text | None = None  # that its predictions seem to have come from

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
            "idea": self.idea and self.idea.to_json(),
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
            _text(stored.get("idea")),
        )


@dataclass(frozen=True)
class Coaching:
    """Version 1 has only the first four fields."""

    steps: tuple[CoachStep, ...]
    told_most: int | None  # an index into `steps`
    stop_after: int | None  # how many questions were enough, if the player asked more
    summary: Text  # how the sheet came out
    story: tuple[Text, ...] = ()  # how it got there
    best_test: int | None = None  # an index into `steps`
    idea: Text | None = None  # that a wrong sheet fits
    lesson: Text | None = None  # what would have shown a wrong sheet to be wrong
    telling_cell: Cell | None = None  # the one that `lesson` names
    advice: Text | None = None  # the one thing to try next
    version: int = VERSION

    @property
    def is_current(self) -> bool:
        return self.version == VERSION

    def to_json(self) -> dict[str, Any]:
        return {
            "version": self.version,
            "steps": [step.to_json() for step in self.steps],
            "told_most": self.told_most,
            "stop_after": self.stop_after,
            "summary": self.summary.to_json(),
            "story": [each.to_json() for each in self.story],
            "best_test": self.best_test,
            "idea": self.idea and self.idea.to_json(),
            "lesson": self.lesson and self.lesson.to_json(),
            "telling_cell": None if self.telling_cell is None else str(self.telling_cell),
            "advice": self.advice and self.advice.to_json(),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Coaching":
        if stored["version"] not in (1, VERSION):
            raise ValueError(f"Cannot read coaching of version {stored['version']}.")
        cell = stored.get("telling_cell")
        return cls(
            tuple(CoachStep.from_json(step) for step in stored["steps"]),
            stored["told_most"],
            stored["stop_after"],
            Text.from_json(stored["summary"]),
            tuple(map(Text.from_json, stored.get("story", ()))),
            stored.get("best_test"),
            _text(stored.get("idea")),
            _text(stored.get("lesson")),
            parse_cell(cell) if cell else None,
            _text(stored.get("advice")),
            stored["version"],
        )


def _text(stored: Mapping[str, Any] | None) -> Text | None:
    return Text.from_json(stored) if stored else None
