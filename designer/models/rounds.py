"""A round and its sheets. Every change to a sheet is made holding its round's lock."""

from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from classroom.models import Activity, Classroom, Student
from common.clock import Clock
from designer.models.fields import GridField, QuestionsField
from designer.patterns.pattern import LONGEST_TITLE
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET
from designer.rules.disguise import Disguise
from designer.rules.grid import BLANK, SYMBOLS
from designer.rules.sheet import Play
from live.models import Identified


class Round(Identified):
    class Mode(models.TextChoices):
        CLASS = "class"
        HOMEWORK = "homework"
        TABLE = "table"
        PRACTICE = "practice"

    class Status(models.TextChoices):
        SCHEDULED = "scheduled"
        OPEN = "open"
        PAUSED = "paused"
        CLOSED = "closed"
        SCORED = "scored"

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
    disguised = models.BooleanField(default=False)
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
        indexes = [models.Index(fields=["status", "par"])]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.id])

    @property
    def is_whole_class(self) -> bool:
        return self.mode in (self.Mode.CLASS, self.Mode.HOMEWORK)

    @property
    def is_running(self) -> bool:
        return self.status in self.RUNNING

    @property
    def is_scored(self) -> bool:
        return self.status == self.Status.SCORED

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


class Sheet(models.Model):
    """Stored as the Designer drew the pattern, whatever the disguise of the player's copy. Only
    the rule is stored as it was typed."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="sheets")
    student = models.ForeignKey(Student, models.CASCADE, related_name="sheets")
    version = models.BigIntegerField(default=0)

    questions = QuestionsField(default=tuple)
    guesses = GridField(default=BLANK)
    rule = models.TextField(blank=True)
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

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "student"], name="one_sheet_each")]

    def __str__(self) -> str:
        return f"{self.round_id} {self.student_id}"

    @property
    def play(self) -> Play:
        return Play(self.questions, self.guesses)

    @play.setter
    def play(self, play: Play) -> None:
        self.questions, self.guesses = play.questions, play.guesses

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
