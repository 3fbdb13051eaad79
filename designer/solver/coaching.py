"""Looks back over a sheet once the round is over, through the eyes of a pupil of its age."""

from collections.abc import Sequence
from dataclasses import replace
from math import log2

from common import grids
from common.grids import Cell, Grid
from common.text import Text
from designer.rules.grid import BLANK, parse_pattern
from designer.rules.sheet import answer
from designer.solver import remarks
from designer.solver.belief import believe
from designer.solver.decisions import Question, questions, worth_asking
from designer.solver.findings import SURE, Answer, Asked, Findings
from designer.solver.naming import Reading, broken_at
from designer.solver.notes import Coaching, CoachStep, PlayedSheet
from designer.solver.playing import reveal, score

# Another question is only called better when it has this much more merit: about half a bit.
CLEARLY_BETTER = 3.5
# A prediction comes early, so the idea behind it is named on less evidence, and as a question.
HUNCH_ORDER, HUNCH_WEIGHT = 1, 0.4
# An answer rules an idea out if it leaves it this many times less support.
RULED_OUT = 50
MOST_SLIPS = 2
# Wrong cells are slips if the pattern shows this many more bits of order than the sheet.
SPOILED = 4


def coach(pattern: Grid, symbols: int, sheet: PlayedSheet, age: int) -> Coaching:
    """One step for each question, in the order in which the player asked them."""
    pattern, play = parse_pattern(pattern, symbols=symbols), sheet.play
    known = reveal(BLANK, pattern, play.given)
    belief = believe(known, symbols, age)
    open_questions = questions(belief)
    asked: list[Asked] = []
    steps: list[CoachStep] = []
    could_stop = []
    for number, cells in enumerate(play.questions, 1):
        before, better = known, _better(open_questions, cells)
        answers, bits = [], 0.0
        for cell in cells:
            mark, predicted = grids.at(pattern, cell), grids.at(play.predictions, cell)
            answers.append(Answer(cell, mark, predicted, belief.probability(cell, mark)))
        for each in answers:
            bits -= log2(belief.probability(each.cell, each.mark))
            known = reveal(known, pattern, [each.cell])
            belief = believe(known, symbols, age)
        this, open_questions = Asked(number, tuple(answers), before == BLANK), questions(belief)
        steps.append(
            CoachStep(
                cells=tuple(cells),
                alive=belief.alive,
                explanations=belief.explanations,
                bits=round(bits, 2),
                told_nothing=this.was_sure and not this.predicted,
                better=None if this.predicted else better,
                score_if_stopped=score(belief.guess, known, pattern),
                text=remarks.on_question(this, asked),
                idea=_idea_tested(this, before, age),
            )
        )
        asked.append(this)
        if not worth_asking(open_questions):
            could_stop.append(number)

    found = _with_idea(Findings(sheet, pattern, tuple(asked)))
    for test in found.tests_of_its_idea:
        steps[test.number - 1] = replace(steps[test.number - 1], idea=found.idea)
    lesson = remarks.lesson(found)
    return Coaching(
        steps=tuple(steps),
        told_most=max(range(len(steps)), key=lambda n: steps[n].bits, default=None),
        stop_after=_enough(found, steps, could_stop),
        summary=remarks.outcome(found),
        story=remarks.story(found),
        best_test=found.best_test.number - 1 if found.best_test else None,
        idea=found.idea,
        lesson=lesson,
        telling_cell=found.telling_cell if lesson else None,
        advice=remarks.advice(found),
    )


def _better(open_questions: list[Question], cells: Sequence[Cell]) -> Cell | None:
    worthwhile = worth_asking(open_questions)
    asked = [question.merit for question in open_questions if question.cell in cells]
    if worthwhile and asked and worthwhile[0].merit > max(asked) + CLEARLY_BETTER:
        return worthwhile[0].cell
    return None


def _idea_tested(asked: Asked, known: Grid, age: int) -> Text | None:
    """A likely rule that gives the predictions, so that other answers would have ruled it out."""
    if not asked.is_test:
        return None
    predicted = {each.cell: each.predicted for each in asked.predicted}
    held = Reading(grids.filled(known, predicted), age)
    if not held.ideas or held.order < HUNCH_ORDER:
        return None
    rivals = (
        {cell: held.used[held.used.index(mark) - by] for cell, mark in predicted.items()}
        for by in range(1, len(held.used))
    )
    failed = [Reading(grids.filled(known, each), age) for each in rivals]
    for idea, weight in held.ideas.items():
        otherwise = max(each.support(idea) for each in failed)
        if (
            weight >= HUNCH_WEIGHT
            and not broken_at(idea)
            and otherwise < held.support(idea) / RULED_OUT
        ):
            return idea
    return None


def _with_idea(found: Findings) -> Findings:
    """The expert reads a wrong sheet: whoever fills a grid by a rule knows it, at any age."""
    play, pattern = found.sheet.play, found.pattern
    if not found.wrong or found.sheet.gave_up:
        return found
    answered = answer(play, pattern)
    held = Reading(answered)
    if len(found.wrong) <= MOST_SLIPS < found.right:
        mended = Reading(reveal(answered, pattern, found.wrong))
        if mended.idea() and mended.order >= held.order + SPOILED:
            return replace(found, slipped=True)
    if idea := held.idea():
        return replace(found, idea=idea, is_right_idea=idea == Reading(pattern).idea())
    # The guesses alone may follow an idea that a revealed cell had ruled out.
    guessed = Reading(play.guesses)
    if not (idea := guessed.idea()):
        return found
    odd = (cell for cell in play.seen if guessed.chance(cell, grids.at(pattern, cell)) < 1 - SURE)
    with_each = ((cell, Reading(reveal(play.guesses, pattern, [cell]))) for cell in odd)
    clashes = tuple(cell for cell, reading in with_each if idea not in reading.ideas)
    return replace(found, idea=idea, clashes=clashes) if clashes else found


def _enough(found: Findings, steps: Sequence[CoachStep], could_stop: Sequence[int]) -> int | None:
    """Stopping must have been wise at the time and better in the end, and have cost the player
    neither a surprise nor the first test of their last idea."""
    needed = [each.number for each in found.tests if each.surprises or each in found.passed[:1]]
    for number in could_stop:
        paid = steps[number - 1].score_if_stopped > steps[-1].score_if_stopped
        if paid and number >= max(needed, default=0):
            return number
    return None
