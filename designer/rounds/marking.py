"""The teacher marks written rules. A mark changes no score."""

from collections.abc import Collection

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Value
from django.db.models.functions import Coalesce, NullIf

from classroom import changes
from common.refusals import Invalid, NotOpen
from common.text import say
from designer.models.rounds import Round, Sheet
from designer.rounds.storing import taught_round
from live import pushes
from live.prepared import Prepared
from live.viewers import Viewer
from live.writer import writes

_MARKABLE = Q(score__isnull=False, voided=False) & ~Q(rule="")
_UNMARKED = _MARKABLE & Q(rule_mark="")

_WAITING = Prepared(
    lambda id: (
        Round.objects.filter(
            Exists(Sheet.objects.filter(_UNMARKED, round=OuterRef("id"))),
            classroom=id,
            needs_rule=True,
            activity__voided=False,
            activity__term__ended_at=None,
        )
        .select_related("activity")
        .order_by("opens_at")
    )
)


def written(round: Round) -> QuerySet[Sheet]:
    """The rows that can be marked. The sheet that a class plays together is nobody's."""
    return round.sheets.none() if round.is_together else round.sheets.filter(_MARKABLE)


def waiting(class_id: str) -> list[tuple[Round, int]]:
    """This term's rounds that asked for a rule, oldest first, with how many are still to mark."""
    if not (rounds := _WAITING.all(class_id)):
        return []
    sheets = Count(Coalesce(NullIf("team", Value("")), "student__id"), distinct=True)
    rows = Sheet.objects.filter(_UNMARKED, round__in=rounds).values_list("round")
    left = dict(rows.annotate(sheets=sheets))
    return [(round, left[round.id]) for round in rounds if round.id in left]


def require_markable(round: Round) -> None:
    if not round.is_scored:
        raise NotOpen(say("Rules can be marked once the round is closed and scored."))


@writes
def mark_rules(teacher: Viewer, round_id: str, *, students: Collection[str], mark: str) -> None:
    """One member stands for their team. The empty mark takes a mark back."""
    round = taught_round(teacher, round_id)
    require_markable(round)
    teams = dict(written(round).filter(student__in=students).values_list("student", "team"))
    if teams.keys() != set(students):
        raise Invalid(say("One of those students has no rule to mark in this round."))
    shared = set(teams.values()) - {""}
    rows = round.sheets.filter(Q(student__in=teams) | Q(team__in=shared))
    rows.update(rule_mark=mark, version=F("version") + 1)
    players = [*shared, *rows.values_list("student", flat=True)]
    pushes.progressed("rounds", round.id, players=players, watchers=[])
    # Every home page in the class is fetched again for news, so not at each tap.
    if written(round).filter(rule_mark="").exists():
        changes.class_changed(round.classroom_id)
    else:
        changes.class_changed(round.classroom_id, "news", "records")
