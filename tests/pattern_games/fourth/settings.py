"""A site on which the folder `games/nim` lies beside Disks and Dominoes."""

from pathlib import Path

import pattern_games
from config.settings import *  # noqa: F403

pattern_games.__path__.append(str(Path(__file__).parent / "games"))
