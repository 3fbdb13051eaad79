"""A lecture on the scientific method, for a hall of up to 200."""

from common.text import say
from designer.plans.plan import Kind
from designer.plans.shipped.writing import ShippedPlan, step

SCIENTIFIC_METHOD = ShippedPlan(
    slug="scientific-method",
    title=say("The scientific method"),
    objective=say(
        "Form a hypothesis, test it where it could fail, and say why a theory that passes is "
        "trusted but never proved."
    ),
    steps=(
        step(
            Kind.DISCUSSION,
            say("Say: “Join, then convince your neighbour.”"),
            say(
                "Expect: Large numbers. None is enough: Europeans met black swans in Australia in "
                "1697."
            ),
            question=say(
                "Every swan that you have ever seen is white. How many more would prove that all "
                "swans are?"
            ),
            minutes=5,
        ),
        step(
            Kind.TOGETHER,
            say(
                "Say: “This grid is nature. Turning over a cell is an experiment, and earns "
                "nothing. A right guess earns +1, a wrong one −1.” Collect two hypotheses: "
                "columns, and a chessboard."
            ),
            say(
                "Ask: “Which experiment separates them, a2 or a3?” Tap a2 and let the phones vote. "
                "Press Show the vote, then Turn it over. a2 is [B]: columns are refuted."
            ),
            say(
                "Expect: At b2, a landslide for the chessboard’s [A]. But b2 is [C]. Beating a "
                "rival does not make a theory true. Try c2 and c3. Press Hand in, then The "
                "pattern."
            ),
            minutes=9,
            starter="spotted-rings",
            recolour=True,
            given="row",
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “Your own laboratory. Put a prediction in each cell before you ask for it. "
                "Publish your rule.”"
            ),
            say(
                "Expect: Slanting stripes, confirmed near the top. They fail in eight cells at the "
                "bottom right."
            ),
            say(
                "Ask: At Theories, “Should the majority decide, or f6?” Stripes predict [B], but "
                "f6 is [A]. Then, “Who looked only where they expected to be right?” That is "
                "confirmation bias."
            ),
            minutes=13,
            starter="speed-limit",
            recolour=True,
            timer=6,
            given="row",
            needs_rule=True,
            warm_up=True,
        ),
        step(
            Kind.DISCUSSION,
            say("Expect: “Wrong is wrong.” But the stripes got 28 cells of 36."),
            say(
                "Say: “Newton’s laws fail near the speed of light, and still build bridges. "
                "Einstein’s theory had to explain why Newton’s had worked.”"
            ),
            question=say(
                "A theory passes every test for 200 years, then fails in extreme conditions. Was "
                "it worthless?"
            ),
            minutes=6,
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “Mendeleev predicted elements without knowing why his table repeated. Find "
                "what repeats here.”"
            ),
            say(
                "Expect: Rows 1, 4 and 6 match, as do 2 and 3. Some will copy row 2 into row 5, "
                "but b2 is [D] and b5 is [E]."
            ),
            say(
                "Ask: At Pattern, “What would row 7 be?” Only the rule can say: 49 and 4 leave the "
                "same remainder, so row 2. An explanation reaches beyond the data."
            ),
            minutes=11,
            starter="pythagoras-clock",
            recolour=True,
            timer=6,
            given="2",
            warm_up=True,
        ),
        step(
            Kind.EXIT_QUESTION,
            say(
                "Look for: Something that could really be observed. Real science differs from "
                "today’s game: nobody ever shows us the pattern."
            ),
            question=say(
                "Name a scientific claim that you believe. What observation would make you give it "
                "up?"
            ),
            minutes=5,
        ),
    ),
)
