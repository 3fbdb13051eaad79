"""Ages 12 to 16, lessons 4 to 6: counter-examples, enough evidence, and proof."""

from common.text import say
from designer.plans.plan import Kind
from designer.plans.shipped.writing import ShippedPlan, step

COUNTER_EXAMPLES = ShippedPlan(
    slug="one-counter-example",
    title=say("One counter-example is enough"),
    objective=say(
        "See that many examples cannot prove “always” and that one can disprove it, and learn "
        "where to look for that one."
    ),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “Number the cells 1 to 36. Cell n shows [A] if n × n + n + 17 is prime. The "
                "top row gives 19, 23, 29, 37, 47 and 59. I claim that it is always prime.” Share "
                "out 7 to 12 for pairs to check."
            ),
            say(
                "Expect: They get 73, 89, 107, 127, 149 and 173, all prime. Turn over row 2 and "
                "take a show of hands: most now believe you."
            ),
            say(
                "Ask: “Do not just try the next one. Which n would give all three terms a common "
                "factor?” e3 (17) is [B]: 323 is 17 × 19."
            ),
            say(
                "Say: “That is a counter-example.” The first is d3 (16), where 289 is 17 × 17. "
                "Press Hand in, then The pattern, to see all eight."
            ),
            minutes=12,
            starter="prime-machine",
            recolour=True,
            given="row",
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “The same numbering. You will have a conjecture in five seconds. Put its "
                "guesses in, then try to break it.”"
            ),
            say(
                "Expect: Odd and even. That holds up to 9, and again from 20 to 29, so a few "
                "checks can all agree."
            ),
            say(
                "Ask: At Theories, “c2 (9) and d2 (10) are [B]. What is new about 10?” It has two "
                "digits. “So can we mend the rule?” Add the digits."
            ),
            minutes=13,
            starter="digit-detective",
            recolour=True,
            timer=7,
            given="row",
            needs_rule=True,
        ),
        step(
            Kind.DISCUSSION,
            say(
                "Expect: 9 for the first. It is odd and not prime, which breaks a different claim. "
                "These work: 2; then 0, 1 or a half; then 12."
            ),
            say(
                "Ask: “Where do counter-examples like to hide?” In the smallest case, at zero, in "
                "fractions, and far from what we tried."
            ),
            question=say(
                "Break each claim with one example. All primes are odd. Squaring makes a number "
                "bigger. A multiple of both 4 and 6 is a multiple of 24."
            ),
            minutes=8,
        ),
        step(
            Kind.EXIT_QUESTION,
            say(
                "Look for: One failure would be enough, and a test chosen for a reason, rather "
                "than just 101."
            ),
            question=say(
                "A formula works for the first 100 numbers. A friend says that this proves it "
                "always works. What do you reply, and what would you try next?"
            ),
            minutes=7,
        ),
        step(
            Kind.HOMEWORK,
            say("Say: “Whatever you believe about the edge, test it in the middle.”"),
            minutes=1,
            starter="snail-trail",
            needs_rule=True,
        ),
    ),
)

