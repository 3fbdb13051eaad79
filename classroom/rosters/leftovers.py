"""The check on every guess: a cell that looks like a name is in an entry, or is shown as left out.

It knows nothing of layouts, so it also holds for those that the reader has never met.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from classroom.rosters import limits, names
from classroom.rosters.cells import share, words
from classroom.rosters.headings import is_heading, is_someone_elses, understand
from classroom.rosters.non_students import is_telling
from classroom.rosters.roster import Column, Ids, Listed, Role, Roster, Row, Skipped
from common.text import say

_WORDY = re.compile(r"[^\W\d_]{2}|[^\x00-\x7f]")


def with_leftovers(
    roster: Roster, titles: Sequence[Row], body: Sequence[Row], chosen: Collection[int]
) -> Roster:
    """`chosen` are the columns whose roles the teacher has set."""
    found = list(islice(_leftovers(roster, titles, body, chosen), limits.MOST_LEFTOVERS + 1))
    if len(found) > limits.MOST_LEFTOVERS:
        note = say(
            "From line %(line)s on, names in other columns are left out without being listed.",
            line=found.pop().line,
        )
        roster = replace(roster, notes=(*roster.notes, note))
    skipped = list(roster.skipped)
    # A row without a name is better known by the one that stands elsewhere in it.
    nameless = {each.line: at for at, each in enumerate(skipped) if not each.text}
    for each in found:
        if (at := nameless.pop(each.line, None)) is None:
            skipped.append(each)
        else:
            skipped[at] = replace(skipped[at], listed=replace(skipped[at].listed, name=each.text))
    return replace(roster, skipped=tuple(sorted(skipped, key=lambda each: each.line)))


def _leftovers(
    roster: Roster, titles: Sequence[Row], body: Sequence[Row], chosen: Collection[int]
) -> Iterator[Skipped]:
    entries = [*roster.students, *(each.listed for each in roster.skipped)]
    shown: dict[int, set[str]] = defaultdict(set)
    for entry in entries:
        shown[entry.line].update(words(f"{entry.name} {entry.ids.login} {entry.ids.section}"))
    named = {entry.line for entry in entries if entry.name} - {row.line for row in titles}
    private = {column.index for column in roster.columns if column.private}
    explained = {*private, *chosen, *_explained(roster.columns, body[: limits.TOP_ROWS])}
    headings = _plain_headings([column.heading for column in roster.columns])
    in_lower_case = share([each.name for each in roster.students], str.islower) > 0.5
    is_name = names.looks_like_name if in_lower_case else names.is_written_as_name
    names_in = cache(lambda cell: [*filter(is_name, map(names.after_label, names.several(cell)))])
    categories = cache(lambda at: _categories([row.cell(at) for row in body]))

    for row in (*titles, *body):
        accounted = explained if row.line in named else private
        for at, cell in enumerate(row.cells):
            if at in accounted or not _WORDY.search(cell) or cell.strip() in headings:
                continue
            if cell in categories(at) or is_telling(cell):
                continue
            for number, person in enumerate(names_in(cell)):
                name, email, _ = names.take_apart(person)
                if not shown[row.line].issuperset(words(name)) and not is_heading(name):
                    name = names.shortened(names.written(*names.halves(name)))
                    ids = Ids(email=email[: limits.MAX_ID])
                    yield Skipped(
                        Listed(row.line, name, ids, f"{row.line}-{at}-{number}"),
                        say("This looks like a name, in column %(number)s.", number=at + 1),
                    )


def _plain_headings(header: list[str]) -> set[str]:
    """A header that is mostly not understood may be a row of names."""
    understood = sum(map(is_heading, header))
    plain = [cell for cell in header if understood > 1 or (understood and " " not in cell)]
    return {cell for cell in plain if not names.is_known(cell)}


def _explained(columns: Sequence[Column], top: Sequence[Row]) -> Iterator[int]:
    """Columns that were read, and those whose heading says why not, such as “Town” or “Mother”."""
    has_whole = any(column.role is Role.NAME for column in columns)
    read = {Role.KIND, Role.STATUS, *([Role.NAME] if has_whole else [Role.GIVEN, Role.FAMILY])}
    for column in columns:
        heading = is_heading(column.heading) and understand(column.heading)
        if column.role in read or is_someone_elses(column.heading):
            yield column.index
        elif column.role is Role.IGNORED and heading and heading.role is not Role.NAME:
            # A whole name among numbers or notes has strayed there.
            cells = [row.cell(column.index).strip() for row in top]
            like = [cell for cell in cells if names.is_written_as_name(cell)]
            single = sum(" " not in cell for cell in like)
            if len(like) > max(1, len(cells) / 2) or single > len(like) / 2:
                yield column.index


def _categories(column: list[str]) -> set[str]:
    """The values of a column such as house or gender, which has few for its length."""
    times = Counter(filter(None, column))
    few = len(times) <= times.total() / 2
    return {value for value in times if few and times[value] > 1}
