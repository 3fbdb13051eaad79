"""Queries compiled once, for the path that every tap takes and the views that it pushes.

The ORM spends several times longer writing a short query than the database spends on it.
Everything off that path uses the ORM as usual.
"""

from collections.abc import Callable, Sequence
from functools import cache
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import get_related_populators

M = TypeVar("M", bound=Model)


# Stands for an argument while its query is compiled. No constant in a filter holds this.
_ARGUMENT = "\uf8ff"


class _Compiled(NamedTuple):
    sql: str
    parameters: Sequence[Any]
    read: Callable[[Any], list[Any]]


class Prepared(Generic[M]):
    """`query` takes strings, compares each just as it is, and selects whole rows.

    It may `select_related`. Anything else that it filters by is a constant, read once.
    """

    def __init__(self, query: Callable[..., QuerySet[M]]) -> None:
        self.query = query
        self.arguments = [f"{_ARGUMENT}{name}" for name in signature(query).parameters]

    def first(self, *values: str) -> M | None:
        return next(iter(self.all(*values)), None)

    def all(self, *values: str) -> list[M]:
        database = connections[DEFAULT_DB_ALIAS]
        compiled = vars(database).setdefault("prepared", {})  # Lives as long as its connection.
        if self not in compiled:
            compiled[self] = self._compile(database)
        sql, parameters, read = compiled[self]
        given = dict(zip(self.arguments, values, strict=True))
        with database.cursor() as cursor:
            cursor.execute(sql, [given.get(each, each) for each in parameters])
            rows = cursor.fetchall()
        found: list[M] = read(rows)
        return found

    def _compile(self, database: Any) -> _Compiled:
        rows = self.query(*self.arguments)
        compiler: Any = rows.query.get_compiler(connection=database)
        sql, parameters = compiler.as_sql()
        model, columns = rows.model, [column for column, *_ in compiler.select]
        fields, selected = model._meta.fields, [getattr(each, "target", None) for each in columns]
        if {each for each in parameters if _ARGUMENT in str(each)} != set(self.arguments):
            raise TypeError("A prepared query must compare each argument just as it is.")
        if selected[: len(fields)] != [*fields] or compiler.annotation_col_map:
            raise TypeError("A prepared query must select whole rows, and nothing else.")
        converters = compiler.get_converters(columns)
        related = get_related_populators(  # type: ignore[call-arg]  # The stubs are Django 6's.
            compiler.klass_info, compiler.select, database.alias
        )
        names = [field.attname for field in fields]

        def instance(row: Any) -> M:
            # As unpickling does it. The constructor takes five times as long.
            made, state = model.__new__(model), ModelState()
            state.db, state.adding = database.alias, False
            vars(made).update(zip(names, row, strict=False), _state=state)
            for populator in related:
                populator.populate(row, made)
            return made

        def read(found: Any) -> list[M]:
            return list(map(instance, compiler.apply_converters(found, converters)))

        return _Compiled(sql, parameters, read)


def update(row: Model, names: tuple[str, ...]) -> None:
    """Like `row.save(update_fields=names)`."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update_statement(row._meta.model, names)
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    with database.cursor() as cursor:
        cursor.execute(sql, [*values, row.pk])


@cache
def _update_statement(model: Any, names: tuple[str, ...]) -> tuple[str, Sequence[Field[Any, Any]]]:
    meta = model._meta
    fields = [meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s', fields
