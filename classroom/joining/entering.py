"""What a typed code opens, and taking a new seat, both within the limits on tries."""

from django.http import HttpRequest

from classroom.joining import devices, passes, seats, throttle
from classroom.joining.budgets import Limit
from classroom.models import Classroom, Student
from common.refusals import Refusal, Throttled
from common.text import say
from live import presence

# A tablet may be handed round a table, but past the first limit the teacher is asked.
SEATS_UNASKED = Limit("seats-unasked", 3, throttle.HOUR)
SEATS = Limit("seats", 10, throttle.HOUR)


def opened_by(request: HttpRequest, code: str) -> Classroom | Student | None:
    """None for a wrong code. Raises Throttled alike for right and wrong ones."""
    found = seats.student_with_code(code) or seats.class_with_code(code)
    if found and passes.carries_pass(request, found.code):
        return found
    budgets = throttle.code_budgets(request)
    if found is None:
        throttle.pay(budgets)
    elif not throttle.can_pay(budgets):
        if not (isinstance(found, Classroom) and _teacher_can_answer(request, found)):
            raise throttle.too_many()
        seats.start_approving(found.id)
    return found


def _teacher_can_answer(request: HttpRequest, classroom: Classroom) -> bool:
    """Others have spent the address's tries. The lesson goes on, and a lucky guess earns no more
    than a place in the queue."""
    teachers = classroom.teachers.values_list("id", flat=True)
    return throttle.own_code_budget(request).has_room() and bool(presence.present(teachers))


def take_seat(request: HttpRequest, classroom: Classroom, *, name: str) -> Student:
    holder = f"{devices.id_of(request) or throttle.address_of(request)} {classroom.id}"
    seat = SEATS.of(holder).take()
    if seat is None:
        raise Throttled(
            say("Too many names have joined from this device. Ask your teacher to add you.")
        )
    unasked = SEATS_UNASKED.of(holder).take()
    try:
        return seats.join(classroom.id, name=name, must_wait=unasked is None)
    except Refusal:
        throttle.give_back([seat, unasked] if unasked else [seat])
        raise
