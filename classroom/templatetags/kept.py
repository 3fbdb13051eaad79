"""`{% kept name=value %}…{% endkept %}`, for the parts of a page that a whole class gets alike.

It is rendered once for each language and set of values. It sees nothing but those values, so one
person's page cannot end up in another's.
"""

from collections.abc import Mapping
from types import NoneType

from django import template
from django.template.base import FilterExpression, Parser, Token, token_kwargs
from django.utils import translation

register = template.Library()

MOST_KEPT = 256  # For each tag.


class KeptNode(template.Node):
    def __init__(self, values: Mapping[str, FilterExpression], inside: template.NodeList) -> None:
        self.values, self.nodelist = values, inside
        self.rendered: dict[tuple[object, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = {name: value.resolve(context) for name, value in self.values.items()}
        if not all(isinstance(value, str | int | NoneType) for value in values.values()):
            raise TypeError("A kept part takes only values that cannot change: text and numbers.")
        key = (translation.get_language(), *values.values())
        if (html := self.rendered.get(key)) is None:
            if len(self.rendered) >= MOST_KEPT:
                self.rendered.clear()
            html = self.rendered[key] = self.nodelist.render(context.new(values))
        return html


@register.tag
def kept(parser: Parser, token: Token) -> KeptNode:
    values = token_kwargs(token.split_contents()[1:], parser)
    inside = parser.parse(["endkept"])
    parser.delete_first_token()
    return KeptNode(values, inside)
