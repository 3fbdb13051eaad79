from random import Random

import pytest

from pattern_games.matches.starting import DICE


@pytest.fixture
def seeded_dice(monkeypatch):
    seeded = Random(1)
    for name in ("random", "getrandbits"):
        monkeypatch.setattr(DICE, name, getattr(seeded, name))
