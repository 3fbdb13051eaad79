"""What a browser's signed cookie remembers beyond a sign-in, so that it has tries of its own."""

from django.http import HttpRequest

from classroom.models import Student, Teacher
from live.ids import new_id

TEACHERS_REMEMBERED = 10


def id_of(request: HttpRequest) -> str:
    return str(request.session.get("device", ""))


def mark(request: HttpRequest) -> None:
    """Call it after any try is paid for: a mark counts only once the browser has sent it back."""
    request.session.setdefault("device", new_id())


def remember(request: HttpRequest, person: Teacher | Student) -> None:
    mark(request)
    if isinstance(person, Teacher):
        others = [each for each in request.session.get("teachers", []) if each != person.id]
        request.session["teachers"] = [person.id, *others][:TEACHERS_REMEMBERED]
    else:
        request.session["student"] = person.id


def knows(request: HttpRequest, teacher: Teacher) -> bool:
    return teacher.id in request.session.get("teachers", [])


def last_student(request: HttpRequest) -> str:
    """The id of the student who last signed in here, as long as they are in their class."""
    student = str(request.session.get("student", ""))
    return student if student and Student.objects.admitted().filter(id=student).exists() else ""
