"""Grids and questions as short text in the database, and as the rules' own types in Python."""

from functools import lru_cache
from typing import Any

from django.db import models

from common import grids
from common.grids import Grid
from designer.rules.grid import CELL_NAMED, SIZE
from designer.rules.sheet import Question


@lru_cache(maxsize=4096)  # A teacher's view reads every sheet, a few times a second.
def _question(names: str) -> Question:
    return tuple(CELL_NAMED[name] for name in names.split())


@lru_cache(maxsize=2048)
def _questions(text: str) -> tuple[Question, ...]:
    return tuple(map(_question, text.split(";"))) if text else ()


@lru_cache(maxsize=2048)
def _times(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


@lru_cache(maxsize=4096)
def _grid(marks: str) -> Grid:
    return grids.from_marks(marks, cols=SIZE)


class _AsText(models.Field[Any, Any]):
    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: Any) -> Any:
        return self.to_python(value)

    def value_to_string(self, obj: models.Model) -> Any:
        return self.get_prep_value(self.value_from_object(obj))


class GridField(_AsText):
    """36 characters in reading order."""

    def to_python(self, value: Any) -> Grid | None:
        if isinstance(value, str):
            return _grid(value)
        return None if value is None else tuple(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else "".join(value)


class QuestionsField(_AsText):
    """Such as `a1 b2;f6`: two questions, in the order in which they were asked."""

    def to_python(self, value: Any) -> tuple[Question, ...]:
        return _questions(value) if isinstance(value, str) else tuple(value or ())

    def get_prep_value(self, value: Any) -> str:
        return ";".join(" ".join(map(str, question)) for question in self.to_python(value))


class CellsField(_AsText):
    """Such as `a1 b2`."""

    def to_python(self, value: Any) -> Question:
        return _question(value) if isinstance(value, str) else tuple(value or ())

    def get_prep_value(self, value: Any) -> str:
        return " ".join(map(str, self.to_python(value)))


class TimesField(_AsText):
    """Milliseconds since 1970, with spaces between."""

    def to_python(self, value: Any) -> tuple[int, ...]:
        return _times(value) if isinstance(value, str) else tuple(map(int, value or ()))

    def get_prep_value(self, value: Any) -> str:
        return " ".join(map(str, self.to_python(value)))
