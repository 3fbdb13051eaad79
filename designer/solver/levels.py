"""How hard a pattern is for a pupil, and whether anyone could guess it."""

from functools import cached_property, lru_cache
from random import Random
from statistics import median_low
from typing import NamedTuple

from common.grids import Grid
from common.text import Text
from designer.rules.grid import BLANK, CELLS, parse_pattern
from designer.solver import pupil
from designer.solver.ages import STAGES, YOUNGEST, stage_of
from designer.solver.answers import Ask, Difficulty, Estimate, HandIn, Moves
from designer.solver.belief import NO_RULE, believe
from designer.solver.decisions import decide
from designer.solver.playing import reveal, score

# The pupil's lowest score at levels 1 to 4. Anything lower is level 5.
LEAST_SCORES = (24, 19, 12, 5)
EASY, HARDEST = 2, 5
# A guessable grid is 2**5 times likelier under the expert's ideas than by chance. At most one
# random grid in 2**5 can be.
NOISE_BITS = 5
# A pattern is plain to see if the youngest pupil sees this much order, and misses at most this.
SEEN_BITS, UNSEEN_BITS = 9, 4
# So many of each player's first moves are kept for every pattern. They rest on three cells at
# most, so they come up again and again, and the time that they save gives nobody's grid away.
OPENING_MOVES = 4


class _Pupil(NamedTuple):
    number: int  # Pupils of one age differ only in their luck, which is the same at every age.
    stage: int


def _move(player: _Pupil | None, known: Grid, symbols: int) -> Ask | HandIn:
    """None is the expert."""
    if player is None:
        return decide(known, symbols)
    return pupil.decide(known, symbols, player.stage, Random(f"{player.number} {''.join(known)}"))


_opening_move = lru_cache(maxsize=4096)(_move)


class _Trial:
    """Of one pattern, by the expert and by pupils. A recalled move is not worked out again."""

    def __init__(self, pattern: Grid, symbols: int, recalled: Moves) -> None:
        self.pattern, self.symbols = parse_pattern(pattern, symbols=symbols), symbols
        self.recalled = recalled
        self.moves: dict[tuple[str, Grid], Ask | HandIn] = {}
        self.par, rule = self._play(None)
        self._order = believe(self.pattern, symbols).order
        # A lucky par does not make noise guessable: the whole grid must show some order too.
        self.guessable = self.par > 0 and self._order >= NOISE_BITS
        self.rule = rule if self.guessable else NO_RULE

    def estimate(self, age: int) -> Estimate:
        """From the middle score of three pupils, who ask in different places."""
        if not self.guessable:
            return Estimate(HARDEST, 0)
        *two, third = (_Pupil(number, stage_of(age)) for number in range(3))
        low, high = sorted(self._play(each)[0] for each in two)
        # The middle score is between these, so the third plays only while it can matter where.
        if self._estimate_from(low) == self._estimate_from(high):
            return self._estimate_from(low)
        last, _ = self._play(third, to_beat=low)
        return self._estimate_from(median_low([low, high, last]))

    def _estimate_from(self, middle: int) -> Estimate:
        level = 1 + sum(middle < least for least in LEAST_SCORES)
        points = max(0, min(middle, self.par))  # More than par would be luck.
        return Estimate(EASY if level > EASY and self._is_plain_to_see else level, points)

    @cached_property
    def _is_plain_to_see(self) -> bool:
        """A freehand picture gives nobody many points, but holds no idea that a child lacks."""
        seen = believe(self.pattern, self.symbols, YOUNGEST).order
        return seen >= max(SEEN_BITS, self._order - UNSEEN_BITS)

    def _play(self, player: _Pupil | None, to_beat: int = -CELLS) -> tuple[int, Text]:
        """The score and the rule handed in; or `to_beat`, once too few cells are left for more."""
        name = f"pupil {player.number} of {player.stage}" if player else "expert"
        known = BLANK
        for asked in range(CELLS - to_beat):
            work_out = _opening_move if asked < OPENING_MOVES else _move
            move = self.recalled.get((name, known)) or work_out(player, known, self.symbols)
            self.moves[name, known] = move
            if isinstance(move, HandIn):
                return score(move.grid, known, self.pattern), move.rule
            known = reveal(known, self.pattern, move.cells)
        return to_beat, NO_RULE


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
    return Difficulty(level, points, trial.par, trial.guessable, trial.rule, trial.moves)
