"""Sentences that code without Django can write now and a page can translate later."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Value: TypeAlias = "str | int | float | Text"


@dataclass(frozen=True)
class Text:
    """A gettext message with the values for its `%(name)s` places."""

    message: str
    values: Mapping[str, Value] = field(default_factory=dict, hash=False)

    def render(self, translate: Callable[[str], str] = str) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
        return translate(self.message) % values if values else translate(self.message)

    def __str__(self) -> str:
        return self.render()

    def to_json(self) -> dict[str, Any]:
        values = {
            name: value.to_json() if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
        return {"message": self.message, "values": values}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Text":
        values = {
            name: cls.from_json(value) if isinstance(value, dict) else value
            for name, value in stored["values"].items()
        }
        return cls(stored["message"], values)


def say(message: str, /, **values: Value) -> Text:
    """Mark `message`, which must be a literal, for translation."""
    return Text(message, values)
