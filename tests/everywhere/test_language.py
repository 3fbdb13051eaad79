"""A class that was built in English is switched to a made-up language. No English is left."""

import re
from urllib.parse import urljoin, urlsplit
from zoneinfo import available_timezones

import pytest
from django.conf import settings
from django.core.cache import cache
from django.test import override_settings
from django.urls import resolve

from classroom.class_settings.forms import SettingsForm
from classroom.models import Classroom, Student, Teacher, Team
from classroom.sample.starting import make_sample
from tests.classroom.students.test_import import packet_in
from tests.everywhere import made_up
from tests.everywhere.reading import Page, leaves
from tests.everywhere.school import NAMES, WORDS, undone
from tests.everywhere.walk import (
    Seen,
    address_of,
    browser_of,
    may_ask,
    posts_only,
    read,
    routes,
    things_for,
    walk,
)

NOT_WORDS = [
    "Pattern Room",
    *NAMES.values(),
    r"(http://)?(testserver|127\.0\.0\.1)\S*",
    r"\b[A-Z3-9]{3}( [A-Z3-9]{3}){1,2}\b",  # A code to join with.
    r"[\w-]{43}",  # A token.
    r"\b(Canvas|Moodle|Excel|CSV|JSON|UTC|iss)\b",
]
WHOLE_TEXTS = {*dict(settings.LANGUAGES).values()}
WHOLE_TEXTS |= {zone.replace("_", " ") for zone in available_timezones()}
# The same, with only the messages that Arabic, French, Chinese and Ukrainian have.
FOR_STUDENTS = "xy"
FORMULA = (
    r"\b(if|then|else|and|or|not|row|col|abs|min|max|odd|even|gcd|fib|prime|square|choose|pick"
    r"|digitsum|sqrt|round|floor|ceil|mod|pow)\b"
)
CANVAS_HEADINGS = r"\b(Student|ID|SIS User ID|SIS Login ID|Section|Points Possible|EX)\b"
# It begins in the browser's language.
MAKE_ANOTHER_CLASS = {"/classes/", "/sample/"}
ALLOWED = re.compile("|".join(NOT_WORDS))
# In JSON: an id, a path or a word for programs; a row of a grid; a moment.
FOR_PROGRAMS = re.compile(r"[a-z0-9_/-]+|[A-Z0-9.]+|[\d-]+T[\d:.+Z]+")


@pytest.fixture(scope="module", autouse=True)
def switched(built, tmp_path_factory):
    made_up.write_catalog(folder := tmp_path_factory.mktemp("locale"))
    made_up.write_catalog(folder, FOR_STUDENTS, like="ar")
    languages = [*settings.LANGUAGES, (made_up.CODE, WORDS), (FOR_STUDENTS, WORDS)]
    with (
        override_settings(LANGUAGES=languages, LOCALE_PATHS=[folder]),
        pytest.MonkeyPatch.context() as patch,
        undone(),
    ):
        patch.setattr(SettingsForm.base_fields["language"], "choices", languages)
        Classroom.objects.update(language=made_up.CODE)
        yield


@pytest.fixture(scope="module")
def visits(built, switched):
    with undone():
        return walk(built)


def english_in(seen):
    texts = seen.page.texts + seen.page.filled_in if seen.page else [] if seen.data else [seen.raw]
    strings = [value for _, value in leaves(seen.data) if isinstance(value, str)]
    texts = {*texts, *(each for each in strings if not FOR_PROGRAMS.fullmatch(each))} - WHOLE_TEXTS
    if 'name="design-grid"' in seen.raw:  # It has the editor.
        texts = {re.sub(FORMULA, "", text) for text in texts}
    if seen.route.endswith("/gradebook/grades/"):
        texts = {re.sub(CANVAS_HEADINGS, "", text) for text in texts}
    return {text for text in texts if re.search(r"[A-Za-z]{2,}", ALLOWED.sub("", text))}


def all_english(visits):
    return {text: str(seen) for seen in visits for text in english_in(seen)}


def answer(viewer, response):
    address = response.request["PATH_INFO"]
    return read(Seen(viewer, f"/{resolve(address).route}", (), address), response)


def test_every_page_and_view_speaks_it(school, visits):
    assert all_english(visits) == {}
    assert {seen.page.language for seen in visits if seen.page} <= {made_up.CODE, None}
    written = "\n".join(text for seen in visits for text in seen.texts)
    for default in ("First term", "Round 1", "Table 1", school.inside.row.alias):
        assert made_up.translated(default) in written


def test_students_who_pick_it_in_an_english_class_need_only_the_students_messages(school):
    school.klass.set(language="en")
    Student.objects.update(language=FOR_STUDENTS)
    Team.objects.update(language=FOR_STUDENTS)
    visits = walk(school, ["inside", "outside", "newcomer", "tablet"])
    # Anyone may open the page about the school's network, but nothing leads a student there.
    assert all_english(seen for seen in visits if seen.route != "/network/") == {}
    assert {seen.page.language for seen in visits if seen.page} - {None} == {FOR_STUDENTS}


