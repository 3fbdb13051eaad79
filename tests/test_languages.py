"""The catalogs are whole, and a class speaks its own language whatever the browser asks for."""

import re
from pathlib import Path

import pytest
from babel.messages.mofile import read_mo
from babel.messages.pofile import read_po
from django.conf import settings
from django.urls import reverse
from django.utils import translation
from playwright.sync_api import expect

from config import catalogs
from designer import solver
from live import wire
from tests.browsers import fits_without_scrolling, look
from tests.cast import STRIPES
from tests.designer.rounds.sheets import ask, button, cell, shows

ROOT = Path(__file__).parent.parent
CATALOGS = [
    ROOT / "locale" / translation.to_locale(language) / "LC_MESSAGES" / f"{domain}.po"
    for language, _ in settings.LANGUAGES
    if language != "en"
    for domain in ("django", "djangojs")
]
each_catalog = pytest.mark.parametrize(
    "path", CATALOGS, ids=lambda path: f"{path.parts[-3]}-{path.stem}"
)
# Places for values, any other per cent sign, HTML tags, and symbols such as [A].
MARKS = re.compile(r"%\(\w+\)\w|%|<[^>]+>|\[[A-F]\]")
ARABIC_FORMS = 6
IN_SCRIPTS = re.compile(r'\bn?gettext\(\s*"([^"]+)"')


def messages(path):
    read = read_po if path.suffix == ".po" else read_mo
    with path.open("rb") as file:
        return [message for message in read(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def marks(text):
    return sorted(MARKS.findall(text))


@each_catalog
def test_every_message_is_translated_with_the_same_places_tags_and_symbols(path):
    found = messages(path)
    assert len(found) > 100
    for message in found:
        assert not message.fuzzy, message.id
        for form, translated in enumerate(forms(message.string)):
            assert translated, message.id
            allowed = [marks(english) for english in forms(message.id)]
            if len(forms(message.string)) == ARABIC_FORMS and form <= 2:  # None, one and two.
                many = allowed[-1]
                allowed += [[mark for mark in many if mark != count] for count in many]
            assert marks(translated) in allowed, message.id


@each_catalog
def test_a_catalog_holds_every_message_that_its_readers_can_meet_and_no_other(path):
    """CI checks that the Spanish has every message in the code."""
    wanted = messages(ROOT / "locale" / "es" / "LC_MESSAGES" / path.name)
    if path.parts[-3] not in catalogs.WHOLE:
        wanted = [
            message
            for message in wanted
            if catalogs.is_for_students(forms(message.id)[0], dict(message.locations))
        ]
    assert {each.id for each in messages(path)} == {each.id for each in wanted}
    assert "Model-translated" in path.read_text("utf-8")[:200]


@pytest.mark.parametrize("path", [path for path in CATALOGS if "ar" in path.parts[-3:]])
def test_in_arabic_a_sign_is_held_before_its_number(path):
    for message in messages(path):
        for translated in forms(message.string):
            assert not re.search(r"(?<![A-Za-z0-9)\u200e])[+−]\d", translated), message.id


def test_every_source_that_is_listed_as_for_teachers_exists():
    assert [source for source in catalogs.TEACHERS_SOURCES if not any(ROOT.glob(source))] == []


@each_catalog
def test_the_compiled_catalog_says_what_its_source_says(path):
    source, compiled = (
        sorted((forms(message.id), forms(message.string)) for message in messages(each))
        for each in (path, path.with_suffix(".mo"))
    )
    assert compiled == source, "Run manage.py compilemessages."


def test_no_message_of_a_script_is_missing():
    """xgettext can lose its place in a template literal or a regular expression, silently."""
    scripts = [script.read_text("utf-8") for script in (ROOT / "static" / "js").rglob("*.js")]
    called = {message for script in scripts for message in IN_SCRIPTS.findall(script)}
    extracted = messages(ROOT / "locale" / "es" / "LC_MESSAGES" / "djangojs.po")
    assert called == {forms(message.id)[0] for message in extracted}


@pytest.fixture
def ada(klass):
    klass.set(language="es")
    return klass.students[0]


def test_a_students_page_and_its_scripts_are_in_the_language_of_the_class(ada):
    page = ada.browser.get(reverse("home"), headers={"Accept-Language": "en"}).text
    assert '<html lang="es"' in page
    assert "Ya estás dentro" in page
    catalog = reverse("catalog", args=["es"])
    assert f'src="{catalog}"' in page
    assert '"Roll the die": "Tirar el dado"' in ada.browser.get(catalog).text


def test_the_rules_follow_a_students_class(ada):
    assert "Cómo se juega a Diseñador" in ada.browser.get("/designer/").text


def test_a_teachers_starters_and_notices_follow_the_class_and_not_the_browser(klass, ada):
    browser = klass.teacher.browser
    assert "Toalla de playa" in browser.get(reverse("new-round", args=[klass.id])).text
    added = browser.post(reverse("students", args=[klass.id]), {"name": "Zed"}, follow=True)
    assert "Zed ya está en la clase." in added.text
    assert browser.get(reverse("progress", args=[ada.id])).status_code == 200


def test_a_refusal_is_in_the_language_of_the_class_and_of_no_other(klass, ada, other_class):
    refusal = ada.post(f"{klass.start_round()}/ask", status=400, cells=["z9"])
    assert refusal["message"] == "No existe la casilla «z9». Las casillas van de a1 a f6."
    oz = other_class.students[0]
    refusal = oz.post(f"{other_class.start_round()}/ask", status=400, cells=["z9"])
    assert refusal["message"] == "There is no cell “z9”. Cells run from a1 to f6."


def test_the_solver_explains_itself_in_spanish_down_to_the_innermost_words():
    times_table = tuple(
        "".join("ABCD"[row * col % 4] for col in range(1, 7)) for row in range(1, 7)
    )
    explanation = solver.believe(times_table, 4).explanations[0].text
    with translation.override("es"):
        assert wire.translate(explanation) == (
            "Calcula: fila × columna. Divide entre 4, "
            "y el resto (0, 1 …) elige entre [A] [B] [C] [D]."
        )


def test_a_sheet_in_spanish_fits_a_phone(site, screens):
    demo = site.demo(1)
    change = f"Classroom.objects.filter(id={demo['class']!r}).update(language='es')"
    site.command("shell", "-c", f"from classroom.models import Classroom; {change}")
    site.call(demo["teacher"], f"classes/{demo['class']}/rounds", {"grid": STRIPES, "seconds": 600})
    page = screens.open(demo["students"][0]["link"], "phone")
    ask(page, "c1")
    shows(page, "c1", "cuadrado, revelada")
    cell(page, "d1").click()
    expect(button(page, "Preguntar (1)")).to_be_visible()
    assert fits_without_scrolling(page)
    look(page, "spanish-sheet")
