"""Codes that a child copies from a wall or a card."""

import secrets
import unicodedata

from common.typed import plain

# No look-alikes (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, 6 G, U V) and no vowels to spell words with.
ALPHABET = "CFHJKMNPRTWXY3479"
CLASS_CODE_LENGTH = 6
PERSONAL_CODE_LENGTH = 9
# What a child finds on a Cyrillic or Greek keyboard for the letters on the wall.
_SAME_SHAPES = str.maketrans("СНЈКМРТХУЗΗΚΜΝΡΤΧΥ", "CHJKMPTXY3HKMNPTXY")  # noqa: RUF001


def new_class_code() -> str:
    return _code(CLASS_CODE_LENGTH)


def new_personal_code() -> str:
    return _code(PERSONAL_CODE_LENGTH)


def _code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_typed(typed: str) -> str:
    """Case, spaces, dashes and the keyboard's script do not matter."""
    letters = "".join(map(plain, typed[:200])).upper().translate(_SAME_SHAPES)
    # The dashes of Japanese and Arabic keyboards count as modifier letters.
    return "".join(
        letter for letter in letters if letter.isalnum() and unicodedata.category(letter) != "Lm"
    )


def spaced(code: str) -> str:
    return " ".join(code[start : start + 3] for start in range(0, len(code), 3))
