"""Ages 9 to 11, lessons 4 to 6: testing an idea, mirrors and turns."""

from common.text import say
from designer.plans.plan import Kind
from designer.plans.shipped.writing import ShippedPlan, step

SURPRISES = ShippedPlan(
    slug="could-i-be-wrong",
    title=say("Could I be wrong?"),
    objective=say("Think of two ideas that both fit, and find the cell that tells them apart."),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “Here is the top row. Give me two different patterns that could start like "
                "this.” Draw out stripes going down, and a chessboard."
            ),
            say(
                "Ask: “Which cell tells them apart, a2 or a3?” Both ideas agree about a3. a2 is "
                "[B], so the stripes are out."
            ),
            say("Expect: Now they will be sure of the chessboard."),
            say(
                "Ask: “What does the chessboard say about b2?” It says [A], but b2 is [C]. Both "
                "ideas were wrong! Mend the idea, and test it on d4."
            ),
            minutes=9,
            starter="picnic-blanket",
            recolour=True,
            given="row",
        ),
        step(
            Kind.ROUND,
            say("Say: “Put your guess in a cell before you ask for it. Hunt for a Surprise!”"),
            say(
                "Expect: Stripes going down. Row 2 is the same as row 1, so those who check only "
                "there will feel sure."
            ),
            say(
                "Ask: At Theories, “Which is the braver test, c2 or c3?” c2 is [B], as the stripes "
                "say. c3 is [C]."
            ),
            minutes=11,
            starter="birthday-present",
            recolour=True,
            timer=5,
            given="row",
        ),
        step(
            Kind.DISCUSSION,
            say("Expect: “Bad, because I was wrong.”"),
            say(
                "Ask: “Who had a surprise? What did it save you from?” Praise a child who changed "
                "their mind."
            ),
            question=say("Is a surprise good news or bad news?"),
            minutes=5,
        ),
        step(
            Kind.ROUND,
            say("Say: “This top row looks like the last one. Must the rest be the same?”"),
            say("Expect: They will paint the ribbon again, with [B] right across the middle."),
            say(
                "Ask: At Theories, “Ribbon or big chessboard? Does a3 decide it, or c3?” a3 is [B] "
                "in both. c3 is [A]: a chessboard."
            ),
            minutes=10,
            starter="sugar-cubes",
            recolour=True,
            timer=5,
            given="row",
        ),
        step(
            Kind.EXIT_QUESTION,
            say("Look for: “Yes”, and a test: a cell far away, or one where two ideas disagree."),
            question=say(
                "Your idea fits every cell that you have seen. Could it still be wrong? How would "
                "you find out?"
            ),
            minutes=6,
        ),
        step(
            Kind.HOMEWORK,
            say("Say: “Before you hand in, try once to prove yourself wrong.”"),
            minutes=1,
            starter="staircase",
            needs_rule=True,
        ),
    ),
)

MIRRORS = ShippedPlan(
    slug="mirror-twins",
    title=say("Mirror twins"),
    objective=say("Use a line of symmetry to work out one half of a pattern from the other."),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “This picture has a mirror down the middle. Every cell has a twin on the "
                "other side.” Open your hands like a book. Turn over b2, then its twin e2, then "
                "a4."
            ),
            say("Expect: a4 is [D]. Some will slide it along like a tile, and put its twin at d4."),
            say(
                "Ask: “How many steps is a4 from the mirror? Go as many on the other side.” f4 is "
                "[D], and d4 is [C]."
            ),
            say(
                "Say: “Never pay for both twins.” Turn over the rest of the left half quickly, and "
                "let them call out the right half."
            ),
            minutes=11,
            starter="friendly-robot",
            recolour=True,
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “Another picture with a mirror. Find the mirror first. Anything over 12 is a "
                "fine score today.”"
            ),
            say("Expect: Rows 3 and 4 match, so some will fold the top onto the bottom too."),
            say(
                "Ask: At Theories, “Is there a mirror lying across as well? Then b1 and b6 must "
                "match.” b1 is [B], but b6 is [A]. One pair that differs rules a mirror out."
            ),
            minutes=11,
            starter="big-heart",
            recolour=True,
            timer=6,
        ),
        step(
            Kind.TABLES,
            say(
                "Say: “Open Mirror, tile. Choose Left and right, or Top and bottom, or both. Keep "
                "your mirror secret.”"
            ),
            say("Expect: Players will take the mirror to be down the middle without testing it."),
            say("Ask: “Which two cells would show you where the mirror is?”"),
            say(
                "If there is time: “With two mirrors, how many cells does one question tell you "
                "about?” Four."
            ),
            minutes=19,
            design_minutes=6,
        ),
        step(
            Kind.HOMEWORK,
            say("Say: “This one has just one mirror. Find out which way it goes.”"),
            minutes=1,
            starter="egg-timer",
            needs_rule=True,
        ),
    ),
)

TURNS = ShippedPlan(
    slug="mirror-or-turn",
    title=say("Mirror or turn?"),
    objective=say(
        "Crack a pattern alone, tell a mirror from a turn, and explain how to find a rule."
    ),
    steps=(
        step(
            Kind.ROUND,
            say(
                "Say: “Show what you can do now. Write your rule so that a friend could paint it.” "
                "Give no hints: this round is compared with lesson 1. Call out when two minutes "
                "are left."
            ),
            say(
                "Expect: They will find slanting stripes on one side, and run them right across. "
                "The stripes bend at a mirror."
            ),
            say(
                "Ask: At Theories, “a1, b2 and c3 are [C]. Does the stripe go on to d4?” No: d4 is "
                "[B]. It bounces back up through d3."
            ),
            say("Look for: A rule with both the V shape and the order of the symbols."),
            minutes=13,
            starter="flying-geese",
            recolour=True,
            timer=7,
            needs_rule=True,
        ),
        step(
            Kind.TOGETHER,
            say("Say: “Here is a new kind of twin.” Turn over c1."),
            say(
                "Expect: c1 is [C], so they will want its mirror twin at d1. But d1 is [A]. Show "
                "them that f3 is [C]."
            ),
            say(
                "Ask: Mark c1 on a square of paper. Give it a quarter turn clockwise, so that the "
                "mark lands on f3. “Where does the mark land next? And then?” d6 and a4 are [C]."
            ),
            say(
                "Say: “One cell tells us three more.” Turn over the top left quarter, and fill in "
                "by turning."
            ),
            minutes=11,
            starter="paper-windmill",
            recolour=True,
        ),
        step(
            Kind.ROUND,
            say("Say: “Mirror, turn or both? Test it, then use it.”"),
            say("Expect: They will run the cross right through the middle, but c3 is [C]."),
            say(
                "Ask: At Pattern, “Where could a mirror go? Does a quarter turn work too?” There "
                "are four mirror lines, and it does."
            ),
            minutes=10,
            starter="treasure-map",
            recolour=True,
            timer=5,
            warm_up=True,
        ),
        step(
            Kind.EXIT_QUESTION,
            say(
                "Look for: Guess first, spread out, find the tile or mirror, try to be wrong. The "
                "“why” matters most."
            ),
            question=say(
                "Someone new has never played. Give them your two best tips for finding a hidden "
                "pattern, and say why each one works."
            ),
            minutes=7,
        ),
    ),
)
