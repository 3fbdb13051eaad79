"""A term's play from the database, for the figures."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from classroom.models import Result, Student, Term
from classroom.records.terms import students_of
from common.grids import Grid
from designer.models.rounds import Round, Sheet
from designer.patterns.starters import starter_like
from designer.reports.figures import Go
from designer.retelling import retold_words
from designer.rules.disguise import Disguise
from designer.rules.grid import CELLS, count_empty
from designer.rules.scores import right_and_wrong
from designer.rules.sheet import Play
from live.snapshots import snapshot


@dataclass(frozen=True)
class Explanation:
    """A rule as a student wrote it."""

    round: Round
    day: date
    text: str
    mark: Sheet.Mark | None
    in_team: bool
    disguise: Disguise

    @property
    def title(self) -> str:
        return open_title(self.round)

    @property
    def pattern(self) -> Grid | None:
        """The copy that the words describe."""
        return None if self.round.pattern_hidden else self.disguise.show(self.round.pattern)


@dataclass(frozen=True)
class Record:
    """Oldest first. A warm-up's rule is an explanation too, but only what counts is in `goes`."""

    rounds: Mapping[str, Round]
    goes: list[Go]
    explanations: dict[str, list[Explanation]]  # By student.


def open_title(round: Round) -> str:
    """What anyone in the class may be told."""
    is_hidden = round.words_hidden or round.pattern_hidden
    return "" if is_hidden else retold_words(round.title, round.rule).title


@snapshot()
def read(term: Term, student: Student | None = None) -> Record:
    """Of everyone in the term's records, or of one student. It leaves out what is voided, and a
    round whose reveal has not ended."""
    over = Round.objects.filter(
        activity__term=term, status=Round.Status.SCORED, shown=Round.Shown.ALL
    )
    whose = {"student": student} if student else {"student__in": students_of(term)}
    rounds = {each.id: each for each in over.select_related("activity").order_by("opens_at", "id")}
    shared = Result.objects.filter(activity__term=term, in_team=True, **whose)
    in_teams = set(shared.values_list("activity", "student"))
    sheets = Sheet.objects.filter(
        round__in=over.filter(activity__voided=False), voided=False, score__isnull=False, **whose
    )
    rows = sheets.order_by("round__opens_at", "round").values_list(
        *("round", "student", "score", "gave_up", "questions", "guesses", "predictions"),
        *("rule", "rule_mark", "quarters", "shuffle"),
        named=True,
    )
    zone = term.classroom.zone
    days = {id: round.opens_at.astimezone(zone).date() for id, round in rounds.items()}
    topics = {id: topic_of(round.pattern) for id, round in rounds.items()}
    record = Record(rounds, [], {})
    for row in rows.iterator():
        round, in_team = rounds[row.round], (row.round, row.student) in in_teams
        mark = Sheet.Mark(row.rule_mark) if row.rule_mark else None
        if row.rule:
            disguise = Disguise(row.quarters, row.shuffle)
            written = Explanation(round, days[round.id], row.rule, mark, in_team, disguise)
            record.explanations.setdefault(row.student, []).append(written)
        if round.activity and round.activity.counts:
            play = Play(row.questions, row.guesses)
            right, wrong = (0, 0) if row.gave_up else right_and_wrong(play, round.pattern)
            record.goes.append(
                Go(
                    *(round.id, row.student, days[round.id], topics[round.id], round.par),
                    score=row.score,
                    asked=len(play.asked),
                    right=right,
                    wrong=wrong,
                    tested=CELLS - count_empty(row.predictions),
                    in_team=in_team,
                    sees_it=mark == Sheet.Mark.SEES_IT if mark else None,
                )
            )
    return record


@lru_cache(maxsize=1024)  # A whole class opens its progress pages at once.
def topic_of(pattern: Grid) -> str:
    starter = starter_like(pattern)
    return starter.topic if starter else ""
