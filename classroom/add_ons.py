"""How an app that is no game joins the classroom, which runs the same without it."""

from collections.abc import Callable
from dataclasses import dataclass

from classroom.models import Student, Teacher


@dataclass(frozen=True, kw_only=True)
class AddOn:
    # Also its folder of templates. Its `slots/NAME.html` is drawn at each `{% slot "NAME" %}`.
    slug: str
    # Give the first student what is known of the second, whose row is about to be deleted.
    merge: Callable[[Student, Student], None]
    # What it stores about the student, as JSON. Its rows go with theirs.
    export: Callable[[Student], object]
    # The owner locked the teacher out, and no way in may be left open.
    lock_out: Callable[[Teacher], None]


_add_ons: dict[str, AddOn] = {}


def register(add_on: AddOn) -> None:
    _add_ons[add_on.slug] = add_on


def installed() -> list[AddOn]:
    return list(_add_ons.values())
