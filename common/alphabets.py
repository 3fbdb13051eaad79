"""Where a name stands in a language's alphabetical order.

The two databases' collations differ from each other, and neither follows a class's language.
"""
# ruff: noqa: RUF001  It is about letters that look alike.

import re
import unicodedata
from functools import lru_cache

# Letters that Unicode does not take apart into a plain one and an accent.
_LATIN = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i"}
# Other forms of alef, teh and yeh, and the stroke that only lengthens a word.
_ARABIC = {"\u0671": "\u0627", "\u0629": "\u062a", "\u0649": "\u064a", "\u0640": ""}
_FILED_UNDER = str.maketrans(_LATIN | _ARABIC)
# Latin and Cyrillic accents, and Arabic's vowel signs and hamza.
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u065f\u0670]")
# A letter in its own right, and what it comes after. Ukrainian's are so in any class.
_UKRAINIAN = {"ґ": "г", "є": "е", "і": "и", "ї": "и", "й": "и"}
_OWN_LETTERS = {"es": {"ñ": "n"}}
_LAST = "\U0010ffff"


@lru_cache(maxsize=8192)
def place(name: str, language: str) -> tuple[str, str]:
    """A key to sort by. Accents and then case only settle ties, and 9 comes before 10."""
    small = unicodedata.normalize("NFKC", name).casefold()
    bare = "".join(_filed(char, language.partition("-")[0]) for char in small)
    padded = re.sub(r"\d+", lambda digits: f"{int(digits[0]):012}", " ".join(bare.split()))
    return padded, unicodedata.normalize("NFD", f"{small}\0{name.swapcase()}")


def _filed(char: str, language: str) -> str:
    own = _UKRAINIAN | _OWN_LETTERS.get(language, {})
    if char in own:
        return own[char] + _LAST + chr(ord("a") + list(own).index(char))
    if language == "zh" and (code := char.encode("gb2312", "ignore")) >= b"\xb0":
        # This standard lists the 3,755 commonest characters by their pinyin, and then rarer ones.
        return "\u4e00" + chr(int.from_bytes(code) + 0x10000)
    return _bare(char)


def _bare(char: str) -> str:
    """O'Brien is filed as OBrien, and Anne-Marie as Anne Marie."""
    kind = unicodedata.category(char)
    if kind in ("Zs", "Pd"):
        return " "
    letters = unicodedata.normalize("NFD", char).translate(_FILED_UNDER)
    return _ACCENTS.sub("", letters) if kind[0] in "LMN" else ""
