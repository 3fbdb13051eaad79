"""A class's language and time zone, set once where a request, socket message or task begins."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone, translation

from classroom.models import Activity, Classroom, Student, Teacher
from common import alphabets
from live.prepared import Prepared
from live.viewers import Viewer

Named = TypeVar("Named", Classroom, Teacher)


def _classes_of(id: str) -> QuerySet[Classroom]:
    """The id is a class's, an activity's or a student's."""
    activities, students = (kind.objects.filter(id=id) for kind in (Activity, Student))
    return Classroom.objects.only("language", "time_zone").filter(
        Q(id=id) | Q(id__in=activities.values("classroom")) | Q(id__in=students.values("classroom"))
    )


_CLASS_OF = Prepared(_classes_of)
_TAUGHT_CLASS_OF = Prepared(lambda id, teacher: _classes_of(id).filter(teachers=teacher))


def language_of(object_id: str) -> str:
    classroom = _CLASS_OF.first(object_id)
    return classroom.language if classroom else translation.get_language() or "en"


def by_name(rows: Iterable[Named]) -> list[Named]:
    """In the order of the language being spoken. Students have `Classroom.by_name`."""
    language = translation.get_language() or "en"
    return sorted(rows, key=lambda row: (alphabets.place(row.name, language), row.id))


@contextmanager
def speaking(classroom: Classroom) -> Iterator[None]:
    """For a task."""
    with translation.override(classroom.language), timezone.override(classroom.zone):
        yield


def speak_to(viewer: Viewer, ids: Collection[object]) -> str | None:
    """For a request: a student's class, or the one of a teacher's that the address is about.
    Answers with its id. Failing that, the language is the one that all their classes share."""
    if viewer.language:
        _activate(viewer.language, viewer.time_zone)
        return viewer.class_id
    for each in ids:
        if classroom := _TAUGHT_CLASS_OF.first(str(each), viewer.id):
            _activate(classroom.language, classroom.time_zone)
            return classroom.id
    taught = Classroom.objects.filter(teachers=viewer.id, archived=False)
    if len(spoken := set(taught.values_list("language", flat=True))) == 1:
        translation.activate(spoken.pop())
    return None


def speak_on_page(request: HttpRequest, viewer: Viewer | None, ids: Collection[object]) -> None:
    """A page outside any class stays in the language of the class that this browser was last in."""
    if class_id := viewer and speak_to(viewer, ids):
        if "X-Regions" not in request.headers:  # That is a page in the background, perhaps.
            _remember(request, class_id)
        return
    if (class_id := last_class(request)) and (last := _CLASS_OF.first(class_id)):
        translation.activate(last.language)


def last_class(request: HttpRequest) -> str | None:
    """The id of the one that this browser was last in, whoever was signed in then."""
    return request.session.get("class")


def enter(request: HttpRequest, classroom: Classroom) -> None:
    """For a page that learns its class from a code."""
    _activate(classroom.language, classroom.time_zone)
    _remember(request, classroom.id)


def _activate(language: str, time_zone: str) -> None:
    translation.activate(language)
    timezone.activate(time_zone)


def _remember(request: HttpRequest, class_id: str) -> None:
    if request.session.get("class") != class_id:
        request.session["class"] = class_id
