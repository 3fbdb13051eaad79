"""The tables that a set of migrations gives, whatever today's models look like."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any, TypeAlias

from django.core.management.color import no_style
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

Migration: TypeAlias = tuple[str, str]

ROWS_AT_ONCE = 2000
# Whatever a site stores belongs to a teacher or to a class.
OWNERS = ("classroom_teacher", "classroom_classroom")


class Schema:
    def __init__(self, migrations: Collection[Migration]) -> None:
        self.migrations = sorted(migrations)
        self._loader = MigrationLoader(None)
        self._in_this_release: set[Migration] = set(self._loader.graph.nodes)

    @classmethod
    def of_the_database(cls) -> "Schema":
        return cls(MigrationRecorder(connection).applied_migrations())

    @property
    def is_known(self) -> bool:
        return self._in_this_release >= set(self.migrations)

    @property
    def is_latest(self) -> bool:
        return self._in_this_release <= set(self.migrations)

    @cached_property
    def models(self) -> dict[str, type[Model]]:
        """By table, with those behind many-to-many fields."""
        apps = self._loader.project_state(self.migrations).apps
        models = apps.get_models(include_auto_created=True)
        return {m._meta.db_table: m for m in models if m._meta.managed and not m._meta.proxy}

    def fields(self, table: str) -> "dict[str, Field[Any, Any]]":
        """By column."""
        fields = self.models[table]._meta.local_fields
        return {field.column: field for field in fields if field.column and not field.generated}

    def holds_data(self) -> bool:
        return any(self.models[t]._base_manager.exists() for t in OWNERS if t in self.models)

    def rows(self, table: str) -> Iterator[list[Any]]:
        fields = self.fields(table).values()
        rows = self.models[table]._base_manager.order_by("pk")
        for row in rows.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_ONCE):
            yield [field.get_prep_value(value) for field, value in zip(fields, row, strict=True)]

    def drop(self) -> None:
        tables = {*self.models, MigrationRecorder.Migration._meta.db_table}
        with connection.schema_editor() as editor:
            for table in tables.intersection(connection.introspection.table_names()):
                editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})

    def create(self) -> None:
        """Without the rows that data migrations add, which a backup has too."""
        executor = MigrationExecutor(connection)
        order = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
        plan = [step for step in order if (step[0].app_label, step[0].name) in self.migrations]
        executor.migrate(self.migrations, plan)
        connection.check_constraints()  # PostgreSQL empties no table whose checks are pending.
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), list(self.models)))

    def insert(self, table: str, columns: Sequence[str], rows: Iterator[list[Any]]) -> None:
        """By SQL, because saving a model would set its automatic timestamps anew."""
        fields = [self.fields(table)[column] for column in columns]
        quote = connection.ops.quote_name
        names, places = ", ".join(map(quote, columns)), ", ".join(["%s"] * len(columns))
        prepared = (
            [
                field.get_db_prep_save(
                    None if value is None else field.to_python(value), connection
                )
                for field, value in zip(fields, row, strict=True)
            ]
            for row in rows
        )
        with connection.cursor() as cursor:
            while batch := list(islice(prepared, ROWS_AT_ONCE)):
                cursor.executemany(f"INSERT INTO {quote(table)} ({names}) VALUES ({places})", batch)
            for statement in connection.ops.sequence_reset_sql(no_style(), [self.models[table]]):
                cursor.execute(statement)
