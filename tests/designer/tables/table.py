"""A game played through its routes."""

from datetime import timedelta

from django.utils import timezone

from tests.cast import STRIPES, settle

CELLS = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]


class Table:
    def __init__(self, klass, players=None, **options):
        self.teacher, self.players = klass.teacher, players or klass.students
        ids = [player.id for player in self.players]
        self.id = self.teacher.post(f"classes/{klass.id}/games", players=ids, **options)["id"]
        self.path = f"games/{self.id}"

    @property
    def view(self):
        return self.teacher.get(self.path)

    @property
    def round(self):
        return f"rounds/{self.view['round']}"

    @property
    def totals(self):
        return {row["name"]: row["total"] for row in self.view["totals"]}

    def control(self, action, status=200, **body):
        return self.teacher.post(f"{self.path}/{action}", status, **body)

    def design(self, *players, **words):
        for player in players or self.players:
            player.post(f"{self.path}/design", grid=STRIPES, **words)
        return self

    def play(self, scores):
        """Each player scores just that, from −36 to 36, or gives up for None."""
        round = self.round
        for player, score in scores.items():
            if score is None:
                player.post(f"{round}/give-up")
                continue
            wrong = [row.translate(str.maketrans("ABCD", "BCDA")) for row in STRIPES]
            player.post(f"{round}/ask", cells=CELLS[abs(score) :])
            player.post(f"{round}/hand-in", grid=STRIPES if score > 0 else wrong)
        settle()
        return round

    def next(self, player=None):
        return (player or self.teacher).post(f"{self.path}/next", after=self.view["round"])


def wind_on(monkeypatch, seconds):
    later = timezone.now() + timedelta(seconds=seconds)
    monkeypatch.setattr(timezone, "now", lambda: later)
