"""Whom a level is for: a class, and so an age."""

from dataclasses import dataclass

from django.http import HttpRequest

from classroom import languages, lookups
from classroom.models import Classroom
from designer.solver.ages import YOUNGEST, stage_of
from live.viewers import Viewer


@dataclass(frozen=True)
class Audience:
    classroom: Classroom | None  # None for a teacher who has no class yet.

    @property
    def age(self) -> int:
        """As it is told to people."""
        return (self.classroom and self.classroom.age) or YOUNGEST

    @property
    def stage(self) -> int:
        """The age of the pupil that stands for it."""
        return stage_of(self.age)


def class_in_mind(request: HttpRequest, viewer: Viewer) -> Classroom | None:
    """Outside any class. A student's own; or the one that a teacher chose, or else was last in."""
    if not viewer.is_teacher:
        return lookups.CLASS.first(viewer.class_id or "")
    return chosen_from(lookups.classes_of(viewer), request)


def chosen_from(taught: list[Classroom], request: HttpRequest) -> Classroom | None:
    by_id = {each.id: each for each in taught}
    wanted = (request.GET.get("class"), languages.last_class(request), *by_id)
    return next((by_id[each] for each in wanted if each in by_id), None)
