"""The sets in which the symbols A to F are drawn. The drawings are in `static/symbols.svg`."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from designer.rules.grid import SYMBOLS


class SymbolSet(models.TextChoices):
    SHAPES = "shapes", _("Shapes")
    LETTERS = "letters", _("Letters")
    DIGITS = "digits", _("Digits")
    PICTURES = "pictures", _("Pictures")


_NAMES = {
    "shapes": (_("circle"), _("triangle"), _("square"), _("star"), _("cross"), _("diamond")),
    "letters": tuple(SYMBOLS),
    "digits": tuple("012345"),  # So that a formula's value is the digit that it draws.
    "pictures": (_("sun"), _("tree"), _("fish"), _("heart"), _("house"), _("moon")),
}


def names(symbol_set: str) -> dict[str, str]:
    """What each symbol is called aloud."""
    return dict(zip(SYMBOLS, map(str, _NAMES[symbol_set]), strict=True))
