"""A round as each person may see it, built field by field."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property

from classroom import lookups, privacy
from classroom.models import Classroom, Student
from designer.models.rounds import Round, Sheet, by_team
from designer.rounds import storing
from designer.rounds.own_view import bare_view, player_view, sight_of
from designer.rounds.results_view import Results
from designer.rounds.schemas import Evidence, ProgressRow, RoundView
from designer.rules.grid import BLANK
from designer.rules.sheet import revealed, tests
from live.access import Who
from live.prepared import Prepared
from live.viewers import Role, Viewer

FEW = 128
_SHOWN = ("classroom", "name", "namesake", "alias", "status", "hidden", "bot_strength")

_SHEETS = Prepared(lambda id: Sheet.objects.filter(round=id))
_SHEETS_OF = Prepared(lambda id, *players: Sheet.objects.filter(round=id, student__in=players))
_STUDENTS = Prepared(lambda id: Student.objects.filter(classroom=id).order_by().only(*_SHOWN))


def round_views(round_id: str, viewers: Collection[Viewer]) -> dict[Viewer, RoundView]:
    if not (round := storing.load(round_id)):
        return {}
    members = lookups.members(round.classroom_id, viewers, Who.THE_ROOM)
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
        others = any(self.watches(viewer) or viewer.is_tablet for viewer in viewers)
        if len(ids) > FEW or round.is_scored or round.is_together or others:
            return _SHEETS.all(round.id)
        return _SHEETS_OF.all(round.id, *ids)

    def watches(self, viewer: Viewer) -> bool:
        return viewer.is_staff or viewer.id == self.round.designer_id

    def admits(self, viewer: Viewer) -> bool:
        if self.round.is_lesson or viewer.is_tablet:
            return self.round.is_lesson
        if self.round.is_whole_class or self.watches(viewer) or viewer.id in self.sheets:
            return True
        # Someone seated at the table after this round opened.
        game = self.round.activity and self.round.activity.parent
        return game is not None and game.players.filter(id=viewer.id).exists()

    def sheet_of(self, viewer: Viewer) -> Sheet | None:
        if self.round.is_together:
            return next(iter(self.sheets.values()))
        if viewer.is_tablet:
            team = (sheet for sheet in self.sheets.values() if sheet.team == viewer.id)
            return min(team, key=lambda sheet: (sheet.voided, sheet.id), default=None)
        return self.sheets.get(viewer.id)

    def view(self, viewer: Viewer) -> RoundView:
        round, sheet = self.round, self.sheet_of(viewer)
        if self.watches(viewer) and not round.is_together:
            view = self.watchers_view(viewer)
        elif sheet or (round.is_whole_class and viewer.is_student):
            view = player_view(round, viewer, sheet or self.fresh_sheet, self.usual_view)
        else:
            view = bare_view(round, viewer, self.classroom.view_version(round.version))
        if sheet and sheet.team:
            view["team"] = self.team_names[sheet.team]
        if round.is_scored:
            self.results.add_to(view, viewer, sheet)
        return view

    def watchers_view(self, viewer: Viewer) -> RoundView:
        round, counters = self.round, (sheet.version for sheet in self.sheets.values())
        view = bare_view(round, viewer, self.classroom.view_version(round.version, *counters))
        view["progress"] = self.progress(viewer)
        if viewer.id == round.designer_id:
            view["pattern"] = round.pattern
        elif not viewer.is_teacher and round.is_lesson:
            view["evidence"] = self.evidence()
        return view

    @cached_property
    def usual_view(self) -> RoundView | None:
        anyone = Viewer("", Role.STUDENT)
        return None if self.round.designer_id else bare_view(self.round, anyone, 0)

    @cached_property
    def results(self) -> Results:
        return Results(self.round, self.sheets, self.students)

    @cached_property
    def fresh_sheet(self) -> Sheet:
        return Sheet(given=self.round.given)

    @cached_property
    def students(self) -> dict[str, Student]:
        if self.round.is_whole_class:
            return {student.id: student for student in _STUDENTS.all(self.classroom.id)}
        players = () if self.round.is_together else self.sheets
        return {student.id: student for student in Student.objects.filter(id__in=players)}

    @cached_property
    def team_names(self) -> dict[str, list[str]]:
        teams = {sheet.team for sheet in self.sheets.values()} - {""}
        rows = Sheet.objects.filter(round=self.round.id, team__in=teams).select_related("student")
        return {
            team[0].team: sorted(
                (privacy.name_to_opponents(row.student) for row in team),
                key=self.classroom.alphabetical,
            )
            for team in by_team(rows)
        }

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
                row["extra_seconds"], row["team"] = sheet.extra_seconds, sheet.team
            if at_table:
                row["revealed"], row["draft"] = revealed(sheet.play, round.pattern), sheet.guesses
            rows.append(row)
        if not sight.is_inside:  # The order of the names would give them away.
            place = self.classroom.alphabetical
            rows.sort(key=lambda r: (place(r["name"] or ""), not r["handed_in"], -r["asked"]))
        return rows

    def evidence(self) -> Evidence:
        plays = [rows[0].play for rows in by_team(self.sheets.values())]
        held = [each for play in plays for each in tests(play, self.round.pattern).values()]
        asked = Counter(cell for play in plays for cell in play.asked)
        given = self.fresh_sheet.play
        return Evidence(
            asked={str(cell): asked[cell] for cell in sorted(asked)},
            given=BLANK if self.round.pattern_hidden else revealed(given, self.round.pattern),
            predictions=len(held),
            surprises=held.count(False),
        )
