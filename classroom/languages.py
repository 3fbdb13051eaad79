"""The language and time zone, set once where a request, socket message or task begins.

A person's own choice comes before their class's. What the whole room sees follows the class.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone, translation

from classroom import changes
from classroom.models import Activity, Classroom, Student, Teacher, Team
from common import alphabets
from live import pushes
from live.access import Page
from live.prepared import Prepared
from live.viewers import Role, Viewer
from live.writer import writes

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
    """For a request. Answers with the id of a student's class, or of the one of a teacher's that
    the address is about. Failing that, a teacher's default is what all their classes share."""
    if viewer.class_id and viewer.language:
        _activate(viewer.language, viewer.time_zone)
        return viewer.class_id
    for each in ids:
        if classroom := _TAUGHT_CLASS_OF.first(str(each), viewer.id):
            _activate(viewer.language or classroom.language, classroom.time_zone)
            return classroom.id
    taught = Classroom.objects.filter(teachers=viewer.id, archived=False)
    spoken = [viewer.language] if viewer.language else taught.values_list("language", flat=True)
    if len(set(spoken)) == 1:
        translation.activate(spoken[0])
    return None


def of_the_class(page: Page) -> Page:
    """Marks a teacher's page that is for the whole room: a wall, or a handout."""
    vars(page)["of_the_class"] = True
    return page


def speak_on_page(request: HttpRequest, viewer: Viewer | None, ids: Collection[object]) -> None:
    """A page outside any class defaults to the class that this browser was last in."""
    page = request.resolver_match and request.resolver_match.func
    if viewer and hasattr(page, "of_the_class"):
        viewer = viewer.as_projector()
    if class_id := viewer and speak_to(viewer, ids):
        if "X-Regions" not in request.headers:  # That is a page in the background, perhaps.
            _remember(request, class_id)
    elif chosen := viewer.language if viewer else chosen_here(request):
        translation.activate(chosen)
    elif (class_id := last_class(request)) and (last := _CLASS_OF.first(class_id)):
        translation.activate(last.language)


def last_class(request: HttpRequest) -> str | None:
    """The id of the one that this browser was last in, whoever was signed in then."""
    return request.session.get("class")


def enter(request: HttpRequest, classroom: Classroom) -> None:
    """For a page that learns its class from a code."""
    _activate(chosen_here(request) or classroom.language, classroom.time_zone)
    _remember(request, classroom.id)


def for_a_new_class(request: HttpRequest, teacher: Viewer) -> str:
    return teacher.language or translation.get_language_from_request(request)


def chosen_here(request: HttpRequest) -> str:
    """By someone who has yet to join or sign in."""
    return str(request.session.get("language", ""))


def choose_here(request: HttpRequest, language: str) -> None:
    request.session["language"] = language


def hand_over(request: HttpRequest, viewer: Viewer) -> None:
    """The choice goes to whoever signs in, so the next child at a shared device starts afresh."""
    if language := request.session.pop("language", ""):
        choose(viewer, language)


def chosen_by(viewer: Viewer) -> str:
    return _row_of(viewer).values_list("language", flat=True).first() or ""


@writes
def choose(viewer: Viewer, language: str) -> None:
    """The empty one follows the class."""
    if chosen_by(viewer) == language:
        return
    taught = Classroom.objects.filter(teachers=viewer.id).values_list("id", flat=True)
    # No round, game or match has a view for someone who waits to be let in.
    changed = changes.class_changed if viewer.is_waiting else changes.everything_changed
    for class_id in [viewer.class_id] if viewer.class_id else sorted(taught):
        changed(class_id)
    _row_of(viewer).update(language=language)
    pushes.sign_ins_changed()  # An open socket holds its viewer's language.


def leave_in_cookie(request: HttpRequest, response: HttpResponseBase, language: str) -> None:
    """Django reads it where nobody is looked up, as for a busy site or a bad address."""
    name = settings.LANGUAGE_COOKIE_NAME
    if language == request.COOKIES.get(name, ""):
        return
    if language:
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(name, language, httponly=True, samesite="Lax", secure=secure)
    else:
        response.delete_cookie(name, samesite="Lax")


def speak_as_before(request: HttpRequest) -> None:
    """To someone who has just been signed out."""
    if settings.LANGUAGE_COOKIE_NAME in request.COOKIES and not chosen_here(request):
        translation.activate(translation.get_language_from_request(request))


def _row_of(viewer: Viewer) -> QuerySet[Teacher] | QuerySet[Team] | QuerySet[Student]:
    if viewer.role is Role.TEACHER:
        return Teacher.objects.filter(id=viewer.id)
    if viewer.is_tablet:
        return Team.objects.filter(id=viewer.id)
    return Student.objects.filter(id=viewer.id)


def _activate(language: str, time_zone: str) -> None:
    translation.activate(language)
    timezone.activate(time_zone)


def _remember(request: HttpRequest, class_id: str) -> None:
    if request.session.get("class") != class_id:
        request.session["class"] = class_id
