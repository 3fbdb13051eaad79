"""A hint from the solver. Only a practice sheet can have one."""

from typing import Any

from typing_extensions import TypedDict

from classroom import lookups
from common.refusals import NotOpen
from common.text import Text, say
from designer.models.practice import Practice
from designer.models.rounds import Sheet
from designer.solver import Hint
from live import wire
from live.tasks import queue_once
from live.viewers import Viewer
from live.writer import writes

FORMAT = 1


class HintView(TypedDict):
    ready: bool
    cell: str | None
    text: str | None


def practice_sheet(round_id: str) -> Sheet | None:
    sheets = Sheet.objects.filter(round__practice=round_id).select_related("round__practice")
    return sheets.first()


def ready(sheet: Sheet) -> dict[str, Any] | None:
    stored: dict[str, Any] | None = sheet.round.practice.hint
    return stored if stored and stored["after"] == len(sheet.questions) else None


def ask_for_hint(student: Viewer, round_id: str) -> HintView:
    """Until it is ready, ask again."""
    sheets = Sheet.objects.filter(round__practice=round_id, student=student.id)
    sheet = lookups.one(sheets.select_related("round__practice"))
    if not sheet.round.is_running:
        raise NotOpen(say("You have already handed in."))
    if stored := ready(sheet):
        text = wire.translate(Text.from_json(stored["text"]))
        return {"ready": True, "cell": stored["cell"], "text": text}
    queue_once("designer.practice.tasks.find_hint", round_id, len(sheet.questions))
    return {"ready": False, "cell": None, "text": None}


@writes
def record(round_id: str, hint: Hint, *, after: int) -> None:
    """`after` is the number of questions that had been asked."""
    cell = None if hint.cell is None else str(hint.cell)
    stored = {"version": FORMAT, "after": after, "cell": cell, "text": hint.text.to_json()}
    Practice.objects.filter(round=round_id).update(hint=stored)
