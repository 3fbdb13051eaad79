"""Starters for a first lesson: one idea that shows at a glance."""

from common.text import say
from designer.patterns.starters.starter import Starter, drawn

STARTERS = (
    Starter(
        slug="beach-towel",
        topic="stripes",
        title=say("Beach towel"),
        rule=say(
            "Each row is all one symbol. From the top they go [A] [B] [C], and then [A] [B] [C] "
            "again."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A A A A A A
            B B B B B B
            C C C C C C
            A A A A A A
            B B B B B B
            C C C C C C
        """),
    ),
    Starter(
        slug="chessboard",
        topic="repeats",
        title=say("Chessboard"),
        rule=say("[A] and [B] take turns, across and down."),
        age=9,
        symbols=2,
        grid=drawn("""
            A B A B A B
            B A B A B A
            A B A B A B
            B A B A B A
            A B A B A B
            B A B A B A
        """),
    ),
    Starter(
        slug="four-fields",
        topic="repeats",
        title=say("Four fields"),
        rule=say(
            "Each quarter of the grid has its own symbol: [A] and [B] at the top, [C] and [D] at "
            "the bottom."
        ),
        age=9,
        symbols=4,
        grid=drawn("""
            A A A B B B
            A A A B B B
            A A A B B B
            C C C D D D
            C C C D D D
            C C C D D D
        """),
    ),
    Starter(
        slug="bullseye",
        topic="stripes",
        title=say("Bullseye"),
        rule=say("Three square rings: [A] round the edge, then [B], and [C] in the middle."),
        age=9,
        symbols=3,
        grid=drawn("""
            A A A A A A
            A B B B B A
            A B C C B A
            A B C C B A
            A B B B B A
            A A A A A A
        """),
    ),
    Starter(
        slug="birthday-present",
        topic="symmetry",
        title=say("Birthday present"),
        rule=say(
            "A [B] ribbon runs along the two middle rows and the two middle columns. The bow "
            "where they cross is [C], and the paper is [A]."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A A B B A A
            A A B B A A
            B B C C B B
            B B C C B B
            A A B B A A
            A A B B A A
        """),
    ),
    Starter(
        slug="staircase",
        topic="stripes",
        title=say("Staircase"),
        rule=say(
            "[B] steps run from the top left corner to the bottom right. Above them is [A] and "
            "below them is [C]."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            B A A A A A
            C B A A A A
            C C B A A A
            C C C B A A
            C C C C B A
            C C C C C B
        """),
    ),
    Starter(
        slug="picnic-blanket",
        topic="repeats",
        title=say("Picnic blanket"),
        rule=say(
            "Every second row and every second column is a [B] stripe. Where two stripes cross "
            "there is [C]. The rest is [A]."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A B A B A B
            B C B C B C
            A B A B A B
            B C B C B C
            A B A B A B
            B C B C B C
        """),
    ),
    Starter(
        slug="theatre-curtains",
        topic="stripes",
        title=say("Theatre curtains"),
        rule=say(
            "Each column is all one symbol. From both sides towards the middle they go [A] [B] [C]."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            A B C C B A
            A B C C B A
            A B C C B A
            A B C C B A
            A B C C B A
            A B C C B A
        """),
    ),
    Starter(
        slug="treasure-map",
        topic="symmetry",
        title=say("Treasure map"),
        rule=say(
            "A big [B] cross joins the corners, with the treasure [C] in the four middle cells. "
            "The rest is [A]."
        ),
        age=9,
        symbols=3,
        grid=drawn("""
            B A A A A B
            A B A A B A
            A A C C A A
            A A C C A A
            A B A A B A
            B A A A A B
        """),
    ),
    Starter(
        slug="sugar-cubes",
        topic="repeats",
        title=say("Sugar cubes"),
        rule=say(
            "A chessboard of big squares, each 2×2 cells. [A] is in the corners and the middle, "
            "with [B] between."
        ),
        age=9,
        symbols=2,
        grid=drawn("""
            A A B B A A
            A A B B A A
            B B A A B B
            B B A A B B
            A A B B A A
            A A B B A A
        """),
    ),
)
