"""The starters as teachers see them. Students never do: any of them may be the next round."""

from dataclasses import asdict
from typing import Any

from django.utils import translation
from django.utils.translation import gettext_lazy

from common.refusals import NotFound
from common.text import say
from designer.patterns.pattern import Design
from designer.patterns.starters import STARTERS, STARTERS_BY_SLUG
from live.viewers import Viewer

LEVELS = {
    1: gettext_lazy("Very easy"),
    2: gettext_lazy("Easy"),
    3: gettext_lazy("Medium"),
    4: gettext_lazy("Hard"),
    5: gettext_lazy("Very hard"),
}


def at_level(level: int) -> list[dict[str, Any]]:
    """Each design with its slug and age, those for the youngest first."""
    return [
        asdict(each.as_pattern(translation)) | {"slug": each.slug, "age": each.age}
        for each in STARTERS
        if each.level == level
    ]


def named(viewer: Viewer, slug: str) -> Design:
    if not viewer.is_teacher or slug not in STARTERS_BY_SLUG:
        raise NotFound(say("There is no such starter pattern."))
    return STARTERS_BY_SLUG[slug].as_pattern(translation)
