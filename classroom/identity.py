"""Signing in and out, and who a sign-in belongs to."""

import hashlib
import secrets
from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone

from classroom import changes, devices, languages
from classroom.models import SignIn, Student, Teacher, Team
from common.refusals import NotOpen, Unauthenticated
from common.text import say
from live import presence, pushes
from live.prepared import Prepared
from live.viewers import SESSION_KEY, Viewer
from live.writer import writes

SHARED_DEVICE_LASTS = timedelta(hours=12)
OWN_DEVICE_LASTS = timedelta(days=200)
TEACHER_LASTS = timedelta(days=14)
MOST_TOKENS = 20

# A teacher who borrows a seat of their sample class keeps their own sign-in, and the session adds
# this and the seat's id to it. No student's sign-in is involved, so none can lead to the teacher's.
IN_SEAT = "/"
# A class tablet has no SignIn. Its session holds this and its team's id.
AS_TABLET = "tablet:"


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def _with_people(**filters: Any) -> QuerySet[SignIn]:
    """With only what a `Viewer` is made from."""
    rows = SignIn.objects.filter(**filters).select_related("teacher", "student__classroom")
    return rows.only(
        *("expires_at", "teacher__name", "student__name", "student__namesake", "student__status"),
        *("teacher__language", "student__language"),
        *("student__classroom__language", "student__classroom__time_zone"),
    )


_BY_ID = Prepared(lambda *ids: _with_people(id__in=ids))
_BY_TOKEN = Prepared(lambda hashed: _with_people(token_hash=hashed))


def viewers_for(sign_ins: Collection[str]) -> dict[str, Viewer]:
    parts = {sign_in: sign_in.partition(IN_SEAT) for sign_in in sign_ins}
    ids = [own for own, _, _ in parts.values()]
    people = _viewers(_BY_ID.all(*ids)) | _tablets(ids)
    return {
        sign_in: _in_seat(people[own], seat_id) if seat_id else people[own]
        for sign_in, (own, _, seat_id) in parts.items()
        if own in people
    }


def viewer_for_token(token: str) -> Viewer | None:
    return next(iter(_viewers(_BY_TOKEN.all(digest(token))).values()), None)


def _viewers(sign_ins: Iterable[SignIn]) -> dict[str, Viewer]:
    now = timezone.now()
    return {
        row.id: person.as_viewer(row.id)
        for row in sign_ins
        if (person := row.teacher or row.student)
        and (row.expires_at is None or row.expires_at > now)
        and not (row.student and row.student.is_removed)
    }


def _tablets(sign_ins: Iterable[str]) -> dict[str, Viewer]:
    ids = [each.removeprefix(AS_TABLET) for each in sign_ins if each.startswith(AS_TABLET)]
    if not ids:
        return {}
    tablets = _live_tablets().filter(id__in=ids)
    return {AS_TABLET + each.id: each.as_viewer(AS_TABLET + each.id) for each in tablets}


def _live_tablets() -> QuerySet[Team]:
    return Team.objects.filter(tablet_until__gt=timezone.now()).select_related("classroom")


def _in_seat(teacher: Viewer, seat_id: str) -> Viewer:
    """The teacher again, once the seat has gone."""
    seats = Student.objects.admitted().exclude(bot_strength="").select_related("classroom")
    own = {"id": seat_id, "classroom__sample": True, "classroom__teachers": teacher.id}
    seat = seats.filter(**own).first() or _live_tablets().filter(**own).first()
    if seat is None:
        return teacher
    # Every request and heartbeat comes through here. The seat itself always counts as connected,
    # so the class's id is what says that the teacher is in it.
    presence.saw_later([seat.classroom_id])
    return seat.as_viewer(f"{teacher.sign_in}{IN_SEAT}{seat.id}")


def borrow_seat(request: HttpRequest, teacher: Viewer, seat: Student | Team) -> None:
    request.session[SESSION_KEY] = f"{teacher.sign_in}{IN_SEAT}{seat.id}"


