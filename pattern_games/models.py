from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import Activity, Classroom, Student
from common.clock import Clock
from live.models import Identified
from live.prepared import Prepared
from pattern_games.catalogue import GAMES
from pattern_games.engine import AnyRules, Event, Setup

MOST_MISSED = 2


class Strength(models.TextChoices):
    EASY = "easy", _("Easy bot")
    STRONG = "strong", _("Strong bot")


class Match(Identified):
    """Its setup, its log, and the state that they lead to. It has its activity's id."""

    class Status(models.TextChoices):
        PLAYING = "playing"
        PAUSED = "paused"
        FINISHED = "finished"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="matches")
    activity = models.OneToOneField(Activity, models.CASCADE, related_name="match")
    game = models.CharField(max_length=20)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    paired = models.BooleanField(help_text="The teacher set it up.")
    abandoned = models.BooleanField(default=False, help_text="It was ended without a result.")

    stored_setup = models.JSONField()
    stored_state = models.JSONField()
    logged = models.PositiveIntegerField(default=0, help_text="How many events its log holds.")
    version = models.PositiveIntegerField(default=1)
    outdated_at = models.BigIntegerField(default=0, help_text="Moves on older views are stale.")

    # The rules keep time in seconds on the match's own clock, which stands still in a pause.
    clock_zero = models.DateTimeField(default=timezone.now, help_text="Moves on by each pause.")
    paused_at = models.DateTimeField(null=True)
    turn_clock = models.PositiveSmallIntegerField(null=True, help_text="Seconds for a turn.")
    turn_ends = models.FloatField(null=True)

    # Work that is owed, so that the sweep finds it after a restart or a lost task.
    bot_plan = models.JSONField(null=True, help_text="The next move that a bot means to make.")
    think_at = models.DateTimeField(null=True, db_index=True, help_text="Ask the bots again then.")
    wake_at = models.DateTimeField(null=True, db_index=True, help_text="A timer or result is due.")

    rematch_open = models.BooleanField(default=True, help_text="Until the lesson ends.")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [models.Index(fields=["classroom", "status"])]
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.id])

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.game]

    @cached_property
    def setup(self) -> Setup:
        return Setup.from_json(self.stored_setup)

    @cached_property
    def state(self) -> Any:
        return self.rules.state_type.from_json(self.stored_state)

    @cached_property
    def table(self) -> list["Seat"]:
        """The seats in order. Prefetch `seats__student` when reading many matches."""
        if "seats" in getattr(self, "_prefetched_objects_cache", ()):
            return list(self.seats.all())
        return _SEATS.all(self.id)

    @property
    def is_finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def is_suspended(self) -> bool:
        return self.status == self.Status.PAUSED and self.activity.is_suspended

    @property
    def players_may_resume(self) -> bool:
        free_play = self.classroom.free_play and not self.classroom.archived
        return self.is_unattended or (self.is_suspended and not self.paired and free_play)

    @property
    def is_unattended(self) -> bool:
        """The turn clock has been playing for everyone."""
        missed = [seat.missed for seat in self.table if seat.student_id in self.players()]
        return bool(missed) and min(missed) >= MOST_MISSED

    @property
    def counts(self) -> bool:
        return self.activity.counts and not self.activity.voided and not self.abandoned

    @property
    def offers_hints(self) -> bool:
        """Only in a game that has them, and only if it was set up not to count."""
        return self.setup.hints and self.rules.has_hints

    def events(self) -> list[Event]:
        return [Event.from_json(line) for line in self.log.values_list("event", flat=True)]

    def lines(self) -> list[tuple[Event, bool | None]]:
        """Each event, and whether a bot made it."""
        logged = self.log.values_list("event", "by_bot")
        return [(Event.from_json(event), by_bot) for event, by_bot in logged]

    def seat_of(self, student_id: str) -> "Seat | None":
        """None also for someone whose seat a bot has taken over."""
        return next((s for s in self.table if s.student_id == student_id and not s.bot), None)

    def players(self) -> set[str]:
        """The ids of the students for whom it may still wait."""
        seats = [] if self.is_finished else self.table
        return {
            seat.student_id
            for seat in seats
            if seat.student_id and not seat.bot and seat.number not in self.state.resigned
        }

    @property
    def clock(self) -> Clock:
        """It counts up, from a deadline that is the match's start."""
        return Clock(self.clock_zero, self.paused_at)

    @clock.setter
    def clock(self, clock: Clock) -> None:
        self.clock_zero, self.paused_at = clock.deadline or self.clock_zero, clock.paused_at

    def now(self) -> float:
        return -(self.clock.left(timezone.now()) or 0)

    def moment(self, seconds: float) -> datetime:
        return self.clock_zero + timedelta(seconds=seconds)


class Seat(models.Model):
    """A student's, a bot's, or both after a takeover. Neither, once its student is erased."""

    class Ruling(models.TextChoices):
        FORFEIT = "forfeit"
        VOID = "void"

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="match_seats")
    bot = models.CharField(max_length=10, choices=Strength, blank=True)
    ruling = models.CharField(max_length=10, choices=Ruling, blank=True)
    wants_rematch = models.BooleanField(default=False)
    missed = models.PositiveSmallIntegerField(default=0, help_text="Turns running, on the clock.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_to_a_seat"),
            models.UniqueConstraint(fields=["match", "student"], name="one_seat_in_a_match"),
            models.CheckConstraint(condition=Q(ruling="") | ~Q(bot=""), name="ruled_on_takeover"),
        ]

    def __str__(self) -> str:
        return f"{self.match_id} seat {self.number}"


_SEATS = Prepared(lambda id: Seat.objects.filter(match=id).select_related("student"))


class LogLine(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    event = models.JSONField()
    by_bot = models.BooleanField(null=True, help_text="None in lines from before this was kept.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="logged_once")]

    def __str__(self) -> str:
        return f"{self.match_id} event {self.number}"


class Challenge(Identified):
    """A match that a student proposes. It begins when all who were invited have accepted."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="challenges")
    challenger = models.ForeignKey(Student, models.CASCADE, related_name="challenges")
    game = models.CharField(max_length=20)
    stored_terms = models.JSONField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.game} {self.id}"


class Invitation(models.Model):
    """One of a challenge's other seats. A bot has always accepted."""

    class Answer(models.TextChoices):
        ACCEPTED = "accepted"
        DECLINED = "declined"

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="invitations")
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="invitations")
    bot = models.CharField(max_length=10, choices=Strength, blank=True)
    answer = models.CharField(max_length=10, choices=Answer, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.challenge_id} {self.student_id or self.bot}"
