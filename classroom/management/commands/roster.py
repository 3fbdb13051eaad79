"""Shows what importing a class list would find, and stores nothing."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from classroom.rosters import MAX_BYTES, Role, Roster, read_roster
from common.refusals import Refusal


class Command(BaseCommand):
    help = "Print the students that an import would find in a class list. Stores nothing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="CSV, TSV, text, XLSX or ODS; - for standard input")
        parser.add_argument("--json", action="store_true", help="print JSON")
        parser.add_argument("--sheet", help="the sheet of a workbook to read")
        parser.add_argument("--encoding", help="a text file's encoding, such as cp1250")
        parser.add_argument("--language", default="", help="the class's language, such as es")
        parser.add_argument("--swap", action="store_true", help="swap given and family names")
        parser.add_argument(
            "--header", type=int, metavar="LINE", help="the header's line, or 0 for none"
        )
        parser.add_argument(
            "--column",
            type=_column,
            action="append",
            metavar="NUMBER=ROLE",
            help=f"what a column holds, counting from 1: {', '.join(Role)}",
        )

    def handle(self, *args: str, **options: Any) -> None:
        try:
            roster = read_roster(
                _read(options["file"]),
                roles=dict(options["column"] or ()),
                header=options["header"],
                sheet=options["sheet"],
                encoding=options["encoding"],
                swap=options["swap"],
                language=options["language"],
            )
        except Refusal as refusal:
            raise CommandError(str(refusal.text)) from None
        if options["json"]:
            self.stdout.write(json.dumps(_as_json(roster)))
        else:
            # A console that cannot show a name should still show the rest.
            encoding = sys.stdout.encoding or "utf-8"
            report = "\n".join(_as_lines(roster)).encode(encoding, "backslashreplace")
            self.stdout.write(report.decode(encoding))


def _column(argument: str) -> tuple[int, Role]:
    number, _, role = argument.partition("=")
    if not number.isdecimal() or role not in list(Role):
        raise ArgumentTypeError(f"write it like 2=family, with one of: {', '.join(Role)}")
    return int(number) - 1, Role(role)


def _read(file: str) -> bytes:
    """One byte past the limit is enough to be refused."""
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(file).open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot open {file}: {error.strerror}.") from None


def _notes(roster: Roster) -> list[str]:
    doubts = [f"Line {s.line} ({s.name}): {s.doubt}" for s in roster.students if s.doubt]
    return [*map(str, roster.notes), *doubts]


def _as_json(roster: Roster) -> dict[str, Any]:
    return {
        "students": [{"name": student.name, **asdict(student.ids)} for student in roster.students],
        "skipped": [
            {"line": row.line, "text": row.text, "reason": str(row.reason)}
            for row in roster.skipped
        ],
        "notes": _notes(roster),
    }


def _as_lines(roster: Roster) -> Iterator[str]:
    yield f"Students: {len(roster.students)}"
    width = max(len(student.name) for student in roster.students)
    for student in roster.students:
        ids = "  ".join(filter(None, asdict(student.ids).values()))
        yield f"  {student.name:{width}}  {ids}".rstrip()
    if roster.skipped:
        yield f"\nSkipped: {len(roster.skipped)}"
    for row in roster.skipped:
        yield f"  line {row.line}{f' ({row.text})' if row.text else ''}: {row.reason}"
    yield "\nColumns:"
    for column in roster.columns:
        heading = f" ({column.heading})" if column.heading else ""
        yield f"  {column.index + 1}{heading}: {column.role.label}"
    for note in _notes(roster):
        yield f"\n{note}"
