from collections.abc import Mapping
from typing import Any

from django import template
from django.conf import settings
from django.forms import BoundField
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language_bidi

from classroom import add_ons, games, identity
from classroom.models import Activity
from common.text import Text
from live import wire
from live.viewers import Viewer

register = template.Library()


@register.simple_tag
def static(path: str) -> str:
    """Django's own parses the address twice, and a sheet's page has dozens."""
    return f"{settings.STATIC_URL}{path}"


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name
    )


@register.simple_tag
def game_picture(name: str) -> SafeString:
    markup = '<svg class="game-picture" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, static("games.svg"), name)


@register.filter
def said(text: Text) -> str:
    """A sentence from code that knows no Django, in the page's language."""
    return wire.translate(text)


@register.filter
def signed(score: Any) -> str:
    """+3, 0 or −2, with a real minus sign."""
    if score in (None, ""):
        return ""
    return wire.isolate(f"{score:+}".replace("-", "−")) if score else "0"


register.filter("isolated", wire.isolate)


@register.simple_tag
def direction() -> str:
    return "rtl" if get_language_bidi() else "ltr"


@register.filter
def named_in_itself(language: str) -> str:
    return dict(settings.LANGUAGES).get(language, language)


@register.simple_tag
def offered_languages() -> list[tuple[str, str]]:
    """Each under its own name, which Django's tag would translate."""
    return list(settings.LANGUAGES)


@register.filter
def in_borrowed_seat(viewer: Viewer) -> bool:
    return identity.is_borrowed(viewer)


@register.simple_tag(takes_context=True)
def part_of(context: template.Context, activity_id: str) -> SafeString:
    """Marks the body of an activity's page for `following.js`, and says whether a student who is
    on it is missing another that is being played."""
    here = context["class_view"]()["here"] if "class_view" in context else None
    other = Activity.objects.filter(id=here).first() if here not in (None, activity_id) else None
    behind = other and games.of(other).is_running(other)
    return format_html('data-activity="{}"{}', activity_id, " data-behind" if behind else "")


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str) -> SafeString:
    """What add-ons have for this place in a page."""
    assert context.template
    paths = (f"{add_on.slug}/slots/{name}.html" for add_on in add_ons.installed())
    parts = map(context.template.engine.get_template, paths)
    return mark_safe("".join(part.render(context).strip() for part in parts))


@register.filter
def first_shown(field: BoundField) -> str:
    """What Django adds for a `ChangesForm` when it draws a field whole."""
    return field.as_hidden(only_initial=True) if field.field.show_hidden_initial else ""


@register.filter
def figure(row: Mapping[str, Any], column: games.Column) -> Any:
    return row[column.field]


@register.simple_tag(takes_context=True)
def tab(
    context: template.RequestContext, label: str, name: str, *args: str, exact: bool = False
) -> SafeString:
    """A link of the navigation, marked on its own page and on those under it."""
    path = reverse(name, args=args)
    here = context.request.path == path if exact else context.request.path.startswith(path)
    current = SafeString(' aria-current="page"' if here else "")
    return format_html('<a href="{}"{}>{}</a>', path, current, label)
