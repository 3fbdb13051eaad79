from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST
from pydantic import TypeAdapter, ValidationError

from classroom import addresses, lookups, rosters
from classroom.joining import passes, seats
from classroom.models import Classroom, Student
from classroom.models.classes import LARGEST_CLASS
from classroom.rendering import render_in_class
from classroom.students import importing, splitting
from common.refusals import Invalid, Refusal, Stale
from common.text import say
from live.access import for_teachers
from live.viewers import Viewer

_EDITS = TypeAdapter(dict[str, rosters.Edit])
CLASS_FOR = "class-for:"  # With a section, the name of a field.


@for_teachers
def roster(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    """Every correction sends the list again, because the server keeps no copy."""
    classroom = lookups.taught_class(viewer, class_id)
    context = _preview(request, viewer, classroom) if request.method == "POST" else {}
    status = context["refusal"].status if "refusal" in context else 200
    return render_in_class(
        request, classroom, "classroom/students/roster.html", context, status=status
    )


def _preview(request: HttpRequest, viewer: Viewer, classroom: Classroom) -> dict[str, Any]:
    corrections = _corrections(request)
    context: dict[str, Any] = {
        "roles": [(role.value, role.label) for role in rosters.Role],
        "corrections": corrections,
    }
    try:
        found = rosters.read_roster(
            _source(request), most=LARGEST_CLASS, language=classroom.language, **corrections
        )
        context["roster"] = found
        seats.check_room(len(found.students))
        edited = rosters.edited(found, posted_edits(request))
        offer = context["offer"] = splitting.offer(viewer, classroom, found)
        split = None
        if offer and offer.is_possible and _wants_split(request, offer):
            split = context["split"] = splitting.plan(offer, edited, _class_names(request))
        plan = split.as_one if split else importing.plan(classroom, edited)
        context |= shown(found, plan)
        if split:
            split.check()
        else:
            seats.check_room(classroom.students.count() + len(plan.new))
    except rosters.UnclearColumns as unclear:
        return context | {"roster": unclear.roster, "refusal": unclear}
    except Refusal as refusal:
        return context | {"refusal": refusal}
    return context | {"packet": importing.pack(found)}


def shown(as_read: rosters.Roster, plan: rosters.Plan) -> dict[str, Any]:
    """What the preview's template needs of a list, wherever it came from."""
    return {"plan": plan, "entries": _entries(as_read, plan), "doubts": plan.doubts}


def _entries(as_read: rosters.Roster, plan: rosters.Plan) -> list[dict[str, object]]:
    """The doubtful come first. The order is that of the reading, so that an edit moves nothing."""
    outcomes: dict[str, dict[str, object]] = {}
    for new in plan.new:
        outcomes[new.listed.place] = {"new": new, "listed": new.listed, "name": new.listed.name}
    for each in plan.matched:
        outcomes[each.listed.place] = {"matched": each, "listed": each.listed, "name": each.name}
    for row in plan.skipped:
        outcomes[row.listed.place] = {"skipped": row, "listed": row.listed, "name": row.text}
    students = sorted(as_read.students, key=lambda listed: not listed.doubt)
    return [outcomes[each.place] for each in (*students, *(row.listed for row in as_read.skipped))]


def posted_edits(request: HttpRequest) -> dict[str, rosters.Edit]:
    try:
        return _EDITS.validate_json(request.POST.get("edits") or "{}")
    except ValidationError:
        raise Stale(say("This page is out of date. Reload it and try again.")) from None


def _wants_split(request: HttpRequest, offer: splitting.Offer) -> bool:
    """Unless the teacher says, only where the sections have their classes already."""
    said = request.POST.get("split")
    return said == "yes" if said else offer.is_familiar


def _class_names(request: HttpRequest) -> dict[str, str]:
    fields = request.POST.dict().items()
    return {
        field.removeprefix(CLASS_FOR): str(name)
        for field, name in fields
        if field.startswith(CLASS_FOR)
    }


def _source(request: HttpRequest) -> bytes | str:
    if upload := request.FILES.get("file"):
        return bytes(upload.read(rosters.MAX_BYTES + 1))
    if (pasted := request.POST.get("text", "")).strip():
        return pasted
    raise Invalid(say("Choose a file, or paste the names."))


def _corrections(request: HttpRequest) -> dict[str, Any]:
    known = {role.value: role for role in rosters.Role}
    roles = {
        index: known[value]
        for name, value in request.POST.dict().items()
        if value in known and (index := _number(name.removeprefix("column-"))) is not None
    }
    header = _number(request.POST.get("header", ""))
    sheet, swap = request.POST.get("sheet") or None, "swap" in request.POST
    return {"roles": roles, "header": header, "sheet": sheet, "swap": swap}


def _number(typed: str) -> int | None:
    return int(typed) if typed.isdecimal() and len(typed) <= 6 else None


@for_teachers
@require_POST
def import_roster(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    found = importing.unpack(request.POST.get("packet", ""))
    edited = rosters.edited(found, posted_edits(request))
    if request.POST.get("split") == "yes":
        offer = splitting.offer(viewer, classroom, found)
        if not (offer and offer.is_possible):
            raise Stale(say("This page is out of date. Reload it and try again."))
        return _import_sections(request, viewer, offer, edited)
    return imported(request, class_id, importing.import_roster(viewer, class_id, edited))


def imported(request: HttpRequest, class_id: str, done: rosters.Plan) -> HttpResponse:
    said = _("The list is imported. New: %(new)s. Already in the class: %(matched)s.")
    messages.success(request, said % {"new": len(done.new), "matched": len(done.matched)})
    return redirect("students", class_id)


def _import_sections(
    request: HttpRequest, viewer: Viewer, offer: splitting.Offer, roster: rosters.Roster
) -> HttpResponse:
    done = splitting.import_sections(viewer, splitting.plan(offer, roster, _class_names(request)))
    said = ngettext(
        "The list is imported into %(count)s class. New: %(new)s. Already there: %(matched)s.",
        "The list is imported into %(count)s classes. New: %(new)s. Already there: %(matched)s.",
        len(done),
    )
    new, matched = sum(len(each.new) for each in done), sum(len(each.matched) for each in done)
    messages.success(request, said % {"count": len(done), "new": new, "matched": matched})
    return redirect("classes")


@dataclass(frozen=True)
class Card:
    student: Student
    qr_code: str


@for_teachers
def cards(request: HttpRequest, viewer: Viewer, class_id: str) -> HttpResponse:
    classroom = lookups.taught_class(viewer, class_id)
    address = addresses.for_students(request)
    wanted = request.GET.getlist("student")
    chosen = [
        student
        for student in classroom.by_name(classroom.students.admitted())
        if student.id in wanted or "all" in wanted or ("new" in wanted and not student.arrived)
    ]
    context = {
        "address": address.removeprefix("http://"),
        "unreachable": addresses.is_this_computer(address),
        "asked": bool(wanted),
        "cards": [
            Card(each, addresses.qr_code(address + passes.seat_path(each))) for each in chosen
        ],
    }
    return render_in_class(request, classroom, "classroom/students/cards.html", context)
