"""The model-authored lessons that every teacher starts with."""

from common.text import say
from designer.plans.shipped.evidence_and_proof import COUNTER_EXAMPLES, ENOUGH_EVIDENCE, PROOF
from designer.plans.shipped.lecture import SCIENTIFIC_METHOD
from designer.plans.shipped.multiples_and_formulas import CONJECTURES, FORMULAS, MULTIPLES
from designer.plans.shipped.stripes_and_tiles import GUESS_THEN_LOOK, RINGS, TILES
from designer.plans.shipped.surprises_and_symmetry import MIRRORS, SURPRISES, TURNS
from designer.plans.shipped.writing import ShippedPlan, Unit

__all__ = ["SHIPPED", "UNITS", "ShippedPlan", "Unit"]

UNITS: tuple[Unit, ...] = (
    Unit(
        title=say("Stripes to symmetry, for ages 9 to 11"),
        about=say(
            "Six lessons on stripes, rings, tiles, mirrors and turns. Children learn to guess "
            "before they look, and to test an idea where it could be wrong."
        ),
        plans=(GUESS_THEN_LOOK, RINGS, TILES, SURPRISES, MIRRORS, TURNS),
    ),
    Unit(
        title=say("Conjecture to proof, for ages 12 to 16"),
        about=say(
            "Six lessons on multiples, formulas, counter-examples and how much evidence is enough. "
            "Students need paper and a pencil beside their device."
        ),
        plans=(CONJECTURES, MULTIPLES, FORMULAS, COUNTER_EXAMPLES, ENOUGH_EVIDENCE, PROOF),
    ),
    Unit(
        title=say("A lecture, for ages 14 and up"),
        about=say(
            "The scientific method in 50 minutes, for a hall of up to 200 with a phone each. It "
            "needs no earlier lesson."
        ),
        plans=(SCIENTIFIC_METHOD,),
    ),
)
SHIPPED = {plan.slug: plan for unit in UNITS for plan in unit.plans}
