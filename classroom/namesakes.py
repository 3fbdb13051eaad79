"""Which Sam is this? The second is "Sam (2)", on every page and in every view."""

from functools import lru_cache
from itertools import chain, count

from classroom.models import Student
from classroom.models.people import numbered
from classroom.rosters.cells import words


@lru_cache(maxsize=4096)
def look_of(name: str) -> tuple[str, ...]:
    """The same for names that differ only in case, accents or punctuation."""
    return words(name) or (name,)


def tell_apart(class_id: str) -> None:
    """Number those who are new or renamed. Others keep theirs, unless the plain name is free."""
    people = Student.objects.filter(classroom=class_id).exclude(status=Student.Status.BOT)
    rows = people.order_by("joined_at", "id").values_list("namesake", "name", "id")
    taken: set[tuple[str, ...]] = set()
    changed: dict[int, list[str]] = {}
    for had, name, student_id in sorted(rows, key=lambda row: (not row[0], row[0])):
        numbers = chain([1, had], count(2))
        number = next(n for n in numbers if look_of(numbered(name, n)) not in taken)
        taken.add(look_of(numbered(name, number)))
        if number != had:
            changed.setdefault(number, []).append(student_id)
    for number, ids in changed.items():
        people.filter(id__in=ids).update(namesake=number)
