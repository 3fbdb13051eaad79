"""A round and its sheets. Every change to a sheet is made holding its round's lock."""

from collections.abc import Iterable
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import Activity, Classroom, Student
from common.clock import Clock
from designer.models.fields import CellsField, GridField, QuestionsField, TimesField
from designer.patterns.pattern import LONGEST_TITLE
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET
from designer.rules.awards import Award, awards
from designer.rules.disguise import Disguise
from designer.rules.grid import BLANK, SYMBOLS
from designer.rules.sheet import Play
from live.models import Identified


class Noted(models.Model):
    """The teacher's latest sentence to a round's players, or to those of one sheet."""

    note = models.TextField(blank=True)
    noted_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True


class Round(Identified, Noted):
    class Mode(models.TextChoices):
        CLASS = "class"
        HOMEWORK = "homework"
        TABLE = "table"
        PRACTICE = "practice"
        TOGETHER = "together"

    class Status(models.TextChoices):
        SCHEDULED = "scheduled"
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"
        SCORED = "scored"

    class Shown(models.IntegerChoices):
        """The steps of a reveal."""

        THEORIES = 1
        RULES = 2
        PATTERN = 3
        MARKS = 4
        ALL = 5

    RUNNING = (Status.OPEN, Status.PAUSED)

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="rounds")
    activity = models.OneToOneField(Activity, models.CASCADE, null=True, related_name="round")
    game = models.ForeignKey("designer.TableGame", models.CASCADE, null=True, related_name="rounds")
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.CLASS)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    version = models.BigIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)

    # A copy, so that editing or deleting a library pattern never changes a played round.
    pattern = GridField()
    symbols = models.PositiveSmallIntegerField()
    symbol_set = models.CharField(max_length=10, default=DEFAULT_SYMBOL_SET)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    rule = models.TextField(blank=True)
    designer = models.ForeignKey(
        Student, models.SET_NULL, null=True, related_name="rounds_designed"
    )
    pattern_hidden = models.BooleanField(default=False, help_text="By the teacher, as unkind.")
    words_hidden = models.BooleanField(default=False, help_text="The title and the rule, likewise.")

    blanks = models.BooleanField(default=False)
    give_up = models.BooleanField(default=False)
    needs_rule = models.BooleanField(default=False, help_text="Players must write their rule.")
    disguised = models.BooleanField(default=False)
    given = CellsField(default=tuple)
    in_teams = models.BooleanField(default=False, help_text="It follows the class's own teams.")
    shown = models.PositiveSmallIntegerField(
        choices=Shown, default=Shown.ALL, help_text="How far its reveal has got, once it is scored."
    )
    opens_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True)
    clock_stopped_at = models.DateTimeField(null=True)
    seconds = models.PositiveIntegerField(null=True, help_text="A lesson's timer, as it was set.")
    overtime = models.PositiveSmallIntegerField(
        default=0, help_text="How many sheets with extra time it waits for, past its deadline."
    )

    designer_score = models.IntegerField(null=True)
    designer_counts = models.BooleanField(default=True)
    par = models.IntegerField(null=True, help_text="The solver's score, once it has played.")

    class Meta:
        indexes = [models.Index(fields=["status", "par"]), models.Index(fields=["shown"])]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.id])

    @property
    def is_whole_class(self) -> bool:
        """Whether every student may have a sheet."""
        return self.mode in (self.Mode.CLASS, self.Mode.HOMEWORK)

    @property
    def is_together(self) -> bool:
        return self.mode == self.Mode.TOGETHER

    @property
    def is_lesson(self) -> bool:
        """Whether the whole room plays it at once."""
        return self.mode in (self.Mode.CLASS, self.Mode.TOGETHER)

    @property
    def is_running(self) -> bool:
        return self.status in self.RUNNING

    @property
    def is_scored(self) -> bool:
        return self.status == self.Status.SCORED

    @property
    def is_revealing(self) -> bool:
        return self.is_scored and self.shown < self.Shown.ALL

    def has_shown(self, step: Shown) -> bool:
        return self.is_scored and self.shown >= step

    @property
    def is_paused(self) -> bool:
        return self.status == self.Status.PAUSED

    @property
    def clock(self) -> Clock:
        return Clock(self.deadline, self.clock_stopped_at, self.seconds)

    @clock.setter
    def clock(self, clock: Clock) -> None:
        self.deadline, self.clock_stopped_at = clock.deadline, clock.paused_at
        self.seconds = clock.seconds


def never_painted() -> dict[str, int]:
    return {"version": 1}


