"""Where a name stands in a language's alphabetical order.

The two databases' collations differ from each other, and neither follows a class's language.
"""

import re
import unicodedata
from functools import lru_cache

# Letters that Unicode does not take apart into a plain one and an accent.
_FILED_UNDER = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "\u0131": "i"}
)
# A letter in its own right, and the one that it follows.
_OWN_LETTERS = {"es": {"ñ": "n"}}
_LAST = "\U0010ffff"


@lru_cache(maxsize=8192)
def place(name: str, language: str) -> tuple[str, str]:
    """A key to sort by. Accents and then case only settle ties, and 9 comes before 10."""
    own = _OWN_LETTERS.get(language.partition("-")[0], {})
    small = unicodedata.normalize("NFKC", name).casefold()
    bare = "".join(own[char] + _LAST if char in own else _bare(char) for char in small)
    padded = re.sub(r"\d+", lambda digits: f"{int(digits[0]):012}", " ".join(bare.split()))
    return padded, unicodedata.normalize("NFD", f"{small}\0{name.swapcase()}")


def _bare(char: str) -> str:
    """O'Brien is filed as OBrien, and Anne-Marie as Anne Marie."""
    kind = unicodedata.category(char)
    if kind in ("Zs", "Pd"):
        return " "
    letters = unicodedata.normalize("NFD", char).translate(_FILED_UNDER)
    return re.sub("[\u0300-\u036f]", "", letters) if kind[0] in "LMN" else ""
