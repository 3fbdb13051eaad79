"""Pattern files: versioned JSON that holds one pattern or many."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict

from common.refusals import Invalid, TooLarge
from common.text import say
from designer.patterns.documents import Format
from designer.patterns.pattern import Design, parse_design, tidy_formula
from designer.rules.grid import DEFAULT_SYMBOLS

FORMAT = "patternroom-patterns"
VERSION = 1
MOST_PATTERNS = 1000
# Room for MOST_PATTERNS with the longest titles and rules in any script, and formulas in ASCII.
LARGEST_FILE = 2_000_000
_FILES = Format(
    name=FORMAT,
    version=VERSION,
    largest=LARGEST_FILE,
    too_large=say("A pattern file can be up to %(limit)s MB.", limit=LARGEST_FILE // 10**6),
    foreign=say("This is not a pattern file. Choose one that Pattern Room exported."),
)


def write_patterns(patterns: Sequence[Design]) -> bytes:
    _check_count(len(patterns))
    return _FILES.write({"patterns": list(map(asdict, patterns))})


def read_patterns(data: bytes) -> list[Design]:
    """All of the file's patterns, or a refusal that names the first fault."""
    entries = _FILES.read(data).get("patterns")
    if not isinstance(entries, list):
        raise Invalid(say("The file has no list of patterns."))
    _check_count(len(entries))
    patterns = []
    for number, entry in enumerate(entries, start=1):
        try:
            patterns.append(read_pattern(entry))
        except Invalid as fault:
            text = say("Pattern %(number)s in the file: %(fault)s", number=number, fault=fault.text)
            raise Invalid(text) from None
    return patterns


def read_pattern(entry: object) -> Design:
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


def _check_count(count: int) -> None:
    if not count:
        raise Invalid(say("A pattern file needs at least one pattern."))
    if count > MOST_PATTERNS:
        raise TooLarge(
            say("A pattern file can hold up to %(limit)s patterns.", limit=MOST_PATTERNS)
        )
