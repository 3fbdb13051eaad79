"""Secret addresses that stand in for email."""

import secrets
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from classroom.identity import digest
from classroom.models import Classroom, Link, Teacher
from common.refusals import NotFound
from common.text import say
from live.writer import writes

LASTS = timedelta(days=7)


@writes
def make_link(
    purpose: Link.Purpose, *, teacher: Teacher | None = None, classroom: Classroom | None = None
) -> str:
    """Its path, which is not stored and so can be shown only now."""
    secret = secrets.token_urlsafe(24)
    Link.objects.create(
        purpose=purpose,
        secret_hash=digest(secret),
        teacher=teacher,
        classroom=classroom,
        expires_at=timezone.now() + LASTS,
    )
    return reverse("link", args=[secret])


def first_teacher_path() -> str | None:
    """A new link for as long as the site has no owner."""
    if Teacher.objects.filter(is_owner=True).exists():
        return None
    return make_link(Link.Purpose.FIRST_TEACHER)


def find_link(secret: str) -> Link:
    link = Link.objects.filter(secret_hash=digest(secret), expires_at__gt=timezone.now()).first()
    if link is None:
        raise used_up()
    return link


def used_up() -> NotFound:
    return NotFound(say("This link has been used or has run out. Ask for a new one."))


@writes
def make_teacher(link: Link, teacher: Teacher) -> None:
    """Save the new teacher and use the link up."""
    first = link.purpose == Link.Purpose.FIRST_TEACHER
    links = Link.objects.filter(purpose=link.purpose) if first else Link.objects.filter(id=link.id)
    if not links.delete()[0]:
        raise used_up()
    teacher.is_owner = first
    teacher.save()
