"""People's names, as lists write them."""

import re
from collections.abc import Sequence

from classroom.rosters.cells import EMAIL, fold, folded, words
from classroom.rosters.common_names import FAMILY, GIVEN
from classroom.rosters.limits import MAX_NAME

_LIST_MARK = re.compile(
    r"^(?:[(#]?\d{1,4}(?:[.):]+ ?-?| -)\s*(?=[^\W\d])|#?\d{1,3} (?=[^\W\d])"
    r"|[-*—] (?:\[[ xX]\] )?|[•·◦▪●○☐\uf0b7] ?)"
)
_ID_BESIDE = re.compile(r"^(\d{4,}) (?=[^\W\d])|(?<=\D) (?:- )?\(?(\d{5,})\)?$")
_SUFFIXES = folded("jr, sr, ii, iii, iv")
_MOST_WORDS = 8


def unlisted(cell: str) -> str:
    """Without the number or bullet of a list."""
    return _LIST_MARK.sub("", cell)


def take_apart(cell: str) -> tuple[str, str, str]:
    """The name, email address and id in a cell such as `3. Sam Lee <sam@school.example>`."""
    name, email, number = unlisted(cell), "", ""
    if found := EMAIL.search(name):
        email = found[0]
        name = f"{name[: found.start()].rstrip('<([-,: ')} {name[found.end() :].lstrip('>)]')}"
        name = name.strip(' "')
    if found := _ID_BESIDE.search(name):
        number = found[1] or found[2]
        name = _ID_BESIDE.sub("", name)
    return " ".join(name.strip(" ,;").split()), email, number


def given_first(name: str) -> str:
    """`King, Martin, Jr.` as `Martin King Jr.`"""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if fold(part) in _SUFFIXES]
    rest = [part for part in parts if part not in suffixes]
    return " ".join([*rest[1:], *rest[:1], *suffixes])


def shortened(name: str) -> str:
    """Middle names go first, so that the student is still recognised."""
    parts = name.split()
    while len(parts) > 2 and len(" ".join(parts)) > MAX_NAME:
        del parts[len(parts) // 2]
    return " ".join(parts)[:MAX_NAME].strip()


def givenness(column: Sequence[str]) -> float:
    """Up to 1 for given names, and below 0 for family names, which may be in capitals."""
    signs = sum(
        bool(GIVEN.intersection(words(name)[:1]))
        - bool(FAMILY.intersection(words(name)))
        - name.isupper()
        for name in column
    )
    return signs / max(len(column), 1)


def is_whole_name(name: str) -> bool:
    """Unlike `María José` and `García López`, which are halves of one."""
    given = [word in GIVEN for word in words(name)]
    return "," in name or (" " in name and any(given) and not all(given))


def looks_like_name(cell: str) -> bool:
    name, _, _ = take_apart(cell)
    return (
        0 < len(words(name)) <= _MOST_WORDS
        and not re.search(r"[\d@:=_/!?]", name)
        and (len(name) > 1 or not name.isascii())
    )
