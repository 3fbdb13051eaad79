"""Work that is too long for one transaction, which would hold up every other class.

What is owed is kept in the database, so the sweep carries on from wherever a crash left it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import connection
from django.db.models import CASCADE, ForeignObjectRel, Model, QuerySet

from live.writer import writes

ROWS_A_STEP = 1000
PARENTS_A_STEP = 200  # Of each kind of row that others depend on, which costs more to delete.
STEPS_A_TURN = 8  # Few, since other classes' timers and scores wait for the same worker.


@dataclass(frozen=True)
class Backlog:
    """`step` does a bounded part of the work, in one transaction. Make `work_on` a chore."""

    owed: Callable[[], QuerySet[Any]]
    step: Callable[[QuerySet[Any]], object]

    def work_on(self, **only: object) -> None:
        """Take a turn. Not inside a transaction, of which the steps would be part."""
        for _ in range(STEPS_A_TURN):
            if not (owed := self.owed().filter(**only)).exists():
                return
            writes(self.step)(owed)


def delete_some(*doomed: QuerySet[Any]) -> None:
    """Delete a step's worth of the rows, in the order given, counting all that cascades."""
    allowance = ROWS_A_STEP
    for rows in doomed:
        allowance = _delete(rows, allowance)


def _delete(rows: QuerySet[Any], allowance: int) -> int:
    """A row goes after all that depends on it. Returns what is left of the allowance, which
    is nothing unless all the rows are gone."""
    if not allowance:
        return 0
    if len(rows.model._meta.pk_fields) > 1:
        return allowance - _delete_by_composite_key(rows, allowance)
    everything, keys = rows.model._base_manager, rows.order_by().values("pk")
    if not (dependants := _dependants(rows.model)):
        deleted: int = everything.filter(pk__in=keys[:allowance]).delete()[0]
        return allowance - deleted
    if not (chosen := [row["pk"] for row in keys[:PARENTS_A_STEP]]):
        return allowance
    for model, field in dependants:
        allowance = _delete(model._base_manager.filter(**{f"{field}__in": chosen}), allowance)
    if bare := chosen[:allowance]:
        everything.filter(pk__in=bare).only("pk").delete()
    may_be_more = len(chosen) == PARENTS_A_STEP
    return 0 if may_be_more else allowance - len(bare)


def _delete_by_composite_key(rows: QuerySet[Any], most: int) -> int:
    """On SQLite the ORM loses the limit of a subquery for such keys, and deletes every row."""
    meta, quote = rows.model._meta, connection.ops.quote_name
    keys = rows.order_by().values(*(field.name for field in meta.pk_fields))[:most]
    chosen, values = keys.query.sql_with_params()
    columns = ", ".join(quote(field.column) for field in meta.pk_fields)
    with connection.cursor() as cursor:
        cursor.execute(
            f"DELETE FROM {quote(meta.db_table)} WHERE ({columns}) IN ({chosen})", values
        )
        return int(cursor.rowcount)


def _dependants(model: type[Model]) -> list[tuple[Any, str]]:
    return [
        (relation.related_model, relation.field.name)
        for relation in model._meta.get_fields(include_hidden=True)
        if isinstance(relation, ForeignObjectRel) and relation.on_delete is CASCADE
    ]
