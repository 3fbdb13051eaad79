"""The part of a round's view that needs no other sheet: all that a player gets until scoring."""

from classroom import privacy
from classroom.models import Student
from designer.models.rounds import Round, Sheet
from designer.rounds.schemas import RoundView, SheetView
from designer.rules.grid import BLANK
from designer.rules.sheet import revealed
from live.viewers import Viewer


def player_version(round: Round, sheet: Sheet) -> int:
    return round.classroom.view_version(round.version, sheet.version)


def player_view(round: Round, player: Viewer, sheet: Sheet) -> RoundView:
    view = bare_view(round, player, player_version(round, sheet), sheet)
    show = (lambda grid: BLANK) if round.pattern_hidden else sheet.disguise.show
    view["sheet"] = SheetView(
        revealed=show(revealed(sheet.play, round.pattern)),
        draft=show(sheet.guesses),
        rule=sheet.rule,
        handed_in=sheet.handed_in,
        gave_up=sheet.gave_up,
        score=sheet.score if round.is_scored else None,
        disguised=round.disguised,
        painted_at=max(sheet.painted_at.values()),
    )
    return view


def bare_view(round: Round, viewer: Viewer, version: int, sheet: Sheet | None = None) -> RoundView:
    deadline = sheet.deadline(round) if sheet else round.deadline
    stopped = round.clock_stopped_at
    left = (deadline - stopped).total_seconds() if deadline and stopped else None
    return {
        "id": round.id,
        "class_id": round.classroom_id,
        "version": version,
        "mode": round.mode,
        "game": round.game_id,
        "status": round.status,
        "symbols": round.symbols,
        "symbol_set": round.symbol_set,
        "designer": _designer_id(round, viewer),
        "blanks": round.blanks,
        "give_up": round.give_up,
        "deadline": deadline.isoformat() if deadline else None,
        "seconds_left": None if left is None else max(0, int(left)),
        "sheet": None,
        "progress": None,
        "hidden": round.pattern_hidden,
        "words_hidden": round.words_hidden,
        "solution": None,
        "title": None,
        "rule": None,
        "designer_name": None,
        "designer_score": None,
        "score": None,
        "par": None,
        "results": None,
    }


def label(round: Round, viewer: Viewer, student: Student) -> privacy.Label:
    if _is_at_table(round, viewer):
        return {"student": student.id, "name": privacy.name_at_table(viewer, student)}
    return privacy.label(round.classroom, viewer, student)


def _designer_id(round: Round, viewer: Viewer) -> str | None:
    if _is_at_table(round, viewer):  # Known without a query.
        return round.designer_id
    return label(round, viewer, round.designer)["student"] if round.designer else None


def _is_at_table(round: Round, viewer: Viewer) -> bool:
    return not (round.is_whole_class or viewer.is_staff)
