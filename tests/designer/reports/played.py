"""Rounds played through the routes, with a note of what each student did."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from designer.models.rounds import Round
from tests.cast import STRIPES, settle

CELLS = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]
MONDAY = datetime(2026, 3, 2, 9, tzinfo=UTC)


@dataclass(frozen=True)
class Did:
    """They ask for the first cells, predicting some, and get the last ones wrong."""

    asked: int
    wrong: int = 0
    tested: int = 0
    rule: str = ""

    @property
    def right(self):
        return 36 - self.asked - self.wrong

    @property
    def score(self):
        return self.right - self.wrong


def play(klass, deeds, *, grid=STRIPES, day=None, par=None, **options):
    """Answers with the round, as a query."""
    path, marks = klass.start_round(list(grid), **options), "".join(grid)
    for student, did in deeds.items():
        predictions = dict.fromkeys(CELLS[: did.tested], "A")
        student.post(f"{path}/ask", cells=CELLS[: did.asked], predictions=predictions)
        spoilt = "".join("B" if mark == "A" else "A" for mark in marks[36 - did.wrong :])
        guesses = marks[: 36 - did.wrong] + spoilt
        rows = [guesses[start : start + 6] for start in range(0, 36, 6)]
        student.post(f"{path}/hand-in", grid=rows, rule=did.rule)
    klass.teacher.post(f"{path}/close")
    settle()
    round = Round.objects.filter(id=path.removeprefix("rounds/"))
    round.update(par=par)
    if day is not None:
        round.update(opens_at=MONDAY + timedelta(days=day, minutes=klass.row.rounds.count()))
    return round
