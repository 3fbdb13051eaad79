"""What happens to the class and its people, whatever is being played."""

from types import SimpleNamespace

from django.conf import settings
from django.test import Client

from classroom.models import Activity, Classroom, Result, Student
from tests.cast import sweep

NAMES = ["Sam", "sam", "Sam (2)", "Ada", "Eve", "Flo", "Gus"]
FEWEST = 4


def _enrolled(lesson):
    return lesson.students() + lesson.students(Student.Status.REMOVED)


def _one_to_spare(lesson, among):
    return lesson.pick(among if len(lesson.students()) > FEWEST else ())


def wait(lesson):
    seconds = lesson.pick([1, 5, 12, 12, 35, 70, 150, 700])
    lesson.world.offline = set(lesson.some(lesson.students(), 0, 2))
    lesson.steps.append(f"{seconds} s pass, with {sorted(lesson.world.offline)} offline")
    lesson.world.wait(seconds)
    sweep()


def end_lesson(lesson):
    lesson.send(lesson.teacher, "end-lesson", lesson.id)
    lesson.people.clear()  # It signs their browsers out.


def change_settings(lesson):
    lesson.send(
        lesson.teacher,
        "class-settings",
        lesson.id,
        name="7B",
        time_zone="UTC",
        language=lesson.pick(dict(settings.LANGUAGES)),
        shown=lesson.pick(Classroom.Shown.values),
        aliases=lesson.chance(0.4),
        designer_points_count=lesson.chance(0.8),
        paces_reveals=lesson.chance(0.5),
        approves_newcomers=lesson.chance(0.5),
    )


def change_student(lesson):
    student = lesson.student()
    lesson.send(
        lesson.teacher,
        "student",
        lesson.id,
        student.id,
        name=lesson.pick(NAMES) if lesson.chance(0.5) else student.name,
        hidden=lesson.chance(0.4),
        extra_time=lesson.pick(["0", "50", "200"]),
    )


def add_student(lesson):
    lesson.send(lesson.teacher, "students", lesson.id, name=lesson.pick(NAMES))


def join(lesson):
    visitor = SimpleNamespace(name="A visitor", id=None, browser=Client())
    fields = {"name": lesson.pick(NAMES), "returning": lesson.chance(0.5)}
    lesson.send(visitor, "join", lesson.row.code, **fields)


def answer_newcomer(lesson):
    lesson.send(
        lesson.teacher,
        "newcomers",
        lesson.id,
        newcomers=lesson.pick(lesson.students(Student.Status.WAITING)),
        answer=lesson.pick(["in", "in", "all", "away", "seat"]),
        seat=lesson.student().id,
    )


def merge(lesson):
    keep = lesson.student().id
    drop = _one_to_spare(lesson, [id for id in _enrolled(lesson) if id != keep])
    played = Activity.objects.filter(results__student=drop).values_list("id", flat=True)
    picked = {id: lesson.pick([keep, drop]) for id in played}
    lesson.send(lesson.teacher, "merge-students", lesson.id, keep, query=f"?other={drop}", **picked)


def remove(lesson):
    student = _one_to_spare(lesson, lesson.students())
    lesson.send(lesson.teacher, "remove-student", lesson.id, student)
    lesson.people.pop(student, None)


def bring_back(lesson):
    student = lesson.pick(lesson.students(Student.Status.REMOVED))
    lesson.send(lesson.teacher, "bring-back", lesson.id, student)


def erase(lesson):
    student = _one_to_spare(lesson, _enrolled(lesson))
    lesson.send(lesson.teacher, "erase-student", lesson.id, student)


def make_a_team(lesson):
    students = lesson.some(lesson.students(), 1, 3)
    lesson.send(lesson.teacher, "move-to-team", lesson.id, students=students, to="new")


def _set_voided(page, *, voided):
    def move(lesson):
        if lesson.chance(0.4):
            over = lesson.row.activities.filter(state=Activity.State.OVER, voided=voided)
            lesson.send(lesson.teacher, page, lesson.pick(over).id)
            return
        results = Result.objects.filter(voided=voided)
        result = lesson.pick(results.order_by("activity", "student", "role"))
        which = {"student": result.student_id, "role": result.role}
        lesson.send(lesson.teacher, page, result.activity_id, **which)

    return move


MOVES = {
    wait: 8,
    end_lesson: 0.4,
    change_settings: 0.8,
    change_student: 1.2,
    add_student: 0.3,
    join: 0.7,
    answer_newcomer: 3,
    merge: 1,
    remove: 0.6,
    bring_back: 2,
    erase: 0.3,
    make_a_team: 0.7,
    _set_voided("void", voided=False): 2,
    _set_voided("restore", voided=True): 3,
}
