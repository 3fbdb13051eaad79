"""The text of one cell: tidying it, comparing it, and telling what it looks like."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress

_LONGEST = 400
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
# Joiners stay: Persian, Indic scripts and emoji are spelled with them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff"
    "\ud800-\udfff]"
)
_PLAIN_PUNCTUATION = str.maketrans("’‘\u2010\u2011–“”\uff0c", "''---\"\",")
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([-=+@\d].*)""")
_UTF8_READ_AS_WINDOWS = re.compile("[ÃÄÅÐÑ][^\x00-\x7fÀ-ÿ]|â€|ï»¿")
_BARE_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})

EMAIL = re.compile(r"(?<![^\s@<>(),;:])[^\s@<>(),;:]+@[\w-]+(?:\.[\w-]+)+")
DATE = re.compile(r"\d{1,4}([-/.] ?)(?:\d{1,2}|[^\W\d]{3,9})\1\d{2,4}(?:[T ]\d.*)?")
NUMBER = re.compile(r"[-+#(]?\d[\d\s.,:/%)-]*")


def tidy(cell: str) -> str:
    """One line of composed text, free of what saving, copying and pasting add to it."""
    text = cell.strip(" ")[:_LONGEST]
    if _UTF8_READ_AS_WINDOWS.search(text):
        with suppress(UnicodeError):
            # Windows lets the five bytes that its code page lacks through as control characters.
            text = b"".join(
                char.encode("latin-1" if char < "\u0100" else "cp1252") for char in text
            ).decode()
    text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", text)).translate(_PLAIN_PUNCTUATION)
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if guarded := _KEPT_AS_TEXT.fullmatch(text):
        return guarded[1] or guarded[2] or ""
    return text


def words(text: str) -> tuple[str, ...]:
    """The words of `text` without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_BARE_LETTERS)
    bare = re.sub("[\u0300-\u036f']", "", letters)
    spaced = (char if unicodedata.category(char)[0] in "LMN" else " " for char in bare)
    return tuple("".join(spaced).split())


def share(values: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(value)) for value in values) / len(values) if values else 0


def fold(text: str) -> str:
    return "".join(words(text))


def folded(phrases: str) -> tuple[str, ...]:
    """A vocabulary, from its phrases with commas between them."""
    return tuple(fold(phrase) for phrase in phrases.split(","))
