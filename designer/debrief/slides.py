"""What the room is shown at each place of the debrief, built field by field."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from classroom.privacy import TOP_FEW
from common.grids import Cell
from common.rounding import average
from designer.debrief import boards, reveal
from designer.debrief.chart import chart
from designer.debrief.deck import Deck
from designer.debrief.replay import frames
from designer.debrief.reveal import Slide
from designer.rules.grid import BLANK
from designer.rules.sheet import surprises, tests

HOTTEST = 3


def slide_of(deck: Deck) -> Slide:
    name, step = deck.place
    template = f"designer/debrief/slides/{name}.html"
    return {"name": name, "template": template, "number": step + 1} | _SLIDES[name](deck, step)


def _heat(deck: Deck, counts: Counter[Cell]) -> Slide:
    return {
        "board": boards.heat_map(deck.round.pattern, counts),
        "hottest": sorted(counts.items(), key=lambda each: (-each[1], each[0]))[:HOTTEST],
        "sheets": len(deck.mapped),
        "partial": len(deck.mapped) < len(deck.sheets),
    }


def _asked(deck: Deck, step: int) -> Slide:
    return _heat(deck, boards.asked_cells([sheet.play for sheet in deck.mapped]))


def _surprises(deck: Deck, step: int) -> Slide:
    plays, pattern = [sheet.play for sheet in deck.mapped], deck.round.pattern
    counts = Counter(cell for play in plays for cell in surprises(play, pattern))
    tested = sum(len(tests(play, pattern)) for play in plays)
    return _heat(deck, counts) | {"tested": tested, "surprises": counts.total()}


def _wrong(deck: Deck, step: int) -> Slide:
    plays = [sheet.play for sheet in deck.mapped]
    return _heat(deck, boards.wrong_cells(plays, deck.round.pattern))


def _scores(deck: Deck, step: int) -> Slide:
    plotted = deck.sheets if deck.hides_in_crowd else deck.on_show
    played = deck.playthrough
    return {
        "chart": chart(
            [(len(sheet.play.asked), sheet.score or 0) for sheet in plotted],
            (len(played.steps), played.score) if played else None,
        ),
        "best": [
            {"name": name, "asked": len(sheet.play.asked), "score": sheet.score}
            for sheet in deck.on_show[:TOP_FEW]
            if (name := deck.name_on(sheet))
        ],
        "partial": not deck.hides_in_crowd,
        "voided": deck.round.activity and deck.round.activity.voided,
    }


def _replay(deck: Deck, step: int) -> Slide:
    sheet, pattern = deck.replayed, deck.round.pattern
    assert sheet is not None
    slide: Slide = {
        "player": deck.name_on(sheet),
        "questions": len(sheet.questions),
        "others": len(deck.sheets) > 1,
    }
    if step == len(sheet.questions):
        if not (deck.hides_in_crowd or sheet in deck.on_show):  # Its marks would give its score.
            board = boards.marked(replace(sheet.play, guesses=BLANK), pattern)
            return slide | {"board": board, "score": None, "partial": True}
        board = boards.marked(sheet.play, pattern)
        return slide | {"board": board, "tally": boards.tally(board), "score": sheet.score}
    frame = frames(sheet, None)[step]
    return slide | {"board": frame.board, "frame": frame, "known": boards.tally(frame.board)}


def _machine(deck: Deck, step: int) -> Slide:
    played, pattern, given = deck.playthrough, deck.round.pattern, deck.round.given
    if played is None:
        return {}
    slide: Slide = {"questions": len(played.steps)}
    if step < len(played.steps):
        board = boards.believed(played, step, pattern, given)
        return slide | {"board": board, "step": played.steps[step]}
    board = boards.marked(boards.machine_play(played, given), pattern)
    slide |= {"board": board, "par": played.score, "rule": played.rule}
    scores = [sheet.score or 0 for sheet in deck.sheets if not sheet.student.is_bot]
    if scores and deck.hides_in_crowd:
        slide["average"] = int(average(scores, 0))
        slide["as_good"] = sum(score >= played.score for score in scores)
    if scores and (deck.hides_in_crowd or deck.on_show):
        slide["best"] = max(scores) if deck.hides_in_crowd else deck.on_show[0].score
    return slide


_SLIDES: dict[str, Callable[[Deck, int], Slide]] = {
    "theories": reveal.theories,
    "rules": reveal.rules,
    "pattern": reveal.pattern,
    "marks": reveal.marks,
    "podium": reveal.podium,
    "asked": _asked,
    "surprises": _surprises,
    "wrong": _wrong,
    "scores": _scores,
    "replay": _replay,
    "machine": _machine,
}
