"""How much a class list may hold, and the refusals for one that holds more."""

from common.refusals import TooLarge
from common.text import say

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 5_000
MAX_COLUMNS = 1_000
MAX_NAME = 60
MAX_ID = 254
# Names that are listed as left out, besides the skipped rows.
MOST_LEFTOVERS = 1_000
# The header is looked for among this many rows, which therefore come on top of MAX_ROWS.
TOP_ROWS = 50
# These are enough to tell the separator, and where the students begin.
GLANCED_COLUMNS = 40
# A row of text may run over several lines, but more than this is not worth splitting.
MAX_LINES = 10 * MAX_ROWS


def too_many_bytes() -> TooLarge:
    return TooLarge(
        say(
            "The list is larger than %(limit)s MB. Import one class at a time.", limit=MAX_MEGABYTES
        )
    )


def unpacks_too_far() -> TooLarge:
    return TooLarge(
        say(
            "The workbook unpacks to more than %(limit)s MB. "
            "Copy the class into a new workbook, or save it as CSV.",
            limit=MAX_MEGABYTES,
        )
    )


def too_many_rows() -> TooLarge:
    return TooLarge(
        say(
            "The list has more than %(limit)s rows. Import one class at a time.",
            limit=f"{MAX_ROWS:,}",
        )
    )


def too_many_columns() -> TooLarge:
    return TooLarge(
        say(
            "The list has more than %(limit)s columns. Put each student on a row of their own.",
            limit=f"{MAX_COLUMNS:,}",
        )
    )
