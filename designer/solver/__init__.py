"""A player of Designer that works the pattern out and explains itself. See docs/solver.md."""

import os

# The matrices are small, so further threads only take cores from the site. NumPy reads these once.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

from designer.solver.belief import Belief, Explanation, believe
from designer.solver.bots import STRENGTHS, bot_decide
from designer.solver.coaching import Coaching, CoachStep, coach
from designer.solver.decisions import Ask, HandIn, Hint, decide, hint
from designer.solver.playthrough import Difficulty, Playthrough, Step, difficulty, play
from designer.solver.protocol import serve

__all__ = [
    "STRENGTHS",
    "Ask",
    "Belief",
    "CoachStep",
    "Coaching",
    "Difficulty",
    "Explanation",
    "HandIn",
    "Hint",
    "Playthrough",
    "Step",
    "believe",
    "bot_decide",
    "coach",
    "decide",
    "difficulty",
    "hint",
    "play",
    "serve",
]
