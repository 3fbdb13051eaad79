"""A Frictionless Data Package as a ZIP, made a piece at a time. It knows no round and no Django."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from io import StringIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, TypeAlias, cast
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PIECE = 256 * 1024  # Bytes, before they are compressed.

Row: TypeAlias = Sequence[object]


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    description: str
    constraints: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    description: str
    columns: Sequence[Column]
    key: Sequence[str]
    parent: "Table | None" = None  # Each row belongs to one of its rows, and has that row's key.
    encoding: str = "utf-8"

    @property
    def path(self) -> str:
        return f"{self.name}.csv"

    @property
    def heading(self) -> bytes:
        return _lines([[column.name for column in self.columns]]).encode(self.encoding)

    def resource(self) -> dict[str, Any]:
        fields = [{k: v for k, v in vars(column).items() if v} for column in self.columns]
        schema: dict[str, Any] = {"fields": fields, "primaryKey": self.key}
        if parent := self.parent:
            reference = {"resource": parent.name, "fields": parent.key}
            schema["foreignKeys"] = [{"fields": parent.key, "reference": reference}]
        return {
            "name": self.name,
            "path": self.path,
            "description": self.description,
            "profile": "tabular-data-resource",
            "format": "csv",
            "mediatype": "text/csv",
            "encoding": self.encoding,
            "schema": schema,
        }


Batch: TypeAlias = Mapping[Table, Sequence[Row]]


class _Outlet:
    """Takes what the ZIP writes. As it cannot seek, `zipfile` puts each size after its data."""

    def __init__(self) -> None:
        self._written: list[bytes] = []

    def write(self, data: bytes) -> int:
        self._written.append(data)
        return len(data)

    def flush(self) -> None:
        pass

    def drain(self) -> bytes:
        written, self._written = self._written, []
        return b"".join(written)


def zipped(
    about: Mapping[str, Any], tables: Sequence[Table], batches: Iterable[Batch]
) -> Iterator[bytes]:
    """A piece for each batch, then the rest. A ZIP takes one file at a time, so the last table,
    which should be the largest, goes out as it comes while the others wait on disk. Reading the
    rows only once keeps the tables in step, whatever changes meanwhile."""
    *held, largest = tables
    outlet = _Outlet()
    resources = [table.resource() for table in tables]
    descriptor = {"profile": "tabular-data-package", **about, "resources": resources}
    with ExitStack() as stack:
        spools = {table: stack.enter_context(SpooledTemporaryFile(PIECE)) for table in held}
        with ZipFile(cast(IO[bytes], outlet), "w") as archive:
            archive.writestr(_entry("datapackage.json"), json.dumps(descriptor, indent=2))
            with archive.open(_entry(largest.path), "w") as file:
                file.write(largest.heading)
                for batch in batches:
                    for table, rows in batch.items():
                        spools.get(table, file).write(_lines(rows).encode())
                    yield outlet.drain()
            for table, spool in spools.items():
                spool.seek(0)
                with archive.open(_entry(table.path), "w") as file:
                    file.write(table.heading)
                    while piece := spool.read(PIECE):
                        file.write(piece)
                        yield outlet.drain()
    yield outlet.drain()


def _entry(path: str) -> ZipInfo:
    entry = ZipInfo(path)
    entry.compress_type, entry.external_attr = ZIP_DEFLATED, 0o644 << 16
    return entry


def _lines(rows: Iterable[Row]) -> str:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
