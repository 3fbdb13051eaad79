"""How hard a pattern is for a pupil, and whether anyone could guess it."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random
from statistics import median_low

from common.grids import Grid
from designer.rules.grid import BLANK, parse_pattern
from designer.solver import pupil
from designer.solver.ages import STAGES, YOUNGEST, stage_of
from designer.solver.answers import Ask, Difficulty, Estimate, HandIn, Moves
from designer.solver.belief import NO_RULE, believe
from designer.solver.decisions import decide
from designer.solver.playing import reveal, score

PUPILS = 3
# The pupil's lowest score at levels 1 to 4. Anything lower is level 5.
LEAST_SCORES = (24, 19, 12, 5)
EASY, HARDEST = 2, 5
# A guessable grid is 2**5 times likelier under the expert's ideas than by chance. At most one
# random grid in 2**5 can be.
NOISE_BITS = 5
# A pattern is plain to see if the youngest pupil sees this much order, and misses at most this.
SEEN_BITS, UNSEEN_BITS = 9, 4


class _Trial:
    """Of one pattern, by the expert and by pupils. A recalled move is not worked out again."""

    def __init__(self, pattern: Grid, symbols: int, recalled: Moves) -> None:
        self.pattern, self.symbols = parse_pattern(pattern, symbols=symbols), symbols
        self.recalled = recalled
        self.moves: dict[tuple[str, Grid], Ask | HandIn] = {}
        self.par, self.answer = self._play("expert", partial(decide, symbols=symbols))
        self._order = believe(self.pattern, symbols).order
        # A lucky par does not make noise guessable: the whole grid must show some order too.
        self.guessable = self.par > 0 and self._order >= NOISE_BITS

    def estimate(self, age: int) -> Estimate:
        """From the middle score of a few pupils, who ask in different places."""
        if not self.guessable:
            return Estimate(HARDEST, 0)
        scores = [
            self._play(f"pupil {number} of {stage_of(age)}", partial(self._pupil, number, age))[0]
            for number in range(PUPILS)
        ]
        level = 1 + sum(median_low(scores) < least for least in LEAST_SCORES)
        points = max(0, min(median_low(scores), self.par))  # More than par would be luck.
        return Estimate(min(level, EASY) if self._is_plain_to_see else level, points)

    @cached_property
    def _is_plain_to_see(self) -> bool:
        """A freehand picture gives nobody many points, but holds no idea that a child lacks."""
        seen = believe(self.pattern, self.symbols, YOUNGEST).order
        return seen >= max(SEEN_BITS, self._order - UNSEEN_BITS)

    def _pupil(self, number: int, age: int, known: Grid) -> Ask | HandIn:
        """The same luck at every age, so that ages differ only by what they know."""
        return pupil.decide(known, self.symbols, age, Random(f"{number} {''.join(known)}"))

    def _play(self, name: str, player: Callable[[Grid], Ask | HandIn]) -> tuple[int, HandIn]:
        known = BLANK
        while True:
            move = self.moves[name, known] = self.recalled.get((name, known)) or player(known)
            if isinstance(move, HandIn):
                return score(move.grid, known, self.pattern), move
            known = reveal(known, self.pattern, move.cells)


def estimates(pattern: Grid, symbols: int) -> dict[int, Estimate]:
    """For each of `STAGES`."""
    trial = _Trial(pattern, symbols, {})
    return {age: trial.estimate(age) for age in STAGES}


def difficulty(
    pattern: Grid, symbols: int, recalled: Moves | None = None, age: int = YOUNGEST
) -> Difficulty:
    """`recalled` is the `moves` of an earlier answer for as many symbols, and only saves time."""
    trial = _Trial(pattern, symbols, recalled or {})
    level, points = trial.estimate(age)
    rule = trial.answer.rule if trial.guessable else NO_RULE
    return Difficulty(level, points, trial.par, trial.guessable, rule, trial.moves)
