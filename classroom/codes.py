"""Codes that a child copies from a wall or a card."""

import secrets

# No look-alikes (0 O Q D, 1 I L, 2 Z, 5 S, 8 B, 6 G, U V) and no vowels to spell words with.
ALPHABET = "CFHJKMNPRTWXY3479"
CLASS_CODE_LENGTH = 6
PERSONAL_CODE_LENGTH = 9


def new_class_code() -> str:
    return _code(CLASS_CODE_LENGTH)


def new_personal_code() -> str:
    return _code(PERSONAL_CODE_LENGTH)


def _code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def as_typed(typed: str) -> str:
    """Case, spaces and dashes do not matter."""
    return "".join(letter for letter in typed[:200].upper() if letter.isalnum())


def spaced(code: str) -> str:
    return " ".join(code[start : start + 3] for start in range(0, len(code), 3))
