"""Sentences that code without Django can write now and a page can translate later."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Any, Protocol, TypeAlias

Value: TypeAlias = "str | int | float | Text"


class Catalog(Protocol):
    """Such as the module `django.utils.translation`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


ENGLISH: Catalog = NullTranslations()


@dataclass(frozen=True)
class Text:
    """A gettext message with the values for its `%(name)s` places."""

    message: str
    values: Mapping[str, Value] = field(default_factory=dict, hash=False)
    plural: str = ""  # The value named `count` chooses between the two.

    def render(self, catalog: Catalog = ENGLISH, show: Callable[[Any], str] = str) -> str:
        """`show` writes each plain value."""
        values = {
            name: value.render(catalog, show) if isinstance(value, Text) else show(value)
            for name, value in self.values.items()
        }
        if self.plural:
            count: Any = self.values["count"]
            return catalog.ngettext(self.message, self.plural, count) % values
        return catalog.gettext(self.message) % values if values else catalog.gettext(self.message)

    def __str__(self) -> str:
        return self.render()

    def to_json(self) -> dict[str, Any]:
        values = {
            name: value.to_json() if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
        stored = {"message": self.message, "values": values}
        return stored | {"plural": self.plural} if self.plural else stored

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Text":
        values = {
            name: cls.from_json(value) if isinstance(value, dict) else value
            for name, value in stored["values"].items()
        }
        return cls(stored["message"], values, stored.get("plural", ""))


def say(message: str, /, **values: Value) -> Text:
    """Mark `message`, which must be a literal, for translation."""
    return Text(message, values)


def say_count(singular: str, plural: str, /, count: int, **values: Value) -> Text:
    """Like `say`, for a sentence that changes with its `%(count)s`."""
    return Text(singular, {"count": count, **values}, plural)


def and_then(sentence: Text, next: Text) -> Text:
    """Two whole sentences. Not every language puts a space between them."""
    return say("%(sentence)s %(next)s", sentence=sentence, next=next)


def isolated(value: object, *, right_to_left: bool) -> str:
    """As by `<bdi>`, if it might be drawn out of order in a sentence of that direction."""
    text = str(value)
    if right_to_left:
        clashes = not re.fullmatch(r"[\d.]*", text)
    else:
        clashes = not text.isascii() and any(
            unicodedata.bidirectional(c) in ("R", "AL") for c in text
        )
    return f"\u2068{text}\u2069" if clashes else text
