"""The games that the engine can play: each folder here whose `game.py` has a `RULES`."""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

import pattern_games
from pattern_games.engine import AnyRules

_modules = [f"pattern_games.{m.name}.game" for m in iter_modules(pattern_games.__path__) if m.ispkg]
_found = [import_module(name).RULES for name in sorted(_modules) if find_spec(name)]

# By the names that routes and stored setups use.
GAMES: dict[str, AnyRules] = {rules.name: rules for rules in _found}
