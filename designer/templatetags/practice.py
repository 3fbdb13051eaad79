from django import template

from designer.studio.starters import LEVELS

register = template.Library()


@register.filter
def level_name(level: int) -> str:
    return str(LEVELS[level])
