"""Starters for those who like to be stuck."""

from common.text import say
from designer.patterns.starters.starter import Starter, drawn

STARTERS = (
    Starter(
        slug="prime-suspects",
        topic="multiples",
        title=say("Prime suspects"),
        rule=say(
            "Number the cells 1 to 36 like a book. Prime numbers are [B], square numbers are [C], "
            "and the rest are [A]."
        ),
        age=14,
        symbols=3,
        grid=drawn("""
            C B B C B A
            B A C A B A
            B A A C B A
            B A A A B A
            C A A A B A
            B A A A A C
        """),
    ),
    Starter(
        slug="pascals-quilt",
        topic="neighbours",
        title=say("Pascal’s quilt"),
        rule=say(
            "[A] is 0, [B] is 1 and [C] is 2. The top row and left column are all 1. Every other "
            "cell adds the cell above to the cell on its left, and takes away 3 if it can."
        ),
        age=14,
        symbols=3,
        grid=drawn("""
            B B B B B B
            B C A B C A
            B A A B A A
            B B B C C C
            B C A C B A
            B A A C A A
        """),
    ),
    Starter(
        slug="knights-journey",
        topic="sequences",
        title=say("The knight’s journey"),
        rule=say(
            "A chess knight starts on a1, which is [A]. Each other cell shows the fewest moves "
            "that it needs to get there: 1 is [B], 2 is [C], 3 is [D] and 4 is [E]."
        ),
        age=14,
        symbols=5,
        grid=drawn("""
            A D C D C D
            D E B C D E
            C B E D C D
            D C D C D E
            C D C D E D
            D E D E D E
        """),
    ),
    Starter(
        slug="fibonaccis-rabbits",
        topic="sequences",
        title=say("Fibonacci’s rabbits"),
        rule=say(
            "[A] is 0, [B] is 1 and [C] is 2. Read like a book, starting with 1, 1. Each cell "
            "adds the two before it, and takes away 3 if it can."
        ),
        age=14,
        symbols=3,
        grid=drawn("""
            B B C A C C
            B A B B C A
            C C B A B B
            C A C C B A
            B B C A C C
            B A B B C A
        """),
    ),
    Starter(
        slug="minefield",
        topic="neighbours",
        title=say("Minefield"),
        rule=say(
            "The [E] mines are on b2, d2, c4 and e5. Every other cell counts the mines that touch "
            "it, corners too: 0 is [A], 1 is [B], 2 is [C] and 3 is [D]."
        ),
        age=14,
        symbols=5,
        grid=drawn("""
            B B C B B A
            B E C E B A
            B C D C B A
            A B E C B B
            A B B C E B
            A A A B B B
        """),
    ),
    Starter(
        slug="falling-sparks",
        topic="neighbours",
        title=say("Falling sparks"),
        rule=say(
            "The top row has one spark, [B], in column c. Below that, a cell looks at the cells "
            "above it: left, straight up and right. If one or three of them are [B], it is [B] "
            "too. Otherwise it is [A]."
        ),
        age=14,
        symbols=2,
        grid=drawn("""
            A A B A A A
            A B B B A A
            B A B A B A
            B A B A B B
            B A B A A A
            B A B B A A
        """),
    ),
    Starter(
        slug="common-ground",
        topic="multiples",
        title=say("Common ground"),
        rule=say(
            "Find the biggest number that goes into both the row number and the column number. 1 "
            "is [A], 2 is [B], and so on, up to 6, which is [F]."
        ),
        age=14,
        symbols=6,
        grid=drawn("""
            A A A A A A
            A B A B A B
            A A C A A C
            A B A D A B
            A A A A E A
            A B C B A F
        """),
    ),
    Starter(
        slug="pythagoras-clock",
        topic="formulas",
        title=say("Pythagoras’s clock"),
        rule=say(
            "Square the row number, square the column number, add them and divide by 5. A "
            "remainder of 0 gives [A], 1 gives [B], 2 gives [C], 3 gives [D] and 4 gives [E]."
        ),
        age=14,
        symbols=5,
        grid=drawn("""
            C A A C B C
            A D D A E A
            A D D A E A
            C A A C B C
            B E E B A B
            C A A C B C
        """),
    ),
)
