"""The teacher's say over who sits at a table and whose design is played. Needs it locked."""

from django.db.models import Q

from classroom import changes, whereabouts
from classroom.models import Student
from classroom.whereabouts import Others
from common.refusals import Invalid, NotOpen, Stale
from common.text import say
from designer.models.tables import Seat
from designer.rounds import running
from designer.rounds.starting import new_sheet
from designer.rounds.storing import save_round
from designer.tables import bot_seats, flow
from designer.tables.splitting import LARGEST
from designer.tables.storing import in_the_room, lock
from designer.tables.table import Table


def seat(table: Table, student: Student, others: Others) -> None:
    """A latecomer, or someone who came back. They leave any other table."""
    game = table.game
    if game.alone:
        raise NotOpen(say("This is a student’s own game against bots."))
    if any(seat.student_id == student.id for seat in table.seated):
        return
    _require_room(table)
    fields = {"left": False}
    if not student.is_bot:
        if _was_unkind_elsewhere(table, student):
            fields["needs_approval"] = True
        for other in in_the_room(game.classroom_id).filter(
            seats__student=student, seats__left=False
        ):
            take_out(lock(other.id), student.id)
    Seat.objects.update_or_create(game=game, student=student, defaults=fields)
    whereabouts.join(game.activity, student, others)
    _join_round(table, student)
    flow.advance(table)
    flow.call_bots(table.fresh())


def seat_bot(table: Table, *, strength: int) -> None:
    _require_room(table)
    seated = [each.student for each in table.seated]
    seat(table, bot_seats.bot(table.game.classroom, strength, besides=seated), Others.STAY)


def _was_unkind_elsewhere(table: Table, student: Student) -> bool:
    others = in_the_room(table.game.classroom_id).exclude(id=table.game.id)
    seats = student.table_seats.filter(Q(needs_approval=True) | Q(words_hidden=True))
    rounds = student.rounds_designed.filter(Q(pattern_hidden=True) | Q(words_hidden=True))
    return any(rows.filter(game__in=others).exists() for rows in (seats, rounds))


def _require_room(table: Table) -> None:
    if len(table.seated) >= LARGEST:
        raise NotOpen(say("This table is full. It has room for 6."))


def _join_round(table: Table, student: Student) -> None:
    """Unless someone has handed in, who would then wait for a whole further sheet."""
    round = table.running_round
    if not round or student.id in (round.designer_id, *table.sheets):
        return
    people = {seat.student_id for seat in table.people}
    if not any(sheet.handed_in for id, sheet in table.sheets.items() if id in people):
        new_sheet(round, student).save()
        assert round.activity is not None
        round.activity.players.add(student)
        save_round(round)


def take_out(table: Table, student_id: str) -> None:
    """Their scores stay, and a sheet that they began is scored as it stands."""
    seat = _seat_of(table, student_id)
    seat.left = True
    seat.save()
    table.game.activity.players.remove(seat.student)
    round, sheet = table.running_round, table.sheets.get(student_id)
    if round and sheet and not sheet.was_played and not sheet.handed_in:
        round.version += sheet.version  # Versions add up the sheets', and must not fall.
        sheet.delete()
        save_round(round)
    changes.class_changed(table.game.classroom_id)
    flow.advance(table)


def skip(table: Table, student_id: str) -> None:
    """Their turn as Designer, with its round if that is being played. They still play."""
    seat, round = _seat_of(table, student_id), table.running_round
    under_way = round if round and round.designer_id == student_id else None
    if seat.turn == Seat.Turn.TAKEN and not under_way:
        raise NotOpen(say("That Designer’s round is already over."))
    seat.turn = Seat.Turn.SKIPPED
    if under_way:  # What was hidden must outlive the round.
        seat.words_hidden = under_way.words_hidden
        if under_way.pattern_hidden:
            seat.send_back()
    seat.save()
    if under_way:
        flow.drop_round(table, under_way)
        flow.next_turn(table.fresh())
    else:
        flow.advance(table)


def give_turn_back(table: Table, student_id: str) -> None:
    seat = _seat_of(table, student_id)
    if seat.turn == Seat.Turn.SKIPPED:
        seat.turn = Seat.Turn.RETURNED if seat.sent_back else Seat.Turn.DESIGNING
        seat.save()
        flow.advance(table)
        flow.call_bots(table.fresh())


def approve(table: Table, student_id: str, *, attempt: int | None = None) -> None:
    seat = _seat_of(table, student_id)
    if attempt not in (None, seat.attempt):
        raise Stale(say("That pattern has just been changed. Look at the new one."))
    if seat.owes_design:
        raise NotOpen(say("There is no pattern to approve yet."))
    if seat.turn == Seat.Turn.CHECKING:
        seat.turn = Seat.Turn.READY
        seat.save()
        flow.advance(table)


def hide(
    table: Table, student_id: str, *, pattern: bool | None = None, words: bool | None = None
) -> None:
    """A pattern that has yet to be played goes back to its Designer."""
    seat = _seat_of(table, student_id)
    for round in table.rounds:
        if round.designer_id == student_id:
            running.hide(round, pattern=pattern, words=words)
    if words is not None:
        seat.words_hidden = words
    if pattern and seat.has_design_waiting and table.game.out_of_time and table.rounds:
        flow.start_designing(table)  # With no time for another pattern, the game would end.
    if pattern and seat.pattern and seat.turn != Seat.Turn.TAKEN:
        seat.send_back()
    seat.save()
    flow.advance(table)
    flow.call_bots(table.fresh())


def _seat_of(table: Table, student_id: str) -> Seat:
    if seat := table.seat_of(student_id):
        return seat
    raise Invalid(say("That student has no seat at this table."))
