"""Changes that take longer to work out than to save. Other classes wait only for the saving."""

from collections.abc import Callable
from typing import TypeVar

from classroom import lookups
from classroom.models import Classroom
from live.viewers import Viewer
from live.writer import writes

Plan = TypeVar("Plan")

TRIES = 3


def plan_and_save(
    teacher: Viewer,
    class_id: str,
    plan: Callable[[Classroom], Plan],
    save: Callable[[Classroom, Plan], None],
) -> Plan:
    """`plan` only reads. `save` holds the class's lock, and gets a plan made since its people and
    results last changed. If they keep changing, the plan is made under the lock too."""

    @writes
    def save_if_current(seen: Classroom, planned: Plan) -> bool:
        classroom = lookups.taught_class(teacher, class_id, lock=True)
        is_current = (classroom.records, classroom.revision) == (seen.records, seen.revision)
        if is_current:
            save(classroom, planned)
        return is_current

    @writes
    def under_the_lock() -> Plan:
        classroom = lookups.taught_class(teacher, class_id, lock=True)
        save(classroom, planned := plan(classroom))
        return planned

    for _ in range(TRIES):
        seen = lookups.taught_class(teacher, class_id)
        if save_if_current(seen, planned := plan(seen)):
            return planned
    return under_the_lock()
