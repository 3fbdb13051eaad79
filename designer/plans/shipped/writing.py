"""How a shipped lesson is written: with starters, and words that are still to be translated."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from common.text import ENGLISH, Catalog, Text, say
from designer.patterns.starters import STARTERS_BY_SLUG
from designer.plans.plan import Kind, Plan, Step

CREDIT = say("Model-authored, and not yet tried with a class")


@dataclass(frozen=True)
class ShippedStep:
    step: Step
    notes: Sequence[Text]
    starter: str = ""
    question: Text | None = None

    def as_step(self, catalog: Catalog) -> Step:
        return replace(
            self.step,
            notes="\n".join(note.render(catalog) for note in self.notes),
            pattern=STARTERS_BY_SLUG[self.starter].as_pattern(catalog) if self.starter else None,
            question=self.question.render(catalog) if self.question else "",
        )


def step(
    kind: Kind,
    *notes: Text,
    minutes: int,
    starter: str = "",
    question: Text | None = None,
    **options: Any,
) -> ShippedStep:
    return ShippedStep(Step(kind, minutes, **options), notes, starter, question)


@dataclass(frozen=True)
class ShippedPlan:
    slug: str  # Addresses and classes keep it: never rename or reuse one.
    title: Text
    objective: Text
    steps: Sequence[ShippedStep] = field(hash=False)

    def as_plan(self, catalog: Catalog = ENGLISH) -> Plan:
        steps = tuple(each.as_step(catalog) for each in self.steps)
        title, objective = self.title.render(catalog), self.objective.render(catalog)
        return Plan(title, objective, steps, CREDIT.render(catalog))


@dataclass(frozen=True)
class Unit:
    title: Text  # With the ages that it is for.
    about: Text
    plans: Sequence[ShippedPlan]
