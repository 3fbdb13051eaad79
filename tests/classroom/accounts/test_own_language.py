"""Each person picks their own language, and the class's is the default."""

import pytest
from django.test import Client
from django.utils import translation

from classroom.accounts.language_page import CHANGES
from classroom.feed import CLASSES
from classroom.joining import passes, seats
from classroom.models import Classroom, Student
from classroom.students import editing, exporting, merging, newcomers
from common.text import say
from live import wire
from tests.cast import settle
from tests.everywhere.reading import Page
from tests.sockets import connect


def pick(browser, language, back="/home/"):
    return browser.post(f"/language/?next={back}", {"language": language}, follow=True)


def language_of(response):
    return Page(response.text).language


def test_a_student_picks_their_own_and_can_go_back_to_the_classs(klass):
    klass.set(language="es")
    ada, ben, _ = klass.students
    before = ada.get(f"classes/{klass.id}")
    assert '<html lang="ar" dir="rtl"' in pick(ada.browser, "ar").text
    assert '<html lang="es" dir="ltr"' in ben.browser.get("/home/").text
    after = ada.get(f"classes/{klass.id}")
    assert (before["language"], after["language"]) == ("es", "ar")
    assert after["version"] > before["version"]
    assert language_of(pick(ada.browser, "")) == "es"


def test_a_child_who_keeps_changing_is_slowed_and_costs_the_class_nothing_more(klass):
    def change(person, times):
        sent = ({"language": ("es", "")[turn % 2]} for turn in range(times))
        return [person.browser.post("/language/", each).status_code for each in sent]

    ada, ben, _ = klass.students
    allowed = CHANGES.tries + CHANGES.then.tries
    assert change(ada, allowed) == [302] * allowed
    before = ben.get(f"classes/{klass.id}")["version"]
    assert change(ada, 2) == [302, 429]  # The first is the language that she has.
    assert language_of(ada.browser.get("/home/")) == "es"
    assert ben.get(f"classes/{klass.id}")["version"] == before
    assert change(ben, 1) == [302]
    assert set(change(klass.teacher, allowed + 1)) == {302}


def test_one_push_gives_each_viewer_their_own(klass):
    klass.start_round()
    ada, ben, _ = klass.students
    pick(ada.browser, "es")
    pick(klass.teacher.browser, "es")
    people = [ada.row, ben.row, klass.teacher.row]
    for row in people:
        row.refresh_from_db()
    viewers = [*(row.as_viewer() for row in people), klass.teacher.row.as_viewer().as_projector()]
    views = CLASSES.views(klass.id, viewers)
    titles = [views[viewer]["activities"][0]["title"] for viewer in viewers]
    assert titles == ["Ronda 1", "Round 1", "Ronda 1", "Round 1"]


def test_a_teachers_own_holds_in_and_out_of_a_class_but_not_on_the_wall_or_a_handout(klass):
    klass.set(language="fr")
    browser = klass.teacher.browser
    pick(browser, "es")
    for own in (f"/classes/{klass.id}/", "/classes/", "/patterns/"):
        assert language_of(browser.get(own)) == "es"
    handout = "/paper/sheets/?symbols=4&symbol_set=shapes&on_a_page=2"
    for shared in (f"/classes/{klass.id}/projector/", handout):
        assert language_of(browser.get(shared)) == "fr"
    browser.post("/classes/", {"name": "8C"})
    assert Classroom.objects.get(name="8C").language == "es"


def test_the_teacher_sets_a_childs_and_their_card_and_report_follow(klass):
    ada, browser = klass.students[0], klass.teacher.browser
    klass.play_round({ada: 30})
    fields = {"name": "Ada", "extra_time": 0, "language": "es"}
    browser.post(f"/classes/{klass.id}/students/{ada.id}/", fields)
    assert language_of(ada.browser.get("/home/")) == "es"
    cards = browser.get(f"/classes/{klass.id}/students/cards/?student=all").text
    assert cards.count("Keep this card to yourself.") == 2
    assert cards.count('lang="es" dir="ltr"') == 1
    reports = browser.get(f"/classes/{klass.id}/report/students/").text
    assert reports.count('lang="es" dir="ltr"') == 1


