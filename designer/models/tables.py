"""A game at one table, and its seats. A seat is changed only holding its game's lock."""

from django.db import models
from django.urls import reverse

from classroom.models import Activity, Classroom, Student
from common.clock import Clock
from designer.models.fields import GridField
from designer.patterns.pattern import LONGEST_TITLE, Design
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET
from live.models import Identified


class TableGame(Identified):
    class Status(models.TextChoices):
        DESIGNING = "designing"
        PLAYING = "playing"
        FINISHED = "finished"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="tables")
    activity = models.OneToOneField(Activity, models.CASCADE, related_name="table")
    number = models.PositiveSmallIntegerField(default=0, help_text="The table's, in the room.")
    alone = models.BooleanField(default=False, help_text="A student's own game against bots.")
    status = models.CharField(
        max_length=10, choices=Status, default=Status.DESIGNING, db_index=True
    )
    version = models.BigIntegerField(default=1)

    symbols = models.PositiveSmallIntegerField()
    symbol_set = models.CharField(max_length=10, default=DEFAULT_SYMBOL_SET)
    blanks = models.BooleanField(default=False)
    give_up = models.BooleanField(default=False)
    approval = models.BooleanField(default=False, help_text="The teacher sees each design first.")
    design_seconds = models.PositiveIntegerField(null=True)
    round_seconds = models.PositiveIntegerField(null=True)
    results_seconds = models.PositiveIntegerField(null=True)
    designers_count = models.BooleanField(default=True)

    # For designing and for looking at results. A round has its own.
    deadline = models.DateTimeField(null=True, db_index=True)
    seconds = models.PositiveIntegerField(null=True, help_text="That timer, as it was set.")
    out_of_time = models.BooleanField(default=False, help_text="Late designs are not waited for.")
    paused_at = models.DateTimeField(null=True)
    goes_on_at = models.DateTimeField(null=True, help_text="Without those who are not connected.")

    bots_due = models.DateTimeField(null=True, db_index=True)

    class Meta:
        db_table = "designer_game"

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("game", args=[self.id])

    @property
    def is_designing(self) -> bool:
        return self.status == self.Status.DESIGNING

    @property
    def is_finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def is_suspended(self) -> bool:
        return self.activity.is_suspended

    @property
    def clock(self) -> Clock:
        return Clock(self.deadline, self.paused_at, self.seconds)

    @clock.setter
    def clock(self, clock: Clock) -> None:
        self.deadline, self.paused_at, self.seconds = clock.deadline, clock.paused_at, clock.seconds


class Seat(models.Model):
    """Seats take their turns as Designer in the order in which they were made."""

    class Turn(models.TextChoices):
        DESIGNING = "designing"
        RETURNED = "returned"  # The teacher wants another pattern.
        CHECKING = "checking"  # Waiting for the teacher's approval.
        READY = "ready"
        TAKEN = "taken"
        SKIPPED = "skipped"

    game = models.ForeignKey(TableGame, models.CASCADE, related_name="seats")
    student = models.ForeignKey(Student, models.CASCADE, related_name="table_seats")
    left = models.BooleanField(default=False)
    turn = models.CharField(max_length=10, choices=Turn, default=Turn.DESIGNING)

    pattern = GridField(null=True)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    rule = models.TextField(blank=True)
    formula = models.TextField(blank=True)
    words_hidden = models.BooleanField(default=False)
    sent_back = models.BooleanField(default=False, help_text="This pattern, as unkind.")
    needs_approval = models.BooleanField(default=False, help_text="Since something was unkind.")
    attempt = models.PositiveIntegerField(default=0, help_text="So that what was seen is approved.")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["game", "student"], name="one_seat_each")]

    def __str__(self) -> str:
        return f"{self.game_id} {self.student_id}"

    @property
    def owes_design(self) -> bool:
        return self.turn in (self.Turn.DESIGNING, self.Turn.RETURNED)

    @property
    def has_design_waiting(self) -> bool:
        return self.turn in (self.Turn.CHECKING, self.Turn.READY)

    @property
    def has_turn_to_come(self) -> bool:
        return self.owes_design or self.has_design_waiting

    @property
    def design(self) -> Design | None:
        if self.pattern is None:
            return None
        symbols, drawn_as = self.game.symbols, self.game.symbol_set
        return Design(self.pattern, symbols, drawn_as, self.title, self.rule, self.formula)

    def send_back(self) -> None:
        """The teacher sees whatever takes its place, and every change after that."""
        self.sent_back = self.needs_approval = True
        if self.has_design_waiting:
            self.turn = self.Turn.RETURNED

    def take_design(self, design: Design) -> None:
        if self.words_hidden and (design.title, design.rule) != (self.title, self.rule):
            self.words_hidden, self.needs_approval = False, True
        self.pattern, self.formula = design.grid, design.formula
        self.title, self.rule = design.title, design.rule
        checked = (self.game.approval or self.needs_approval) and not self.student.is_bot
        self.turn = self.Turn.CHECKING if checked else self.Turn.READY
        self.sent_back = False
        self.attempt += 1

    def design_clock(self, game: TableGame) -> Clock:
        return game.clock.longer(game.clock.extra_seconds(self.student.extra_time))
