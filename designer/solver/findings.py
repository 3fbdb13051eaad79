"""What the coach finds on a sheet, before any of it is put into words."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from common import grids
from common.grids import EMPTY, Cell, Grid
from common.text import Text
from designer.solver.notes import PlayedSheet

# The player could hardly have expected anything else of an answer that was this likely.
SURE = 0.9


@dataclass(frozen=True)
class Answer:
    cell: Cell
    mark: str
    predicted: str  # `EMPTY` also on a sheet from before predictions were kept
    chance: float  # that the pupil gave this answer beforehand


@dataclass(frozen=True)
class Asked:
    number: int  # from 1
    answers: tuple[Answer, ...]
    is_blind: bool  # No cell was showing yet, so there was no idea to test.

    @property
    def predicted(self) -> list[Answer]:
        return [each for each in self.answers if each.predicted != EMPTY]

    @property
    def surprises(self) -> list[Answer]:
        return [each for each in self.predicted if each.predicted != each.mark]

    @property
    def is_test(self) -> bool:
        return bool(self.predicted) and not self.is_blind

    @property
    def was_sure(self) -> bool:
        return all(each.chance >= SURE for each in self.answers)


@dataclass(frozen=True)
class Findings:
    sheet: PlayedSheet
    pattern: Grid
    asked: tuple[Asked, ...]
    idea: Text | None = None  # that the guesses of a wrong sheet follow
    is_right_idea: bool = False  # The pattern follows it too.
    clashes: tuple[Cell, ...] = ()  # revealed cells that break it
    slipped: bool = False  # A guess or two are wrong, and spoil a rule that the rest keep.

    @cached_property
    def wrong(self) -> list[Cell]:
        guesses = grids.cells(self.sheet.play.guesses)
        return [cell for cell, mark in guesses if mark not in (EMPTY, grids.at(self.pattern, cell))]

    @property
    def right(self) -> int:
        return self.sheet.play.filled - len(self.wrong)

    @property
    def empty(self) -> int:
        return self.sheet.play.best_score_open - self.sheet.play.filled

    @property
    def tests(self) -> list[Asked]:
        return [each for each in self.asked if each.is_test]

    @property
    def passed(self) -> list[Asked]:
        """The tests since the last surprise."""
        last = max((each.number for each in self.tests if each.surprises), default=0)
        return [each for each in self.tests if each.number > last]

    @property
    def changed_mind(self) -> bool:
        surprised = any(each.surprises for each in self.tests)
        moved_on = self.sheet.changed_mind or bool(self.passed)
        return surprised and moved_on and not self.ignored_surprise

    @property
    def best_test(self) -> Asked | None:
        """The first surprise, or else the prediction that was likeliest to fail."""

        def chance(test: Asked) -> float:
            return min(each.chance for each in test.predicted)

        surprising = (each for each in self.tests if each.surprises)
        return next(surprising, None) or min(self.tests, key=chance, default=None)

    @property
    def ignored_surprise(self) -> Cell | None:
        """One that ruled out the idea which the guesses still follow."""
        surprises = (each.cell for test in self.tests for each in test.surprises)
        return next((cell for cell in surprises if cell in self.clashes), None)

    @property
    def tests_of_its_idea(self) -> list[Asked]:
        """The latest ones, as far back as they went as the guesses' idea would have them go."""

        def agrees(answer: Answer) -> bool:
            return (answer.predicted != answer.mark) == (answer.cell in self.clashes)

        latest = reversed(self.tests if self.idea else [])
        return list(takewhile(lambda test: all(map(agrees, test.predicted)), latest))

    @property
    def telling_cell(self) -> Cell | None:
        """What showed, or would have shown, that the guesses were wrong."""
        if self.clashes:
            return self.ignored_surprise or self.clashes[0]
        return max(self.wrong, key=self.steps_from_a_clue, default=None)

    def steps_from_a_clue(self, cell: Cell) -> int:
        seen = self.sheet.play.seen
        steps = (max(abs(cell.row - each.row), abs(cell.col - each.col)) for each in seen)
        return min(steps, default=0)
