"""The symbol sets, in the reader's language."""

from designer.patterns.symbol_sets import SYMBOL_SETS
from designer.rules.grid import SYMBOLS
from live import wire


def set_choices() -> list[tuple[str, str]]:
    return [(slug, wire.translate(each.name)) for slug, each in SYMBOL_SETS.items()]


def names(symbol_set: str) -> dict[str, str]:
    """What each symbol is called aloud."""
    return {
        mark: name if isinstance(name, str) else wire.translate(name)
        for mark, name in zip(SYMBOLS, SYMBOL_SETS[symbol_set].spoken, strict=True)
    }
