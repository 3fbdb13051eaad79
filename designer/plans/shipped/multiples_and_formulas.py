"""Ages 12 to 16, lessons 1 to 3: conjectures, multiples and formulas."""

from common.text import say
from designer.plans.plan import Kind
from designer.plans.shipped.writing import ShippedPlan, step

CONJECTURES = ShippedPlan(
    slug="conjecture-and-test",
    title=say("Conjecture and test"),
    objective=say(
        "Make a conjecture from a few cases, test it with a prediction, and state it precisely."
    ),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “A rule made this grid. A right guess scores +1, a wrong one −1, and a cell "
                "that we look at scores 0. Evidence has a price.”"
            ),
            say(
                "Say: “A conjecture is a rule that we believe but have not proved.” Tap c3, tap "
                "the class’s prediction and press Turn it over. Do the same for d4, c2 and c1."
            ),
            say("Expect: c3 and d4 are [A], c2 is [B] and c1 is [C]. Most will say square rings."),
            say(
                "Ask: “What does that predict for b2?” It predicts [B], but b2 is [C]. Get to "
                "diamonds, test b1 and a1, fill in and press Hand in."
            ),
            minutes=9,
            starter="crown-jewel",
            recolour=True,
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “On your own now. Write a rule from which someone else could rebuild the "
                "grid.” Give no hints: lesson 6 is compared with this round. Call out when two "
                "minutes are left."
            ),
            say(
                "Expect: Columns that take turns, crossed by one slanting line from e1 to a5. Few "
                "will see that the line starts again."
            ),
            say(
                "Ask: At Theories, “What does your rule say about f5?” Most say [B], but f5 is "
                "[D]. At Pattern, count the cells aloud: “Why is cell 30 special?”"
            ),
            say("Look for: A rule that explains the odd cells, and does not just list them."),
            minutes=13,
            starter="twos-and-fives",
            recolour=True,
            timer=7,
            needs_rule=True,
        ),
        step(
            Kind.TABLES,
            say(
                "Say: “Design a rule that fits in one sentence. You score double the gap between "
                "the best sheet and the worst.”"
            ),
            say("Expect: Random grids. Everyone does badly on them, so the gap is small."),
            say(
                "Ask: “What will a hasty player think your rule is? Which cell will show a careful "
                "one?”"
            ),
            minutes=19,
            design_minutes=5,
        ),
    ),
)

MULTIPLES = ShippedPlan(
    slug="multiples-in-rows-of-six",
    title=say("Multiples in rows of six"),
    objective=say(
        "Predict where multiples and common multiples fall, and explain their shapes by the "
        "factors of 6."
    ),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “Write 1 to 36 on paper, in rows of six. That is our grid. A pair of times "
                "tables is hiding in it.”"
            ),
            say(
                "Ask: “d1 (4) is [B]. Where is the next one?” Some point straight down, but d2 "
                "(10) is [A]. b2 (8) is [B]."
            ),
            say(
                "Ask: “f1 (6) is [C], and [D] marks numbers in both tables. Which is the first of "
                "those?”"
            ),
            say(
                "Expect: 24, from 4 × 6. But f2 (12) is [D], because 4 and 6 share a factor. Name "
                "it: the lowest common multiple. Then fill in."
            ),
            minutes=11,
            starter="fours-and-sixes",
            recolour=True,
            given="row",
        ),
        step(
            Kind.DISCUSSION,
            say("Expect: “The even ones.” But 3 does, and 4 does not."),
            say(
                "Ask: “What do you add when you step down a row?” Six. So it works for the factors "
                "of 6: 1, 2, 3 and 6."
            ),
            say(
                "If there is time: “Why do the fives slant one way and the sevens the other?” They "
                "are 6 − 1 and 6 + 1."
            ),
            question=say(
                "The numbers 1 to 36 stand in rows of six. Which times tables fill whole columns? "
                "Why those?"
            ),
            minutes=7,
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “The same numbering, but no times tables. Two famous kinds of number are "
                "hiding. List the numbers that share a symbol.”"
            ),
            say(
                "Expect: Some will take [B] for the odd numbers, but c3 (15) is [A]. Some will "
                "count 1 as prime, but a1 (1) is [C], a square."
            ),
            say(
                "Ask: At Theories, “Column e starts with five [B] running. Must the sixth be one?” "
                "e6 (35) is [A], since 35 is 5 × 7."
            ),
            minutes=14,
            starter="prime-suspects",
            recolour=True,
            timer=8,
            given="row",
            needs_rule=True,
        ),
        step(
            Kind.EXIT_QUESTION,
            say(
                "Look for: Columns 2, 4 and 6 are even, and column 3 holds multiples of 3. “I "
                "checked up to 36” is evidence, but not a reason."
            ),
            question=say(
                "Carry on writing numbers in rows of six, for ever. After the first row, why can a "
                "prime only be in the first or the fifth column?"
            ),
            minutes=8,
        ),
        step(
            Kind.HOMEWORK,
            say("Say: “Another pair of times tables. Predict where they meet before you look.”"),
            minutes=1,
            starter="fizz-buzz",
            own_copies=False,
            needs_rule=True,
        ),
    ),
)

FORMULAS = ShippedPlan(
    slug="one-formula-36-cells",
    title=say("One formula, 36 cells"),
    objective=say(
        "Substitute into a formula in row and column, choose a case that separates two formulas, "
        "and write one."
    ),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “Today each cell has two numbers. In c2, row is 2 and col is 3. A formula "
                "combines them, and we divide by 4. Remainder 0 draws [A], 1 draws [B], 2 draws "
                "[C] and 3 draws [D].” Write this on the board."
            ),
            say(
                "Ask: “It is either row + col or row * col. Which cell would decide, b2 or c2?” "
                "Both give 4 at b2. At c2 they give 5 and 6. c2 is [B], so it adds."
            ),
            say(
                "Expect: Some will use the quotient for the remainder. Try f6: 12 leaves 0, so f6 "
                "is [A]."
            ),
            say(
                "Ask: As you fill in, “Why do the stripes slant?” One down and one left keeps the "
                "sum."
            ),
            minutes=9,
            starter="adding-up",
        ),
        step(
            Kind.ROUND,
            say("Say: “Three symbols, so divide by 3. Give your rule as a formula if you can.”"),
            say(
                "Expect: col - row. It fits the diagonal from a1 to f6 and everything above it, "
                "but fails just below."
            ),
            say(
                "Ask: At Theories, “What happens at a2, where that goes negative?” Carrying on the "
                "stripes gives [C], but a2 is [B]. Only the size of the gap counts: abs(row - "
                "col)."
            ),
            minutes=12,
            starter="mind-the-gap",
            timer=7,
            given="row",
            needs_rule=True,
        ),
        step(
            Kind.TABLES,
            say(
                "Say: “Open Formula. Try 2 * row + col, or max(row, col). Change one thing, and "
                "predict the picture before you type. Keep one that you could crack yourself.”"
            ),
            say("Expect: Long formulas that look like noise. Allow two operations at most."),
            say(
                "Ask: “Why does 4 * row + col draw the same as col?” Adding fours never changes "
                "the remainder."
            ),
            minutes=20,
            symbols=4,
            design_minutes=7,
        ),
        step(
            Kind.HOMEWORK,
            say(
                "Say: “Five symbols. What does one step right add? And one step down? Find the "
                "formula.”"
            ),
            say("Look for: 2 * row + col + 2, or any formula with the same remainders."),
            minutes=1,
            starter="knights-parade",
            own_copies=False,
            needs_rule=True,
        ),
    ),
)
