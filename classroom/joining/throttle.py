"""Limits on guessing. docs/security.md gives the reasoning.

A try is taken from the first set of budgets in which each has room. A browser where someone has
signed in before has a set of its own. All others also draw on what their address shares, since a
new cookie costs nothing. Right answers are free, but are refused like wrong ones once all is spent.
"""

import ipaddress
from collections.abc import Sequence
from typing import TypeAlias

from django.http import HttpRequest

from classroom import devices
from classroom.joining import passes
from classroom.joining.budgets import Budget, Limit
from classroom.models import Teacher
from common.refusals import Throttled
from common.text import say

MINUTE, HOUR = 60, 3600

CODES_BY_DEVICE = Limit("codes-device", 10, 5 * MINUTE)
CODES_WITHOUT_COOKIE = Limit("codes-bare", 20, 10 * MINUTE)
CODES_BY_ADDRESS = Limit("codes-address", 200, HOUR, then=Limit("codes-slow", 3, 10))
CODES_BY_STUDENT = Limit("codes-student", 10, 10 * MINUTE)
CODES_BY_ALL_STUDENTS = Limit("codes-students", 300, HOUR)

PASSWORDS_BY_DEVICE = Limit("passwords-device", 5, 10 * MINUTE)
PASSWORDS_BY_USERNAME = Limit("passwords-name", 40, HOUR, then=Limit("passwords-name-slow", 1, 30))
PASSWORDS_BY_ADDRESS = Limit("passwords-address", 100, HOUR, then=Limit("passwords-slow", 1, 10))
PASSWORDS_WHERE_KNOWN = Limit("passwords-known", 5, 10 * MINUTE, then=Limit("known-slow", 1, 30))

Budgets: TypeAlias = Sequence[Budget]


def pay(choices: Sequence[Budgets]) -> list[Budget]:
    """The budgets that paid, to give back to if the answer proves right."""
    for budgets in choices:
        taken = []
        for budget in budgets:
            if (paid := budget.take()) is None:
                break
            taken.append(paid)
        else:
            return taken
        give_back(taken)
    raise too_many()


def give_back(taken: Sequence[Budget]) -> None:
    for budget in taken:
        budget.give_back()


def can_pay(choices: Sequence[Budgets]) -> bool:
    return any(all(budget.has_room() for budget in budgets) for budgets in choices)


def too_many() -> Throttled:
    return Throttled(say("There have been too many wrong tries. Wait a little, then try again."))


def code_budgets(request: HttpRequest) -> list[Budgets]:
    address = address_of(request)
    stranger = [own_code_budget(request), CODES_BY_ADDRESS.of(address)]
    if student := devices.last_student(request):
        # By student, not by device: one seat can make any number of devices known.
        return [[CODES_BY_STUDENT.of(student), CODES_BY_ALL_STUDENTS.of(address)], stranger]
    return [stranger]


def own_code_budget(request: HttpRequest) -> Budget:
    device = devices.id_of(request)
    return CODES_BY_DEVICE.of(device) if device else CODES_WITHOUT_COOKIE.of(address_of(request))


def password_budgets(request: HttpRequest, username: str) -> list[Budgets]:
    address, device = address_of(request), devices.id_of(request)
    choices: list[Budgets] = []
    if teacher := Teacher.objects.filter(username=username).first():
        if devices.knows(request, teacher):
            choices.append([PASSWORDS_WHERE_KNOWN.of(f"{teacher.id} {device}")])
        if passes.carries_pass(request, teacher.id):
            choices.append([PASSWORDS_WHERE_KNOWN.of(f"{teacher.id} by pass")])
    stranger = [
        PASSWORDS_BY_DEVICE.of(device or address),
        PASSWORDS_BY_USERNAME.of(username),
        PASSWORDS_BY_ADDRESS.of(address),
    ]
    return [*choices, stranger]


def address_of(request: HttpRequest) -> str:
    """With IPv6, a whole /64 is at one client's disposal."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or address.packed[:8].hex())
    return str(address)
