"""Earlier wordings, which patterns stocked for practice may hold. Listed to stay translated."""

from common.text import say

EARLIER = (
    say("%(directions)s %(laying)s"),
    say(
        "First paint %(stripes)s in %(motif)s, again and again. Then cover %(shape)s with %(top)s."
    ),
    say("rows, from the top,"),
    say("columns, from the left,"),
    say("slanting stripes, from the top left,"),
    say("the edge of the grid"),
    say("the ring just inside the edge"),
    say("the two middle rows and the two middle columns"),
    say("both lines from corner to corner"),
    say("the line from a1 to f6"),
    say("everything below the line from a1 to f6"),
    say(
        "The right half mirrors the left half. The bottom half mirrors the top half, but %(swaps)s."
    ),
    say(
        "The right half mirrors the left half, and the bottom half mirrors the top half. "
        "In each mirror, %(swaps)s."
    ),
    say("The right half mirrors the left half, but %(swaps)s."),
    say("Turn the top half upside down to get the bottom half, but %(swaps)s."),
    say("%(one)s swaps with %(other)s"),
    say("%(first)s and %(second)s"),
    say("One tile is copied all over the grid. It has %(tile)s."),
    say(
        "A wall of bricks, each with %(tile)s. The middle layer of bricks is slid one cell to "
        "the left."
    ),
    say(
        "Two tiles take turns like a chessboard. The corner tile has %(one)s. "
        "The other has %(other)s."
    ),
    say(
        "The top left tile has %(tile)s. Each step right or down to the next tile gives it a "
        "quarter turn clockwise."
    ),
    say(
        "The top left tile has %(tile)s. With each step right or down to the next tile, every "
        "symbol moves on: %(cycle)s."
    ),
    say("%(top)s above %(below)s"),
)
