"""The match engine: pure rules behind one interface, `Rules`.

A match is its `Setup`, its log of `Event`s and the state that they lead to. Every time is in
seconds on the match's own clock, which stands still in a pause. Randomness is handed in.
"""

from pattern_games.engine.moves import Move, Resign, Roll
from pattern_games.engine.records import Event, Outcome, Plan, Setup, State, Step, View
from pattern_games.engine.rules import AnyRules, Option, Rules
from pattern_games.engine.stored import Json, Unreadable

__all__ = [
    "AnyRules",
    "Event",
    "Json",
    "Move",
    "Option",
    "Outcome",
    "Plan",
    "Resign",
    "Roll",
    "Rules",
    "Setup",
    "State",
    "Step",
    "Unreadable",
    "View",
]
