import json
from pathlib import Path

import pytest

from common.refusals import Invalid, TooLarge
from designer.patterns.files import LARGEST_FILE, MOST_PATTERNS, read_patterns, write_patterns
from designer.patterns.pattern import Design
from designer.patterns.starters import STARTERS

VERSION_1 = Path(__file__).with_name("version_1.json").read_text(encoding="utf-8")
RINGS = ("AAAAAA", "ABBBBA", "ABCCBA", "ABCCBA", "ABBBBA", "AAAAAA")
PATTERNS = [
    Design(RINGS, 3, "pictures", "Zoë’s pond", "Three rings. [C] is in the middle."),
    Design(("ABCDEF",) * 6, 6),
]


def file(**fields):
    return json.dumps(json.loads(VERSION_1) | fields).encode()


def second(**fields):
    return file(patterns=[{"grid": RINGS}, {"grid": RINGS} | fields])


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_version_1_file_reads_whole_however_it_was_saved(encoding, newline):
    assert read_patterns(VERSION_1.replace("\n", newline).encode(encoding)) == PATTERNS


def test_what_is_written_reads_back():
    patterns = PATTERNS + [starter.as_pattern() for starter in STARTERS]
    assert read_patterns(write_patterns(patterns)) == patterns


def test_the_largest_export_can_be_imported():
    patterns = [Design(RINGS, 6, "pictures", "🐸" * 60, "🐸" * 300, "1" * 200)] * MOST_PATTERNS
    assert read_patterns(write_patterns(patterns)) == patterns
    with pytest.raises(TooLarge, match="1000 patterns"):
        write_patterns([*patterns, patterns[0]])


def test_no_export_is_written_that_could_not_be_imported():
    with pytest.raises(TooLarge, match="2 MB"):
        write_patterns([Design(RINGS, 6, "pictures", "🐸" * 60, "🐸" * 300, "×" * 200)] * 1000)


def test_only_the_grid_is_needed_and_unknown_fields_are_ignored():
    assert read_patterns(second(title=None, colour="red")) == [Design(RINGS, 4)] * 2


def test_text_is_tidied_so_that_any_database_can_store_it():
    pattern = read_patterns(second(title=" a\n\0 b\ud800", rule="c\r\nd\0 "))[1]
    assert (pattern.title, pattern.rule) == ("a b", "c d")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\x81", "not a pattern file"),
        (b"[1, 2]", "not a pattern file"),
        (b'{"a":' * 100_000, "not a pattern file"),
        (b'{"a":' + b"9" * 5000 + b"}", "not a pattern file"),
        (VERSION_1[:62].encode(), "cut short at line 4"),
        (VERSION_1.encode("utf-16")[:125], "cut short at line 4"),
        (file(format="other"), "not a pattern file"),
        (file(version=2, patterns="changed"), "newer Pattern Room (file version 2)"),
        (file(version="1"), "which version"),
        (file(patterns={}), "no list of patterns"),
        (file(patterns=[]), "at least one"),
        (file(patterns=[3]), "Pattern 1 in the file: It has no grid"),
        (second(grid="AAAAAA"), "Pattern 2 in the file: Its grid must be a list"),
        (second(grid=RINGS[:5]), "6 rows of 6"),
        (second(grid=["AAAAA."] * 6), "6 are still empty"),
        (second(symbols=2), "Cell c3 holds “C”"),
        (second(symbols=7), "2 to 6"),
        (second(symbols=True), "whole number"),
        (second(symbol_set="runes"), "no symbol set “runes”"),
        (second(title=5), "“title” must be text"),
        (second(title="x" * 61), "up to 60"),
        (second(rule="x" * 301), "up to 300"),
    ],
    ids=lambda part: part if isinstance(part, str) else "",
)
def test_a_faulty_file_is_refused_with_the_cause(data, words):
    with pytest.raises(Invalid) as caught:
        read_patterns(data)
    assert words in str(caught.value.text)


def test_files_past_the_limits_are_too_large():
    with pytest.raises(TooLarge, match="2 MB"):
        read_patterns(b" " * (LARGEST_FILE + 1))
    with pytest.raises(TooLarge, match="1000 patterns"):
        read_patterns(file(patterns=[{}] * (MOST_PATTERNS + 1)))
