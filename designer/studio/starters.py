"""The starters as teachers see them. Students never do: any of them may be the next round."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.templatetags.site import signed
from common.refusals import NotFound
from common.text import say
from designer.patterns.pattern import Design
from designer.patterns.starters import STARTERS, STARTERS_BY_SLUG, Starter
from designer.patterns.topics import TOPICS
from live import wire
from live.viewers import Viewer

LEVELS = {
    1: gettext_lazy("Very easy"),
    2: gettext_lazy("Easy"),
    3: gettext_lazy("Medium"),
    4: gettext_lazy("Hard"),
    5: gettext_lazy("Very hard"),
}


def easiest_first(stage: int) -> list[Starter]:
    return sorted(STARTERS, key=lambda each: (each.level(stage), each.age))


def _topics() -> list[tuple[str, str]]:
    return [("", _("Any topic")), *((key, wire.translate(name)) for key, name in TOPICS.items())]


def _ages() -> list[tuple[int | str, str]]:
    youngest, oldest = (end(each.age for each in STARTERS) for end in (min, max))
    return [
        ("", _("Any age")),
        *((age, _("For age %(age)s") % {"age": age}) for age in range(youngest, oldest)),
        (oldest, _("For age %(age)s and up") % {"age": oldest}),
    ]


def _levels() -> list[tuple[int | str, str]]:
    return [("", _("Any level")), *((level, str(name)) for level, name in LEVELS.items())]


class Filters(forms.Form):
    """The editor shows these too, and `shelves.js` applies them in the same way."""

    topic = forms.ChoiceField(label=gettext_lazy("Topic"), choices=_topics, required=False)
    age = forms.TypedChoiceField(
        label=gettext_lazy("Age"), choices=_ages, coerce=int, required=False
    )
    level = forms.TypedChoiceField(
        label=gettext_lazy("Level"), choices=_levels, coerce=int, required=False
    )

    def matching(self, stage: int) -> list[Starter]:
        """An age takes in those for younger children, after its own. Junk filters nothing."""
        self.full_clean()
        topic, age, level = map(self.cleaned_data.get, ("topic", "age", "level"))
        found = [
            each
            for each in easiest_first(stage)
            if each.topic == (topic or each.topic)
            and (not level or each.level(stage) == level)
            and each.age <= (age or each.age)
        ]
        return sorted(found, key=lambda each: -each.age) if age else found


def described(starter: Starter, stage: int) -> dict[str, Any]:
    """Its design, with what it is found by."""
    level, score = starter.level(stage), signed(starter.estimate(stage))
    return asdict(starter.as_pattern(translation)) | {
        "slug": starter.slug,
        "topic": starter.topic,
        "age": starter.age,
        "level": level,
        "about": _("%(level)s, age %(age)s+") % {"level": LEVELS[level], "age": starter.age},
        "estimate": _("Estimated score: %(score)s.") % {"score": score},
    }


def named(viewer: Viewer, slug: str) -> Design:
    if not viewer.is_teacher or slug not in STARTERS_BY_SLUG:
        raise NotFound(say("There is no such starter pattern."))
    return STARTERS_BY_SLUG[slug].as_pattern(translation)
