"""The coach's words, for a nine-year-old. Each message is whole, and none is joined to another.

An old sheet's predictions were not kept, so no sentence says that the player made none.
"""

from collections.abc import Sequence

from common.text import Text, say, say_count
from designer.solver.findings import Asked, Findings

UNLIKELY = 0.15
MANY_AT_ONCE = 10
PLENTY_OF_TESTS = 8
FAR = 2


def on_question(asked: Asked, earlier: Sequence[Asked]) -> Text:
    if asked.is_blind:
        if asked.surprises:
            return say("You made a guess, and got a surprise. Now you have a clue to go on.")
        if len(asked.answers) == 1:
            return say("This was your first clue.")
        return say("These were your first clues.")
    if not asked.predicted:
        return _on_looking(asked)
    if asked.surprises:
        return _on_surprise(asked)
    tests = [each for each in earlier if each.is_test]
    if tests and tests[-1].surprises:
        return say("You tested again after a surprise, and this time you were right. Well done!")
    if tests and asked.was_sure:
        return say("Your idea passed another test.")
    if len(asked.predicted) > 1:
        return say("A real test! Your predictions could have failed, but they were all right.")
    (only,) = asked.predicted
    return say(
        "A real test! You thought that %(cell)s was %(symbol)s, and you were right.",
        cell=str(only.cell),
        symbol=f"[{only.mark}]",
    )


def _on_looking(asked: Asked) -> Text:
    is_one = len(asked.answers) == 1
    if asked.was_sure:
        if is_one:
            return say("This cell fits with what you had seen before.")
        return say("These cells fit with what you had seen before.")
    oddest = min(asked.answers, key=lambda each: each.chance)
    if oddest.chance < UNLIKELY:
        return say(
            "%(cell)s was hard to see coming. That makes it a big clue.", cell=str(oddest.cell)
        )
    return say("This gave you a new clue.") if is_one else say("This gave you new clues.")


def _on_surprise(asked: Asked) -> Text:
    first, *others = asked.surprises
    if others:
        return say(
            "A real test! More than one cell surprised you. Surprises help you find a better idea."
        )
    return say(
        "A real test! You thought that %(cell)s was %(predicted)s, but it is %(symbol)s. "
        "A surprise helps you find a better idea.",
        cell=str(first.cell),
        predicted=f"[{first.predicted}]",
        symbol=f"[{first.mark}]",
    )


def story(found: Findings) -> tuple[Text, ...]:
    """Which question tested an idea, and what came of it."""
    test, cells = found.best_test, len(found.sheet.play.asked)
    if test is None:
        if not cells or not found.sheet.play.best_score_open:
            return ()
        return (
            say_count("You asked for %(count)s clue.", "You asked for %(count)s clues.", cells),
        )
    if not test.surprises:
        passed = say(
            "You tested your idea in question %(number)s. It could have failed, but it passed!",
            number=test.number,
        )
        return (passed,)
    surprised = say(
        "You tested your idea in question %(number)s, and %(cell)s surprised you. "
        "That is how you find things out!",
        number=test.number,
        cell=str(test.surprises[0].cell),
    )
    if found.changed_mind:
        return surprised, say("Then you changed your mind, as good scientists do.")
    return (surprised,)


def outcome(found: Findings) -> Text:
    sheet = found.sheet
    if not sheet.play.best_score_open:
        return say("You looked at every cell, so there was none left to guess.")
    if sheet.gave_up:
        return say("You gave up on this one. Everyone gets stuck sometimes.")
    if not sheet.play.filled:
        if sheet.handed_in:
            return say("You left the hidden cells empty.")
        return say("The round ended before you filled in your guesses.")
    if not found.wrong:
        if found.empty:
            return say("Every guess that you made was right.")
        return say("You found the pattern. Every guess was right!")
    if len(found.wrong) <= 2 and found.right > 4 * len(found.wrong):
        return say("Nearly all of your guesses were right.")
    if found.right > len(found.wrong):
        return say("Most of your guesses were right.")
    return say("The pattern was not what you expected. That happens to scientists too.")


def lesson(found: Findings) -> Text | None:
    """It follows the idea that a wrong sheet fits, if there is one."""
    if found.telling_cell is None or found.sheet.gave_up:
        return None
    cell = str(found.telling_cell)
    if found.ignored_surprise:
        return say("But your surprise at %(cell)s does not fit that idea.", cell=cell)
    if found.clashes:
        return say("But you could see %(cell)s, and it does not fit that idea.", cell=cell)
    if found.is_right_idea:
        return say(
            "The pattern fits that idea too! A clue at %(cell)s would have helped.", cell=cell
        )
    if found.slipped:
        return say("Look at %(cell)s again. Was it just a slip?", cell=cell)
    return say("Asking for %(cell)s would have given you a useful surprise.", cell=cell)


def advice(found: Findings) -> Text:
    """The one thing to try next."""
    sheet, play = found.sheet, found.sheet.play
    if not play.best_score_open:
        return say("When your idea has passed a test, stop asking and guess the rest.")
    if sheet.gave_up:
        return say("When you are stuck, look for a part that repeats.")
    if found.empty and not sheet.handed_in and len(found.wrong) <= found.right:
        return say("Fill in your guesses as you go. You can always change them.")
    if not play.filled:
        return say("Guess the cells that you feel most sure of.")
    return _after_mistakes(found) if found.wrong else _after_no_mistakes(found)


def _predict() -> Text:
    return say("Test your idea. Put your guess in a cell, and then ask for that cell.")


def _after_mistakes(found: Findings) -> Text:
    if found.ignored_surprise:
        return say("When a cell surprises you, look for a new idea that fits it too.")
    if found.clashes:
        return say("Check that your idea fits every cell that you can see.")
    if found.slipped:
        return say("Check each row before you hand in.")
    if not found.sheet.play.seen:
        return say("Ask for a few cells before you guess. Each one is a clue.")
    if not found.tests:
        return _predict()
    if not found.passed:
        return say("After a surprise, test your new idea too.")
    if max(map(found.steps_from_a_clue, found.wrong)) >= FAR:
        return say("Try a braver test, far from the cells that you have seen.")
    return say("Test the cell that you are least sure of.")


def _after_no_mistakes(found: Findings) -> Text:
    """Whenever it stopped, that was not too soon."""
    if found.empty:
        return say("See what your idea says about the empty cells too.")
    if any(len(each.answers) >= MANY_AT_ONCE for each in found.asked):
        return say("Ask for fewer cells at a time. You may spot the pattern sooner.")
    if found.asked and not found.tests:
        return say("Put your guess in a cell before you ask for it. That makes it a test.")
    if sum(len(each.predicted) for each in found.passed) >= PLENTY_OF_TESTS:
        return say("When your idea has passed a few brave tests, trust it and fill in the rest.")
    return say("Say your rule in one sentence. Could a friend draw the pattern from it?")
