"""Something breaks during play. Nothing acknowledged is lost, and pages recover by themselves."""

from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

from tests import sockets
from tests.browsers import Screens
from tests.faults.lessons import CELLS, Lesson
from tests.site import eventually

pytestmark = [pytest.mark.browser, pytest.mark.processes]


@contextmanager
def down(process):
    process.stop()
    try:
        yield
    finally:
        process.start()


def killed_server(school):
    return down(school.web)


def crashed_postgresql(school):
    return down(school.postgresql)


@contextmanager
def read_only_postgresql(school):
    school.configure("default_transaction_read_only", "on")
    try:
        yield
    finally:
        school.configure("default_transaction_read_only")


@contextmanager
def full_disk(laptop):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("needs Linux, to limit another process's files")
    server = psutil.Process(laptop.web.process.pid)
    usual = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, usual)


@contextmanager
def at_the_sheet(browser, lesson):
    """The first student's page. It must show their score in the end, without having reloaded."""
    screens = Screens(browser, lesson.web)
    try:
        page = screens.open(lesson.students[0]["link"], "phone")
        page.goto(f"/{lesson.path}/")
        page.evaluate("window.neverReloaded = true")
        ask(page, lesson, "a1")
        expect(cell(page, "a1")).to_contain_class("revealed")
        yield page
        lesson.finish()
        score = len(CELLS) - len(lesson.acknowledged[lesson.students[0]["id"]])
        expect(page.locator("#headline")).to_contain_text(str(score))
        assert page.evaluate("window.neverReloaded")
    finally:
        screens.close()


def cell(page, name):
    return page.locator(f"#sheet [data-cell={name}]")


def ask(page, lesson, name):
    cell(page, name).click()
    page.locator("#ask").click()
    lesson.acknowledged[lesson.students[0]["id"]].add(name)


@pytest.mark.parametrize(
    ("mode", "fault"),
    [
        ("laptop", killed_server),
        ("laptop", full_disk),
        ("school", killed_server),
        ("school", crashed_postgresql),
        ("school", read_only_postgresql),
    ],
)
def test_an_action_that_cannot_be_saved_waits_until_it_can(request, browser, mode, fault):
    school = request.getfixturevalue(mode)
    lesson = Lesson(school)
    with at_the_sheet(browser, lesson) as page, lesson.playing(lesson.students[1:]):
        with fault(school):
            ask(page, lesson, "c2")
            expect(page.locator("#offline")).to_be_visible()
            expect(cell(page, "c2")).not_to_contain_class("revealed")
        expect(cell(page, "c2")).to_contain_class("revealed")
        expect(page.locator("#offline")).to_be_hidden()


@pytest.mark.parametrize(
    ("mode", "fault"), [("laptop", full_disk), ("school", read_only_postgresql)]
)
def test_the_site_is_unwell_for_as_long_as_it_cannot_write(request, mode, fault):
    school = request.getfixturevalue(mode)
    with fault(school):
        eventually(lambda: school.web.http.get("/healthz").status_code == 503)
    eventually(school.web.is_serving)
    assert school.sql("SELECT * FROM live_receipt WHERE person = ''") == []


def test_play_goes_on_without_redis_and_pushes_and_workers_come_back_with_it(browser, school):
    lesson = Lesson(school)
    ada = lesson.students[0]
    with (
        at_the_sheet(browser, lesson) as page,
        sockets.connect(school.other_web, lesson.teacher, lesson.path) as far_teacher,
    ):
        with lesson.playing(lesson.students[1:]), down(school.redis):
            ask(page, lesson, "c2")
            expect(cell(page, "c2")).to_contain_class("revealed")
            lesson.ask(ada, "d2")
            expect(cell(page, "d2")).to_contain_class("revealed")
            assert page.request.get(f"{school.web.url}/healthz").ok
        eventually(lambda: school.listeners() == len(school.webs))
        lesson.ask(ada, "e2")
        far_teacher.view(lambda view: 4 in (row["asked"] for row in view["progress"]))
        school.web.command("doctor", "--wait", 60)
