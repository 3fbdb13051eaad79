"""The paced reveal of a scored round. Its results are recorded when the last step is shown."""

from collections.abc import Collection, Sequence
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from classroom import lookups, privacy
from classroom.models import Classroom
from common.refusals import NotOpen
from common.text import say
from designer.models.rounds import Round, Sheet, by_team
from designer.rounds import scoring
from designer.rounds.storing import lock_round, save_round
from designer.rules.sheet import answer
from designer.rules.theories import Theory, rival_theories
from live.writer import writes

# Then the teacher has forgotten it, and the class should not be left without its scores.
LONGEST = timedelta(hours=3)


def show_next(round: Round) -> None:
    """Needs the class locked too, as do the others."""
    step = round.shown + 1
    played = round.sheets.exclude(score=None)
    if step == Round.Shown.RULES and not played.exclude(rule="").exists():
        step += 1
    if step == Round.Shown.MARKS and not played.exists():
        step += 1
    show(round, Round.Shown(min(step, Round.Shown.ALL)))


def show(round: Round, step: Round.Shown) -> None:
    """What has been shown stays so."""
    if not round.is_scored:
        raise NotOpen(say("There is nothing to reveal until the round is closed and scored."))
    if step <= round.shown:
        return
    round.shown = step
    save_round(round)
    if step == Round.Shown.ALL and round.activity:
        scoring.rescore(round.activity)


def unfinished() -> QuerySet[Round]:
    return Round.objects.filter(status=Round.Status.SCORED, shown__lt=Round.Shown.ALL)


def finish(class_id: str, besides: Collection[str] = ()) -> None:
    """The class has moved on. One that is still being scored is shown whole as soon as it is."""
    over = Round.objects.filter(status__in=(Round.Status.CLOSED, Round.Status.SCORED))
    left = over.filter(classroom=class_id, shown__lt=Round.Shown.ALL).exclude(id__in=besides)
    for round_id in left.values_list("id", flat=True):
        if (round := lock_round(round_id)).is_scored:
            show(round, Round.Shown.ALL)
        else:
            round.shown = Round.Shown.ALL
            save_round(round)


def finish_forgotten() -> None:
    forgotten = unfinished().filter(activity__called_at__lt=timezone.now() - LONGEST)
    for class_id in set(forgotten.values_list("classroom", flat=True)):
        _finish_in(class_id)


@writes
def _finish_in(class_id: str) -> None:
    lookups.lock_class(class_id)
    finish(class_id)


class Rivals:
    """The theories of a round's sheets. Too few sheets would be those sheets, for all to see."""

    def __init__(self, round: Round, rows: Collection[Sheet]) -> None:
        counted = (row for row in rows if row.score is not None and not row.voided)
        self.sheets = by_team(sorted(counted, key=lambda row: row.id))
        is_open = round.classroom.shown == Classroom.Shown.EVERYONE
        self.theories: Sequence[Theory] = ()
        if (is_open or len(self.sheets) >= privacy.SMALLEST_CROWD) and not round.pattern_hidden:
            answers = (answer(rows[0].play, round.pattern) for rows in self.sheets)
            self.theories = rival_theories(tuple(answers))

    def holders(self, theory: Theory) -> list[str]:
        """Students' ids."""
        return [row.student_id for place in theory.sheets for row in self.sheets[place]]
