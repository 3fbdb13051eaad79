"""Apart from `sample`, because the thinking process loads no models."""

from random import Random
from typing import Any

from pattern_games.engine import AnyRules, Step, selfplay


def play_out(rules: AnyRules, seed: int) -> Step[Any]:
    """A whole match as one step. `opening.begin` deals the same cards from the same seed."""
    rng = Random(seed)
    setup = rules.new_setup(seats=2, rng=rng)
    steps = list(selfplay.play(rules, setup, [rules.bots["easy"]] * 2, rng))
    return Step(steps[-1].state, tuple(event for step in steps for event in step.events))
