"""A class's course: the lessons that it is to have, in order, and those that it has had."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone, translation

from classroom import changes, lookups
from common.refusals import NotOpen, TooLarge
from common.text import say
from designer.models.plans import Lesson
from designer.plans import files, library
from designer.plans.plan import Plan
from designer.plans.shipped import SHIPPED
from live.prepared import Prepared
from live.viewers import Viewer
from live.writer import writes

MOST_TO_COME = 100


def to_come(class_id: str) -> QuerySet[Lesson]:
    """The one that the class was last in comes first."""
    lessons = Lesson.objects.filter(classroom=class_id, finished_at=None)
    return lessons.order_by(F("step_began_at").desc(nulls_last=True), "added_at", "id")


NEXT = Prepared(lambda id: to_come(id)[:1])


def plan_of(lesson: Lesson) -> Plan:
    """Until it begins, a shipped one follows the class's language and the site's release."""
    if lesson.began_at is None and lesson.source in SHIPPED:
        return SHIPPED[lesson.source].as_plan(translation)
    return files.from_json(lesson.document)


def taught_lesson(teacher: Viewer, lesson_id: str, *, lock: bool = False) -> Lesson:
    lessons = Lesson.objects.filter(id=lesson_id)
    classroom = lookups.taught_class(teacher, lookups.one(lessons).classroom_id, lock=lock)
    lesson = lookups.one(lessons)  # As it is now that the class is locked.
    lesson.classroom = classroom
    return lesson


def save(lesson: Lesson) -> None:
    lesson.version += 1
    lesson.save()
    changes.class_changed(lesson.classroom_id)


@writes
def give(teacher: Viewer, sources: Sequence[str], class_ids: Collection[str]) -> list[Lesson]:
    """Answers with each class's lesson of the first. One that is already to come is not doubled."""
    documents = {}
    for source in sources:
        if not (plan := library.named(teacher, source)).steps:
            raise NotOpen(say("Add a step to this plan first."))
        documents[source] = files.to_json(plan)
    firsts = []
    for class_id in sorted(class_ids):  # Always locked in one order.
        classroom, now = lookups.taught_class(teacher, class_id, lock=True), timezone.now()
        had = set(to_come(class_id).values_list("source", flat=True))
        new = [source for source in sources if source not in had]
        if len(had) + len(new) > MOST_TO_COME:
            text = say("A class can have up to %(limit)s lessons to come.", limit=MOST_TO_COME)
            raise TooLarge(text)
        Lesson.objects.bulk_create(
            Lesson(
                classroom=classroom,
                source=source,
                document=documents[source],
                added_at=now + timedelta(microseconds=place),
            )
            for place, source in enumerate(new)
        )
        changes.class_changed(class_id)
        firsts.append(to_come(class_id).get(source=sources[0]))
    return firsts


@writes
def take_off(teacher: Viewer, lesson_id: str) -> None:
    """One that has begun counts as had, since the class has seen its patterns."""
    lesson = taught_lesson(teacher, lesson_id, lock=True)
    if lesson.began_at:
        lesson.finished_at = lesson.finished_at or timezone.now()
        save(lesson)
    else:
        lesson.delete()
        changes.class_changed(lesson.classroom_id)
