"""The sets in which the symbols A to F are drawn. The drawings are in `static/symbols.svg`."""

from collections.abc import Sequence
from typing import NamedTuple

from common.refusals import Invalid
from common.text import Text, say
from designer.rules.grid import SYMBOLS


class SymbolSet(NamedTuple):
    name: Text
    spoken: Sequence[Text | str]


SYMBOL_SETS = {
    "shapes": SymbolSet(
        say("Shapes"),
        (say("circle"), say("triangle"), say("square"), say("star"), say("cross"), say("diamond")),
    ),
    "letters": SymbolSet(say("Letters"), SYMBOLS),
    # From 0, so that a formula's value is the digit that it draws.
    "digits": SymbolSet(say("Digits"), "012345"),
    "pictures": SymbolSet(
        say("Pictures"),
        (say("sun"), say("tree"), say("fish"), say("heart"), say("house"), say("moon")),
    ),
}
DEFAULT_SYMBOL_SET = "shapes"


def check_symbol_set(name: str) -> None:
    if name not in SYMBOL_SETS:
        raise Invalid(
            say(
                "There is no symbol set “%(name)s”. The sets are: %(names)s.",
                name="".join(filter(str.isprintable, name[:20])),
                names=", ".join(SYMBOL_SETS),
            )
        )
