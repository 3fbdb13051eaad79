"""Text to rows, whatever separates its columns."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from classroom.rosters import limits
from classroom.rosters.cells import EMAIL, tidy
from classroom.rosters.headings import heads_names, understand
from classroom.rosters.names import givenness, is_whole_name, looks_like_name
from classroom.rosters.roster import NAME_ROLES, Row
from common.refusals import Invalid
from common.text import say

# The comma is last because it also turns up inside names.
_SEPARATORS = "\t;|,"
# These turn up in so much else that they count only under a header which they split.
_ALIGNED = "  "
_RARE_SEPARATORS = (_ALIGNED, ":", " ")
_NONE = "\x1f"
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_FILLED = re.compile(r'[^\s,;|"\x00\x1a\ufeff]')
_RECIPIENTS = re.compile(r"[^\t@]*@[\w.-]+> ?[;,][^\t@]*@")
_SAMPLE_LINES = 100

_Lines = list[tuple[int, str]]


def split(text: str) -> list[Row]:
    numbered = list(islice(_lines(text), limits.MAX_LINES + 1))
    if len(numbered) > limits.MAX_LINES:
        raise limits.too_many_rows()
    filled = (entry for entry in numbered if _FILLED.search(entry[1]))
    sample = [(number, line[:20_000]) for number, line in islice(filled, _SAMPLE_LINES)]
    if not sample:
        return []
    if declared := _DECLARATION.fullmatch(sample[0][1]):
        separator = declared[1]
        numbered = [entry for entry in numbered if entry[0] > sample[0][0]]
    else:
        separator = _separator(sample)
    rows = _rows(numbered, separator)
    if len(rows) == 1 and _is_run_of_names(rows[0]):
        return _bounded(Row(rows[0].line, [cell]) for cell in rows[0].cells)
    if any(len(row.cells) > limits.MAX_COLUMNS for row in rows):
        raise limits.too_many_columns()
    return rows


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered, and without those of bare separators, which a sheet saves by the million."""
    text = re.sub("[\r\v\f\x85\u2028\u2029]", "\n", text.lstrip("\ufeff").replace("\r\n", "\n"))
    number, counted = 1, 0
    for found in re.finditer(r"[^\s,;|].*", text):
        start = text.rfind("\n", 0, found.start()) + 1
        number, counted = number + text.count("\n", counted, start), start
        yield number, text[start : found.end()]


def _separator(sample: _Lines) -> str:
    if _RECIPIENTS.match(sample[0][1]):
        return _NONE
    tables = {mark: _sampled(sample, mark) for mark in (*_SEPARATORS, *_RARE_SEPARATORS)}
    headings = {mark: _most_headings(rows) for mark, rows in tables.items()}
    best = max(_SEPARATORS, key=lambda mark: (headings[mark], _even_rows(tables[mark])))
    if headings[best] > 1:
        return best
    for mark in _RARE_SEPARATORS:
        is_one_heading = any(understand(tidy(line)) for _, line in sample[:1]) and mark == " "
        is_even = mark == _ALIGNED or _even_rows(tables[mark]) == len(tables[mark])
        if headings[mark] > 1 and is_even and not is_one_heading:
            return mark
    best = max(_SEPARATORS, key=lambda mark: _even_rows(tables[mark]))
    if not any(re.search(r",\S", line) for _, line in sample):  # Such commas are in the names.
        best = max(_SEPARATORS, key=lambda mark: sum(len(cells) > 1 for cells in tables[mark]))
    if best == "," and _is_family_comma_given(sample, tables[best]):
        return _NONE
    return best if _even_rows(tables[best]) else _NONE


def _sampled(sample: _Lines, separator: str) -> list[list[str]]:
    rows = _rows(sample, separator)
    return [[tidy(cell) for cell in row.cells[: limits.GLANCED_COLUMNS]] for row in rows]


def _most_headings(table: list[list[str]]) -> int:
    """How many headings the best header holds, or 0 where no row has two."""
    counts = [
        sum(map(bool, known))
        for known in ([understand(cell) for cell in cells] for cells in table[: limits.TOP_ROWS])
        if any(heading and heading.role in NAME_ROLES for heading in known)
    ]
    return max((count for count in counts if count > 1), default=0)


def _even_rows(table: list[list[str]]) -> int:
    """How many rows have the commonest number of columns above one."""
    return max(Counter(len(cells) for cells in table if len(cells) > 1).values(), default=0)


def _is_family_comma_given(sample: _Lines, table: list[list[str]]) -> bool:
    """Whether the commas are those of `Lee, Sam`, typed with a space as no program writes CSV."""
    split_rows = [cells for cells in table if any(cells[1:])]
    names = sum(
        all(map(looks_like_name, filter(None, cells)))
        and (len(cells) == 2 or cells[-1].rstrip(".") in ("", "Jr", "Sr", "II", "III"))
        and not EMAIL.search(cells[0])
        and not all(map(is_whole_name, cells))
        for cells in split_rows
    )
    typed = sum(", " in line and not re.search('",|,"', line) for _, line in sample)
    before, after = ([cells[at] for cells in split_rows] for at in (0, 1))
    plainly_given_first = givenness(before) - givenness(after) > 1
    return names > len(split_rows) / 2 and typed >= len(split_rows) / 2 and not plainly_given_first


def _is_run_of_names(row: Row) -> bool:
    """As in `Ann Ash, Bo Birch, Cy Cole`."""
    cells = [tidy(cell) for cell in row.cells[:_SAMPLE_LINES] if cell.strip()]
    return (
        all(map(looks_like_name, cells))
        and not any(map(heads_names, cells))
        and not all(map(understand, cells))
        and (len(cells) > 2 or all(" " in cell for cell in cells))
    )


def _rows(lines: _Lines, separator: str) -> list[Row]:
    if separator == _ALIGNED:
        return _bounded(Row(number, re.split(" {2,}", line.strip())) for number, line in lines)
    try:
        return _bounded(_well_quoted(lines, separator))
    except (csv.Error, ValueError):
        # A stray quotation mark must not swallow the students below it.
        return _bounded(_line_by_line(lines, separator))


def _well_quoted(lines: _Lines, separator: str) -> Iterator[Row]:
    reader = csv.reader(
        (line + "\n" for _, line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    start = 0
    for cells in reader:
        yield Row(lines[start][0], cells)
        start = reader.line_num


def _line_by_line(lines: _Lines, separator: str) -> Iterator[Row]:
    for number, line in lines:
        paired = line.replace('"', "") if line.count('"') % 2 else line
        try:
            yield Row(
                number, next(csv.reader([paired], delimiter=separator, skipinitialspace=True))
            )
        except (csv.Error, ValueError):
            raise Invalid(
                say(
                    "Line %(line)s cannot be split into columns. Save the list again as CSV.",
                    line=number,
                )
            ) from None


def _bounded(rows: Iterable[Row]) -> list[Row]:
    most = limits.MAX_ROWS + limits.TOP_ROWS
    kept = list(islice((row for row in rows if _FILLED.search("".join(row.cells))), most + 1))
    if len(kept) > most:
        raise limits.too_many_rows()
    return kept
