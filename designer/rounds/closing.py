"""What the teacher is told before closing a round."""

from collections.abc import Iterator

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.models import Student
from classroom.teams.grouping import with_a_screen
from classroom.whereabouts import listed
from designer.models.rounds import Round, Sheet, by_team
from designer.rounds import running
from live import wire


def warnings(round: Round) -> Iterator[str]:
    if unfinished := sum(
        rows[0].was_played for rows in by_team(round.sheets.filter(handed_in=False))
    ):
        yield ngettext(
            "%(count)s sheet is unfinished. It will be scored as it stands.",
            "%(count)s sheets are unfinished. They will be scored as they stand.",
            unfinished,
        ) % {"count": unfinished}
    else:
        yield _("Everyone who started has handed in.")
    if round.needs_rule and (
        unwritten := sum(rows[0].was_played for rows in by_team(round.sheets.filter(rule="")))
    ):
        yield ngettext(
            "%(count)s sheet has no rule.", "%(count)s sheets have no rule.", unwritten
        ) % {"count": unwritten}
    if offline := _offline(round):
        yield ngettext(
            "%(names)s is offline. Work that has not arrived will not be scored.",
            "%(names)s are offline. Work that has not arrived will not be scored.",
            len(offline),
        ) % {"names": listed(offline)}
    if longer := running.with_extra_time(round):
        yield _("Closing ends the extra time of %(names)s.") % {"names": until_when(longer)}
    if round.pattern_hidden:
        yield _("The pattern is hidden, so nobody can go on with their sheet.")


def until_when(sheets: list[Sheet]) -> str:
    return listed([_until(sheet) for sheet in sheets])


def _until(sheet: Sheet) -> str:
    ends = timezone.localtime(sheet.clock.resume(timezone.now()).deadline)
    when = date_format(ends, "H:i:s" if ends.date() == timezone.localdate() else "D j M, H:i")
    return _("%(name)s (until %(time)s)") % {"name": wire.isolate(sheet.student), "time": when}


def _offline(round: Round) -> list[Student]:
    """A whole sheet may have been filled in offline, so those who seem absent count too."""
    if round.mode in (Round.Mode.HOMEWORK, Round.Mode.TOGETHER):
        return []
    students = round.classroom.students.admitted().exclude(id=round.designer_id or "")
    begun = students.filter(sheets__in=running.awaited(round))
    if round.is_whole_class:
        begun |= students.filter(arrived=True).exclude(sheets__round=round)
    expected = round.classroom.by_name(begun.distinct())
    present = with_a_screen(expected)
    return [student for student in expected if student.id not in present]
