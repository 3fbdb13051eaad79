"""Starters that travel, count or reflect."""

from common.text import say
from designer.patterns.starters.starter import Starter, drawn

STARTERS = (
    Starter(
        slug="paper-windmill",
        topic="symmetry",
        title=say("Paper windmill"),
        rule=say(
            "Four [B] sails with [C] tips spin round a [D] pin, on a background of [A]. Give the "
            "grid a quarter turn and it looks just the same."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A A C A A A
            A B B A B A
            A A D D B C
            C B D D A A
            A B A B B A
            A A A C A A
        """),
    ),
    Starter(
        slug="bead-necklace",
        topic="sequences",
        title=say("Bead necklace"),
        rule=say("Read the grid like a book. The beads go [A] [B] [C] [B] [D], again and again."),
        age=10,
        symbols=4,
        grid=drawn("""
            A B C B D A
            B C B D A B
            C B D A B C
            B D A B C B
            D A B C B D
            A B C B D A
        """),
    ),
    Starter(
        slug="coral-snake",
        topic="sequences",
        title=say("Coral snake"),
        rule=say(
            "Start at a1 and snake down the grid: one row to the right, the next to the left. The "
            "snake’s bands go [A] [A] [B] [C] [B], again and again."
        ),
        age=10,
        symbols=3,
        grid=drawn("""
            A A B C B A
            A A B C B A
            B C B A A B
            C B A A B C
            B A A B C B
            A B C B A A
        """),
    ),
    Starter(
        slug="splash",
        topic="stripes",
        title=say("Splash"),
        rule=say(
            "A stone lands in b3. Diamond rings spread from it: [A] for that cell, then [B] [C] "
            "[D], and round again."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            D C D A B C
            C B C D A B
            B A B C D A
            C B C D A B
            D C D A B C
            A D A B C D
        """),
    ),
    Starter(
        slug="space-visitor",
        topic="pictures",
        title=say("Space visitor"),
        rule=say(
            "A [B] alien with [C] eyes and [D] feelers and feet floats in [A] space. The right "
            "half mirrors the left half."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            D A A A A D
            A D A A D A
            B B B B B B
            B C B B C B
            A B B B B A
            D A D D A D
        """),
    ),
    Starter(
        slug="moonlit-lake",
        topic="symmetry",
        title=say("Moonlit lake"),
        rule=say(
            "The bottom half mirrors the top half, like hills in a lake. In the water, the [A] "
            "sky turns into [C], and the [B] hills and moon turn into [D]."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A A A A B A
            A B A A A A
            B B B A B B
            D D D C D D
            C D C C C C
            C C C C D C
        """),
    ),
    Starter(
        slug="brick-by-brick",
        topic="repeats",
        title=say("Brick by brick"),
        rule=say(
            "Each brick is two cells long, and they go [A] [B] [C] along every row. Rows 2, 4 and "
            "6 are slid three cells along, so the joins never line up."
        ),
        age=10,
        symbols=3,
        grid=drawn("""
            A A B B C C
            B C C A A B
            A A B B C C
            B C C A A B
            A A B B C C
            B C C A A B
        """),
    ),
    Starter(
        slug="mind-the-gap",
        topic="formulas",
        title=say("Mind the gap"),
        rule=say(
            "Find the difference between the row number and the column number. 0 or 3 gives [A], "
            "1 or 4 gives [B], and 2 or 5 gives [C]."
        ),
        age=10,
        symbols=3,
        grid=drawn("""
            A B C A B C
            B A B C A B
            C B A B C A
            A C B A B C
            B A C B A B
            C B A C B A
        """),
    ),
    Starter(
        slug="fizz-buzz",
        topic="multiples",
        title=say("Fizz buzz"),
        rule=say(
            "Number the cells 1 to 36 like a book. The 3 times table is [B], the 5 times table is "
            "[C], and numbers in both are [D]. The rest are [A]."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A A B A C B
            A A B C A B
            A A D A A B
            A C B A A B
            C A B A A D
            A A B A C B
        """),
    ),
    Starter(
        slug="spotted-rings",
        topic="stripes",
        title=say("Spotted rings"),
        rule=say(
            "The edge is a chessboard of [A] and [B]. The next ring is a chessboard of [C] and "
            "[D]. The middle is [A] and [B] again."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A B A B A B
            B C D C D A
            A D A B C B
            B C B A D A
            A D C D C B
            B A B A B A
        """),
    ),
    Starter(
        slug="growing-caterpillars",
        topic="sequences",
        title=say("Growing caterpillars"),
        rule=say(
            "Read the grid like a book: one [A], two [B], three [C], four [D], five [A], and so "
            "on, up to eight [D]."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A B B C C C
            D D D D A A
            A A A B B B
            B B B C C C
            C C C C D D
            D D D D D D
        """),
    ),
)
