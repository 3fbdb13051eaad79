"""Scoring a closed round, exactly once however often it is asked for."""

from collections.abc import Collection

from classroom import activities, lookups
from classroom.models import Activity, Result
from designer.models.rounds import ErasedScore, Round, Sheet
from designer.rounds.hosts import HOSTS
from designer.rounds.storing import lock_round, save_round
from designer.rules.scores import designer_score, sheet_score
from live.writer import writes

Scored = Sheet | ErasedScore


@writes
def score_round(round_id: str) -> None:
    found = Round.objects.filter(id=round_id).only("classroom").first()
    if found is None:
        return
    lookups.lock_class(found.classroom_id)
    round = lock_round(round_id)
    if round.status != Round.Status.CLOSED:
        return
    sheets = [sheet for sheet in round.sheets.select_related("student") if sheet.was_played]
    for sheet in sheets:
        sheet.score = 0 if sheet.gave_up else sheet_score(sheet.play, round.pattern)
    Sheet.objects.bulk_update(sheets, ["score"])
    round.status = Round.Status.SCORED
    _record(round, sheets)
    if host := HOSTS.get(round.mode):
        host.scored(round)


def rescore(activity: Activity) -> None:
    """After a sheet was voided or restored. The Designer's score follows."""
    if not Round.objects.filter(id=activity.id, status=Round.Status.SCORED).exists():
        return
    round = lock_round(activity.id)
    voided = activity.results.filter(role=Result.Role.PLAYER, voided=True).values("student")
    round.sheets.update(voided=False)
    round.sheets.filter(student__in=voided).update(voided=True)
    _record(round, list(round.sheets.exclude(score=None).select_related("student")))


def _record(round: Round, sheets: list[Sheet]) -> None:
    erased = list(round.erased_scores.all())
    valid = [sheet for sheet in sheets if not sheet.voided]
    round.designer_score = _designers_points([*valid, *erased])
    save_round(round)
    if round.activity is None:
        return
    results = [
        Result(
            student=sheet.student,
            score=sheet.score or 0,
            asked=len(sheet.play.asked),
            counts=not sheet.student.is_bot,
        )
        for sheet in sheets
    ]
    if round.designer:
        # The table's totals use the round's score. The leaderboard gets what was won from people.
        people: list[Scored] = [*(sheet for sheet in valid if not sheet.student.is_bot), *erased]
        only_against_bots = len(people) < 2 and any(sheet.student.is_bot for sheet in sheets)
        stays_off = only_against_bots or round.designer.is_bot
        results.append(
            Result(
                student=round.designer,
                role=Result.Role.DESIGNER,
                score=round.designer_score if stays_off else _designers_points(people),
                counts=round.designer_counts and not stays_off,
            )
        )
    activities.finish(round.activity, results)


def _designers_points(scored: Collection[Scored]) -> int:
    scores = [each.score or 0 for each in scored]
    return designer_score(scores, gave_up=sum(each.gave_up for each in scored))
