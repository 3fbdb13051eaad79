from random import Random

import pytest

from pattern_games.catalogue import GAMES
from pattern_games.engine.selfplay import play


@pytest.mark.parametrize(("name", "seats"), [("disks", 2), *(("dominoes", n) for n in (2, 3, 4))])
def test_bots_play_to_the_end_without_a_refusal_and_the_strong_one_scores_most(name, seats):
    game, rng = GAMES[name], Random(1)
    bots = [game.bots["easy"]] * (seats - 1) + [game.bots["strong"]]
    scores = []
    for _ in range(3):
        *_, last = play(game, game.new_setup(seats=seats, rng=rng), bots, rng)
        scores.append(last.state.scores)
        for seat, bot in enumerate(bots):
            assert bot(game.view(last.state, seat), 1e6, rng) is None
    *easy, strong = map(sum, zip(*scores, strict=True))
    assert strong > max(easy)
