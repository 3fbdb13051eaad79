"""Ages 9 to 11, lessons 1 to 3: stripes, rings and tiles."""

from common.text import say
from designer.plans.plan import Kind
from designer.plans.shipped.writing import ShippedPlan, step

GUESS_THEN_LOOK = ShippedPlan(
    slug="guess-then-look",
    title=say("Guess, then look"),
    objective=say("Guess before looking, and put a pattern of stripes into words."),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “A pattern is hiding here. A right guess wins a point, and a wrong one loses "
                "a point. A cell that we turn over wins nothing. How few do we need?”"
            ),
            say(
                "Say: “Guess first, then look.” Tap a1, tap the class’s guess and press Turn it "
                "over. Do the same for d1 and a2."
            ),
            say(
                "Expect: a1 and d1 are [A], and a2 is [B], so many will say that two symbols take "
                "turns."
            ),
            say(
                "Ask: “Then what must a3 be?” a3 is [C]. “A surprise! What is our idea now?” Test "
                "it: d4 is [A] and e5 is [B]. Fill in the rest and press Hand in."
            ),
            minutes=9,
            starter="beach-towel",
            recolour=True,
        ),
        step(
            Kind.ROUND,
            say(
                "Say: “Now on your own. Ask for a few cells and guess all the rest. Then hand in, "
                "and write your rule.” Give no hints: lesson 6 is compared with this round. Call "
                "out when two minutes are left."
            ),
            say(
                "Expect: They will see that the stripes slant, but make them all one cell wide. "
                "The [A] stripe is two wide."
            ),
            say(
                "Ask: At Theories, “d1 is [C] and e1 is [A]. What comes next?” Many say [B], but "
                "f1 is [A]."
            ),
            say(
                "Look for: A rule that says which way the stripes go and what repeats. “It is "
                "stripes” is only half of it."
            ),
            minutes=13,
            starter="candy-cane",
            recolour=True,
            timer=7,
            needs_rule=True,
        ),
        step(
            Kind.TABLES,
            say(
                "Say: “Paint stripes of your own, in every cell. Your table will try to crack "
                "them. You score most when one friend sees your pattern and another does not.”"
            ),
            say(
                "Expect: Some will scatter symbols to be hard. Then nobody sees it, and the "
                "Designer scores little."
            ),
            say("Ask: “Can you tell me your rule in one breath?”"),
            minutes=19,
            design_minutes=5,
        ),
    ),
)

RINGS = ShippedPlan(
    slug="rings-and-good-questions",
    title=say("Rings and good questions"),
    objective=say(
        "Find the centre of a pattern of rings, and choose cells that tell us something new."
    ),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “Last time we guessed before we looked. Today we choose where to look.” Turn "
                "over a1, d1 and a4."
            ),
            say("Expect: a1, d1 and a4 are [A]. Some will say that the whole grid is."),
            say(
                "Ask: “We have only seen the edge. Which will teach us more, f1 or c3?” c3 is [C], "
                "and b2 is [B]. Have them draw the rings in the air, then fill in."
            ),
            minutes=8,
            starter="bullseye",
            recolour=True,
        ),
        step(
            Kind.ROUND,
            say("Say: “Spread your questions out: the middle, an edge, a corner.”"),
            say(
                "Expect: Square rings again. These are diamonds, and the corners start again with "
                "[A]."
            ),
            say(
                "Ask: At Theories, “c2 is [B]. If the rings are square, what is b2?” b2 is [C], so "
                "they are not."
            ),
            minutes=10,
            starter="crown-jewel",
            recolour=True,
            timer=5,
        ),
        step(
            Kind.DISCUSSION,
            say(
                "Expect: Most pick the one with no mistakes, who scores 6. The other has 23 right "
                "and 3 wrong, and scores 20."
            ),
            say("Ask: “Of the 36 cells, how many has each one left to guess?”"),
            question=say(
                "One player asks for 30 cells and makes no mistakes. Another asks for 10 and makes "
                "3 mistakes. Who scores more?"
            ),
            minutes=5,
        ),
        step(
            Kind.ROUND,
            say("Say: “A stone fell in a pond. Find where it landed. You get six cells free.”"),
            say("Expect: They will put the centre in the middle. It is at b3."),
            say(
                "Ask: At Theories, “If it fell in the middle, a3 and f3 must match. Do they?” a3 "
                "is [B], but f3 is [A]."
            ),
            minutes=11,
            starter="splash",
            recolour=True,
            timer=6,
            given="1",
        ),
        step(
            Kind.EXIT_QUESTION,
            say("Look for: A reason, such as “Look far away, because it may be different there.”"),
            question=say(
                "A friend always asks for cells that are side by side. What would you tell them to "
                "do, and why?"
            ),
            minutes=6,
        ),
        step(
            Kind.HOMEWORK,
            say("Say: “These rings start somewhere new. Try to ask for ten cells or fewer.”"),
            minutes=1,
            starter="rainbow-corner",
            needs_rule=True,
        ),
    ),
)

TILES = ShippedPlan(
    slug="find-the-tile",
    title=say("Find the tile"),
    objective=say("Find the smallest piece that repeats, and use it to predict cells far away."),
    steps=(
        step(
            Kind.TOGETHER,
            say(
                "Say: “A tiled floor is one small piece, again and again. Find the tile and we "
                "know the whole floor.” Turn over a2, b2 and b3."
            ),
            say(
                "Expect: Row 3 starts to look like row 1, so they will say that two rows take "
                "turns."
            ),
            say(
                "Ask: “b2 is [C]. Where is the next one down?” They will say b4, but b4 is [B]. b5 "
                "is [C]."
            ),
            say(
                "Ask: “How wide is the tile? How tall?” Three by three. Have a child trace it, and "
                "predict e5 before you fill in."
            ),
            minutes=10,
            starter="flower-bed",
            recolour=True,
            given="row",
        ),
        step(
            Kind.ROUND,
            say("Say: “Find one tile. Check it with one cell far away. Then copy it.”"),
            say(
                "Expect: Some will flip the tile as they copy it. The flower looked the same "
                "either way, but this boat does not."
            ),
            say(
                "Ask: At Theories, “a1 is [B]. Does the next tile have it at d1 or at f1?” d1 is "
                "[B], and f1 is [A]. The tile slides."
            ),
            say("Look for: A rule that gives the size of the tile and what is on it."),
            minutes=12,
            starter="sailing-boats",
            recolour=True,
            timer=6,
            needs_rule=True,
        ),
        step(
            Kind.TABLES,
            say(
                "Say: “Open Mirror, tile. Choose a Tile width and a Tile height. Paint one tile, "
                "and the rest paints itself.”"
            ),
            say("Expect: Tiles of five by five, which hardly repeat. Suggest two by three."),
            say(
                "Ask: “How many times does your tile fit? Which sizes fit with nothing cut off?” "
                "Sides of 1, 2 or 3, because they go into 6."
            ),
            minutes=19,
            design_minutes=6,
        ),
    ),
)
