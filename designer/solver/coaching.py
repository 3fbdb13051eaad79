"""Looks back over a player's questions once the round is over."""

from collections.abc import Sequence
from math import log2

from common import grids
from common.grids import EMPTY, Cell, Grid
from common.text import Text, say
from designer.rules.grid import BLANK, CELLS, parse_pattern
from designer.solver.belief import believe
from designer.solver.decisions import Question, questions, worth_asking
from designer.solver.notes import Coaching, CoachStep
from designer.solver.playing import reveal, score

# An answer that was nine-tenths sure beforehand told nothing.
NOTHING_BITS = -log2(0.9)
# Another question is only called better when it has this much more merit: about half a bit.
CLEARLY_BETTER = 3.5


def _better(open_questions: list[Question], cells: Sequence[Cell]) -> Cell | None:
    worthwhile = worth_asking(open_questions)
    asked = [question.merit for question in open_questions if question.cell in cells]
    if worthwhile and asked and worthwhile[0].merit > max(asked) + CLEARLY_BETTER:
        return worthwhile[0].cell
    return None


def _remark(*, told_nothing: bool, better: Cell | None, bits_each: float) -> Text:
    if told_nothing:
        text = say("This told you nothing new: you could have worked it out.")
    elif bits_each > 2.5:
        text = say("A surprise! This ruled out a lot of ideas.")
    elif bits_each > 0.7:
        text = say("This ruled out a good share of the ideas.")
    else:
        text = say("This mostly confirmed what was already likely.")
    if better is None:
        return text
    return say("%(remark)s A better question was %(cell)s.", remark=text, cell=str(better))


def _summary(
    steps: Sequence[CoachStep], stop_after: int | None, enough: int, *, finished: bool
) -> Text:
    if stop_after is not None:
        return say(
            "It would have paid to stop after question %(number)s. "
            "The best guess then scores %(then)s, and at the end %(end)s.",
            number=stop_after,
            then=steps[stop_after - 1].score_if_stopped,
            end=steps[-1].score_if_stopped,
        )
    if not steps:
        return say("You asked nothing. A few questions nearly always pay for themselves.")
    if enough > steps[-1].score_if_stopped:
        return say(
            "Ask for fewer cells at a time. Part of them was enough to score %(score)s.",
            score=enough,
        )
    if finished:
        return say("You stopped at a good moment.")
    return say("You stopped early: another question was still worth its cost.")


def coach(
    pattern: Grid, symbols: int, asks: Sequence[Sequence[Cell]], given: Sequence[Cell] = ()
) -> Coaching:
    """One step for each of `asks`, in the order in which the player made them."""
    pattern = parse_pattern(pattern, symbols=symbols)
    known = reveal(BLANK, pattern, given)
    belief = believe(known, symbols)
    open_questions = questions(belief)
    steps: list[CoachStep] = []
    could_stop = []
    enough = -CELLS  # the best score of any moment, even within an ask, when stopping was wise
    for cells in asks:
        better, bits = _better(open_questions, cells), 0.0
        for cell in cells:
            if grids.at(known, cell) == EMPTY:
                bits -= log2(belief.probability(cell, grids.at(pattern, cell)))
                known = reveal(known, pattern, [cell])
                belief = believe(known, symbols)
                open_questions = questions(belief)
                if not worth_asking(open_questions):
                    enough = max(enough, score(belief.guess, known, pattern))
        bits_each = bits / max(len(cells), 1)
        told_nothing = bits_each < NOTHING_BITS
        steps.append(
            CoachStep(
                cells=tuple(cells),
                alive=belief.alive,
                explanations=belief.explanations,
                bits=round(bits, 2),
                told_nothing=told_nothing,
                better=better,
                score_if_stopped=score(belief.guess, known, pattern),
                text=_remark(told_nothing=told_nothing, better=better, bits_each=bits_each),
            )
        )
        if not worth_asking(open_questions):
            could_stop.append(len(steps))

    # Stopping must have been both wise at the time and better in the end.
    paid = (n for n in could_stop if steps[n - 1].score_if_stopped > steps[-1].score_if_stopped)
    stop_after = next(paid, None)
    told_most = max(range(len(steps)), key=lambda n: steps[n].bits, default=None)
    summary = _summary(steps, stop_after, enough, finished=len(steps) in could_stop)
    return Coaching(tuple(steps), told_most, stop_after, summary)
