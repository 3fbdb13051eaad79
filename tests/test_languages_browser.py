"""Children with different languages in one room."""

import gzip
import re

import pytest
from django.conf import settings
from django.test import Client
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext
from playwright.sync_api import expect

from designer.patterns.starters import STARTERS_BY_SLUG
from tests.browsers import fits_without_scrolling, look
from tests.designer.rounds.sheets import ask, button, cell, start
from tests.test_languages import ROOT, messages

LARGEST_PAGE = 150_000
SNAIL = STARTERS_BY_SLUG["snail-trail"]
# Headless Chromium has no voices. Of these, only the Arabic one is on the device.
VOICES = """
const voices = [{lang: "ar_SA", localService: true}, {lang: "zh-CN", localService: false}];
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({text, voice}) => said.push([text, voice.lang]);
"""
FETCHED = "performance.getEntriesByType('resource').map(({name}) => name)"
WEIGHT = "performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)"


def in_scripts(language, english):
    if language == "en":
        return english
    path = ROOT / "locale" / translation.to_locale(language) / "LC_MESSAGES" / "djangojs.po"
    return next(m.string for m in messages(path) if m.id == english)


def test_an_arabic_a_chinese_and_an_english_student_play_one_round_side_by_side(site, screens):
    demo = site.demo(3)
    pages = {}
    for language, student in zip(("ar", "zh-hans", "en"), demo["students"], strict=True):
        pages[language] = page = screens.open(student["link"], "phone")
        page.add_init_script(VOICES)
    arabic, chinese, english = pages.values()
    arabic.locator("#language").click()
    button(arabic, "العربية").click()
    expect(arabic.locator("html")).to_have_attribute("dir", "rtl")
    words = {"title": str(SNAIL.title), "rule": str(SNAIL.rule)}
    round = start(site, demo, grid=SNAIL.grid, symbols=3, seconds=600, **words)

    # The teacher sets this child's, and the open sheet follows with its work.
    ask(chinese, "f6")
    teacher = screens.open(demo["teacher"]["link"])
    teacher.goto(f"/classes/{demo['class']}/students/{demo['students'][1]['id']}/")
    teacher.get_by_label("Language").and_(teacher.locator("select")).select_option("zh-hans")
    button(teacher, "Save").click()
    expect(chinese.locator("html")).to_have_attribute("lang", "zh-hans")
    expect(chinese.locator("#sheet .revealed")).to_have_count(1)

    for language, page in pages.items():
        ask(page, "a1")
        prompt = in_scripts(language, "Tick more, or pick a symbol and fill in.")
        expect(page.locator("#prompt")).to_have_text(prompt)
        assert cell(page, "a1").bounding_box()["x"] < cell(page, "b1").bounding_box()["x"]
        assert fits_without_scrolling(page)
        catalogs = [name for name in page.evaluate(FETCHED) if "/text/" in name]
        assert [name.rpartition("/")[2] for name in catalogs] == [f"{language}.js"]
        assert 0 < page.evaluate(WEIGHT) < LARGEST_PAGE

    arabic.locator("#aloud").click()
    assert arabic.evaluate("said") == [[arabic.locator("#prompt").inner_text(), "ar_SA"]]
    for page in (chinese, english):
        expect(page.locator("#aloud")).to_be_hidden()
    look(arabic, "arabic-sheet")

    cell(arabic, "a1").press("ArrowRight")
    expect(cell(arabic, "b1")).to_be_focused()
    cell(arabic, "b1").dispatch_event("keydown", {"key": "لا", "code": "KeyB"})
    expect(cell(arabic, "b1")).to_have_attribute("data-mark", "B")

    for page in pages.values():
        page.locator("#hand-in").click()
        page.locator("dialog .primary").click()
        expect(page.locator("#playing")).to_have_class(re.compile("waiting"))
    site.call(demo["teacher"], f"{round}/close", {})
    for language, page in pages.items():
        with translation.override(language):
            expect(page.locator("#results")).to_contain_text(gettext(SNAIL.title.message))
    expect(arabic.locator("#headline")).to_contain_text("\u2068+1\u2069")
    first, *_, last = arabic.locator("#results bdi[dir=ltr] .inline-symbol").all()
    assert (first.get_attribute("data-mark"), last.get_attribute("data-mark")) == ("A", "C")
    look(arabic, "arabic-results")


def packed(content):
    return len(gzip.compress(content))


def with_imports(path, found):
    if path not in found:
        found.add(path)
        for name in re.findall(r'"(\.[./\w-]+\.js)"', path.read_text("utf-8")):
            with_imports((path.parent / name).resolve(), found)
    return found


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
def test_a_page_loads_one_languages_strings_and_stays_light(klass, language):
    """With every script that it may come to import, and every picture."""
    klass.set(language=language)
    ada, ben, _ = klass.students
    addresses = ["/home/", "/patterns/new/", f"/{klass.start_round()}/"]
    for game in ("disks", "dominoes"):
        body = {"game": game, "players": [ada.id, ben.id], "suspend_others": True}
        addresses.append(
            f"/matches/{klass.teacher.post(f'classes/{klass.id}/matches', **body)['id']}/"
        )
    catalog = reverse("catalog", args=[language])
    strings = packed(Client().get(catalog).content)
    for address in addresses:
        page = ada.browser.get(address)
        assert page.status_code == 200
        assert re.findall(r'"(/text/[^"]+)"', page.text) == [catalog]
        files = set(settings.STATIC_FOLDER.glob("*.svg"))
        for name in re.findall(rf'{settings.STATIC_URL}([^"#]+)', page.text):
            with_imports(settings.STATIC_FOLDER / name, files)
        weight = packed(page.content) + strings + sum(packed(each.read_bytes()) for each in files)
        assert weight < LARGEST_PAGE, address
