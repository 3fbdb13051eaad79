"""Every sheet of a round as it stands, for a teacher who asks to see them."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from django.utils import timezone
from typing_extensions import TypedDict

from classroom.teams.grouping import with_a_screen
from designer.models.rounds import Round, Sheet
from designer.rules.sheet import revealed, surprises, tests

STUCK_AFTER = timedelta(seconds=90)
SURPRISED_FOR = timedelta(seconds=20)


class Thinking(TypedDict):
    revealed: Sequence[str]
    draft: Sequence[str]
    tests: dict[str, bool]  # Whether the prediction in each cell held.
    rule: str
    stuck: bool
    surprised: bool


class SheetsView(TypedDict):
    sheets: dict[str, Thinking]  # By student.


def sheets_view(round: Round) -> SheetsView:
    sheets = {sheet.student_id: sheet for sheet in round.sheets.all()}
    students = list(round.classroom.students.admitted().exclude(id=round.designer_id or ""))
    if round.is_whole_class:
        fresh = Sheet(given=round.given)
        sheets = {student.id: fresh for student in students} | sheets
    here = with_a_screen(students)
    return {"sheets": {id: _thinking(round, sheet, id in here) for id, sheet in sheets.items()}}


def _thinking(round: Round, sheet: Sheet, is_here: bool) -> Thinking:
    play, now = sheet.play, timezone.now()
    is_working = round.status == Round.Status.OPEN and not sheet.handed_in and is_here
    # A round that resumes calls its players again, so a pause makes nobody stuck.
    began = round.activity.called_at if round.activity else round.opens_at
    moved = _moment(max((*sheet.asked_at, *sheet.painted_at.values())))
    surprised = set(surprises(play, round.pattern))
    asked = zip(sheet.questions, sheet.question_times, strict=True)
    jolts = [_moment(at) for cells, at in asked if at and surprised.intersection(cells)]
    return Thinking(
        revealed=revealed(play, round.pattern),
        draft=play.guesses,
        tests={str(cell): held for cell, held in tests(play, round.pattern).items()},
        rule=sheet.rule,
        stuck=is_working and now - max(began, moved) > STUCK_AFTER,
        surprised=not sheet.handed_in and any(now - jolt < SURPRISED_FOR for jolt in jolts),
    )


def _moment(milliseconds: int) -> datetime:
    return datetime.fromtimestamp(milliseconds / 1000, UTC)
