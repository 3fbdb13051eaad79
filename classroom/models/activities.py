from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone, translation

from classroom.models.classes import Classroom, Term
from classroom.models.people import Student
from common.text import Text
from live.models import Identified


class Activities(models.QuerySet["Activity"]):
    def homework(self) -> Self:
        """What waits on every student's home page, and calls nobody."""
        return self.filter(whole_class=True, summons=False, parent=None)


class Activity(Identified):
    """A round, game or match, as far as the class needs to know it. It has that object's id."""

    class State(models.TextChoices):
        CURRENT = "current"
        SUSPENDED = "suspended"  # Until its time comes, or until next lesson.
        OVER = "over"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="activities")
    term = models.ForeignKey(Term, models.CASCADE, related_name="activities")
    game = models.CharField(max_length=20, help_text="The slug of a registered game.")
    kind = models.CharField(max_length=20, help_text="Also the URL name of its page.")
    stored_title = models.JSONField(help_text="Untranslated. Holds no secret and nobody's name.")
    state = models.CharField(max_length=10, choices=State, default=State.CURRENT)
    parent = models.ForeignKey("self", models.CASCADE, null=True, related_name="parts")
    whole_class = models.BooleanField(default=True)
    players = models.ManyToManyField(Student, through="Player", related_name="activities")
    summons = models.BooleanField(default=True, help_text="Its players' screens move to it.")
    counts = models.BooleanField(default=True, help_text="False for a warm-up or a friendly match.")
    voided = models.BooleanField(default=False)
    rescore_owed = models.BooleanField(default=False, help_text="A merge changed who played it.")
    started_at = models.DateTimeField(default=timezone.now)
    called_at = models.DateTimeField(default=timezone.now, help_text="It last began or resumed.")
    ended_at = models.DateTimeField(null=True)

    objects = Activities.as_manager()

    class Meta:
        ordering = ["started_at", "id"]
        indexes = [
            models.Index(fields=["classroom", "state"]),
            models.Index(
                fields=["classroom"], condition=models.Q(rescore_owed=True), name="rescore_owed"
            ),
        ]
        verbose_name_plural = "activities"

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse(self.kind, args=[self.id])

    @property
    def is_suspended(self) -> bool:
        return self.state == self.State.SUSPENDED

    @property
    def name(self) -> Text:
        return Text.from_json(self.stored_title)

    @property
    def title(self) -> str:
        return self.name.render(translation)


class Player(models.Model):
    """A student's part in an activity that is not for the whole class."""

    activity = models.ForeignKey(Activity, models.CASCADE)
    student = models.ForeignKey(Student, models.CASCADE)
    called_at = models.DateTimeField(
        null=True, default=timezone.now, help_text="None once it is no longer theirs to play."
    )

    class Meta:
        db_table = "classroom_activity_players"
        unique_together = [("activity", "student")]

    def __str__(self) -> str:
        return f"{self.activity_id} {self.student_id}"


class Result(models.Model):
    """What one student scored in one activity. Every total is a query over these."""

    class Role(models.TextChoices):
        PLAYER = "player"
        DESIGNER = "designer"

    class Outcome(models.TextChoices):
        WON = "won"
        DRAWN = "drawn"
        LOST = "lost"

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="results")
    student = models.ForeignKey(Student, models.CASCADE, related_name="results")
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    score = models.IntegerField()
    asked = models.PositiveSmallIntegerField(null=True, help_text="Cells, in a Designer round.")
    in_team = models.BooleanField(default=False)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    place = models.PositiveSmallIntegerField(null=True, help_text="In a match, from 1.")
    counts = models.BooleanField(
        default=True, help_text="False where the game keeps it off boards."
    )
    voided = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["activity", "student", "role"], name="scored_once")
        ]

    def __str__(self) -> str:
        return f"{self.student_id} {self.score:+}"


class ErasedOpponent(models.Model):
    """The place and skill of an opponent who has been erased. Nothing says who it was."""

    activity = models.ForeignKey(Activity, models.CASCADE, related_name="erased_opponents")
    place = models.PositiveSmallIntegerField()
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        db_table = "classroom_standin"

    def __str__(self) -> str:
        return f"{self.activity_id} place {self.place}"
