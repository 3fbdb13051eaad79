"""Starters with a twist: two ideas at once, or a sum."""

from common.text import say
from designer.patterns.starters.starter import Starter, drawn

STARTERS = (
    Starter(
        slug="snail-trail",
        topic="sequences",
        title=say("Snail trail"),
        rule=say(
            "Start at a1 and spiral clockwise to the middle, laying down [A] [B] [C] again and "
            "again."
        ),
        age=12,
        symbols=3,
        grid=drawn("""
            A B C A B C
            B C A B C A
            A B C A A B
            C A C B B C
            B C B A C A
            A C B A C B
        """),
    ),
    Starter(
        slug="last-digits",
        topic="multiples",
        title=say("Last digits"),
        rule=say(
            "Multiply the row number by the column number and look at the last digit. 0 or 5 "
            "gives [A], 2 or 8 gives [B], 4 or 6 gives [C], and any other gives [D]."
        ),
        age=12,
        symbols=4,
        grid=drawn("""
            D B D C A C
            B C C B A B
            D C D B A B
            C B B C A C
            A A A A A A
            C B B C A C
        """),
    ),
    Starter(
        slug="four-seasons",
        topic="symmetry",
        title=say("Four seasons"),
        rule=say(
            "Turn each quarter of the grid clockwise to get the next. With each turn the symbols "
            "move on: [A] → [B] → [C] → [D] → [A]."
        ),
        age=12,
        symbols=4,
        grid=drawn("""
            A A B C B B
            A C C D D B
            B C A B D C
            A B D C A D
            D B B A A C
            D D A D C C
        """),
    ),
    Starter(
        slug="basket",
        topic="repeats",
        title=say("Basket"),
        rule=say(
            "Ribbons across go [A] [B] from the top, and ribbons down go [C] [C] [D] from the "
            "left. Both lists repeat. They weave over and under, with the ribbon across on top at "
            "a1."
        ),
        age=12,
        symbols=4,
        grid=drawn("""
            A C A C A D
            C B D B C B
            A C A C A D
            C B D B C B
            A C A C A D
            C B D B C B
        """),
    ),
    Starter(
        slug="knights-parade",
        topic="formulas",
        title=say("Knights on parade"),
        rule=say(
            "Every row counts [A] [B] [C] [D] [E] and round again. Each row starts two symbols "
            "further on than the row above, so matching symbols are a knight’s move apart."
        ),
        age=12,
        symbols=5,
        grid=drawn("""
            A B C D E A
            C D E A B C
            E A B C D E
            B C D E A B
            D E A B C D
            A B C D E A
        """),
    ),
    Starter(
        slug="goes-into",
        topic="multiples",
        title=say("Who goes into whom?"),
        rule=say(
            "Compare the row and column numbers. If they are equal: [A]. Otherwise, if the row "
            "goes exactly into the column: [B]. If the column goes exactly into the row: [C]. If "
            "neither: [D]."
        ),
        age=12,
        symbols=4,
        grid=drawn("""
            A B B B B B
            C A D B D B
            C D A D D B
            C C D A D D
            C D D D A D
            C C C D D A
        """),
    ),
    Starter(
        slug="topsy-turvy",
        topic="symmetry",
        title=say("Topsy-turvy"),
        rule=say(
            "Turn the top half upside down to get the bottom half, but [A] swaps with [B] and [C] "
            "swaps with [D]."
        ),
        age=12,
        symbols=4,
        grid=drawn("""
            A A C C A A
            A C D D C B
            C C D B B B
            A A A C D D
            A D C C D B
            B B D D B B
        """),
    ),
    Starter(
        slug="two-raindrops",
        topic="stripes",
        title=say("Two raindrops"),
        rule=say(
            "Square rings spread from b2 and from e6, and stop where they meet. Both cells are "
            "[A], and the rings go on [B] [C] [A] [B]."
        ),
        age=12,
        symbols=3,
        grid=drawn("""
            B B B C A B
            B A B C A B
            B B B C A A
            C C C C C C
            A A C B B B
            B A C B A B
        """),
    ),
    Starter(
        slug="there-and-back",
        topic="sequences",
        title=say("Counting there and back"),
        rule=say(
            "Read the grid like a book. Count [A], then [A] [B], then [A] [B] [C], one further "
            "each time until you reach [F]. After that, count one less each time."
        ),
        age=12,
        symbols=6,
        grid=drawn("""
            A A B A B C
            A B C D A B
            C D E A B C
            D E F A B C
            D E A B C D
            A B C A B A
        """),
    ),
    Starter(
        slug="binary-counter",
        topic="multiples",
        title=say("Binary counter"),
        rule=say(
            "Each row is a number in binary, with [B] for 1 and [A] for 0. From the top they are "
            "the 9 times table: 9, 18, 27, 36, 45 and 54."
        ),
        age=12,
        symbols=2,
        grid=drawn("""
            A A B A A B
            A B A A B A
            A B B A B B
            B A A B A A
            B A B B A B
            B B A B B A
        """),
    ),
)
