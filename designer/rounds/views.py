"""A round as each person may see it, built field by field."""

from collections.abc import Collection
from functools import cached_property

from classroom import lookups, privacy
from classroom.models import Classroom, Student
from designer.models.rounds import Round, Sheet
from designer.rounds.schemas import ProgressRow, ResultRow, RoundView, SheetView
from designer.rules.grid import BLANK
from designer.rules.sheet import revealed
from live.viewers import Viewer

__all__ = ["RoundView", "player_version", "player_view", "round_views"]


def round_views(round_id: str, viewers: Collection[Viewer]) -> dict[Viewer, RoundView]:
    round = Round.objects.select_related("classroom").filter(id=round_id).first()
    if round is None:
        return {}
    members = lookups.members(round.classroom_id, viewers)
    scene = Scene(round, members)
    return {viewer: scene.view(viewer) for viewer in members if scene.admits(viewer)}


def player_version(round: Round, sheet: Sheet) -> int:
    return round.classroom.view_version(round.version, sheet.version)


def player_view(round: Round, sheet: Sheet) -> RoundView:
    """Before scoring this is all that a player gets, and it needs no query."""
    view = _bare_view(round, player_version(round, sheet), sheet)
    show = (lambda grid: BLANK) if round.pattern_hidden else sheet.disguise.show
    view["sheet"] = SheetView(
        revealed=show(revealed(sheet.play, round.pattern)),
        draft=show(sheet.guesses),
        rule=sheet.rule,
        handed_in=sheet.handed_in,
        gave_up=sheet.gave_up,
        score=sheet.score if round.is_scored else None,
        disguised=round.disguised,
    )
    return view


def _bare_view(round: Round, version: int, sheet: Sheet | None = None) -> RoundView:
    deadline = sheet.deadline(round) if sheet else round.deadline
    left = (deadline - round.paused_at).total_seconds() if deadline and round.paused_at else None
    return {
        "id": round.id,
        "class_id": round.classroom_id,
        "version": version,
        "mode": round.mode,
        "game": round.game_id,
        "status": round.status,
        "symbols": round.symbols,
        "symbol_set": round.symbol_set,
        "designer": round.designer_id,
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


class Scene:
    """One round, loaded once for all its viewers."""

    def __init__(self, round: Round, viewers: Collection[Viewer]) -> None:
        self.round = round
        self.classroom = round.classroom
        sheets = round.sheets.all()
        if len(viewers) == 1 and not round.is_scored and not any(map(self.watches, viewers)):
            sheets = sheets.filter(student__in=[viewer.id for viewer in viewers])
        self.sheets = {sheet.student_id: sheet for sheet in sheets}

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
            view = _bare_view(round, self.classroom.view_version(round.version, *counters))
            view["progress"] = self.progress(viewer)
            if viewer.id == round.designer_id:
                view["pattern"] = round.pattern
        elif sheet or round.is_whole_class:
            view = player_view(round, sheet or self.fresh_sheet)
        else:
            view = _bare_view(round, self.classroom.view_version(round.version))
        if round.is_scored:
            self.add_results(view, viewer, sheet)
        if round.designer_id and round.is_whole_class:
            view["designer"] = self.label(viewer, self.students[round.designer_id])["student"]
        return view

    @cached_property
    def fresh_sheet(self) -> Sheet:
        return Sheet()

    @cached_property
    def students(self) -> dict[str, Student]:
        students = self.classroom.students.only("name", "alias", "hidden", "status", "classroom")
        if not self.round.is_whole_class:
            students = students.filter(id__in=[*self.sheets, self.round.designer_id])
        return {student.id: student for student in students}

    def label(self, viewer: Viewer, student: Student) -> privacy.Label:
        if self.round.is_whole_class or viewer.is_staff:
            return privacy.label(self.classroom, viewer, student)
        return {"student": student.id, "name": privacy.name_at_table(viewer, student)}

    def progress(self, viewer: Viewer) -> list[ProgressRow]:
        round = self.round
        at_table = not round.is_whole_class and viewer.id == round.designer_id
        named = viewer.is_teacher or at_table or self.classroom.shown == Classroom.Shown.EVERYONE
        rows = []
        for student in self.students.values():
            admitted = student.status == Student.Status.ADMITTED
            sheet = self.sheets.get(student.id)
            if student.id == round.designer_id or not (admitted or (sheet and student.is_bot)):
                continue
            sheet = sheet or self.fresh_sheet
            label = self.label(viewer, student) if named else None
            row = ProgressRow(
                student=label["student"] if label else None,
                name=label["name"] if label else None,
                asked=sum(map(len, sheet.questions)),
                filled=sheet.play.filled,
                handed_in=sheet.handed_in,
            )
            if viewer.is_teacher:
                row["extra_seconds"] = sheet.extra_seconds
            if at_table:
                row["revealed"], row["draft"] = revealed(sheet.play, round.pattern), sheet.guesses
            rows.append(row)
        if not (viewer.is_teacher or at_table):  # The order of the names would give them away.
            rows.sort(key=lambda row: (row["name"] or "", not row["handed_in"], -row["asked"]))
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
            view["solution"] = sheet.disguise.show(round.pattern) if sheet else round.pattern
        if viewer.is_teacher or not (round.words_hidden or round.pattern_hidden):
            view["title"], view["rule"] = round.title, round.rule
        if round.designer_id:
            view["designer_name"] = self.label(viewer, self.students[round.designer_id])["name"]
        view["designer_score"], view["par"] = round.designer_score, round.par
        view["score"] = sheet.score if sheet else None
        standings = self.standings
        if round.is_whole_class or viewer.is_staff:
            standings = privacy.shown(self.classroom, viewer, standings)
        view["results"] = [self.result(viewer, standing) for standing in standings]

    def result(self, viewer: Viewer, standing: privacy.Standing) -> ResultRow:
        sheet = self.sheets[standing.student.id]
        label = self.label(viewer, standing.student)
        row = ResultRow(
            student=label["student"],
            name=label["name"],
            score=int(standing.score),
            rank=standing.rank,
            asked=sum(map(len, sheet.questions)),
            gave_up=sheet.gave_up,
        )
        if viewer.is_teacher:
            row["unfinished"] = not sheet.handed_in
        return row
