"""People for tests, who use the site through its routes and pages."""

from unittest.mock import patch

from celery.app.task import Task
from django.db import connection
from django.test import Client

from classroom import identity
from classroom.joining.seats import add_student
from classroom.lessons.running import make_class
from classroom.models import SignIn, Teacher
from config.celery import app
from live import tasks
from live.ids import new_id
from live.viewers import SESSION_KEY
from tests.grids import STRIPES

BLANK = ["......"] * 6


def settle():
    """Do what follows a commit, as a test's transaction never commits: pushes and tasks."""
    while connection.run_on_commit:
        _, callback, _ = connection.run_on_commit.pop(0)
        callback()


def settle_counting_tasks():
    """As on a real queue, every task is sent before any begins. Answers with how many were."""
    sent = []
    with patch.object(Task, "apply_async", lambda task, args, **_: sent.append((task, args))):
        settle()
    for task, args in sent:
        task.delay(*args)
    settle()
    return len(sent)


def sweep():
    app.loader.import_default_modules()
    for chore in tasks._chores:
        chore()
    settle()


class Person:
    """`row` is the Teacher or Student. `browser` is a signed-in Django test client."""

    def __init__(self, row):
        self.row, self.id, self.name = row, row.id, row.name
        self.viewer = row.as_viewer()
        self.token = identity.issue_token(row, label="test")
        self.program = Client(headers={"Authorization": f"Bearer {self.token}"})
        self.browser = Client()
        session = self.browser.session
        session[SESSION_KEY] = row.sign_ins.create(kind=SignIn.Kind.SHARED_DEVICE).id
        session.save()
        self.browser.cookies["sessionid"] = session.session_key

    def get(self, path, status=200):
        return checked(self.program.get(f"/api/v1/{path}"), status)

    def post(self, path, status=200, **body):
        return checked(self.program.post(f"/api/v1/{path}", body, "application/json"), status)


def checked(response, status):
    assert response.status_code == status, response.content
    return response.json()


def new_teacher(name="Ms Rivera"):
    return Person(Teacher.objects.create(username=new_id(), name=name))


class Class:
    def __init__(self, names=("Ada", "Ben", "Cy"), teacher=None):
        self.teacher = teacher or new_teacher()
        self.row = make_class(self.teacher.viewer, name="7B")
        self.id = self.row.id
        self.students = [self.add(name) for name in names]

    def add(self, name):
        return Person(add_student(self.id, name=name))

    def set(self, **fields):
        type(self.row).objects.filter(id=self.id).update(**fields)
        self.row.refresh_from_db()

    def start_round(self, grid=STRIPES, **options):
        """The round's path, such as `rounds/ID`."""
        view = self.teacher.post(f"classes/{self.id}/rounds", grid=grid, **options)
        return f"rounds/{view['id']}"

    def play_round(self, scores, **options):
        """A scored round in which each student of `scores` (0 to 36) scores just that."""
        path = self.start_round(**options)
        cells = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]
        for student, score in scores.items():
            student.post(f"{path}/ask", cells=cells[score:])
            student.post(f"{path}/hand-in", grid=STRIPES)
        self.teacher.post(f"{path}/close")
        settle()
        return path
