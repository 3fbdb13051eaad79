"""Text that people type: names, titles and rules, in any script."""

import re
import unicodedata

from common.refusals import Invalid
from common.text import say

# Control characters, and those that reorder the text around them. The joiners that Persian and
# emoji need are kept.
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]"
)
# With all its spare spaces, no text is read that a message could not carry.
_LONGEST_READ = 16 * 1024
_MOST_COMPOSED = 4  # Code points that normalising can make into one.


def one_line(typed: str, *, longest: int) -> str:
    """Without control characters or spare spaces. Empty if nothing in it would show."""
    # Measured before it is normalised, which takes seconds for a long run of accents.
    line = " ".join(_UNSEEN.sub("", _within(typed, _LONGEST_READ, longest)).split())
    line = unicodedata.normalize("NFC", _within(line, _MOST_COMPOSED * longest, longest))
    line = _within(line, longest, longest)
    return line if any(unicodedata.category(letter)[0] in "LNPS" for letter in line) else ""


def _within(text: str, length: int, limit: int) -> str:
    if len(text) > length:
        raise Invalid(say("That is too long: use %(limit)s characters at most.", limit=limit))
    return text


def name(typed: str, *, longest: int) -> str:
    if line := one_line(typed, longest=longest):
        return line
    raise Invalid(say("Type a name."))


def plain(character: str) -> str:
    """The ASCII character that another keyboard's letter, digit or sign stands for, if any."""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    is_styled = unicodedata.decomposition(character).startswith(("<wide>", "<small>", "<font>"))
    usual = unicodedata.normalize("NFKC", character) if is_styled else character
    return usual if len(usual) == 1 and usual.isascii() else character


def paragraphs(typed: str, *, longest: int) -> str:
    """A line for each, tidied as `one_line` does, with no empty ones between."""
    lines = _within(typed, _LONGEST_READ, longest).splitlines()
    tidy = (one_line(line, longest=longest) for line in lines)
    return _within("\n".join(filter(None, tidy)), longest, longest)
