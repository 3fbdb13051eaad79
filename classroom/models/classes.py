from collections.abc import Iterable
from typing import Protocol, TypeVar
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import codes
from common import alphabets
from live.models import Identified

LONGEST_NAME = 60
LARGEST_CLASS = 1000
AGES = range(9, 20)

# A view's version is its class's revision times this, plus its own counters. So erasing rows,
# which lowers those counters, still leaves the version higher.
REVISION = 10**7


class Named(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def namesake(self) -> int: ...


N = TypeVar("N", bound=Named)


class Classroom(Identified):
    class Shown(models.TextChoices):
        EVERYONE = "everyone", _("Everyone’s scores")
        TOP = "top", _("The top few, and one’s own score")
        OWN = "own", _("Only one’s own")

    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    teachers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="classes")
    code = models.CharField(max_length=12, unique=True, default=codes.new_class_code)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    language = models.CharField(_("language"), max_length=10, default="en")
    age = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Of most students.")
    created_at = models.DateTimeField(default=timezone.now)
    archived = models.BooleanField(default=False)
    deleted = models.BooleanField(default=False, help_text="Out of reach, while its rows go.")
    sample = models.BooleanField(default=False, help_text="Made for trying things out.")

    approves_newcomers = models.BooleanField(default=False)
    shown = models.CharField(max_length=10, choices=Shown, default=Shown.TOP)
    aliases = models.BooleanField(default=False)
    designer_points_count = models.BooleanField(default=True)
    paces_reveals = models.BooleanField(default=True)
    free_play = models.BooleanField(
        default=False, help_text="Students may start their own matches."
    )
    wall = models.CharField(max_length=200, blank=True, help_text="The path that projectors show.")

    version = models.BigIntegerField(default=1, help_text="Grows when the class's view changes.")
    revision = models.BigIntegerField(default=1, help_text="Grows when any view in it may have.")
    news = models.BigIntegerField(default=0, help_text="Grows when students' home pages change.")
    records = models.BigIntegerField(default=0, help_text="Grows when results or terms change.")

    def __str__(self) -> str:
        """Only a sample class has no name of its own."""
        return self.name or gettext("Sample class")

    def get_absolute_url(self) -> str:
        return reverse("class", args=[self.id])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)

    def alphabetical(self, name: str) -> tuple[str, str]:
        """A key that sorts names and aliases as the class's language does."""
        return alphabets.place(name, self.language)

    def filed(self, student: Named) -> tuple[tuple[str, str], int, str]:
        """The same for a student. Namesakes are in the order of their numbers."""
        return self.alphabetical(student.name), student.namesake, student.id

    def by_name(self, students: Iterable[N]) -> list[N]:
        return sorted(students, key=self.filed)

    def current_term(self) -> "Term":
        return self.terms.get(ended_at=None)

    def view_version(self, *counters: int) -> int:
        """The version of a view that shows this class's names and the things counted."""
        return self.revision * REVISION + sum(counters)


class Term(Identified):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="terms")
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["started_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["classroom"], condition=Q(ended_at=None), name="one_current_term"
            )
        ]

    def __str__(self) -> str:
        return self.name or gettext("First term")
