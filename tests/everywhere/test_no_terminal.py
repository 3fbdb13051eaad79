"""No page names a flag, a variable or a command, outside a part that is headed for IT."""

import re
from html import unescape

import pytest
from babel.messages.extract import extract_from_file
from django.conf import settings

from classroom.guide import chapters
from tests.everywhere.walk import API

TERMINAL = re.compile(
    r"(?<![^\s>\"“`\[])--[a-z][\w-]*"  # A flag.
    r"|(?<![\w-])[A-Z]{3,}(?:_[A-Z]{2,})+(?![\w-])"  # A variable.
    r"|\./run\b|\bpy run\b|\bmanage\.py|\bpatternroom [a-z]+|Ctrl\+C"
)
FOR_IT = re.compile(
    r"<details>\s*<summary>[^<]*For IT.*?</details>"
    r"|<h2[^>]*>For IT.*?(?=<h2|</article>|\Z)"
    r"|For IT: [^<]*",  # The rest of a message.
    re.DOTALL,
)
TEMPLATE_NAMES = re.compile(r'\|(date|time):"\w+"|(?<==)[\w.]+|{{.*?}}')
APPS = ("classroom", "common", "config", "designer", "live", "lti", "pattern_games")
MARKERS = dict.fromkeys(["_", "gettext", "gettext_lazy", "say"]) | dict.fromkeys(
    ["ngettext", "say_count"], (1, 2)
)


def for_a_terminal(html):
    return TERMINAL.findall(unescape(FOR_IT.sub("", html)))


def assert_none(texts):
    assert texts
    assert {name: found for name, text in texts if (found := for_a_terminal(text))} == {}


@pytest.mark.parametrize(
    ("html", "found"),
    [
        ("Press Ctrl+C, and type <code>./run --lan</code>.", ["Ctrl+C", "./run", "--lan"]),
        ("<code>--json</code> or <code>PATTERNROOM_URL</code>", ["--json", "PATTERNROOM_URL"]),
        ('<h2 id="a">For IT</h2><p>--swap</p><h2>Then</h2><p>--port</p>', ["--port"]),
        ("<details><summary>For IT</summary><p>--swap</p></details> REDIS_URL", ["REDIS_URL"]),
        ("<details><summary>More</summary><p>--swap</p></details>", ["--swap"]),
    ],
)
def test_what_is_looked_for(html, found):
    assert for_a_terminal(html) == found


def test_on_every_page(school, in_the_open):
    assert_none([(str(seen), seen.raw) for seen in in_the_open if API not in seen.route])


def test_in_every_chapter_of_the_guide():
    assert_none([(name, chapters.named(name).body) for name in chapters.names()])


def test_in_every_template_whether_or_not_the_walk_sees_all_of_it():
    def words(path):
        return TEMPLATE_NAMES.sub("", path.read_text(encoding="utf-8"))

    assert_none([(path, words(path)) for path in settings.ASSETS.glob("templates/**/*.html")])


def test_in_every_message_of_the_code_and_the_scripts():
    sources = [("python", path) for app in APPS for path in settings.ASSETS.glob(f"{app}/**/*.py")]
    sources += [("javascript", path) for path in settings.ASSETS.glob("static/js/**/*.js")]
    assert_none(
        [
            (f"{path}:{line}", str(message))
            for kind, path in sources
            if "management" not in path.parts  # Commands do speak to a terminal.
            for line, message, *_ in extract_from_file(kind, path, MARKERS)
        ]
    )
