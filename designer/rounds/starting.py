"""Opening a round."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from django.urls import reverse
from django.utils import timezone

from classroom import activities, changes, lookups
from classroom.models import Activity, Classroom, Student, Team
from classroom.whereabouts import Others
from common.clock import Clock
from common.grids import Cell
from common.refusals import Invalid
from common.text import say
from designer.models.rounds import Round, Sheet, by_team
from designer.patterns.pattern import Design
from designer.rules.disguise import Disguise
from live.ids import new_id
from live.viewers import Viewer
from live.writer import writes

LONGEST_TIMER = 4 * 3600


@writes
def start_class_round(
    teacher: Viewer,
    class_id: str,
    design: Design,
    *,
    designer: Student | None = None,
    seconds: int | None = None,
    blanks: bool = False,
    needs_rule: bool = False,
    counts: bool = True,
    given: Sequence[Cell] = (),
    paced: bool = False,
    in_teams: bool = False,
    teams: Sequence[Sequence[str]] = (),
    others: Others = Others.STAY,
) -> Round:
    """`in_teams` takes the class's teams, and `teams` are lists of ids for this round alone.
    Those at a class tablet share its sheet either way."""
    classroom = lookups.taught_class(teacher, class_id, lock=True)
    team_of = _class_teams(classroom, in_teams=in_teams) | _listed_teams(classroom, teams)
    # The others get a sheet with their first move. These need theirs to see their own clock.
    timed = classroom.students.admitted().filter(extra_time__gt=0) if seconds else ()
    number = classroom.rounds.filter(mode=Round.Mode.CLASS, activity__counts=counts).count() + 1
    title = say("Round %(number)s", number=number)
    if not counts:
        title = say("Warm-up %(number)s", number=number)
    activity = activities.begin(
        classroom, game="designer", kind="round", title=title, counts=counts, others=others
    )
    round = make_round(
        classroom,
        design,
        activity=activity,
        designer=designer,
        seconds=seconds,
        blanks=blanks,
        needs_rule=needs_rule,
        given=tuple(given),
        shown=Round.Shown.THEORIES if paced else Round.Shown.ALL,
        in_teams=in_teams,
        players={*team_of, *timed},
        team_of=team_of,
    )
    changes.show_on_wall(class_id, reverse("round-projector", args=[round.id]))
    return round


def _class_teams(classroom: Classroom, *, in_teams: bool) -> dict[Student, str]:
    members = classroom.students.admitted().exclude(team=None).select_related("team")
    return {each: team for each in members if (team := team_in(each, in_teams=in_teams))}


def team_in(student: Student, *, in_teams: bool) -> str:
    """The id of the class's team whose sheet they share in a round, if any."""
    return student.team.id if student.team and (in_teams or student.team.is_tablet) else ""


def _listed_teams(classroom: Classroom, teams: Sequence[Sequence[str]]) -> dict[Student, str]:
    if not all(2 <= len(team) <= Team.LARGEST for team in teams):
        raise Invalid(say("A team has 2 to %(limit)s students.", limit=Team.LARGEST))
    members = lookups.admitted_students(classroom, [each for team in teams for each in team])
    ids = [team_id for team in teams for team_id in [new_id()] * len(team)]
    return dict(zip(members, ids, strict=True))


def make_round(
    classroom: Classroom,
    design: Design,
    *,
    activity: Activity | None,
    players: Collection[Student] = (),
    team_of: Mapping[Student, str] | None = None,
    seconds: int | None = None,
    **fields: Any,
) -> Round:
    """A round of any mode. At a table and in practice, only `players` can play it."""
    if seconds is not None:
        check_timer(seconds)
        fields["deadline"] = Clock().run(seconds, timezone.now()).deadline
    round = Round.objects.create(
        id=activity.id if activity else new_id(),
        classroom=classroom,
        activity=activity,
        pattern=design.grid,
        symbols=design.symbols,
        symbol_set=design.symbol_set,
        title=design.title,
        rule=design.rule,
        seconds=seconds,
        **fields,
    )
    sheets = [new_sheet(round, player) for player in players if player.id != round.designer_id]
    for sheet in sheets:
        sheet.team = (team_of or {}).get(sheet.student, "")
    share_extra_time(sheets)
    Sheet.objects.bulk_create(sheets)
    return round


def share_extra_time(sheets: Collection[Sheet]) -> None:
    """A team has as long as any of its members."""
    for rows in by_team(sheets):
        longest = max(row.extra_seconds for row in rows)
        for row in rows:
            row.extra_seconds = longest


def check_timer(seconds: int) -> None:
    if not 1 <= seconds <= LONGEST_TIMER:
        raise Invalid(say("A timer runs for four hours at most, and at least a second."))


def new_sheet(round: Round, student: Student) -> Sheet:
    """Not yet saved."""
    sheet = Sheet(round=round, student=student, given=round.given)
    sheet.extra_seconds = round.clock.extra_seconds(student.extra_time)
    if round.disguised:
        disguise = Disguise.drawn(secrets.SystemRandom(), symbols=round.symbols)
        sheet.quarters, sheet.shuffle = disguise.quarters, disguise.shuffle
    return sheet
