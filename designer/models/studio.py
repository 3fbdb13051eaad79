"""People's own patterns."""

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from classroom.models import Student, Teacher
from designer.models.fields import GridField
from designer.patterns.pattern import LONGEST_TITLE, Design
from designer.patterns.symbol_sets import DEFAULT_SYMBOL_SET
from live.models import Identified


class StoredDesign(Identified):
    grid = GridField()
    symbols = models.PositiveSmallIntegerField()
    symbol_set = models.CharField(max_length=10, default=DEFAULT_SYMBOL_SET)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    rule = models.TextField(blank=True)
    formula = models.TextField(blank=True)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id

    @property
    def design(self) -> Design:
        return Design(self.grid, self.symbols, self.symbol_set, self.title, self.rule, self.formula)


class SavedPattern(StoredDesign):
    """In one person's library, which nobody else sees."""

    teacher = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="patterns")
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="patterns")

    class Meta:
        ordering = ["-saved_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=Q(teacher=None) ^ Q(student=None), name="pattern_is_one_persons"
            )
        ]

    def get_absolute_url(self) -> str:
        return reverse("pattern", args=[self.id])


class Submission(StoredDesign):
    """A copy that a student sent to the teacher. It never changes: sending another makes a new
    row, so the teacher starts exactly the pattern that they looked at."""

    student = models.OneToOneField(Student, models.CASCADE, related_name="submission")
    declined = models.BooleanField(default=False)

    class Meta:
        ordering = ["saved_at", "id"]
