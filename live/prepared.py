"""Queries compiled once, for the path that every tap takes and the views that it pushes.

The ORM spends several times longer writing a short query than the database spends on it.
Everything off that path uses the ORM as usual.
"""

from collections.abc import Callable, Sequence
from functools import cache
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

# Stands for an argument while its query is compiled. No constant in a filter holds this.
_ARGUMENT = "\uf8ff"


class _Compiled(NamedTuple):
    sql: str
    parameters: list[Any]
    places: list[tuple[int, int]]  # Which parameter is which argument.
    read: Callable[[Any], list[Any]]


class Prepared(Generic[M]):
    """`query` takes strings, compares each just as it is, and selects rows of its model.

    It may end in `*more`, for an `__in`, and may use `select_related` and `only`. Anything else
    that it filters by is a constant, read once.
    """

    def __init__(self, query: Callable[..., QuerySet[M]]) -> None:
        self.query = query
        kinds = [each.kind.name for each in signature(query).parameters.values()]
        self.named = len(kinds) - kinds.count("VAR_POSITIONAL")
        self._compiled: dict[tuple[str, int], _Compiled | None] = {}

    def first(self, *values: str) -> M | None:
        return next(iter(self.all(*values)), None)

    def all(self, *values: str) -> list[M]:
        if more := len(values) - self.named:  # Repeated up to a power of two, so few are compiled.
            values += values[-1:] * (2 ** (more - 1).bit_length() - more)
        database = connections[DEFAULT_DB_ALIAS]
        if (shape := (database.vendor, len(values))) not in self._compiled:
            self._compiled[shape] = self._compile(database, len(values))
        if (ready := self._compiled[shape]) is None:
            return []
        parameters = ready.parameters.copy()
        for place, argument in ready.places:
            parameters[place] = values[argument]
        with database.cursor() as cursor:
            cursor.execute(ready.sql, parameters)
            rows = cursor.fetchall()
        found: list[M] = ready.read(rows)
        return found

    def _compile(self, database: Any, count: int) -> _Compiled | None:
        arguments = {f"{_ARGUMENT}argument{number}": number for number in range(count)}
        query = self.query(*arguments).query
        compiler: Any = query.get_compiler(connection=database)
        try:
            sql, parameters = compiler.as_sql()
        except EmptyResultSet:  # An `__in` of nothing.
            return None
        if {each for each in parameters if _ARGUMENT in str(each)} != set(arguments):
            raise TypeError("A prepared query must compare each argument just as it is.")
        if query.values_select or compiler.annotation_col_map:
            raise TypeError("A prepared query must select rows, and nothing else.")
        places = [(at, arguments[each]) for at, each in enumerate(parameters) if each in arguments]
        columns = [column for column, *_ in compiler.select]
        converters = compiler.get_converters(columns)
        instance = _instances(compiler.klass_info, columns, database.alias)

        def read(rows: Any) -> list[Any]:
            return list(map(instance, compiler.apply_converters(rows, converters)))

        return _Compiled(sql, list(parameters), places, read)


def _instances(selected: Any, columns: Sequence[Any], alias: str) -> Callable[[Any], Any]:
    """Makes a model from a row as unpickling does. The constructor takes five times as long."""
    model, places = selected["model"], selected["select_fields"]
    names = [columns[place].target.attname for place in places]
    own, key = slice(places[0], places[-1] + 1), places[names.index(model._meta.pk.attname)]
    related = [
        (each["local_setter"], each["remote_setter"], _instances(each, columns, alias))
        for each in selected.get("related_klass_infos", ())
    ]

    def instance(row: Any) -> Any:
        if row[key] is None:  # An outer join found nothing.
            return None
        made, state = model.__new__(model), ModelState()
        state.db, state.adding = alias, False
        vars(made).update(zip(names, row[own], strict=True), _state=state)
        for attach, attach_back, other_in in related:
            attach(made, other := other_in(row))
            if other is not None:
                attach_back(other, made)
        return made

    return instance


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