def test_a_choice_before_joining_goes_to_the_seat_and_not_to_the_next_child(klass):
    device = Client()
    welcome = device.get("/").text
    assert all(f">{name}</button>" in welcome for name in ("العربية", "简体中文", "Українська"))
    pick(device, "uk", back="/")
    address = passes.join_path(klass.row)
    assert language_of(device.get(address)) == "uk"
    assert language_of(device.post(address, {"name": "Olena"}, follow=True)) == "uk"
    assert language_of(device.post("/sign-out/", follow=True)) == "en"
    device.post(address, {"name": "Tom"})
    chosen = dict(klass.row.students.values_list("name", "language"))
    assert (chosen["Olena"], chosen["Tom"]) == ("uk", "")


def test_a_class_tablet_has_its_own(klass):
    device = Client()
    device.post(passes.join_path(klass.row), {"tablet": "yes"})
    assert language_of(pick(device, "zh-hans", back="/tablet/")) == "zh-hans"


def test_a_bad_address_and_a_farewell_are_in_the_childs_own(klass):
    ada = klass.students[0]
    pick(ada.browser, "fr")
    assert language_of(ada.browser.get("/nowhere/")) == "fr"
    editing.remove(klass.teacher.viewer, klass.id, ada.id)
    settle()
    farewell = ada.browser.get("/home/", follow=True)
    assert 'id="farewell"' in farewell.text
    assert language_of(farewell) == "fr"


@pytest.mark.parametrize("sent", [{}, {"language": "tlh"}, {"language": "\0"}])
def test_an_unknown_one_is_refused(klass, sent):
    refusal = klass.students[0].browser.post("/language/", sent)
    assert refusal.status_code == 400
    assert "Pick a language from the list." in refusal.text


@pytest.mark.parametrize("back", ["//elsewhere.test/", "javascript:x", "nonsense", "/language/"])
def test_the_way_back_stays_on_the_site(db, back):
    assert Client().post(f"/language/?next={back}", {"language": "fr"}).url == "/"


def test_it_survives_a_merge_and_a_return_to_an_old_seat_and_is_exported(klass):
    ada, ben, cy = klass.students
    pick(ben.browser, "ar")
    merging.merge(klass.teacher.viewer, klass.id, keep_id=ada.id, drop_id=ben.id, picked={})
    assert exporting.export(Student.objects.get(id=ada.id))["student"]["language"] == "ar"
    waiting = seats.join(klass.id, name="Cy", must_wait=True)
    Student.objects.filter(id=waiting.id).update(language="uk")
    newcomers.give_seat(klass.teacher.viewer, klass.id, newcomer_id=waiting.id, seat_id=cy.id)
    assert language_of(cy.browser.get("/home/")) == "uk"


@pytest.mark.parametrize(
    ("language", "value", "shown"),
    [
        ("en", "Ada B.", "Ada B."),
        ("en", "ليلى", "\u2068ليلى\u2069"),
        ("ar", "Ada B.", "\u2068Ada B.\u2069"),
        ("ar", -3, "\u2068-3\u2069"),
        ("ar", 3, "3"),
    ],
)
def test_a_value_that_runs_against_its_sentence_is_isolated(language, value, shown):
    with translation.override(language):
        assert wire.translate(say("(%(value)s)", value=value)) == f"({shown})"


def test_an_open_socket_follows_a_change(site):
    demo = site.demo(1)
    (student,) = demo["students"]
    body = {"grid": ["ABABAB"] * 6}
    path = f"classes/{demo['class']}"
    round = site.call(demo["teacher"], f"{path}/rounds", body)["id"]
    with connect(site, student, path) as klass, connect(site, student, f"rounds/{round}") as sheet:
        assert klass.view()["language"] == "en"
        # As a command would, so the socket hears of the new version before the new language.
        site.command("shell", "-c", CHOOSE.format(student["id"]))
        view = klass.view(lambda view: view["language"] == "es")
        assert view["activities"][0]["title"] == "Ronda 1"
        assert sheet.ask("ask", cells=["z9"])["message"].startswith("No existe la casilla")


CHOOSE = """
from classroom import languages
from classroom.models import Student
languages.choose(Student.objects.get(id={!r}).as_viewer(), "es")
"""
