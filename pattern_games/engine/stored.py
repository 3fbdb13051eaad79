"""Frozen dataclasses to and from JSON that says which version of its format it is in."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, Self, TypeAlias

from pydantic import TypeAdapter, ValidationError

Json: TypeAlias = dict[str, Any]


class Unreadable(ValueError):
    """Stored data is damaged, or comes from a later release."""


class Stored:
    """Field names are the stored format. To change one, raise `format` and extend `from_json`."""

    format: ClassVar[int] = 1

    def to_json(self) -> Json:
        return {"format": self.format, **_adapter(type(self)).dump_python(self, mode="json")}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        fields = dict(stored)
        if (found := fields.pop("format", None)) != cls.format:
            raise Unreadable(f"{cls.__name__} has format {found}; this release reads {cls.format}.")
        try:
            loaded: Self = _adapter(cls).validate_python(fields)
        except ValidationError as error:
            raise Unreadable(f"{cls.__name__} is damaged: {error}") from error
        return loaded


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
