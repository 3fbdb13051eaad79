"""Whole matches between bots on a simulated clock, for benchmarks, tests and sample data."""

from collections.abc import Iterator, Sequence
from random import Random

from pattern_games.engine.records import S, Setup, Step
from pattern_games.engine.rules import Bot, Rules, V


def play(game: Rules[S, V], setup: Setup, bots: Sequence[Bot[V]], rng: Random) -> Iterator[Step[S]]:
    """Every step to the end. After each, all bots plan afresh and the soonest plan is played."""
    state, now = game.start(setup), 0.0
    while not state.finished:
        plans = [
            (now + plan.delay, rng.random(), seat, plan.move)
            for seat, bot in enumerate(bots)
            if (plan := bot(game.view(state, seat), now, rng))
        ]
        due = game.next_change(state)
        if due is not None and all(due <= plan[0] for plan in plans):
            step = game.advance(state, now := due)
        else:
            now, _, seat, move = min(plans, key=lambda plan: plan[:2])
            step = game.apply(state, seat, game.parse_move(move), now, rng)
        state = step.state
        yield step
