"""Starters for making conjectures: times tables, sums, and rules that are not what they seem."""

from common.text import say
from designer.patterns.starters.starter import Starter, drawn

STARTERS = (
    Starter(
        slug="twos-and-fives",
        topic="multiples",
        title=say("Twos and fives"),
        rule=say(
            "Number the cells 1 to 36 like a book. The 2 times table is [B], the 5 times table is "
            "[C], and numbers in both are [D]. The rest are [A]."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A B A B C B
            A B A D A B
            A B C B A B
            A D A B A B
            C B A B A D
            A B A B C B
        """),
    ),
    Starter(
        slug="threes-and-sevens",
        topic="multiples",
        title=say("Threes and sevens"),
        rule=say(
            "Number the cells 1 to 36 like a book. The 3 times table is [B], the 7 times table is "
            "[C], and numbers in both are [D]. The rest are [A]."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A A B A A B
            C A B A A B
            A C B A A B
            A A D A A B
            A A B C A B
            A A B A C B
        """),
    ),
    Starter(
        slug="fours-and-sixes",
        topic="multiples",
        title=say("Fours and sixes"),
        rule=say(
            "Number the cells 1 to 36 like a book. The 4 times table is [B], the 6 times table is "
            "[C], and numbers in both are [D]. The rest are [A]."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            A A A B A C
            A B A A A D
            A A A B A C
            A B A A A D
            A A A B A C
            A B A A A D
        """),
    ),
    Starter(
        slug="adding-up",
        topic="formulas",
        title=say("Adding up"),
        rule=say(
            "Add the row number to the column number and divide by 4. A remainder of 0 gives [A], 1"
            " gives [B], 2 gives [C] and 3 gives [D]."
        ),
        age=10,
        symbols=4,
        grid=drawn("""
            C D A B C D
            D A B C D A
            A B C D A B
            B C D A B C
            C D A B C D
            D A B C D A
        """),
    ),
    Starter(
        slug="digit-detective",
        topic="sequences",
        title=say("Digit detective"),
        rule=say(
            "Number the cells 1 to 36 like a book, and add up each number’s digits. An even total "
            "gives [A], and an odd total gives [B]."
        ),
        age=12,
        symbols=2,
        grid=drawn("""
            B A B A B A
            B A B B A B
            A B A B A B
            A A B A B A
            B A B A B B
            A B A B A B
        """),
    ),
    Starter(
        slug="prime-machine",
        topic="multiples",
        title=say("The prime machine"),
        rule=say(
            "Number the cells 1 to 36 like a book. For cell n, work out n × n + n + 17. A prime "
            "gives [A], and any other number gives [B]."
        ),
        age=12,
        symbols=2,
        grid=drawn("""
            A A A A A A
            A A A A A A
            A A A B B A
            A B A A A A
            B A A A A A
            A B B B A B
        """),
    ),
    Starter(
        slug="black-swan",
        topic="repeats",
        title=say("Black swan"),
        rule=say("[A] and [B] take turns, across and down, except for one lone [C]."),
        age=9,
        symbols=3,
        grid=drawn("""
            A B A B A B
            B A B A B A
            A B A B A B
            B A B A B A
            A C A B A B
            B A B A B A
        """),
    ),
    Starter(
        slug="speed-limit",
        topic="formulas",
        title=say("Speed limit"),
        rule=say(
            "Add the row number to the column number, but never go above 8. A total of 2, 5 or 8 "
            "gives [A], 3 or 6 gives [B], and 4 or 7 gives [C]."
        ),
        age=12,
        symbols=3,
        grid=drawn("""
            A B C A B C
            B C A B C A
            C A B C A A
            A B C A A A
            B C A A A A
            C A A A A A
        """),
    ),
)
