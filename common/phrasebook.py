"""Telling which of the site's own sentences a stored text is, from a catalog read backwards."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from common.text import Text, and_then

_SLOT = re.compile(r"(%\(\w+\)s|\[[A-F]\])")
# A place holds what is the same in every language: symbols, cells, numbers and signs.
_WORDLESS = r"(?:\[[A-F]\]|[a-f][1-6]|[\d\W]){1,80}?"
# These hold other sentences, which must be the site's own too.
_NESTING = ("rule", "sum")
_DEEPEST = 2
SENTENCE_END = re.compile(r"[.!?。؟] ?")
_LONGEST_OPENING = 3  # Sentences.


@dataclass(frozen=True)
class Recognised:
    text: Text
    # A class's copy of a pattern has its symbols shuffled, and so has its rule.
    symbols: Mapping[str, str] = field(default_factory=dict)


class Phrasebook:
    def __init__(self, translations: Mapping[str, str]) -> None:
        """From each English message to its wording in one language."""
        self._fixed: dict[str, str] = {}
        self._with_slots: list[tuple[str, str, str]] = []
        for message, wording in translations.items():
            if _places(message) != _places(wording) or "%" in _SLOT.sub("", message + wording):
                continue
            longest, *others = sorted(_SLOT.split(wording)[::2], key=len, reverse=True)
            if not others:
                self._fixed[wording] = message
            elif any(char.isalpha() for char in longest):
                self._with_slots.append((longest, wording, message))
        # Of two that fit, the one with fewer places to fill says more.
        self._with_slots.sort(key=lambda each: each[1].count("%"))

    def recognise(self, written: str, depth: int = 0) -> Recognised | None:
        """None unless every word of it is the site's."""
        found = self._one_message(written, depth)
        return found or next(self._two_messages(written, depth), None)

    def _one_message(self, written: str, depth: int) -> Recognised | None:
        if message := self._fixed.get(written):
            return Recognised(Text(message))
        for longest, wording, message in self._with_slots:
            match = longest in written and re.fullmatch(_pattern(wording), written)
            if match and (found := self._filled(message, match.groupdict(), depth)):
                return found
        return None

    def _filled(self, message: str, slots: Mapping[str, str], depth: int) -> Recognised | None:
        symbols = {name: mark for name, mark in slots.items() if name.isupper()}
        values: dict[str, str | Text] = {n: v for n, v in slots.items() if n not in symbols}
        for name in filter(slots.__contains__, _NESTING):
            if depth == _DEEPEST or not (inner := self.recognise(slots[name], depth + 1)):
                return None
            values[name] = inner.text
            symbols |= inner.symbols
        return Recognised(Text(message, values), symbols)

    def _two_messages(self, written: str, depth: int) -> Iterator[Recognised]:
        for end in list(SENTENCE_END.finditer(written))[:_LONGEST_OPENING]:
            first = self._one_message(written[: end.end()].rstrip(), depth)
            if first and (second := self._one_message(written[end.end() :], depth)):
                yield Recognised(
                    and_then(first.text, second.text), {**first.symbols, **second.symbols}
                )


def _places(wording: str) -> set[str]:
    return set(_SLOT.findall(wording))


def _pattern(wording: str) -> str:
    seen = set()

    def slot(part: str) -> str:
        name = part[1] if part.startswith("[") else part[2:-2]
        again = name in seen
        seen.add(name)
        if part.startswith("["):
            return rf"\[(?P={name})\]" if again else rf"\[(?P<{name}>[A-F])\]"
        return f"(?P={name})" if again else f"(?P<{name}>{'.+' if name in _NESTING else _WORDLESS})"

    parts = enumerate(_SLOT.split(wording))
    return "".join(slot(part) if number % 2 else re.escape(part) for number, part in parts)
