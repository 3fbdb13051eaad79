"""What becomes of rounds and sheets when a student is merged, erased or exported."""

from collections.abc import Collection
from typing import Any

from django.db.models import Q, QuerySet

from classroom.models import Student
from designer.models.rounds import ErasedScore, Round, Sheet
from designer.rounds import running
from designer.rounds.storing import lock_round
from designer.rules.grid import BLANK
from designer.rules.sheet import revealed


def merge(keep: Student, drop: Student, dropped_wins: Collection[str]) -> None:
    """In a few queries, however many rounds they played."""
    both = Sheet.objects.filter(student__in=[keep, drop])
    # Whoever designed a round cannot also be playing it.
    self_played = both.filter(round__designer__in=[keep, drop])
    touched = Round.objects.filter(
        Q(id__in=drop.sheets.values("round")) | Q(id__in=self_played.values("round"))
    )
    _lock(touched)
    waiting = list(touched.filter(status__in=Round.RUNNING))
    self_played.delete()
    _drop_twins(keep, drop, dropped_wins)
    drop.sheets.update(student=keep)
    drop.rounds_designed.update(designer=keep)
    for round in waiting:
        if not round.is_whole_class:
            running.close_if_all_in(lock_round(round.id))


def _drop_twins(keep: Student, drop: Student, dropped_wins: Collection[str]) -> None:
    """Of two sheets in one round one stays, with the longer of their extra times."""
    sheets = Sheet.objects.only(
        "round", "questions", "guesses", "gave_up", "extra_seconds", "predictions", "given"
    )
    kept = sheets.filter(student=keep, round__in=drop.sheets.values("round"))
    twins = {sheet.round_id: sheet for sheet in kept}
    spares, lengthened = [], []
    for sheet in sheets.filter(student=drop, round__in=twins):
        twin = twins[sheet.round_id]
        wins = sheet.was_played and (sheet.round_id in dropped_wins or not twin.was_played)
        stays, spare = (sheet, twin) if wins else (twin, sheet)
        spares.append(spare.id)
        if spare.extra_seconds > stays.extra_seconds:
            stays.extra_seconds = spare.extra_seconds
            lengthened.append(stays)
    Sheet.objects.filter(id__in=spares).delete()
    Sheet.objects.bulk_update(lengthened, ["extra_seconds"])


def _lock(rounds: QuerySet[Round]) -> None:
    """Before any sheet is deleted: a move in flight takes its round first, too."""
    list(rounds.select_for_update(no_key=True).order_by("id").values_list("id"))


def erase(student: Student) -> None:
    """A pattern stays, since others were scored on it, and so does a score without its name,
    since the Designer's follows from it. The Designer's words go."""
    _lock(Round.objects.filter(id__in=student.sheets.values("round")))
    Round.objects.filter(mode=Round.Mode.PRACTICE, sheets__student=student).delete()
    counted = student.sheets.filter(voided=False).exclude(score=None)
    ErasedScore.objects.bulk_create(
        ErasedScore(round_id=round_id, score=score or 0, gave_up=gave_up)
        for round_id, score, gave_up in counted.values_list("round", "score", "gave_up")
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
                "asked_at": list(sheet.question_times),
                "predictions": sheet.predictions,
                "team": sheet.team or None,
                "note": sheet.note,
                "revealed": revealed(
                    sheet.play, BLANK if sheet.round.pattern_hidden else sheet.round.pattern
                ),
                "guesses": sheet.guesses,
                "rule": sheet.rule,
                "rule_mark": sheet.rule_mark or None,
                "handed_in": sheet.handed_in,
                "gave_up": sheet.gave_up,
                "score": sheet.score,
            }
            for sheet in sheets
        ],
        "designed": list(student.rounds_designed.values("id", "pattern", "title", "rule")),
    }
