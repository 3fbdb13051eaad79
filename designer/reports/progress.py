"""Designer's part of a student's progress page."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.games import Account, Backdrop
from classroom.models import Student, Term
from designer.reports import reading
from designer.reports.figures import Go, figure
from live.viewers import Viewer

HABITS = ("accuracy", "asked", "tested")


def account(student: Student, term: Term, viewer: Viewer) -> Account:
    record = reading.read(term, student)
    remarks = {go.round: _remarks(go) for go in record.goes}
    theirs = set(student.results.filter(activity__term=term).values_list("activity", flat=True))
    backdrops = {
        id: Backdrop(
            reading.open_title(round) or (round.title if viewer.is_teacher else ""),
            round.par,
            remarks.get(id, ()),
        )
        for id, round in record.rounds.items()
        if id in theirs
    }
    details = {
        "habits": [found for each in HABITS if (found := figure(each, record.goes))],
        "explanations": record.explanations.get(student.id, [])[::-1],
    }
    return Account(backdrops, "designer/reports/_progress.html", details)


def _remarks(go: Go) -> list[str]:
    remarks = []
    if guessed := go.right + go.wrong:
        remarks.append(_("Right: %(right)s of %(all)s") % {"right": go.right, "all": guessed})
    if go.tested:
        tested = ngettext("%(count)s prediction tested", "%(count)s predictions tested", go.tested)
        remarks.append(tested % {"count": go.tested})
    return remarks
