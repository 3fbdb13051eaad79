"""Keys: a client that heard no answer sends the same POST again, and nothing happens twice."""

from collections.abc import Callable

from django.db import connection
from django.utils import timezone

from live.backlogs import Backlog, delete_some
from live.ids import new_id
from live.models import Receipt
from live.writer import writes

KEPT_DAYS = 7


def is_new(person: str, route: str, key: str | None) -> bool:
    """Take a receipt, inside the action's transaction, so that a refusal gives the key back."""
    if not key:
        return True
    with connection.cursor() as cursor:
        # The ORM cannot say whether an ignored conflict happened.
        cursor.execute(
            'INSERT INTO live_receipt (person, route, "key", made, day)'
            " VALUES (%s, %s, %s, '', %s) ON CONFLICT DO NOTHING",
            [person, route, key, timezone.now().toordinal()],
        )
        return bool(cursor.rowcount)


@writes
def make_once(person: str, route: str, key: str | None, make: Callable[[], str]) -> str:
    """The id that `make` returns, or that it returned the first time that this key was sent."""
    if not key:
        return make()
    receipt = Receipt.objects.filter(person=person, route=route, key=key)
    if not is_new(person, route, key):
        return receipt.get().made
    made = make()
    receipt.update(made=made)
    return made


@writes
def try_writing() -> None:
    """Leaves nothing behind. It commits, since only a commit finds out that the disk is full."""
    key = new_id()
    is_new("", "", key)
    Receipt.objects.filter(person="", route="", key=key).delete()


OLD = Backlog(
    lambda: Receipt.objects.filter(day__lt=timezone.now().toordinal() - KEPT_DAYS), delete_some
)
