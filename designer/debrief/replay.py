"""One sheet, question by question, with what the coach says of each."""

from dataclasses import dataclass

from classroom import lookups
from common.grids import Cell
from common.refusals import NotOpen
from common.text import say
from designer.debrief import boards
from designer.debrief.leading import require_scored
from designer.models.rounds import Sheet
from designer.rules.sheet import Question, tests
from designer.solver import Coaching, CoachStep
from live.feeds import not_found
from live.viewers import Viewer


@dataclass(frozen=True)
class Frame:
    cells: Question
    after: str  # Minutes and seconds since the first question, if that is known.
    surprises: list[Cell]
    held: list[Cell]
    board: boards.Board
    coach: CoachStep | None
    told_most: bool
    stop_here: bool

    @property
    def better(self) -> str:
        return str(self.coach.better) if self.coach and self.coach.better else ""


def sheet_for(viewer: Viewer, round_id: str, student_id: str) -> Sheet:
    """A student's own, or any of a class for its teacher."""
    if not viewer.is_teacher and viewer.id != student_id:
        raise not_found()
    sheets = Sheet.objects.select_related("student", "round__classroom", "round__activity")
    sheet = lookups.one(sheets.filter(round=round_id, student=student_id))
    lookups.require_member(viewer, sheet.round.classroom_id)
    require_scored(sheet.round)
    if sheet.round.is_revealing and not viewer.is_teacher:
        raise NotOpen(say("You can look back once your teacher has shown the scores."))
    if sheet.round.pattern_hidden and not viewer.is_teacher:
        raise NotOpen(say("The teacher has hidden this pattern."))
    if sheet.score is None:
        raise NotOpen(say("Nothing was played on this sheet, so there is nothing to replay."))
    return sheet


def frames(sheet: Sheet, coaching: Coaching | None) -> list[Frame]:
    times, tested = sheet.question_times, tests(sheet.play, sheet.round.pattern)

    def frame(index: int, cells: Question) -> Frame:
        coach = coaching.steps[index] if coaching else None
        return Frame(
            cells,
            _between(times[0], times[index]) if index else "",
            [cell for cell in cells if tested.get(cell) is False],
            [cell for cell in cells if tested.get(cell)],
            boards.after(sheet.play, index + 1, sheet.round.pattern),
            coach,
            told_most=bool(coaching and coaching.told_most == index and len(sheet.questions) > 1),
            stop_here=bool(coaching and coaching.stop_after == index + 1),
        )

    return [frame(index, cells) for index, cells in enumerate(sheet.questions)]


def _between(first: int | None, later: int | None) -> str:
    if first is None or later is None:
        return ""
    minutes, seconds = divmod((later - first) // 1000, 60)
    return f"{minutes}:{seconds:02}"
