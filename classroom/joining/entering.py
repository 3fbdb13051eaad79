"""What a typed code opens, and taking a new seat, both within the limits on tries."""

from django.http import HttpRequest

from classroom import devices, lookups
from classroom.joining import passes, seats, throttle
from classroom.joining.budgets import Limit
from classroom.joining.forms import JoinForm
from classroom.models import Classroom, Student
from common.refusals import Invalid, Throttled
from common.text import say
from live import presence, receipts

# A tablet may be handed round a table, but past the first limit the teacher is asked.
SEATS_UNASKED = Limit("seats-unasked", 3, throttle.HOUR)
SEATS = Limit("seats", 10, throttle.HOUR)


class NameInUse(Invalid):
    code = "name_in_use"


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


def take_seat(request: HttpRequest, classroom: Classroom, form: JoinForm) -> Student:
    """A second tap on Join gets the same seat as the first."""
    holder = f"{devices.id_of(request) or throttle.address_of(request)} {classroom.id}"
    seat = SEATS.of(holder).take()
    if seat is None:
        raise Throttled(
            say("Too many names have joined from this device. Ask your teacher to add you.")
        )
    unasked = SEATS_UNASKED.of(holder).take()
    unused = [seat, unasked] if unasked else [seat]
    name, returning = form.cleaned_data["name"], form.cleaned_data["returning"]

    def join() -> str:
        if not returning and seats.is_in_use(lookups.lock_class(classroom.id), name):
            raise NameInUse(
                say(
                    "Someone here is already called %(name)s. Add the first letter of your "
                    "surname, so that your teacher can tell you apart.",
                    name=name,
                )
            )
        student = seats.join(classroom.id, name=name, must_wait=returning or unasked is None)
        unused.clear()
        return student.id

    # Without the browser's own id, whoever learnt the key could have the seat.
    device = devices.id_of(request)
    key = form.cleaned_data["key"] if device else None
    try:
        student_id = receipts.make_once(device, f"classes/{classroom.id}/join", key, join)
    finally:
        throttle.give_back(unused)
    return lookups.one(classroom.students.filter(id=student_id))
