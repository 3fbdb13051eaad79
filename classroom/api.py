"""Who the caller is, and who else is here."""

from django.http import HttpRequest, HttpResponse
from ninja import Router
from typing_extensions import TypedDict

from classroom import lookups
from classroom.models import Classroom, Student
from classroom.teams import grouping
from live.access import Who
from live.prepared import Prepared
from live.routes import answers, caller, callers, respond

router = Router(tags=["classes"])

# Every teacher's page asks every few seconds.
_ADMITTED = Prepared(lambda id: Student.objects.admitted().filter(classroom=id).only("team"))


class MeView(TypedDict):
    id: str
    role: str
    name: str
    classes: list[str]


class PresenceView(TypedDict):
    connected: list[str]


@router.get("/me", response=answers(MeView), auth=callers(Who.SIGNED_IN))
def me(request: HttpRequest) -> HttpResponse:
    viewer = caller(request)
    if viewer.class_id:
        role, classes = "student", [viewer.class_id]
    else:
        taught = Classroom.objects.filter(teachers=viewer.id).order_by("created_at")
        role, classes = "teacher", list(taught.values_list("id", flat=True))
    return respond(MeView(id=viewer.id, role=role, name=viewer.name, classes=classes))


@router.get(
    "/classes/{id:class_id}/presence", response=answers(PresenceView), auth=callers(Who.TEACHERS)
)
def connected(request: HttpRequest, class_id: str) -> HttpResponse:
    students = _ADMITTED.all(lookups.taught_class(caller(request), class_id).id)
    return respond(PresenceView(connected=sorted(grouping.with_a_screen(students))))
