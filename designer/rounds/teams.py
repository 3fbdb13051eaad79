"""Students change teams while a round is being played."""

from collections.abc import Iterator, Sequence

from classroom.models import Student, Team
from designer.models.rounds import Round, Sheet
from designer.rounds.starting import new_sheet, share_extra_time, team_in
from designer.rounds.storing import lock_round


def regroup(class_id: str, moved: Sequence[Student]) -> set[Student]:
    """Answers with those who stay on their sheet. Needs the class locked, and its views renewed."""
    running = Round.objects.filter(
        classroom=class_id, mode=Round.Mode.CLASS, status__in=Round.RUNNING
    )
    stay: set[Student] = set()
    for round_id in running.order_by("id").values_list("id", flat=True):
        stay.update(_regroup(lock_round(round_id), moved))
    return stay


def _regroup(round: Round, moved: Sequence[Student]) -> Iterator[Student]:
    sheets = {sheet.student_id: sheet for sheet in round.sheets.all()}
    known_teams = set(round.classroom.teams.values_list("id", flat=True))
    for student in moved:
        team = team_in(student, in_teams=round.in_teams)
        own = sheets.get(student.id) or new_sheet(round, student)
        if own.team == team or student.id == round.designer_id:
            continue
        mates = [each for each in sheets.values() if team and each.team == team]
        if team and not mates and own.was_played and own.team not in {"", *known_teams}:
            # Their tablet has gone, and this one takes its place.
            for each in [each for each in sheets.values() if each.team == own.team]:
                each.team = team
        elif own.questions or own.handed_in or len(mates) >= Team.LARGEST:
            yield student
        else:
            own.team, sheets[student.id] = team, own
            for field in Sheet.SHARED if mates else ():
                setattr(own, field, getattr(mates[0], field))
    share_extra_time(sheets.values())
    for sheet in sheets.values():
        sheet.pk = None  # Found by its round and student instead, whether or not it is new.
    Sheet.objects.bulk_create(
        sheets.values(),
        update_conflicts=True,
        unique_fields=["round", "student"],
        update_fields=["team", "extra_seconds", *Sheet.SHARED],
    )