def give_seat_back(request: HttpRequest, borrower: Viewer) -> None:
    request.session[SESSION_KEY] = request.session[SESSION_KEY].partition(IN_SEAT)[0]
    presence.saw_later([borrower.class_id or ""], seconds=0)


def is_borrowed(viewer: Viewer) -> bool:
    return IN_SEAT in (viewer.sign_in or "")


def is_seat_borrowed(class_id: str) -> bool:
    return bool(presence.present([class_id]))


def sign_in(request: HttpRequest, person: Teacher | Student, *, own_device: bool = False) -> None:
    """Whoever was signed in on this browser before is signed out."""
    sign_out(request)
    request.session[SESSION_KEY] = _remember_device(person, own_device=own_device).id
    devices.remember(request, person)
    languages.hand_over(request, person.as_viewer())
    rotate_token(request)


def sign_in_as_tablet(request: HttpRequest, tablet: Team) -> None:
    sign_out(request)
    request.session[SESSION_KEY] = AS_TABLET + tablet.id
    request.session.pop("student", None)
    languages.hand_over(request, tablet.as_viewer(request.session[SESSION_KEY]))
    rotate_token(request)


def sign_out(request: HttpRequest) -> None:
    sign_in_id = request.session.pop(SESSION_KEY, "")
    if sign_in_id.startswith(AS_TABLET):
        end_tablets(Team.objects.filter(id=sign_in_id.removeprefix(AS_TABLET)))
    elif sign_in_id:
        end(SignIn.objects.filter(id=sign_in_id.partition(IN_SEAT)[0]))
    vars(request).pop("_viewer", None)


@writes
def _remember_device(person: Teacher | Student, *, own_device: bool) -> SignIn:
    kind = SignIn.Kind.OWN_DEVICE if own_device else SignIn.Kind.SHARED_DEVICE
    lasts = OWN_DEVICE_LASTS if own_device else SHARED_DEVICE_LASTS
    if isinstance(person, Teacher):
        lasts = TEACHER_LASTS
    elif not Student.objects.filter(id=person.id, code=person.code).update(arrived=True):
        raise Unauthenticated(say("Sign in first."))  # The code was reset a moment ago.
    person.sign_ins.filter(expires_at__lt=timezone.now()).delete()
    return person.sign_ins.create(kind=kind, expires_at=timezone.now() + lasts)


@writes
def set_own_device(viewer: Viewer, *, own: bool) -> None:
    """For the student's browser that is asking."""
    SignIn.objects.filter(id=viewer.sign_in or "", student=viewer.id).update(
        kind=SignIn.Kind.OWN_DEVICE if own else SignIn.Kind.SHARED_DEVICE,
        expires_at=timezone.now() + (OWN_DEVICE_LASTS if own else SHARED_DEVICE_LASTS),
    )


@writes
def issue_token(person: Teacher | Student, *, label: str) -> str:
    """The token is not stored, so it can be shown only now."""
    if person.sign_ins.filter(kind=SignIn.Kind.TOKEN).count() >= MOST_TOKENS:
        raise NotOpen(say("You have %(limit)s tokens. Revoke one first.", limit=MOST_TOKENS))
    token = secrets.token_urlsafe(32)
    person.sign_ins.create(kind=SignIn.Kind.TOKEN, label=label, token_hash=digest(token))
    return token


@writes
def end(sign_ins: QuerySet[SignIn]) -> None:
    """Also ends their open sockets."""
    sign_ins.delete()
    pushes.sign_ins_changed()


@writes
def end_tablets(teams: QuerySet[Team]) -> None:
    """Their sheets stay, for the same students to open on another."""
    tablets = teams.exclude(tablet_until=None)
    if class_ids := sorted(set(tablets.values_list("classroom", flat=True))):
        for class_id in class_ids:
            changes.everything_changed(class_id)
        tablets.delete()
        pushes.sign_ins_changed()
