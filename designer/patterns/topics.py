"""What a pattern is about, as a teacher would look for it."""

from common.text import say

TOPICS = {
    "stripes": say("Stripes and rings"),
    "repeats": say("Repeats and tilings"),
    "symmetry": say("Symmetry"),
    "pictures": say("Pictures"),
    "sequences": say("Sequences and paths"),
    "multiples": say("Multiples and factors"),
    "formulas": say("Rows, columns and formulas"),
    "neighbours": say("Rules from neighbours"),
}
