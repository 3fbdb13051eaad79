"""Why a teacher ended a student's sign-in, for the page that their device then lands on.

It is kept in the cache, by sign-in, because a newcomer who is turned away leaves no row behind.
"""

from contextlib import suppress
from datetime import timedelta
from typing import Literal, TypeAlias

from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from classroom.models import SignIn, Student
from live.outages import RedisError
from live.viewers import SESSION_KEY

Reason: TypeAlias = Literal["turned away", "removed"]

KEPT_FOR = timedelta(hours=1)  # After that, a shared device is somebody else's.


def leave(sign_ins: QuerySet[SignIn], reason: Reason) -> None:
    """Call it before they are ended."""
    notes = {_key(sign_in): reason for sign_in in sign_ins.values_list("id", flat=True)}
    transaction.on_commit(lambda: cache.set_many(notes, KEPT_FOR.total_seconds()), robust=True)


def turn_away(newcomers: QuerySet[Student]) -> None:
    leave(SignIn.objects.filter(student__in=newcomers), "turned away")
    newcomers.delete()


def left_for(request: HttpRequest) -> Reason | None:
    reason: Reason | None = None
    if sign_in := request.session.get(SESSION_KEY):
        with suppress(RedisError):
            reason = cache.get(_key(sign_in))
    return reason


def _key(sign_in: str) -> str:
    return f"farewell:{sign_in}"