ENOUGH_EVIDENCE = ShippedPlan(
    slug="how-much-is-enough",
    title=say("How much evidence is enough?"),
    objective=say(
        "Decide when to stop testing, by weighing what a check costs against what a mistake costs."
    ),
    steps=(
        step(
            Kind.ROUND,
            say(
                "Say: “Last time, no number of examples was enough. But every cell costs a point. "
                "Today you decide when to stop.”"
            ),
            say(
                "Expect: Most will see a chessboard, stop, and miss that b5 is [C]. A few will "
                "hunt for the third symbol. Someone will say “Unfair!”"
            ),
            say(
                "Ask: At Pattern, “Were you wrong to stop?” No. Guessing b5 wrong loses one point. "
                "Hunting for it uses up about 18 cells, on average."
            ),
            minutes=9,
            starter="black-swan",
            turn=True,
            recolour=True,
            timer=4,
            warm_up=True,
        ),
        step(
            Kind.DISCUSSION,
            say(
                "Expect: “Ask, to be safe.” But four guesses earn 3 − 1 = 2 on average, and four "
                "questions earn 0. Asking pays when the answer could change other cells too."
            ),
            say(
                "Ask: “Would you stop so soon if the cells were parachutes?” How much is enough "
                "depends on what a mistake costs."
            ),
            question=say(
                "Your guesses are right 3 times out of 4. A right guess scores +1, a wrong one −1, "
                "and asking scores 0. Should you guess or ask?"
            ),
            minutes=5,
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “No lone exceptions this time. Before each question, think: how many of my "
                "guesses could this change?”"
            ),
            say(
                "Expect: They will find the rings round b2 and spread them everywhere. A second "
                "set starts at e6."
            ),
            say(
                "Ask: At Theories, “Where has your rule never been tested?” One set of rings "
                "predicts [B] at e6, but e6 is [A]. Here one more check was worth many cells."
            ),
            minutes=11,
            starter="two-raindrops",
            recolour=True,
            timer=6,
            given="1",
        ),
        step(
            Kind.TABLES,
            say(
                "Say: “Design a pattern that catches whoever stops too early, and rewards whoever "
                "makes one more good test.”"
            ),
            say(
                "Expect: One hidden odd cell. Everyone misses it, so it earns the Designer next to "
                "nothing."
            ),
            say("Ask: “How many cells does your twist change? Can you make it eight?”"),
            minutes=17,
        ),
    ),
)

PROOF = ShippedPlan(
    slug="from-evidence-to-proof",
    title=say("From evidence to proof"),
    objective=say("Find and test a rule alone, then give a reason that covers every case."),
    steps=(
        step(
            Kind.ROUND,
            say(
                "Say: “Use everything that you have learned, and write your rule precisely.” Give "
                "no hints: this round is compared with lesson 1. Call out when two minutes are "
                "left."
            ),
            say(
                "Expect: They will find [B] in columns c and f, and stop. Others will treat a lone "
                "[C] as an exception."
            ),
            say(
                "Ask: At Theories, “a2 and b3 are [C]. What happens where that line meets the "
                "column?” c4 (21) is [D], a multiple of 3 and of 7."
            ),
            say(
                "Look for: A rule that names both times tables and says what happens where they "
                "meet."
            ),
            minutes=13,
            starter="threes-and-sevens",
            recolour=True,
            timer=7,
            needs_rule=True,
        ),
        step(
            Kind.TOGETHER,
            say(
                "Say: “I will turn over cells in pairs. Make a conjecture.” b3 and c2 are [C]. f2 "
                "and b6 are [B]. a3 and c1 are [D]."
            ),
            say(
                "Expect: “Swap row and column and you get the same symbol”, with the three pairs "
                "offered as proof. There are 15 pairs."
            ),
            say(
                "Ask: “The symbol depends on the last digit of row × column. Do we still need to "
                "check the other 12?” No: the order of multiplying never matters, on a grid of any "
                "size."
            ),
            say(
                "Say: “That is a proof: one reason for every case.” Press Hand in, then The "
                "pattern, and have them find the mirror line."
            ),
            minutes=11,
            starter="last-digits",
            recolour=True,
        ),
        step(
            Kind.DISCUSSION,
            say("Expect: More examples, with bigger numbers."),
            say(
                "Ask: “What does an odd number of dots look like, set out in pairs?” One is left "
                "over, and two leftovers make a pair. Older students can write (2m + 1) + (2n + 1) "
                "= 2(m + n + 1)."
            ),
            question=say(
                "Two odd numbers always add up to an even number. How can you be sure, without "
                "trying them all?"
            ),
            minutes=8,
        ),
        step(
            Kind.EXIT_QUESTION,
            say(
                "Look for: Move 1 from the largest to the smallest, and all three equal the middle "
                "one. Or n + (n + 1) + (n + 2) = 3(n + 1)."
            ),
            question=say(
                "Add three consecutive whole numbers, such as 4 + 5 + 6. Is the total always a "
                "multiple of 3? Convince someone who does not trust examples."
            ),
            minutes=9,
        ),
    ),
)
