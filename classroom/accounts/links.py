"""Secret addresses that stand in for email."""

import secrets
from datetime import timedelta

from django.db import IntegrityError
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from classroom import changes, identity
from classroom.identity import digest
from classroom.models import Classroom, Link, Teacher
from common.refusals import Invalid, NotFound
from common.text import say
from live.writer import writes

LASTS = timedelta(days=7)
PASSWORD_LINK_LASTS = timedelta(days=1)


@writes
def make_link(
    purpose: Link.Purpose, *, teacher: Teacher | None = None, classroom: Classroom | None = None
) -> str:
    """Its path, which is not stored and so can be shown only now.

    `teacher` is whom it lets in, or for an invitation who sent it.
    """
    secret = secrets.token_urlsafe(24)
    lasts = PASSWORD_LINK_LASTS if purpose == Link.Purpose.PASSWORD else LASTS
    Link.objects.filter(expires_at__lt=timezone.now()).delete()
    Link.objects.create(
        purpose=purpose,
        secret_hash=digest(secret),
        teacher=teacher,
        classroom=classroom,
        expires_at=timezone.now() + lasts,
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
def password_path(teacher: Teacher) -> str:
    """Only the newest link works."""
    teacher.links.filter(purpose=Link.Purpose.PASSWORD).delete()
    return make_link(Link.Purpose.PASSWORD, teacher=teacher)


@writes
def cancel(links: QuerySet[Link]) -> None:
    links.delete()


def _use_up(link: Link) -> None:
    first = link.purpose == Link.Purpose.FIRST_TEACHER
    links = Link.objects.filter(purpose=link.purpose) if first else Link.objects.filter(id=link.id)
    if not links.delete()[0]:
        raise used_up()


@writes
def make_teacher(link: Link, teacher: Teacher) -> None:
    """Save the new teacher and use the link up."""
    teacher.is_owner = link.purpose == Link.Purpose.FIRST_TEACHER
    try:
        teacher.save()
    except IntegrityError:  # Taken since the form checked it.
        raise Invalid(say("Someone has that username already. Choose another.")) from None
    accept(link, teacher)


@writes
def accept(link: Link, teacher: Teacher) -> None:
    if link.classroom:
        changes.class_changed(link.classroom.id)  # Its lock comes before the link's.
        teacher.classes.add(link.classroom)
    _use_up(link)


@writes
def save_password(teacher: Teacher, *, link: Link | None = None, stay: str | None = None) -> None:
    """Hash it first, with `set_password`. Every sign-in but `stay` ends, tokens too."""
    if link:
        _use_up(link)
    teacher.save(update_fields=["password"])
    teacher.links.filter(purpose=Link.Purpose.PASSWORD).delete()
    identity.end(teacher.sign_ins.exclude(id=stay or ""))
