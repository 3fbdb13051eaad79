"""What a player does with their sheet. Socket, route and bot all come through here."""

from collections.abc import Mapping, Sequence

from django.utils import timezone

from classroom import lookups
from classroom.models import Student
from common import grids
from common.grids import Cell
from common.refusals import Forbidden, Invalid, NotOpen, Stale
from common.text import say
from designer.models.rounds import Round, Sheet
from designer.rounds import running
from designer.rounds.hosts import HOSTS
from designer.rounds.own_view import player_version, player_view
from designer.rounds.schemas import RoundView
from designer.rounds.starting import new_sheet
from designer.rounds.storing import SHEET, TEAM, lock_round
from designer.rules import sheet as rules
from designer.rules.grid import BLANK, parse_cell, parse_grid
from live import prepared, pushes
from live.access import Who, require
from live.feeds import not_found
from live.viewers import Viewer
from live.writer import shared, writes

_ADMITTED = prepared.Prepared(lambda id: Student.objects.admitted().filter(id=id))


@writes
def ask(
    player: Viewer,
    round_id: str,
    *,
    cells: Sequence[str],
    predictions: Mapping[str, str] | None = None,
) -> RoundView | None:
    round, sheet = _open_sheet(player, round_id)
    before, disguise = sheet.play, sheet.disguise
    unsaved = disguise.undo_marks(_parse_marks(round, predictions)) if predictions else None
    asked = [disguise.undo_cell(parse_cell(name)) for name in cells]
    _step(sheet, rules.ask(before, asked, unsaved))
    if sheet.questions != before.questions:
        sheet.asked_at += (_now(),)
    if round.give_up and sheet.play.best_score_open == 0:
        sheet.gave_up = sheet.handed_in = True
    return _reply(round, player, sheet) if sheet.play == before else _save(round, player, sheet)


@writes
def save_draft(
    player: Viewer,
    round_id: str,
    *,
    grid: Sequence[str],
    rule: str | None = None,
    base: int | None = None,
) -> RoundView | None:
    round, sheet = _open_sheet(player, round_id)
    drawn, before = parse_grid(grid, symbols=round.symbols), sheet.disguise.show(sheet.guesses)
    if base is not None and base < sheet.drafted_in:
        raise Stale(say("Your sheet was changed on another screen."))
    changed = {cell: mark for cell, mark in grids.cells(drawn) if mark != grids.at(before, cell)}
    return _paint(round, player, sheet, changed, rule, at={})


@writes
def paint(
    player: Viewer,
    round_id: str,
    *,
    cells: Mapping[str, str],
    rule: str | None = None,
    at: Mapping[str, int],
) -> RoundView | None:
    """Taken during a pause too, since it may have been done before and kept by a bad network."""
    round, sheet = _open_sheet(player, round_id, while_held=True)
    return _paint(round, player, sheet, _parse_marks(round, cells), rule, at=at)


def _parse_marks(round: Round, cells: Mapping[str, str]) -> dict[Cell, str]:
    marks = {parse_cell(name): mark for name, mark in cells.items()}
    parse_grid(grids.filled(BLANK, marks), symbols=round.symbols)
    return marks


def _now() -> int:
    return int(timezone.now().timestamp() * 1000)


def _step(sheet: Sheet, play: rules.Play) -> None:
    sheet.changed_mind = sheet.changed_mind or rules.rethinks(sheet.play, play, sheet.round.pattern)
    sheet.play = play


def _paint(
    round: Round,
    player: Viewer,
    sheet: Sheet,
    marks: Mapping[Cell, str],
    rule: str | None,
    *,
    at: Mapping[str, int],
) -> RoundView | None:
    """Of two changes to one cell the later stands, in whichever order they arrive."""
    now = _now()
    parts = [*map(str, marks), *([] if rule is None else ["rule"])]
    times = {part: min(at.get(part, now), now) for part in parts}
    latest = {part: time for part, time in times.items() if time >= sheet.painted_at.get(part, 0)}
    standing = {cell: mark for cell, mark in marks.items() if str(cell) in latest}
    shown = grids.filled(sheet.disguise.show(sheet.guesses), standing)
    _step(sheet, rules.guess(sheet.play, sheet.disguise.undo(shown)))
    sheet.painted_at |= latest
    sheet.drafted_in = player_version(round, sheet) + 1
    return _save(round, player, sheet, rule=rule if "rule" in latest else None)


