"""The teacher splits the class into tables, moves people about, and starts."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from classroom import lookups, whereabouts
from classroom.forms import posted, refusals_on
from classroom.models import Student
from classroom.rendering import render_in_class
from classroom.whereabouts import Others
from common.refusals import Invalid
from common.text import say
from designer.tables import starting
from designer.tables.forms import TablesForm
from designer.tables.splitting import LARGEST, SMALLEST, USUAL, split
from designer.tables.starting import Plan
from designer.tables.storing import next_number
from live import presence
from live.access import for_teachers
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
    playing = whereabouts.current(class_id).filter(kind="game", table__alone=False)
    students = classroom.by_name(classroom.students.admitted().exclude(activities__in=playing))
    form = TablesForm(posted(request))
    size = _number(request.POST.get("size"), among=SIZES) or USUAL
    first = next_number(classroom)
    present = presence.present([student.id for student in students])
    if "start" in request.POST:
        drafts = _posted(request.POST, students, first)
        if form.is_valid():
            with refusals_on(form):
                start = partial(_start, viewer, class_id, drafts, form)
                form.once(viewer, f"classes/{class_id}/tables", start)
                return redirect("tables", class_id)
    else:
        everyone = request.POST.get("split") == "everyone" or not present
        drafts = _split([s for s in students if everyone or s.id in present], size, first)
    seated = {student.id for draft in drafts for student in draft.students}
    context = {
        "form": form,
        "drafts": drafts,
        "others": [student for student in students if student.id not in seated],
        "free": len(students),
        "present": len(present),
        "size": size,
        "sizes": SIZES,
        "bot_counts": BOTS,
    }
    return render_in_class(request, classroom, "designer/tables/new.html", context)


def _split(students: list[Student], size: int, first: int) -> list[Draft]:
    shuffled = random.sample(students, len(students))
    drafts = [
        Draft(number, sorted(table, key=students.index), max(0, SMALLEST - len(table)))
        for number, table in zip(count(first), split(shuffled, size=size))
    ]
    return [*drafts, Draft(first + len(drafts))]  # One to spare, to move people to.


def _posted(sent: QueryDict, students: Sequence[Student], first: int) -> list[Draft]:
    tables = _number(sent.get("tables"), among=range(len(students) + 2)) or 1
    drafts = [
        Draft(first + place, bots=_number(sent.get(f"bots-{place}"), among=BOTS) or 0)
        for place in range(tables)
    ]
    for student in students:
        place = _number(sent.get(f"table-{student.id}"), among=range(tables))
        if place is not None:
            drafts[place].students.append(student)
    return drafts


def _number(typed: str | None, *, among: range) -> int | None:
    return next((number for number in among if str(number) == typed), None)


def _check(drafts: Collection[Draft]) -> None:
    if not any(draft.students for draft in drafts):
        raise Invalid(say("Put some students at a table first."))
    if unfit := next((draft for draft in drafts if not draft.fits), None):
        raise Invalid(
            say(
                "Table %(number)s needs 3 to 6 players. Move someone, or change its bots.",
                number=unfit.number,
            )
        )


def _start(teacher: Viewer, class_id: str, drafts: Sequence[Draft], form: TablesForm) -> str:
    _check(drafts)
    plans = [
        Plan([each.id for each in draft.students], [form.cleaned_data["strength"]] * draft.bots)
        for draft in drafts
        if draft.students
    ]
    options, others = form.options(), Others.for_form(form.data)
    return starting.start_tables(teacher, class_id, plans, options, others=others, wall=True)[0].id
