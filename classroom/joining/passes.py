"""Addresses for QR codes and cards. Their signature cannot be guessed, so they are never throttled.

It signs the code, so a new code ends the old addresses.
"""

from django.http import HttpRequest
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from classroom.models import Classroom, Student, Teacher


def join_path(classroom: Classroom) -> str:
    return f"{reverse('join', args=[classroom.code])}?pass={_signature(classroom.code)}"


def seat_path(student: Student) -> str:
    return f"{reverse('personal-link', args=[student.code])}?pass={_signature(student.code)}"


def sign_in_path(teacher: Teacher) -> str:
    """Still asks for the password, but with tries that nobody else can use up."""
    return f"{reverse('sign-in')}?pass={_signature(teacher.id)}"


def carries_pass(request: HttpRequest, subject: str) -> bool:
    return constant_time_compare(request.GET.get("pass", ""), _signature(subject))


def _signature(subject: str) -> str:
    return salted_hmac("classroom.passes", subject, algorithm="sha256").hexdigest()[:24]