class Sheet(Noted):
    """Stored as the Designer drew the pattern, whatever the disguise of the player's copy. Only
    the rule is stored as it was typed.

    Each member of a team has a row, and a change is written to them all. So voiding, merging,
    erasing and replays need know nothing of teams.
    """

    class Mark(models.TextChoices):
        """The teacher's, for a written rule."""

        SEES_IT = "sees_it", _("Sees it")
        PARTLY = "partly", _("Partly")
        NOT_YET = "not_yet", _("Not yet")

    SHARED = (
        *("version", "questions", "guesses", "predictions", "asked_at", "changed_mind", "rule"),
        *("drafted_in", "painted_at", "handed_in", "gave_up"),
    )

    round = models.ForeignKey(Round, models.CASCADE, related_name="sheets")
    student = models.ForeignKey(Student, models.CASCADE, related_name="sheets")
    team = models.CharField(max_length=20, blank=True, help_text="An id that its rows share.")
    version = models.BigIntegerField(default=0)

    given = CellsField(default=tuple, help_text="The round's, so that the row is a whole play.")
    questions = QuestionsField(default=tuple)
    guesses = GridField(default=BLANK)
    predictions = GridField(default=BLANK)
    asked_at = TimesField(default=tuple, help_text="The earliest questions may have no time.")
    changed_mind = models.BooleanField(default=False)
    rule = models.TextField(blank=True)
    rule_mark = models.CharField(max_length=10, choices=Mark, blank=True)
    drafted_in = models.BigIntegerField(default=0, help_text="The view version of the last draft.")
    painted_at = models.JSONField(
        default=never_painted, help_text="When each cell, and the rule, was last changed, in ms."
    )
    handed_in = models.BooleanField(default=False)
    gave_up = models.BooleanField(default=False)

    quarters = models.PositiveSmallIntegerField(default=0)
    shuffle = models.CharField(max_length=len(SYMBOLS), default=SYMBOLS)
    extra_seconds = models.PositiveIntegerField(default=0)

    score = models.IntegerField(null=True, help_text="None until scored, and for the absent.")
    voided = models.BooleanField(default=False)
    best_before = models.IntegerField(null=True, help_text="The student's, when this was scored.")
    usual_before = models.IntegerField(null=True, help_text="Their average, likewise.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "student"], name="one_sheet_each")]

    def __str__(self) -> str:
        return f"{self.round_id} {self.student_id}"

    @property
    def play(self) -> Play:
        return Play(self.questions, self.guesses, self.predictions, self.given)

    @play.setter
    def play(self, play: Play) -> None:
        self.questions, self.guesses = play.questions, play.guesses
        self.predictions = play.predictions

    @property
    def question_times(self) -> tuple[int | None, ...]:
        """One for each question, in milliseconds since 1970."""
        return (*[None] * (len(self.questions) - len(self.asked_at)), *self.asked_at)

    def awards(self, par: int | None) -> list[Award]:
        if self.score is None or self.voided:
            return []
        best, changed = self.best_before, self.changed_mind
        return awards(self.play, self.score, par=par, best_before=best, changed_mind=changed)

    @property
    def disguise(self) -> Disguise:
        return Disguise(self.quarters, self.shuffle)

    @property
    def rule_as_drawn(self) -> str:
        """The player's rule in the Designer's symbols, to stand beside the Designer's pattern."""
        return self.disguise.undo_rule(self.rule)

    @property
    def was_played(self) -> bool:
        return self.gave_up or not self.play.is_untouched

    @property
    def clock(self) -> Clock:
        return self.round.clock.longer(self.extra_seconds)


def by_team(rows: Iterable[Sheet]) -> list[list[Sheet]]:
    """The rows of each sheet, in the order of their first. Whoever plays alone has one."""
    sheets: dict[str, list[Sheet]] = {}
    for row in rows:
        sheets.setdefault(row.team or row.student_id, []).append(row)
    return list(sheets.values())


def in_teams(rows: Iterable[Sheet]) -> set[str]:
    """The ids of the students who share a sheet."""
    return {row.student_id for team in by_team(rows) if team[1:] for row in team}


class ErasedScore(models.Model):
    """All that stays of an erased student's sheet, so that scoring the round again after a void
    or a merge gives its Designer what they had."""

    # Not counted up, which would tell which scores were one student's.
    id = models.UUIDField(primary_key=True, default=uuid4)
    round = models.ForeignKey(Round, models.CASCADE, related_name="erased_scores")
    score = models.IntegerField()
    gave_up = models.BooleanField()

    def __str__(self) -> str:
        return f"{self.round_id} {self.score:+}"
