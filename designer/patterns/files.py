"""Pattern files: versioned JSON that holds one pattern or many."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from common.refusals import Invalid, TooLarge
from common.text import say
from designer.patterns.pattern import Design, parse_design, tidy_formula
from designer.rules.grid import DEFAULT_SYMBOLS

FORMAT = "patternroom-patterns"
VERSION = 1
MOST_PATTERNS = 1000
# Room for MOST_PATTERNS with the longest titles and rules in any script, and formulas in ASCII.
LARGEST_FILE = 2_000_000


def write_patterns(patterns: Sequence[Design]) -> bytes:
    """UTF-8, with each row of a grid on its own line, so that the file shows the picture."""
    _check_count(len(patterns))
    document = {"format": FORMAT, "version": VERSION, "patterns": list(map(asdict, patterns))}
    data = (json.dumps(document, ensure_ascii=False, indent=2) + "\n").encode()
    _check_size(data)  # So that every export can be read.
    return data


def read_patterns(data: bytes) -> list[Design]:
    """All of the file's patterns, or a refusal that names the first fault."""
    entries = _entries(_document(data))
    patterns = []
    for number, entry in enumerate(entries, start=1):
        try:
            patterns.append(_pattern(entry))
        except Invalid as fault:
            text = say("Pattern %(number)s in the file: %(fault)s", number=number, fault=fault.text)
            raise Invalid(text) from None
    return patterns


def _document(data: bytes) -> object:
    _check_size(data)
    text = _decoded(data)
    if not text.strip():
        raise Invalid(say("The file is empty."))
    if not text.lstrip().startswith("{"):
        raise _not_a_pattern_file()
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as fault:
        raise Invalid(
            say(
                "The file is damaged or cut short at line %(line)s, column %(column)s.",
                line=fault.lineno,
                column=fault.colno,
            )
        ) from None
    except (RecursionError, ValueError):  # Endless nesting, or a number of thousands of digits.
        raise _not_a_pattern_file() from None


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Notepad's “ANSI”. Broken UTF-16 is left to fail as JSON, which names the place.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")


def _entries(document: object) -> list[Any]:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _not_a_pattern_file()
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise Invalid(say("The file does not say which version of the format it uses."))
    if version > VERSION:
        raise Invalid(
            say(
                "This file comes from a newer Pattern Room (file version %(version)s). "
                "Ask whoever runs this site to update it.",
                version=str(version)[:12],
            )
        )
    entries = document.get("patterns")
    if not isinstance(entries, list):
        raise Invalid(say("The file has no list of patterns."))
    _check_count(len(entries))
    return entries


def _pattern(entry: object) -> Design:
    if not isinstance(entry, dict):
        raise Invalid(say("It has no grid."))
    rows, symbols = entry.get("grid"), entry.get("symbols", DEFAULT_SYMBOLS)
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        raise Invalid(say("Its grid must be a list of 6 rows, each written like “ABCABC”."))
    if type(symbols) is not int:
        raise Invalid(say("Its “symbols” must be a whole number from 2 to 6."))
    words = {
        key: entry[key] for key in ("symbol_set", "title", "rule") if entry.get(key) is not None
    }
    for key, value in words.items():
        if not isinstance(value, str):
            raise Invalid(say("Its “%(field)s” must be text.", field=key))
    return parse_design(rows, symbols=symbols, formula=_formula(entry.get("formula")), **words)


def _formula(value: object) -> str:
    """Version 1 began without this field, so a file may hold anything under its name."""
    with suppress(Invalid):
        return tidy_formula(value) if isinstance(value, str) else ""
    return ""


def _check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise TooLarge(
            say("A pattern file can be up to %(limit)s MB.", limit=LARGEST_FILE // 10**6)
        )


def _check_count(count: int) -> None:
    if not count:
        raise Invalid(say("A pattern file needs at least one pattern."))
    if count > MOST_PATTERNS:
        raise TooLarge(
            say("A pattern file can hold up to %(limit)s patterns.", limit=MOST_PATTERNS)
        )


def _not_a_pattern_file() -> Invalid:
    return Invalid(say("This is not a pattern file. Choose one that Pattern Room exported."))
