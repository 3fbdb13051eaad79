"""The games that the engine can play, by the names that routes and stored setups use."""

from collections.abc import Mapping

from pattern_games.disks.game import Disks
from pattern_games.dominoes.game import Dominoes
from pattern_games.engine import AnyRules

GAMES: Mapping[str, AnyRules] = {game.name: game for game in (Disks(), Dominoes())}
