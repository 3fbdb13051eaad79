"""Each starter's rule said again as code, with rows and columns counted from 1."""

import math
from itertools import product

CELLS = list(product(range(1, 7), repeat=2))


def cycle(marks, step):
    return marks[step % len(marks)]


def inward(line):
    return min(line, 7 - line) - 1


def ring(r, c):
    return min(inward(r), inward(c))


def number(r, c):
    return 6 * (r - 1) + c


def snake(r, c):
    return number(r, c if r % 2 else 7 - c)


def spiral(r, c):
    """How many steps from a1, going clockwise and inwards."""
    depth = ring(r, c)
    side = 5 - 2 * depth
    along = r + c - 2 - 2 * depth
    return 36 - (side + 1) ** 2 + (along if r <= c else 4 * side - along)


def is_prime(n):
    return sum(n % factor == 0 for factor in range(1, n + 1)) == 2


def in_tables(n, one, other):
    return "ABCD"[(n % one == 0) + 2 * (n % other == 0)]


def knight_moves(r, c):
    reached, moves = {(1, 1)}, 0
    while (r, c) not in reached:
        reached |= {(y, x) for y, x in CELLS for v, u in reached if abs((y - v) * (x - u)) == 2}
        moves += 1
    return moves


def fibonacci(n):
    return round(((1 + 5**0.5) / 2) ** n / 5**0.5)


def turning(quarter, r, c, change=""):
    """The top left quarter turned clockwise into the others, its symbols moving along `change`."""
    turns = 0
    while r > 3 or c > 3:
        r, c, turns = 7 - c, r, turns + 1
    mark = quarter.split()[r - 1][c - 1]
    return cycle(change, change.index(mark) + turns) if change else mark


def mirroring(half, r, c):
    return half.split()[r - 1][inward(c)]


def swapped(mark, pairs, times=1):
    return pairs[pairs.index(mark) ^ times % 2] if mark in pairs else mark


def lamp(r, c):
    if not 1 <= c <= 6:
        return 0
    return c == 3 if r == 1 else (lamp(r - 1, c - 1) + lamp(r - 1, c) + lamp(r - 1, c + 1)) % 2


def touching(r, c, mines):
    return sum(max(abs(r - y), abs(c - x)) == 1 for y, x in mines)


MINES = [(2, 2), (2, 4), (4, 3), (5, 5)]
GROWING = "".join(cycle("ABCD", run) * (run + 1) for run in range(8))
COUNTING = "".join("ABCDEF"[:length] for length in [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])

