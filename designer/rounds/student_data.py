"""What becomes of rounds and sheets when a student is merged, erased or exported."""

from collections.abc import Collection
from typing import Any

from classroom.models import Student
from designer.models.rounds import ErasedScore, Round, Sheet
from designer.rounds import running
from designer.rounds.storing import lock_round
from designer.rules.grid import BLANK
from designer.rules.sheet import revealed


def merge(keep: Student, drop: Student, dropped_wins: Collection[str]) -> None:
    for sheet in drop.sheets.order_by("round_id"):
        round = lock_round(sheet.round_id)
        twin = keep.sheets.filter(round=round).first()
        designed_it = round.designer_id == keep.id
        replaces_twin = round.id in dropped_wins or not (twin and twin.was_played)
        if designed_it or (twin and not (sheet.was_played and replaces_twin)):
            sheet.delete()
        else:
            Sheet.objects.filter(round=round, student=keep).delete()
            Sheet.objects.filter(id=sheet.id).update(student=keep)
        longest = max(sheet.extra_seconds, twin.extra_seconds if twin else 0)
        keep.sheets.filter(round=round).update(extra_seconds=longest)
        if not round.is_whole_class:
            running.close_if_all_in(round)
    # Whoever designed a round cannot also be playing it.
    for sheet in keep.sheets.filter(round__designer=drop):
        round = lock_round(sheet.round_id)
        sheet.delete()
        if not round.is_whole_class:
            running.close_if_all_in(round)
    drop.rounds_designed.update(designer=keep)


def erase(student: Student) -> None:
    """A pattern stays, since others were scored on it, and so does a score without its name,
    since the Designer's follows from it. The Designer's words go."""
    # Locked before any sheet is deleted: a move in flight takes its round first, too.
    for round_id in student.sheets.values_list("round", flat=True):
        lock_round(round_id)
    Round.objects.filter(mode=Round.Mode.PRACTICE, sheets__student=student).delete()
    counted = student.sheets.filter(voided=False).exclude(score=None)
    ErasedScore.objects.bulk_create(
        ErasedScore(round_id=sheet.round_id, score=sheet.score or 0, gave_up=sheet.gave_up)
        for sheet in counted
    )
    student.rounds_designed.update(title="", rule="")


def export(student: Student) -> dict[str, Any]:
    """Of another's pattern only the cells that they asked for, and none if it was hidden."""
    sheets = student.sheets.select_related("round").order_by("round__created_at")
    return {
        "sheets": [
            {
                "round": sheet.round_id,
                "mode": sheet.round.mode,
                "opened_at": sheet.round.opens_at.isoformat(),
                "questions": [list(map(str, question)) for question in sheet.questions],
                "revealed": revealed(
                    sheet.play, BLANK if sheet.round.pattern_hidden else sheet.round.pattern
                ),
                "guesses": sheet.guesses,
                "rule": sheet.rule,
                "handed_in": sheet.handed_in,
                "gave_up": sheet.gave_up,
                "score": sheet.score,
            }
            for sheet in sheets
        ],
        "designed": list(student.rounds_designed.values("id", "pattern", "title", "rule")),
    }