@writes
def hand_in(
    player: Viewer, round_id: str, *, grid: Sequence[str], rule: str | None = None
) -> RoundView | None:
    round, sheet = _open_sheet(player, round_id)
    guesses = sheet.disguise.undo(parse_grid(grid, symbols=round.symbols))
    _step(sheet, rules.hand_in(sheet.play, guesses, blanks=round.blanks))
    if round.needs_rule and not (sheet.rule if rule is None else rule):
        raise Invalid(say("Write your rule before you hand in."))
    sheet.handed_in = True
    return _save(round, player, sheet, rule=rule)


@writes
def give_up(player: Viewer, round_id: str) -> RoundView | None:
    round, sheet = _open_sheet(player, round_id)
    if not round.give_up:
        raise Forbidden(say("Giving up is not allowed in this round."))
    sheet.gave_up = sheet.handed_in = True
    return _save(round, player, sheet)


def _open_sheet(player: Viewer, round_id: str, *, while_held: bool = False) -> tuple[Round, Sheet]:
    round = shared(lock_round, round_id)
    if not lookups.members(round.classroom_id, [player], Who.THE_ROOM):
        raise not_found()
    sheet = _sheet_of(player, round)
    sheet.round = round
    running.require_running(round)
    if round.pattern_hidden and not while_held:
        raise NotOpen(say("The teacher has hidden this pattern."))
    if round.is_paused and not while_held:
        raise NotOpen(say("The teacher has paused this round."))
    if sheet.clock.is_up(timezone.now()):
        raise NotOpen(say("This round is closed."))
    if sheet.handed_in:
        raise NotOpen(say("You have already handed in."))
    return round, sheet


def _sheet_of(player: Viewer, round: Round) -> Sheet:
    if round.is_together:
        if not player.is_staff:
            raise Forbidden(say("This sheet is played on the projector."))
        return round.sheets.get()
    if not player.is_tablet:
        require(player, Who.STUDENTS)
        return SHEET.first(round.id, player.id) or _first_sheet(player, round)
    if round.mode != Round.Mode.CLASS:
        raise not_found()
    if not (sheet := TEAM.first(round.id, player.id)):
        raise NotOpen(say("Tap your names on this tablet first."))
    return sheet


def _first_sheet(player: Viewer, round: Round) -> Sheet:
    if round.designer_id == player.id:
        raise Forbidden(say("You designed this pattern, so you watch this round."))
    if not round.is_whole_class:
        raise not_found()
    return new_sheet(round, lookups.found(_ADMITTED.first(player.id)))


def _save(
    round: Round, player: Viewer, sheet: Sheet, *, rule: str | None = None
) -> RoundView | None:
    if rule is not None:
        sheet.rule = rule
    sheet.version += 1
    players = _write(sheet)
    if round.is_together:
        pushes.changed("rounds", round.id)
    else:
        watchers = [round.designer_id] if round.designer_id else []
        pushes.progressed("rounds", round.id, players=players, watchers=watchers)
    if host := HOSTS.get(round.mode):
        (host.changed if sheet.handed_in else host.progressed)(round)
    if sheet.handed_in and not round.is_whole_class:
        running.close_if_all_in(round)
    return _reply(round, player, sheet)


def _write(sheet: Sheet) -> list[str]:
    """Answers with the ids of those who have it open: a team's is also its tablet's."""
    if sheet.team:
        rows = Sheet.objects.filter(round=sheet.round_id, team=sheet.team)
        rows.update(**{field: getattr(sheet, field) for field in Sheet.SHARED})
        return [sheet.team, *(row.student_id for row in TEAM.all(sheet.round_id, sheet.team))]
    if sheet.pk:
        prepared.update(sheet, Sheet.SHARED)
    else:
        sheet.save()
    return [sheet.student_id]


def _reply(round: Round, player: Viewer, sheet: Sheet) -> RoundView | None:
    """None where the view needs the Designer's row or a teammate's, which are not locked."""
    if sheet.team or (round.designer_id and round.is_whole_class):
        return None
    return player_view(round, player, sheet)
