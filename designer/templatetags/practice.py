from django import template

from designer.practice.levels import NAMES
from live import wire

register = template.Library()


@register.filter
def level_name(level: int) -> str:
    return wire.translate(NAMES[level])
