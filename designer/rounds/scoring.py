"""Scoring a closed round, exactly once however often it is asked for."""

from collections.abc import Collection
from fractions import Fraction

from django.db.models import Avg, Max
from django.urls import reverse

from classroom import activities, changes, lookups, whereabouts
from classroom.models import Activity, Result
from classroom.records.tallies import counted
from classroom.whereabouts import Others
from common.rounding import rounded
from designer.models.rounds import ErasedScore, Round, Sheet, in_teams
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
    _look_back(round, sheets)
    Sheet.objects.bulk_create(  # Far cheaper than `bulk_update`, which builds a CASE for each.
        sheets,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["score", "best_before", "usual_before"],
    )
    round.status = Round.Status.SCORED
    _record(round, sheets)
    if round.is_revealing and round.activity and whereabouts.is_latest(round.activity):
        # Those who handed in early may have gone to practise.
        whereabouts.call(round.activity, Others.STAY)
        changes.show_on_wall(round.classroom_id, reverse("round-projector", args=[round.id]))
    if host := HOSTS.get(round.mode):
        host.scored(round)


def _look_back(round: Round, sheets: Collection[Sheet]) -> None:
    """At each student's term so far. Play in a team is set against play in a team."""
    if not (round.is_whole_class and round.activity):
        return
    earlier = counted(round.activity.term, round.activity.game).filter(role=Result.Role.PLAYER)
    figures = earlier.values_list("student", "in_team").annotate(Max("score"), Avg("score"))
    found = {(who, in_team): (best, usual) for who, in_team, best, usual in figures.order_by()}
    sharing = in_teams(sheets)
    for sheet in sheets:
        if before := found.get((sheet.student_id, sheet.student_id in sharing)):
            sheet.best_before, sheet.usual_before = before[0], int(rounded(Fraction(before[1]), 0))


def rescore(activity: Activity) -> None:
    """After a sheet was voided or restored, or its reveal has ended. The Designer's follows."""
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
    if round.activity is None or round.is_revealing:  # A leaderboard would give the scores away.
        return
    sharing = in_teams(sheets)
    results = [
        Result(
            student=sheet.student,
            score=sheet.score or 0,
            asked=len(sheet.play.asked),
            counts=not sheet.student.is_bot,
            in_team=sheet.student_id in sharing,
        )
        for sheet in sheets
        if not round.is_together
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
