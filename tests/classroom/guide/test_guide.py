import re
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

import pytest
from django.conf import settings

from classroom.guide import chapters

FIRST = """# Begin

[Two](two.md#why-not), [gone](gone.md), [code](../examples/bot.py), [away](https://example.org/a.md)
and ![a picture](images/lesson.png). <script>alert(1)</script>

| | Score |
|---|--:|
| Right | +1 |
"""
SECOND = """# Two

## Why *not*?

[Back](teaching.md) and [deeper](three.md).

## Why not
"""


class Article(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.html = re.search(r"<article.*</article>", page, re.DOTALL)[0]
        self.links, self.ids = [], []
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.ids += [value for name, value in attributes if name == "id"]


@pytest.fixture
def other_docs(settings, tmp_path):
    for name, text in {"teaching": FIRST, "two": SECOND, "three": "# Three"}.items():
        (tmp_path / f"{name}.md").write_text(text)
    settings.GUIDE_FOLDER = tmp_path
    forget()
    yield
    forget()


def forget():
    chapters.names.cache_clear()
    chapters._render.cache_clear()


def test_every_link_in_the_served_guide_resolves(klass):
    articles, waiting, anchors = {}, ["/guide/"], set()
    while waiting:
        if (address := waiting.pop()) not in articles:
            response = klass.teacher.browser.get(address)
            assert response.status_code == 200, address
            articles[address] = Article(response.text)
            for link in articles[address].links:
                page, anchor = urldefrag(urljoin(address, link))
                if not page.startswith("https://"):
                    waiting.append(page)
                    anchors |= {(page, anchor)} if anchor else set()
    assert {(page, each) for page, each in anchors if each not in articles[page].ids} == set()
    assert ("/guide/", "one-game-at-a-time") in anchors

    source = (settings.GUIDE_FOLDER / "teaching.md").read_text(encoding="utf-8")
    linked = {f"/guide/{name}/" for name in re.findall(r"\]\(([\w-]+)\.md", source)}
    assert set(articles) == {"/guide/", *linked}


def test_what_is_not_served_leaves_only_its_words(klass, other_docs):
    browser = klass.teacher.browser
    first, second = (Article(browser.get(each).text) for each in ("/guide/", "/guide/two/"))
    assert first.links == ["/guide/two/#why-not", "https://example.org/a.md"]
    assert "gone, code," in first.html
    assert "a picture. &lt;script&gt;" in first.html
    assert '<td data-label="Score">+1</td>' in first.html
    assert (second.links, second.ids) == (["/guide/"], ["why-not", "why-not-1"])
    assert [browser.get(f"/guide/{each}/").status_code for each in ("three", "gone")] == [404, 404]


def test_it_is_a_tab_for_teachers_and_says_that_it_is_in_english(klass):
    browser, notice = klass.teacher.browser, '<p class="notice no-print">'
    assert 'href="/guide/"' in browser.get("/classes/").text
    assert 'href="/guide/"' not in klass.students[0].browser.get("/home/").text
    assert notice not in browser.get("/guide/").text
    klass.set(language="es")
    page = browser.get("/guide/").text
    assert '<html lang="es"' in page
    assert notice in page
    assert re.search(r'<article [^>]*lang="en"', page)


def test_start_up_does_not_load_the_parser():
    check = "import sys, django; django.setup(); import config.urls; print(sorted(sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True)
    assert "'classroom.guide.pages'" in loaded
    assert "'markdown_it'" not in loaded
