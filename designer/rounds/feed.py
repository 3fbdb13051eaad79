"""A round as each person may see it, built field by field."""

from collections.abc import Collection, Iterable
from functools import cached_property

from classroom import lookups, privacy
from classroom.models import Classroom, Result, Student
from designer.models.rounds import Round, Sheet
from designer.rounds import storing
from designer.rounds.own_view import bare_view, player_view, sight_of
from designer.rounds.schemas import Original, ProgressRow, ResultRow, RoundView, Voided
from designer.rules.disguise import Disguise
from designer.rules.sheet import revealed
from live.prepared import Prepared
from live.viewers import Viewer

FEW = 100

_SHEETS = Prepared(lambda id: Sheet.objects.filter(round=id))
_STUDENTS = Prepared(lambda id: Student.objects.filter(classroom=id))


def round_views(round_id: str, viewers: Collection[Viewer]) -> dict[Viewer, RoundView]:
    if not (round := storing.load(round_id)):
        return {}
    members = lookups.members(round.classroom_id, viewers)
    scene = Scene(round, members)
    return {viewer: scene.view(viewer) for viewer in members if scene.admits(viewer)}


class Scene:
    """One round, loaded once for all its viewers."""

    def __init__(self, round: Round, viewers: Collection[Viewer]) -> None:
        self.round = round
        self.classroom = round.classroom
        self.sheets = {sheet.student_id: sheet for sheet in self._sheets_for(viewers)}

    def _sheets_for(self, viewers: Collection[Viewer]) -> Iterable[Sheet]:
        """A large class arrives a few at a time, and each few need only their own."""
        round, ids = self.round, [viewer.id for viewer in viewers]
        if len(ids) > FEW or round.is_scored or any(map(self.watches, viewers)):
            return _SHEETS.all(round.id)
        if len(ids) == 1:
            return storing.SHEET.all(round.id, *ids)
        return Sheet.objects.filter(round=round.id, student__in=ids)

    def watches(self, viewer: Viewer) -> bool:
        return viewer.is_staff or viewer.id == self.round.designer_id

    def admits(self, viewer: Viewer) -> bool:
        if self.round.is_whole_class or self.watches(viewer) or viewer.id in self.sheets:
            return True
        # Someone seated at the table after this round opened.
        game = self.round.activity and self.round.activity.parent
        return game is not None and game.players.filter(id=viewer.id).exists()

    def view(self, viewer: Viewer) -> RoundView:
        round = self.round
        sheet = self.sheets.get(viewer.id)
        if self.watches(viewer):
            counters = (sheet.version for sheet in self.sheets.values())
            view = bare_view(round, viewer, self.classroom.view_version(round.version, *counters))
            view["progress"] = self.progress(viewer)
            if viewer.id == round.designer_id:
                view["pattern"] = round.pattern
        elif sheet or round.is_whole_class:
            view = player_view(round, viewer, sheet or self.fresh_sheet)
        else:
            view = bare_view(round, viewer, self.classroom.view_version(round.version))
        if round.is_scored:
            self.add_results(view, viewer, sheet)
        return view

    @cached_property
    def fresh_sheet(self) -> Sheet:
        return Sheet()

    @cached_property
    def students(self) -> dict[str, Student]:
        if self.round.is_whole_class:
            return {student.id: student for student in _STUDENTS.all(self.classroom.id)}
        return {student.id: student for student in Student.objects.filter(id__in=self.sheets)}

    def progress(self, viewer: Viewer) -> list[ProgressRow]:
        round, sight = self.round, sight_of(self.round, viewer, self.sheets)
        at_table = not round.is_whole_class and viewer.id == round.designer_id
        named = sight.is_inside or self.classroom.shown == Classroom.Shown.EVERYONE
        rows = []
        for student in self.classroom.by_name(self.students.values()):
            admitted = student.status == Student.Status.ADMITTED
            sheet = self.sheets.get(student.id)
            if student.id == round.designer_id or not (admitted or (sheet and student.is_bot)):
                continue
            sheet = sheet or self.fresh_sheet
            known = sight.label(student) if named else None
            row = ProgressRow(
                student=known["student"] if known else None,
                name=known["name"] if known else None,
                asked=sum(map(len, sheet.questions)),
                filled=sheet.play.filled,
                handed_in=sheet.handed_in,
            )
            if viewer.is_teacher:
                row["extra_seconds"] = sheet.extra_seconds
            if at_table:
                row["revealed"], row["draft"] = revealed(sheet.play, round.pattern), sheet.guesses
            rows.append(row)
        if not sight.is_inside:  # The order of the names would give them away.
            place = self.classroom.alphabetical
            rows.sort(key=lambda r: (place(r["name"] or ""), not r["handed_in"], -r["asked"]))
        return rows

    @cached_property
    def standings(self) -> list[privacy.Standing]:
        return privacy.standings(
            [
                (self.students[student_id], sheet.score)
                for student_id, sheet in self.sheets.items()
                if sheet.score is not None and not sheet.voided and student_id in self.students
            ]
        )

    def add_results(self, view: RoundView, viewer: Viewer, sheet: Sheet | None) -> None:
        round = self.round
        if viewer.is_teacher or not round.pattern_hidden:
            self.add_solution(view, viewer, sheet.disguise if sheet else Disguise())
        sight = sight_of(round, viewer, self.sheets)
        if round.designer is None or sight.sees_score_of(round.designer):
            view["designer_score"] = round.designer_score
            view["designer_name"] = sight.label(round.designer)["name"] if round.designer else None
        view["score"], view["par"] = sheet.score if sheet else None, round.par
        view["results"] = [self.result(sight, each) for each in sight.shown(self.standings)]
        view["voided"] = self.voided(view, sheet)

    def voided(self, view: RoundView, sheet: Sheet | None) -> list[Voided]:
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

    def add_solution(self, view: RoundView, viewer: Viewer, disguise: Disguise) -> None:
        round, worded = self.round, viewer.is_teacher or not self.round.words_hidden
        view["solution"] = disguise.show(round.pattern)
        if worded:
            view["title"], view["rule"] = round.title, disguise.show_rule(round.rule)
        if view["solution"] != round.pattern or view["rule"] not in (None, round.rule):
            rule = round.rule if worded else None
            view["original"] = Original(grid=round.pattern, rule=rule, quarters=disguise.quarters)

    def result(self, sight: privacy.Sight, standing: privacy.Standing) -> ResultRow:
        sheet, known = self.sheets[standing.student.id], sight.label(standing.student)
        row = ResultRow(
            student=known["student"],
            name=known["name"],
            score=int(standing.score),
            rank=standing.rank,
            asked=sum(map(len, sheet.questions)),
            gave_up=sheet.gave_up,
        )
        if sight.viewer.is_teacher:
            row["unfinished"] = not sheet.handed_in
        return row
