"""Teachers' plans, the lessons that classes have of them, and exit questions."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from classroom.models import Activity, Classroom, Student, Teacher
from live.models import Identified


class SavedPlan(Identified):
    """In one teacher's library, which nobody else sees."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="plans")
    document = models.JSONField(help_text="As in a plan file, with its version.")
    version = models.BigIntegerField(default=1)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-saved_at", "id"]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        return reverse("plan", args=[self.id])


class Lesson(Identified):
    """A plan that a class is to have, and its place in it. Changed under the class's lock."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="lessons")
    source = models.CharField(
        max_length=60, help_text="A shipped plan's slug, or a saved one's id."
    )
    document = models.JSONField(help_text="A copy, so that no edit moves a class's place.")
    version = models.BigIntegerField(default=1)
    added_at = models.DateTimeField(default=timezone.now)
    began_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    step = models.PositiveSmallIntegerField(null=True, help_text="The one under way, from 0.")
    step_began_at = models.DateTimeField(null=True)
    activity = models.ForeignKey(Activity, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["added_at", "id"]

    def __str__(self) -> str:
        return self.id

    def get_absolute_url(self) -> str:
        """It differs at each step, since the page follows that step's round."""
        return reverse("lesson", args=[self.id], query={"at": self.version})


class ExitQuestion(models.Model):
    activity = models.OneToOneField(
        Activity, models.CASCADE, primary_key=True, related_name="exit_question"
    )
    text = models.TextField()

    def __str__(self) -> str:
        return self.activity_id


class ExitAnswer(models.Model):
    question = models.ForeignKey(ExitQuestion, models.CASCADE, related_name="answers")
    student = models.ForeignKey(Student, models.CASCADE, related_name="exit_answers")
    text = models.TextField()
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["question", "student"], name="one_answer_each")
        ]

    def __str__(self) -> str:
        return f"{self.question_id} {self.student_id}"
