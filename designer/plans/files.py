"""A plan as versioned JSON: in a file, and in the database."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from common import typed
from common.refusals import Invalid
from common.text import Text, say
from designer.patterns.documents import Format
from designer.patterns.files import read_pattern
from designer.patterns.pattern import LONGEST_TITLE
from designer.plans.plan import (
    LONGEST_NOTES,
    LONGEST_OBJECTIVE,
    LONGEST_QUESTION,
    OPTIONS,
    RANGES,
    Kind,
    Plan,
    Step,
    check_steps,
)
from designer.rules.given import HEAD_STARTS

LARGEST_FILE = 500_000
_FILES = Format(
    name="patternroom-plan",
    version=1,
    largest=LARGEST_FILE,
    too_large=say("A plan file can be up to %(limit)s KB.", limit=LARGEST_FILE // 1000),
    foreign=say("This is not a plan file. Choose one that was downloaded from a plan’s page."),
)
_LONGEST = {
    "title": LONGEST_TITLE,
    "objective": LONGEST_OBJECTIVE,
    "credit": LONGEST_OBJECTIVE,
    "notes": LONGEST_NOTES,
    "question": LONGEST_QUESTION,
    "game": 20,
}
_NEEDED = ("title", "minutes", "pattern", "question")


def write_plan(plan: Plan) -> bytes:
    return _FILES.write(_content(plan))


def read_plan(data: bytes) -> Plan:
    return from_json(_FILES.read(data))


def to_json(plan: Plan) -> dict[str, Any]:
    return _FILES.stamp(_content(plan))


def _content(plan: Plan) -> dict[str, Any]:
    steps = [
        {name: values[name] for name in ("kind", "minutes", "notes", *OPTIONS[values["kind"]])}
        for values in map(asdict, plan.steps)
    ]
    return {"title": plan.title, "objective": plan.objective, "credit": plan.credit, "steps": steps}


def from_json(document: Mapping[str, Any]) -> Plan:
    """The whole plan, or a refusal that names the first fault."""
    about = _values(document, ("title", "objective", "credit"))
    if not isinstance(entries := document.get("steps"), list):
        raise Invalid(say("The file has no list of steps."))
    check_steps(len(entries))
    steps = []
    for number, entry in enumerate(entries, start=1):
        try:
            steps.append(_step(entry))
        except Invalid as fault:
            text = say("Step %(number)s in the file: %(fault)s", number=number, fault=fault.text)
            raise Invalid(text) from None
    return Plan(steps=tuple(steps), **about)


def _step(entry: object) -> Step:
    if not isinstance(entry, dict) or entry.get("kind") not in list(Kind):
        raise Invalid(_one_of("kind", ", ".join(Kind)))
    kind = Kind(entry["kind"])
    return Step(kind, **_values(entry, ("minutes", "notes", *OPTIONS[kind])))


def _values(entry: Mapping[str, Any], names: tuple[str, ...]) -> dict[str, Any]:
    values = {name: _value(name, entry[name]) for name in names if entry.get(name) is not None}
    for name in names:
        if name in _NEEDED and not values.get(name):
            raise Invalid(say("“%(field)s” is missing.", field=name))
    return values


def _value(name: str, value: Any) -> Any:
    if name == "pattern":
        return read_pattern(value)
    if name in _LONGEST:
        return _text(name, value)
    if name == "given":
        if value not in list(HEAD_STARTS):
            raise Invalid(_one_of(name, ", ".join(f'"{each}"' for each in HEAD_STARTS)))
    elif name in RANGES:
        if type(value) is not int or value not in RANGES[name]:
            raise Invalid(
                say(
                    "“%(field)s” must be a whole number from %(least)s to %(most)s.",
                    field=name,
                    least=RANGES[name][0],
                    most=RANGES[name][-1],
                )
            )
    elif not isinstance(value, bool):
        raise Invalid(_one_of(name, "true, false"))
    return value


def _text(name: str, value: object) -> str:
    longest, tidy = _LONGEST[name], typed.paragraphs if name == "notes" else typed.one_line
    fault = say(
        "“%(field)s” must be text of up to %(limit)s characters.", field=name, limit=longest
    )
    if not isinstance(value, str):
        raise Invalid(fault)
    try:
        return tidy(value, longest=longest)
    except Invalid:
        raise Invalid(fault) from None


def _one_of(name: str, choices: str) -> Text:
    return say("“%(field)s” must be one of these: %(choices)s.", field=name, choices=choices)
