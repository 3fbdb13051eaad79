"""Text that people type: names, titles and rules, in any script."""

import unicodedata

from common.refusals import Invalid
from common.text import say

# These reorder the text around them. The joiners that Persian and emoji need are kept.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def one_line(typed: str, *, longest: int) -> str:
    """Without control characters or spare spaces. Empty if nothing in it would show."""
    kept = "".join(letter for letter in typed if letter.isspace() or not _is_control(letter))
    line = " ".join(unicodedata.normalize("NFC", kept).split())
    if len(line) > longest:
        raise Invalid(say("That is too long: use %(limit)s characters at most.", limit=longest))
    return line if any(unicodedata.category(letter)[0] in "LNPS" for letter in line) else ""


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") or letter in _DIRECTION_CONTROLS


def name(typed: str, *, longest: int) -> str:
    if line := one_line(typed, longest=longest):
        return line
    raise Invalid(say("Type a name."))
