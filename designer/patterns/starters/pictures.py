"""Starters with a picture or a simple repeat."""

from common.text import say
from designer.patterns.starters.starter import Starter, drawn

STARTERS = (
    Starter(
        slug="candy-cane",
        topic="stripes",
        title=say("Candy cane"),
        rule=say(
            "Slanting stripes spread from the top left corner: [A] [A] [B] [C], again and again."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A A B C A A
            A B C A A B
            B C A A B C
            C A A B C A
            A A B C A A
            A B C A A B
        """),
    ),
    Starter(
        slug="rainbow-corner",
        topic="stripes",
        title=say("Rainbow corner"),
        rule=say(
            "Six L shapes wrap round the bottom left corner, each bigger than the last: [A] [B] "
            "[C] [D] [E] [F]."
        ),
        age=9,
        symbols=6,
        grid=drawn("""
            F F F F F F
            E E E E E F
            D D D D E F
            C C C D E F
            B B C D E F
            A B C D E F
        """),
    ),
    Starter(
        slug="crown-jewel",
        topic="stripes",
        title=say("Crown jewel"),
        rule=say(
            "Diamond rings spread from the four middle cells: [A] [B] [C] [D], and [A] again in "
            "the corners."
        ),
        age=9,
        symbols=4,
        grid=drawn("""
            A D C C D A
            D C B B C D
            C B A A B C
            C B A A B C
            D C B B C D
            A D C C D A
        """),
    ),
    Starter(
        slug="big-heart",
        topic="pictures",
        title=say("Big heart"),
        rule=say(
            "A [B] heart, filled with [C], on a background of [A]. The right half mirrors the "
            "left half."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A B A A B A
            B C B B C B
            B C C C C B
            B C C C C B
            A B C C B A
            A A B B A A
        """),
    ),
    Starter(
        slug="friendly-robot",
        topic="pictures",
        title=say("Friendly robot"),
        rule=say(
            "A robot’s face in [A], with two [B] eyes, a [C] nose and a wide [D] smile. The right "
            "half mirrors the left half."
        ),
        age=9,
        symbols=4,
        grid=drawn("""
            A A A A A A
            A B A A B A
            A A C C A A
            D A C C A D
            D A A A A D
            A D D D D A
        """),
    ),
    Starter(
        slug="flower-bed",
        topic="repeats",
        title=say("Flower bed"),
        rule=say(
            "Four flowers, each 3×3 cells: [C] in the middle, four [B] petals beside it and [A] "
            "in the corners."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A B A A B A
            B C B B C B
            A B A A B A
            A B A A B A
            B C B B C B
            A B A A B A
        """),
    ),
    Starter(
        slug="flying-geese",
        topic="stripes",
        title=say("Flying geese"),
        rule=say(
            "V shapes point down the grid, one inside another. From the bottom corners upwards "
            "they go [A] [B] [C], again and again."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            C A B B A C
            B C A A C B
            A B C C B A
            C A B B A C
            B C A A C B
            A B C C B A
        """),
    ),
    Starter(
        slug="sailing-boats",
        topic="repeats",
        title=say("Sailing boats"),
        rule=say(
            "Four boats, each 3×3 cells: a [B] sail of three cells stands on a [C] hull, against "
            "an [A] sky."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            B A A B A A
            B B A B B A
            C C C C C C
            B A A B A A
            B B A B B A
            C C C C C C
        """),
    ),
    Starter(
        slug="egg-timer",
        topic="symmetry",
        title=say("Egg timer"),
        rule=say(
            "[A] lies on both lines from corner to corner. Between them, the top triangle is [B], "
            "the bottom one is [C] and the side ones are [D]."
        ),
        age=9,
        symbols=4,
        grid=drawn("""
            A B B B B A
            D A B B A D
            D D A A D D
            D D A A D D
            D A C C A D
            A C C C C A
        """),
    ),
    Starter(
        slug="pyramid",
        topic="pictures",
        title=say("Pyramid at noon"),
        rule=say(
            "A pyramid of [B] and [C] layers stands on a row of [D] sand. It is 2, then 4, then 6 "
            "cells wide. A [D] sun fills the top right cell of the [A] sky."
        ),
        age=9,
        symbols=4,
        grid=drawn("""
            A A A A A D
            A A A A A A
            A A B B A A
            A C C C C A
            B B B B B B
            D D D D D D
        """),
    ),
    Starter(
        slug="ocean-waves",
        topic="repeats",
        title=say("Ocean waves"),
        rule=say(
            "Columns a, c and e go [A] [B] [C] from the top, twice. The other columns do the "
            "same, slid down by one cell."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A C A C A C
            B A B A B A
            C B C B C B
            A C A C A C
            B A B A B A
            C B C B C B
        """),
    ),
)
