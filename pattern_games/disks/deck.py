"""The 40 cards, as seat 0 sees them. The deck is this project's own: see docs/bots.md."""

from common.grids import Grid

# Each motif comes in four colourings, in which each digit is each colour once. So every colour
# is used equally often.
_MOTIFS = (
    "112",
    "123",
    "1./11",
    "1./21",
    "1./13",
    "1./23",
    "2./14",
    "1.2/.1.",
    "11/23",
    "121/.3.",
)
_COLOURINGS = ("BPGY", "PGYB", "GYBP", "YBPG")

DECK: tuple[Grid, ...] = tuple(
    tuple(motif.translate(str.maketrans("1234", colouring)).split("/"))
    for motif in _MOTIFS
    for colouring in _COLOURINGS
)