RULES = {
    "beach-towel": lambda r, c: cycle("ABC", r - 1),
    "chessboard": lambda r, c: cycle("AB", r + c),
    "four-fields": lambda r, c: "ABCD"[2 * (r > 3) + (c > 3)],
    "bullseye": lambda r, c: "ABC"[ring(r, c)],
    "birthday-present": lambda r, c: "ABC"[(r in (3, 4)) + (c in (3, 4))],
    "staircase": lambda r, c: "A" if r < c else "B" if r == c else "C",
    "picnic-blanket": lambda r, c: "ABC"[(r % 2 == 0) + (c % 2 == 0)],
    "theatre-curtains": lambda r, c: "ABC"[inward(c)],
    "treasure-map": lambda r, c: "C" if ring(r, c) == 2 else "B" if c in (r, 7 - r) else "A",
    "sugar-cubes": lambda r, c: cycle("AB", (r - 1) // 2 + (c - 1) // 2),
    "candy-cane": lambda r, c: cycle("AABC", r + c - 2),
    "rainbow-corner": lambda r, c: "ABCDEF"[max(6 - r, c - 1)],
    "crown-jewel": lambda r, c: cycle("ABCD", 4 - inward(r) - inward(c)),
    "big-heart": lambda r, c: mirroring("ABA BCB BCC BCC ABC AAB", r, c),
    "friendly-robot": lambda r, c: mirroring("AAA ABA AAC DAC DAA ADD", r, c),
    "flower-bed": lambda r, c: "ABC"[(r % 3 == 2) + (c % 3 == 2)],
    "flying-geese": lambda r, c: cycle("ABC", 6 - r + inward(c)),
    "sailing-boats": lambda r, c: ["BAA", "BBA", "CCC"][(r - 1) % 3][(c - 1) % 3],
    "egg-timer": lambda r, c: (
        "A" if c in (r, 7 - r) else "D" if inward(c) < inward(r) else "BC"[r > 3]
    ),
    "pyramid": lambda r, c: (
        "D" if r == 6 or (r, c) == (1, 6) else cycle("CB", r) if r + inward(c) >= 5 else "A"
    ),
    "ocean-waves": lambda r, c: cycle("ABC", r - 1 - (c % 2 == 0)),
    "paper-windmill": lambda r, c: turning("AAC ABB AAD", r, c),
    "bead-necklace": lambda r, c: cycle("ABCBD", number(r, c) - 1),
    "coral-snake": lambda r, c: cycle("AABCB", snake(r, c) - 1),
    "splash": lambda r, c: cycle("ABCD", abs(r - 3) + abs(c - 2)),
    "space-visitor": lambda r, c: mirroring("DAA ADA BBB BCB ABB DAD", r, c),
    "moonlit-lake": lambda r, c: swapped(
        ["AAAABA", "ABAAAA", "BBBABB"][inward(r)][c - 1], "ACBD", r > 3
    ),
    "brick-by-brick": lambda r, c: cycle("AABBCC", c - 1 + 3 * (r - 1)),
    "mind-the-gap": lambda r, c: cycle("ABC", abs(r - c)),
    "fizz-buzz": lambda r, c: in_tables(number(r, c), 3, 5),
    "spotted-rings": lambda r, c: ["AB", "CD", "AB"][ring(r, c)][(r + c) % 2],
    "growing-caterpillars": lambda r, c: GROWING[number(r, c) - 1],
    "snail-trail": lambda r, c: cycle("ABC", spiral(r, c)),
    "last-digits": lambda r, c: "ADBDCACDBD"[r * c % 10],
    "four-seasons": lambda r, c: turning("AAB ACC BCA", r, c, "ABCD"),
    "basket": lambda r, c: cycle("CCD", c - 1) if (r + c) % 2 else cycle("AB", r - 1),
    "knights-parade": lambda r, c: cycle("ABCDE", c - 1 + 2 * (r - 1)),
    "goes-into": lambda r, c: "A" if r == c else "B" if c % r == 0 else "C" if r % c == 0 else "D",
    "topsy-turvy": lambda r, c: swapped(
        ["AACCAA", "ACDDCB", "CCDBBB"][inward(r)][c - 1 if r < 4 else 6 - c], "ABCD", r > 3
    ),
    "two-raindrops": lambda r, c: cycle(
        "ABC", min(max(abs(r - 2), abs(c - 2)), max(abs(r - 6), abs(c - 5)))
    ),
    "there-and-back": lambda r, c: COUNTING[number(r, c) - 1],
    "binary-counter": lambda r, c: "AB"[9 * r >> (6 - c) & 1],
    "prime-suspects": lambda r, c: (
        "B" if is_prime(number(r, c)) else "C" if number(r, c) ** 0.5 % 1 == 0 else "A"
    ),
    "pascals-quilt": lambda r, c: cycle("ABC", math.comb(r + c - 2, r - 1)),
    "knights-journey": lambda r, c: "ABCDE"[knight_moves(r, c)],
    "fibonaccis-rabbits": lambda r, c: cycle("ABC", fibonacci(number(r, c))),
    "minefield": lambda r, c: "E" if (r, c) in MINES else "ABCD"[touching(r, c, MINES)],
    "falling-sparks": lambda r, c: "AB"[lamp(r, c)],
    "common-ground": lambda r, c: "ABCDEF"[math.gcd(r, c) - 1],
    "pythagoras-clock": lambda r, c: cycle("ABCDE", r * r + c * c),
    "twos-and-fives": lambda r, c: in_tables(number(r, c), 2, 5),
    "threes-and-sevens": lambda r, c: in_tables(number(r, c), 3, 7),
    "fours-and-sixes": lambda r, c: in_tables(number(r, c), 4, 6),
    "adding-up": lambda r, c: cycle("ABCD", r + c),
    "digit-detective": lambda r, c: cycle("AB", sum(divmod(number(r, c), 10))),
    "prime-machine": lambda r, c: "BA"[is_prime(number(r, c) ** 2 + number(r, c) + 17)],
    "black-swan": lambda r, c: "C" if (r, c) == (5, 2) else cycle("AB", r + c),
    "speed-limit": lambda r, c: cycle("BCA", min(r + c, 8)),
}
