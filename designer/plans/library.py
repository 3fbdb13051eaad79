"""The plans that a teacher can use: the shipped ones, and their own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.db.models import QuerySet
from django.utils import timezone, translation

from classroom import lookups
from common.refusals import Stale, TooLarge
from common.text import say
from designer.models.plans import Lesson, SavedPlan
from designer.plans import files
from designer.plans.plan import Plan, Step, check_steps
from designer.plans.shipped import SHIPPED
from designer.studio.library import lock_owner
from live.viewers import Viewer
from live.writer import writes

LARGEST_LIBRARY = 100


def plans_of(teacher: Viewer) -> QuerySet[SavedPlan]:
    """Newest first."""
    return SavedPlan.objects.filter(teacher=teacher.id)


def own_plan(teacher: Viewer, plan_id: str) -> SavedPlan:
    return lookups.one(plans_of(teacher).filter(id=plan_id))


def named(teacher: Viewer, source: str) -> Plan:
    """By a shipped plan's slug, or a saved one's id."""
    if source in SHIPPED:
        return SHIPPED[source].as_plan(translation)
    return files.from_json(own_plan(teacher, source).document)


@writes
def add(teacher: Viewer, plan: Plan) -> SavedPlan:
    """Or finds the very same plan, so that importing or copying twice does no harm."""
    lock_owner(teacher)
    document = files.to_json(plan)
    for saved in plans_of(teacher).filter(document__title=plan.title):
        if files.from_json(saved.document) == plan:
            return saved
    if plans_of(teacher).count() >= LARGEST_LIBRARY:
        text = say("You can keep up to %(limit)s plans. Delete one first.", limit=LARGEST_LIBRARY)
        raise TooLarge(text)
    return SavedPlan.objects.create(teacher_id=teacher.id, document=document)


@writes
def delete(teacher: Viewer, plan_id: str) -> None:
    """Classes that were given it keep their copies."""
    own_plan(teacher, plan_id).delete()


@writes
def describe(teacher: Viewer, plan_id: str, *, title: str, objective: str) -> None:
    saved = _locked(teacher, plan_id)
    _save(saved, replace(files.from_json(saved.document), title=title, objective=objective))


@writes
def add_step(teacher: Viewer, plan_id: str, step: Step) -> None:
    with _steps_of(_locked(teacher, plan_id)) as steps:
        steps.append(step)


@writes
def change_step(teacher: Viewer, plan_id: str, place: int, step: Step, *, seen: int) -> None:
    """`seen` is the version in which `place` was counted."""
    with _steps_of(_as_seen(teacher, plan_id, place, seen)) as steps:
        steps[place] = step


@writes
def move_step(teacher: Viewer, plan_id: str, place: int, *, by: int, seen: int) -> None:
    with _steps_of(_as_seen(teacher, plan_id, place, seen)) as steps:
        steps.insert(max(0, place + by), steps.pop(place))


@writes
def remove_step(teacher: Viewer, plan_id: str, place: int, *, seen: int) -> None:
    with _steps_of(_as_seen(teacher, plan_id, place, seen)) as steps:
        del steps[place]


def _locked(teacher: Viewer, plan_id: str) -> SavedPlan:
    lock_owner(teacher)
    return own_plan(teacher, plan_id)


def _as_seen(teacher: Viewer, plan_id: str, place: int, seen: int) -> SavedPlan:
    saved = _locked(teacher, plan_id)
    if saved.version != seen or place not in range(len(saved.document["steps"])):
        raise Stale(say("This plan was changed on another screen. Check it, and try again."))
    return saved


@contextmanager
def _steps_of(saved: SavedPlan) -> Iterator[list[Step]]:
    plan = files.from_json(saved.document)
    steps = list(plan.steps)
    yield steps
    check_steps(len(steps))
    saved.version += 1
    _save(saved, replace(plan, steps=tuple(steps)))


def _save(saved: SavedPlan, plan: Plan) -> None:
    """Classes that have yet to begin it get the change too."""
    saved.document, saved.saved_at = files.to_json(plan), timezone.now()
    saved.save()
    Lesson.objects.filter(source=saved.id, began_at=None).update(document=saved.document)
