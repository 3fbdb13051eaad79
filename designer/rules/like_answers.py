"""Grouping written rules that say the same thing, so that one tap can mark them all.

Two groups cost the teacher a tap, and a wrong one costs a student their mark. So answers are alike
only if the same words are left once case, accents, punctuation, fillers, plurals and slips of one
letter are set aside. Their order is set aside too, unless it could change the meaning.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from designer.rules import words
from designer.rules.disguise import Disguise
from designer.rules.grid import SYMBOLS

SHORTEST_CORRECTED = 5  # In a shorter word, one letter often makes another word.

_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT = re.compile(r"\b(do|does|did|is|are|was|were|has|have|ca|wo|could|would|should)n(?:no)?t\b")
_DASH = re.compile(r"(?<=[a-z]{2})\s*[-–—]\s*(?=[a-z]{2})")
_TOKEN = re.compile(r"\[[a-f]\]|\d+\.\d+|[^\W_]+|!=|[^\s.,;:!?¡¿\"“”«»…_]")
_OPERATOR = re.compile(r"[-+*/=<>%^×÷−]")


class Answer(NamedTuple):
    text: str  # As it was typed, about the writer's own copy.
    disguise: Disguise = Disguise()


@dataclass(frozen=True)
class Group:
    answers: tuple[int, ...]  # Places among the answers, the commonest wording first.
    is_about_copy: bool  # It can be judged only beside the copy that its writers had.


class Word(NamedTuple):
    kind: str
    text: str


def like_answers(answers: Sequence[Answer], names: Mapping[str, str]) -> list[Group]:
    """The largest group first. `names` says what each symbol is called."""
    reader = _Reader(names)
    read = [reader.read(answer.text) for answer in answers]
    meant = _corrections(Counter(word for each in read for word in each), reader.known.values())
    places: dict[tuple[Hashable, tuple[Hashable, ...]], list[int]] = {}
    for place, (answer, typed) in enumerate(zip(answers, read, strict=True)):
        said = [meant.get(word, word) for word in typed]
        wording = tuple(said if _order_matters(said) else sorted(said))
        places.setdefault((wording, reader.copy_of(said, answer.disguise)), []).append(place)
    often = Counter(answer.text for answer in answers)
    groups = [
        Group(tuple(sorted(group, key=lambda place: -often[answers[place].text])), bool(copy))
        for (_, copy), group in places.items()
    ]
    return sorted(groups, key=lambda group: -len(group.answers))


class _Reader:
    def __init__(self, names: Mapping[str, str]) -> None:
        called = {_plain(name): mark for mark, name in names.items()}
        self.marks = {_stem(name): mark for name, mark in called.items()}
        self.exact = {word: Word("number", digits) for word, digits in words.NUMERALS.items()}
        self.exact |= {word: Word("number", word) for word in words.AMOUNTS}
        self.exact |= {word: Word("negation", word) for word in words.NEGATIONS}
        kinds = {
            "colour": words.COLOURS,
            "direction": words.DIRECTIONS,
            "place": words.PLACES,
            "comparison": words.COMPARISONS,
            "word": words.LOOKALIKES,
        }
        self.known = {
            _stem(word): Word(kind, _stem(word))
            for kind, listed in kinds.items()
            for word in listed
        }
        for name, mark in called.items():
            symbol = Word("number", name) if name.isdigit() else Word("symbol", _stem(name))
            self.exact[name] = self.exact[f"[{mark.lower()}]"] = symbol
            if name[1:]:
                plurals = (f"{name}s", f"{name}es", f"{name.removesuffix('z')}ces")
                self.exact |= dict.fromkeys(plurals, symbol)
                self.known[symbol.text] = symbol

    def read(self, text: str) -> list[Word]:
        plain = _DASH.sub(" ", _NOT.sub(r"\1 not", _plain(text)))
        tokens = _TOKEN.findall(plain)
        is_formula = bool(_OPERATOR.search(plain))
        letters = {token for token in tokens if len(token) == 1 and token.isalpha()}
        dropped = words.FILLERS if is_formula else words.FILLERS | {"(", ")"}
        if not (is_formula or letters - words.SHORT_FILLERS):
            dropped |= words.SHORT_FILLERS - self.marks.keys()
        return [self._word(token) for token in tokens if token not in dropped]

    def _word(self, token: str) -> Word:
        if token in self.exact:
            return self.exact[token]
        if token.isdigit():
            return Word("number", token)
        if not (token.isascii() and token.isalpha() and token[1:]):
            return Word("sign", token)  # A cell, letter, operator, or another script.
        return self.known.get(_stem(token), Word("word", _stem(token)))

    def copy_of(self, said: Iterable[Word], disguise: Disguise) -> tuple[Hashable, ...]:
        """Whatever of the disguise changes what these words mean."""
        parts: dict[Hashable, Hashable] = {}
        for kind, text in said:
            if text in self.marks:
                parts[text] = SYMBOLS[disguise.shuffle.index(self.marks[text])]
            if kind in ("direction", "number", "sign"):
                parts["turned by"] = disguise.quarters
            if kind in ("colour", "sign"):
                parts["shuffled to"] = disguise.shuffle
        return tuple(sorted(parts.items(), key=str))


def _plain(text: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold().replace("≠", "!=")))
    return re.sub("['’`\u00b4]", "", bare)


def _stem(word: str) -> str:
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    return word.removesuffix("e") if len(word) > 4 else word


def _order_matters(said: Sequence[Word]) -> bool:
    """“Stars above circles” is not “circles above stars”, nor “row 2” “2 rows”."""
    kinds = Counter("place" if kind == "direction" else kind for kind, _ in set(said))
    del kinds["word"]
    things = kinds["symbol"] + kinds["colour"]
    return max([things, *kinds.values()]) > 1 or any(map(kinds.get, ("negation", "number", "sign")))


def _corrections(used: Counter[Word], known: Iterable[Word]) -> dict[Word, Word]:
    """Each unknown word that is one slip from a known or a commoner one, with that word."""
    spelt: dict[str, list[Word]] = {}  # By each way to leave one letter out.
    meant: dict[Word, Word] = {}

    def accept(word: Word) -> None:
        if len(word.text) >= SHORTEST_CORRECTED and word.kind != "colour":
            for shorter in _without_one(word.text):
                spelt.setdefault(shorter, []).append(word)

    listed = set(known)
    for word in sorted(listed):
        accept(word)
    unknown = (word for word in used if word.kind == "word" and word not in listed)
    for word in sorted(unknown, key=lambda word: (-used[word], -len(word.text), word)):
        near = (each for shorter in _without_one(word.text) for each in spelt.get(shorter, ()))
        if found := next((each for each in near if _is_slip(word.text, each.text)), None):
            meant[word] = found
        else:
            accept(word)
    return meant


def _without_one(word: str) -> Iterator[str]:
    """Never its first letter, which tells “asymmetric” from “symmetric”."""
    return (word[:at] + word[at + 1 :] for at in range(len(word), 0, -1))


def _is_slip(typed: str, word: str) -> bool:
    """One letter is added, missing, changed, or swapped with the next."""
    at = next((at for at, (x, y) in enumerate(zip(typed, word, strict=False)) if x != y), None)
    if at is None:
        return abs(len(typed) - len(word)) == 1
    one, other = typed[at:], word[at:]
    swapped = one[1:2] + one[0] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