def test_the_projector_with_its_aliases_and_seats_follows_the_class_and_not_the_teacher(school):
    school.klass.set(aliases=True, language=FOR_STUDENTS)
    Teacher.objects.update(language="en")
    visits = walk(school, ["projector"])
    assert all_english(visits) == {}
    written = "\n".join(text for seen in visits for text in seen.texts)
    for name in ("Player 1", school.people["first"].row.alias):
        assert made_up.translated(name) in written


def forms_of(visits):
    """Each button of each form once, with the viewer who is offered it."""
    found = {}
    for seen in visits:
        for form in seen.page.forms if seen.page and seen.viewer != "projector" else ():
            for action, pressed in form.buttons if form.method == "post" else ():
                address = urljoin(seen.address, action)
                route = f"/{resolve(urlsplit(address).path).route}"
                name = (seen.viewer == "teacher", route, *form.fields, str(pressed))
                found.setdefault(name, (seen, route, address, form, pressed))
    return found.values()


def send(school, viewer, route, address, fields):
    browser = browser_of(school, viewer)
    browser.get(f"/classes/{school.id}/leaderboard/terms/" if viewer == "teacher" else "/account/")
    cache.clear()
    with undone():
        came_from = {"Referer": "http://testserver/account/"}
        found = answer(viewer, browser.post(address, fields, headers=came_from, follow=True))
    found[0].route = route
    return found


def test_so_does_the_answer_to_every_form(school, visits):
    """Each is sent as it stands, which many refuse, and with its required fields filled."""
    answers = []
    for seen, route, address, form, pressed in forms_of(visits):
        filled = {name: WORDS for name in form.required if not any(form.fields.get(name, ()))}
        for typed in [{}, filled] if filled else [{}]:
            if route not in (*MAKE_ANOTHER_CLASS, "/language/"):
                answers += send(school, seen.viewer, route, address, form.fields | typed | pressed)
    # Those whose buttons only a script, or another state, offers.
    rules = routes()
    for route in posts_only() - {seen.route for seen in answers} - MAKE_ANOTHER_CLASS:
        viewer = "teacher" if may_ask(school, "teacher", route, rules[route]) else "inside"
        for things in things_for(school, route):
            answers += send(school, viewer, route, address_of(route, things), {})
    assert all_english(answers) == {}
    for flash in ("Voided. Every total follows.", "The student is erased."):
        assert any(made_up.translated(flash) in seen.raw for seen in answers)


def test_so_does_the_answer_to_the_switch_itself(school):
    school.klass.set(language="en")
    browser, address = browser_of(school, "teacher"), f"/classes/{school.id}/settings/"
    fields = Page(browser.get(address).text).form_with("language").fields
    saved = browser.post(address, fields | {"language": made_up.CODE}, follow=True)
    assert all_english(answer("teacher", saved)) == {}


def test_so_does_importing_a_class_list(school):
    browser, students = browser_of(school, "teacher"), f"/classes/{school.id}/students/"
    preview = browser.post(f"{students}list/", {"text": f"{NAMES['inside']}\n{WORDS}"})
    done = browser.post(f"{students}import/", {"packet": packet_in(preview)}, follow=True)
    assert school.klass.row.students.filter(name=WORDS).exists()
    assert all_english(answer("teacher", preview) + answer("teacher", done)) == {}


def test_so_does_the_page_of_a_student_whom_the_end_of_the_lesson_signs_out(school):
    browser = browser_of(school, "inside")
    browser.get("/home/")
    browser_of(school, "teacher").post(f"/classes/{school.id}/end-lesson/")
    signed_out = answer("inside", browser.get("/home/", follow=True))
    assert signed_out[0].route == "/"
    for address in ("/designer/", "/how-to-play/disks/", "/network/", "/sign-in/"):
        signed_out += answer("inside", browser.get(address))
    assert all_english(signed_out) == {}


def test_so_does_the_page_for_joining(school):
    browser, address = browser_of(school, "stranger"), f"/join/{school.klass.row.code}/"
    answers = [browser.get(address), browser.post(address, {"name": NAMES["inside"]})]
    answers.append(browser.post("/", {"code": "?"}))
    assert [response.status_code for response in answers] == [200, 400, 400]
    assert all_english(seen for each in answers for seen in answer("stranger", each)) == {}


def test_so_does_the_name_of_the_sample_class(school):
    sample = make_sample(school.teacher.viewer)
    Classroom.objects.update(language=made_up.CODE)
    for address in ("/classes/", f"/classes/{sample.id}/settings/", f"/api/v1/classes/{sample.id}"):
        (seen,) = answer("teacher", browser_of(school, "teacher").get(address))
        assert made_up.translated("Sample class") in seen.raw
        assert all_english([seen]) == {}
