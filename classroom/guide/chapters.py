"""The guide's chapters are `docs/teaching.md` and the pages beside it that it links to."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, pairwise
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

FIRST = "teaching"
# A table with a longer cell than this is prose, which a phone shows a row at a time.
LONGEST_FIGURE = 30

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_BESIDE = re.compile(r"(?:\./)?([\w-]+)\.md", re.ASCII)


@dataclass(frozen=True)
class Chapter:
    name: str
    title: str
    sections: dict[str, str]  # Their headings, by anchor.
    body: SafeString


def named(name: str) -> Chapter | None:
    return _render(name) if name in names() else None


@cache
def names() -> frozenset[str]:
    links = [each for each in _inline(_parse(FIRST)) if each.type == "link_open"]
    linked = {name for link in links if (name := _page_of(str(link.attrs["href"])))}
    return frozenset({FIRST, *linked} & {path.stem for path in settings.GUIDE_FOLDER.glob("*.md")})


@cache
def _render(name: str) -> Chapter:
    tokens = _parse(name)
    title, tokens = _words(tokens[1]), tokens[3:]  # The first heading's three.
    sections = _anchor_headings(tokens)
    _redirect_links(tokens)
    _label_tables(tokens)
    body = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return Chapter(name, title, sections, mark_safe(body))


def _parse(name: str) -> list[Token]:
    return _MARKDOWN.parse((settings.GUIDE_FOLDER / f"{name}.md").read_text(encoding="utf-8"))


def _inline(tokens: Sequence[Token]) -> Iterator[Token]:
    return (child for token in tokens for child in token.children or ())


def _words(inline: Token) -> str:
    return "".join(child.content for child in _inline([inline]))


def _page_of(link: str) -> str | None:
    beside = _BESIDE.fullmatch(link.partition("#")[0])
    return beside[1] if beside else None


def _anchor_headings(tokens: Sequence[Token]) -> dict[str, str]:
    """As GitHub does, so that one link serves in both places."""
    sections: dict[str, str] = {}
    met: Counter[str] = Counter()
    for token, inline in pairwise(tokens):
        if token.type == "heading_open":
            slug = re.sub(r"[^\w -]", "", _words(inline).lower()).replace(" ", "-")
            token.attrs["id"] = anchor = f"{slug}-{met[slug]}" if met[slug] else slug
            met[slug] += 1
            if token.tag == "h2":
                sections[anchor] = _words(inline)
    return sections


def _redirect_links(tokens: Sequence[Token]) -> None:
    """Of a picture, or a link to what is not served, only the words stay."""
    address = None
    for token in _inline(tokens):
        if token.type == "image":
            token.type = "text"
        elif token.type == "link_open":
            address = _address(str(token.attrs["href"]))
            token.attrs["href"], token.hidden = address or "", not address
        elif token.type == "link_close":
            token.hidden = not address


def _address(link: str) -> str | None:
    parts, name = urlsplit(link), _page_of(link)
    if parts.scheme or not parts.path:
        return link
    if name not in names():
        return None
    return reverse("guide", args=[] if name == FIRST else [name], fragment=parts.fragment or None)


def _label_tables(tokens: Sequence[Token]) -> None:
    """Each cell carries its column's heading, for when the rows are stacked."""
    starts = [at for at, token in enumerate(tokens) if token.type == "table_open"]
    ends = [at for at, token in enumerate(tokens) if token.type == "table_close"]
    for start, end in zip(starts, ends, strict=True):
        cells = [tokens[at : at + 3] for at in range(start, end) if _opens_cell(tokens[at])]
        headings = [_words(inline) for opening, inline, _ in cells if opening.tag == "th"]
        for (opening, inline, closing), heading in zip(cells, cycle(headings)):
            # This drops an alignment's `style`, which the content security policy forbids.
            opening.attrs = {"data-label": heading} if heading else {}
            if not inline.content:
                opening.tag = closing.tag = "td"
        is_prose = len(headings) > 4 or any(len(_words(cell[1])) > LONGEST_FIGURE for cell in cells)
        tokens[start].attrs["class"] = "table stacks" if is_prose else "table"


def _opens_cell(token: Token) -> bool:
    return token.type in ("th_open", "td_open")
