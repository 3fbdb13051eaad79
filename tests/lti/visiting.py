"""People who click on links in a course, with Django's test client for a browser."""

import re
from html import unescape
from io import StringIO
from urllib.parse import parse_qsl, urlsplit

from django.core.management import call_command
from django.test import Client

from classroom.models import Classroom, Student, Teacher
from tests.cast import Class, Person, settle
from tests.lti.platform import INSTRUCTOR, Click


def command(*words):
    call_command("lti_platform", *words, stdout=(output := StringIO()))
    return output.getvalue()


def begin(platform, person, browser, **about):
    """The form that the platform answers a login with."""
    onward = browser.get(platform.login_url(Click(person, **about)))
    assert onward.status_code == 302, onward.text
    assert onward.url.startswith(f"{platform.url}/auth?")
    form = platform.launch_form(dict(parse_qsl(urlsplit(onward.url).query)))
    assert form.pop("launch_url") == "http://testserver/lti/launch/"
    return form


def finish(browser, form):
    """From another site, so without the session's cookie."""
    session = browser.cookies.pop("sessionid", None)
    response = browser.post("/lti/launch/", form)
    if session and "sessionid" not in response.cookies:
        browser.cookies["sessionid"] = session
    return response


class Visit:
    def __init__(self, platform, person, browser=None, **about):
        self.browser = browser or Client()
        self.response = finish(self.browser, begin(platform, person, self.browser, **about))
        self.landing = self.response.get("Location")

    @property
    def me(self):
        return who_is(self.browser)

    @property
    def seat(self):
        return Student.objects.get(id=self.me["id"])


def who_is(browser):
    response = browser.get("/api/v1/me")
    return response.json() if response.status_code == 200 else None


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def field(response, name):
    return unescape(re.search(rf'name="{name}" value="([^"]*)"', response.text)[1])


class Tied(Class):
    """The class that an instructor's first launch makes."""

    def __init__(self, platform, names=("Ada", "Ben", "Cy")):
        self.platform = platform
        self.instructor = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
        me = Visit(platform, self.instructor).me
        self.teacher = Person(Teacher.objects.get(id=me["id"]))
        self.row = Classroom.objects.get(id=me["classes"][-1])
        self.id = self.row.id
        self.learners = [platform.enrol(name) for name in names]
        self.students = [Person(Visit(platform, each).seat) for each in self.learners]

    def page(self, path=""):
        return self.teacher.browser.get(f"/classes/{self.id}/course/{path}")

    def press(self, path, **form):
        response = self.teacher.browser.post(f"/classes/{self.id}/course/{path}", form)
        settle()
        return response

    def swap_for(self, klass):
        """The instructor already teaches it."""
        klass.row.teachers.add(self.teacher.row)
        assert self.press("class/", **{"class": klass.id}).url == f"/classes/{klass.id}/course/"
        self.row, self.id, self.students = klass.row, klass.id, klass.students

    def import_list(self, **form):
        response = self.press("import/", packet=field(self.page("list/"), "packet"), **form)
        assert response.url == f"/classes/{self.id}/students/"
