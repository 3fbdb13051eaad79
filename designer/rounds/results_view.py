"""What a scored round adds to each person's view, as far as its reveal has got."""

from collections.abc import Mapping
from functools import cached_property

from classroom import privacy
from classroom.models import Result, Student
from designer.models.rounds import Round, Sheet, in_teams
from designer.retelling import retold_words
from designer.rounds.own_view import sight_of
from designer.rounds.revealing import Rivals
from designer.rounds.schemas import Original, Record, ResultRow, RoundView, Voided
from designer.rules.disguise import Disguise
from live.viewers import Viewer


class Results:
    def __init__(
        self, round: Round, sheets: Mapping[str, Sheet], students: Mapping[str, Student]
    ) -> None:
        self.round, self.sheets, self.students = round, sheets, students

    def add_to(self, view: RoundView, viewer: Viewer, sheet: Sheet | None) -> None:
        round = self.round
        shown = Round.Shown.ALL if viewer.is_teacher else round.shown
        if sheet and round.is_revealing and sheet.student_id in self.theory_of:
            view["theory"] = self.theory_of[sheet.student_id]
        if shown >= Round.Shown.PATTERN and (viewer.is_teacher or not round.pattern_hidden):
            self._add_solution(view, viewer, sheet.disguise if sheet else Disguise())
        if shown >= Round.Shown.MARKS:
            view["score"], view["par"] = sheet.score if sheet else None, round.par
            if sheet and round.is_whole_class:
                _add_own_progress(view, viewer, sheet, round.par)
        if shown == Round.Shown.ALL:
            self._add_scores(view, viewer)
            view["voided"] = self._voided(view, sheet)

    @cached_property
    def theory_of(self) -> dict[str, int]:
        rivals = Rivals(self.round, self.sheets.values())
        numbered = enumerate(rivals.theories, 1)
        return {who: number for number, theory in numbered for who in rivals.holders(theory)}

    def _add_solution(self, view: RoundView, viewer: Viewer, disguise: Disguise) -> None:
        round, worded = self.round, viewer.is_teacher or not self.round.words_hidden
        view["solution"] = disguise.show(round.pattern)
        words = retold_words(round.title, round.rule)
        if worded:
            view["title"], view["rule"] = words.title, disguise.show_rule(words.rule)
        if view["solution"] != round.pattern or view["rule"] not in (None, words.rule):
            rule = words.rule if worded else None
            view["original"] = Original(grid=round.pattern, rule=rule, quarters=disguise.quarters)

    def _add_scores(self, view: RoundView, viewer: Viewer) -> None:
        round, sight = self.round, sight_of(self.round, viewer, self.sheets)
        if round.designer is None or sight.sees_score_of(round.designer):
            view["designer_score"] = round.designer_score
            view["designer_name"] = sight.label(round.designer)["name"] if round.designer else None
        view["results"] = [self._result(sight, each) for each in sight.shown(self.standings)]

    @cached_property
    def standings(self) -> list[privacy.Standing]:
        return privacy.standings(
            [
                (self.students[student_id], sheet.score)
                for student_id, sheet in self.sheets.items()
                if sheet.score is not None and not sheet.voided and student_id in self.students
            ]
        )

    @cached_property
    def in_teams(self) -> set[str]:
        return in_teams(self.sheets.values())

    def _result(self, sight: privacy.Sight, standing: privacy.Standing) -> ResultRow:
        sheet, known = self.sheets[standing.student.id], sight.label(standing.student)
        row = ResultRow(
            student=known["student"],
            name=known["name"],
            score=int(standing.score),
            rank=standing.rank,
            asked=sum(map(len, sheet.questions)),
            gave_up=sheet.gave_up,
            low=self.round.is_whole_class and privacy.is_low(standing.rank, len(self.standings)),
            in_team=sheet.student_id in self.in_teams,
        )
        if sight.viewer.is_teacher:
            row["unfinished"] = not sheet.handed_in
        return row

    def _voided(self, view: RoundView, sheet: Sheet | None) -> list[Voided]:
        parts: dict[Voided, object] = {
            "round": self.round.activity and self.round.activity.voided,
            "sheet": sheet and sheet.voided,
            "designer": view["designer_score"] is not None and self.is_designer_voided,
        }
        return [part for part, voided in parts.items() if voided]

    @cached_property
    def is_designer_voided(self) -> bool:
        voided = Result.objects.filter(role=Result.Role.DESIGNER, voided=True)
        return bool(self.round.designer_id) and voided.filter(activity=self.round.id).exists()


def _add_own_progress(view: RoundView, viewer: Viewer, sheet: Sheet, par: int | None) -> None:
    """A tablet is told what its team did, and nothing of any one member's past."""
    awards = sheet.awards(par)
    view["awards"] = [each for each in awards if viewer.is_student or each != "personal_best"]
    if viewer.is_student and sheet.best_before is not None and sheet.usual_before is not None:
        view["record"] = Record(best=sheet.best_before, usual=sheet.usual_before)
