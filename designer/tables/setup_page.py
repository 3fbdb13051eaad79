"""The teacher splits the class into tables, moves people about, and starts."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import count

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from classroom import activities, lookups
from classroom.models import Student
from classroom.rendering import render_in_class
from designer.tables import starting
from designer.tables.forms import TablesForm
from designer.tables.splitting import LARGEST, SMALLEST, USUAL, split
from designer.tables.starting import Plan
from designer.tables.table import next_number
from live import presence, receipts
from live.access import for_teachers
from live.ids import new_id
from live.viewers import Viewer

SIZES = range(SMALLEST, LARGEST + 1)
BOTS = range(LARGEST)


@dataclass
class Draft:
    """A table as it stands in the form."""

    number: int
    students: list[Student] = field(default_factory=list)
    bots: int = 0

    @property
    def fits(self) -> bool:
        return not self.students or len(self.students) + self.bots in SIZES


@for_teachers
def new_tables(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    playing = activities.current(class_id).filter(kind="game", table__alone=False)
    students = list(classroom.students.admitted().exclude(activities__in=playing))
    form = TablesForm(request.POST if request.method == "POST" else None)
    size = _number(request.POST.get("size"), among=SIZES) or USUAL
    first, problem = next_number(class_id), ""
    present = presence.present([student.id for student in students])
    if "start" in request.POST:
        drafts = _posted(request.POST, students, first)
        problem = _problem(drafts)
        if form.is_valid() and not problem:
            _start(request, viewer, class_id, drafts, form)
            return redirect("tables", class_id)
    else:
        everyone = request.POST.get("split") == "everyone" or not present
        drafts = _split([s for s in students if everyone or s.id in present], size, first)
    seated = {student.id for draft in drafts for student in draft.students}
    context = {
        "form": form,
        "key": new_id(),
        "drafts": drafts,
        "others": [student for student in students if student.id not in seated],
        "free": len(students),
        "present": len(present),
        "problem": problem,
        "size": size,
        "sizes": SIZES,
        "bot_counts": BOTS,
    }
    status = 400 if problem or form.errors else 200
    return render_in_class(request, classroom, "designer/tables/new.html", context, status=status)


def _split(students: list[Student], size: int, first: int) -> list[Draft]:
    random.shuffle(students)
    drafts = [
        Draft(number, sorted(table, key=str), max(0, SMALLEST - len(table)))
        for number, table in zip(count(first), split(students, size=size))
    ]
    return [*drafts, Draft(first + len(drafts))]  # One to spare, to move people to.


def _posted(posted: QueryDict, students: Sequence[Student], first: int) -> list[Draft]:
    tables = _number(posted.get("tables"), among=range(len(students) + 2)) or 1
    drafts = [
        Draft(first + place, bots=_number(posted.get(f"bots-{place}"), among=BOTS) or 0)
        for place in range(tables)
    ]
    for student in students:
        place = _number(posted.get(f"table-{student.id}"), among=range(tables))
        if place is not None:
            drafts[place].students.append(student)
    return drafts


def _number(typed: str | None, *, among: range) -> int | None:
    return next((number for number in among if str(number) == typed), None)


def _problem(drafts: Collection[Draft]) -> str:
    if not any(draft.students for draft in drafts):
        return _("Put some students at a table first.")
    for draft in drafts:
        if not draft.fits:
            return _("Table %(number)s needs 3 to 6 players. Move someone, or change its bots.") % {
                "number": draft.number
            }
    return ""


def _start(
    request: HttpRequest, teacher: Viewer, class_id: str, drafts: Sequence[Draft], form: TablesForm
) -> None:
    plans = [
        Plan(
            [student.id for student in draft.students], [form.cleaned_data["strength"]] * draft.bots
        )
        for draft in drafts
        if draft.students
    ]

    def start() -> str:
        return starting.start_tables(teacher, class_id, plans, form.options(), wall=True)[0].id

    key = request.POST.get("key", "")
    usable = key.isascii() and key.isalnum() and len(key) <= len(new_id())
    receipts.make_once(teacher, f"classes/{class_id}/tables", key if usable else None, start)
