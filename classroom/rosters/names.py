"""People's names, as lists write them."""

import re
from collections.abc import Sequence

from classroom.rosters.cells import EMAIL, fold, folded, tidy, words
from classroom.rosters.common_names import FAMILY, GIVEN
from classroom.rosters.limits import MAX_NAME, MAX_ROWS

_NUMBERING = r"[(#\uff08]?(?:\d{1,4}|[一二三四五六七八九十]{1,3})[.):、\uff0e\uff09]+"
_LIST_MARK = re.compile(
    rf"^(?:(?:{_NUMBERING} ?-?|\d{{1,4}} ?-|[a-z][.)] |[①-⒛])\s*(?=[^\W\d])|#?\d{{1,3}} (?=[^\W\d])"
    r"|[-*—] (?:\[[ xX]\] )?|[•·・◦▪●○☐\uf0b7] ?|(?:To|Cc|Bcc|Para): )"
)
_ID_BESIDE = re.compile(r"^(\d{4,}) (?=[^\W\d])|(?<=\D) (?:- )?\(?(\d{5,})\)?$")
_SUFFIXES = folded("jr, sr, ii, iii, iv")
_MOST_WORDS = 8
# The scripts whose names have the family name first.
_EAST_ASIAN = re.compile("[\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff ]+")
_LABEL = re.compile("^[^:\uff1a\n]{1,30}[:\uff1a]")
# With the fewest whole names, and single ones, that cannot be one name like `King, Martin, Jr.`
_BETWEEN_NAMES = (
    (r"[\n;/&\uff1b]| and ", 2, 3),
    ("[\uff0c،]", 2, 3),
    (",", 3, 4),
    (" {3,}", 2, 5),
)
_SHORT_NAMES = re.compile(r"(?:[\u4e00-\u9fff\uac00-\ud7af]{2,3}(?:\s+|$)){3,}")


def unlisted(cell: str) -> str:
    """Without the number or bullet of a list."""
    return _LIST_MARK.sub("", cell)


def several(cell: str) -> list[str]:
    """The people in a cell as it was saved. Nearly always there is one."""
    if cell.count("@") > 1:
        return _parts(r"\n", re.sub(r"(@[\w.-]+[>)]?)[;,\s]+", "\\1\n", cell))
    text = unlisted(cell.strip())
    if text != cell.strip() and len(parts := _parts(rf"[\s,;]{_NUMBERING}(?= ?[^\W\d])", text)) > 1:
        return parts
    text = after_label(text)
    if "、" in text or _SHORT_NAMES.fullmatch(text):
        return _parts("[、\uff0c\n]" if "、" in text else r"\s", text) or [""]
    for between, whole_names, single_names in _BETWEEN_NAMES:
        if re.search(between, text):
            parts = _parts(between, text)
            fewest = whole_names if all(" " in part for part in parts) else single_names
            if len(parts) >= fewest and all(map(looks_like_name, parts)):
                return parts
    return [tidy(cell)]


def _parts(between: str, text: str) -> list[str]:
    return list(filter(None, map(tidy, re.split(between, text, maxsplit=MAX_ROWS))))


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


def halves(name: str) -> tuple[str, str]:
    """The given and family names of `King, Martin, Jr.` Without a comma, all is given."""
    family, *given = [part.strip() for part in name.split(",") if part.strip()] or [""]
    if all(fold(part) in _SUFFIXES for part in given):
        return " ".join([family, *given]), ""
    return " ".join(given), family


def capitals_first(name: str) -> tuple[str, str] | None:
    """The given and family names of `LE GOFF Maël`."""
    parts = name.split()
    cut = next((at for at, part in enumerate(parts) if not part.isupper()), 0)
    given, family = " ".join(parts[cut:]), " ".join(parts[:cut])
    return (given, family) if cut and given[0].isupper() and "." not in family else None


def written(given: str, family: str, *, family_first: bool = False, swap: bool = False) -> str:
    """In the name's own order, or with `swap` in the other."""
    first, last = given.split(), family.split()
    suffix = [first.pop()] if first[1:] and fold(first[-1]) in _SUFFIXES else []
    if swap and not last:  # Nothing shows where the given names begin, unless one is known.
        cut = next((at for at, word in enumerate(first) if at and fold(word) in GIVEN), -1)
        return " ".join([*first[cut:], *first[:cut], *suffix])
    if swap != (family_first or bool(_EAST_ASIAN.fullmatch(given + family))):
        first, last = last, first
    return " ".join([*first, *last, *suffix])


def shortened(name: str) -> str:
    """Middle names go first, so that the student is still recognised."""
    parts = name.split()
    while len(parts) > 2 and len(" ".join(parts)) > MAX_NAME:
        del parts[len(parts) // 2]
    return " ".join(parts)[:MAX_NAME].strip()


def givenness(column: Sequence[str]) -> float:
    """Up to 1 for given names, and below 0 for family names, which may be in capitals."""
    signs = sum(
        bool(GIVEN.intersection(words(unlisted(name))[:1]))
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


def is_written_as_name(cell: str) -> bool:
    """Stricter, for a cell that nothing else vouches for: unlike `Needs glasses` or `EX`."""
    if not looks_like_name(cell):
        return False
    name = take_apart(cell)[0]
    return not name.split()[-1][0].islower() and not re.fullmatch(r"[A-Z]{1,2}\W*", name)


def after_label(cell: str) -> str:
    """The name in `Table 1: Sam Lee`."""
    return _LABEL.sub("", cell).strip()


def is_known(name: str) -> bool:
    return any(word in GIVEN or word in FAMILY for word in words(name))
