from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import aliases, codes
from classroom.models.classes import LONGEST_NAME, Classroom
from live.models import Identified
from live.viewers import Role, Viewer


class Reader(models.Model):
    """Whoever has a screen of their own."""

    language = models.CharField(max_length=10, blank=True, help_text="Empty follows the class.")

    class Meta:
        abstract = True


class Teacher(Identified, Reader, AbstractBaseUser):
    username = models.CharField(_("username"), max_length=150, unique=True)
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    is_owner = models.BooleanField(default=False, help_text="Looks after the other teachers.")

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()
    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    def as_viewer(self, sign_in: str | None = None) -> Viewer:
        return Viewer(self.id, Role.TEACHER, self.name, None, self.language or None, sign_in)


def numbered(name: str, namesake: int) -> str:
    return f"{name} ({namesake})" if namesake > 1 else name


class Team(Identified, Reader):
    """Students who share a sheet. A class tablet is a team too, of whoever sits at it."""

    LARGEST = 6

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="teams")
    number = models.PositiveSmallIntegerField()
    tablet_until = models.DateTimeField(null=True, help_text="When its device is signed out.")
    waiting = models.BooleanField(default=False, help_text="The teacher has yet to let it in.")

    class Meta:
        ordering = ["number"]

    def __str__(self) -> str:
        name = gettext("Tablet %(number)s") if self.is_tablet else gettext("Team %(number)s")
        return name % {"number": self.number}

    @property
    def is_tablet(self) -> bool:
        return self.tablet_until is not None

    def as_viewer(self, sign_in: str) -> Viewer:
        role = Role.NEW_TABLET if self.waiting else Role.TABLET
        language, zone = self.language or self.classroom.language, self.classroom.time_zone
        with translation.override(language):
            return Viewer(self.id, role, str(self), self.classroom_id, language, sign_in, zone)


class Students(models.QuerySet["Student"]):
    def admitted(self) -> Self:
        return self.filter(status=Student.Status.ADMITTED)

    def waiting(self) -> Self:
        return self.filter(status=Student.Status.WAITING)

    def enrolled(self) -> Self:
        """Everyone who has, or once had, a place in the class."""
        return self.filter(status__in=(Student.Status.ADMITTED, Student.Status.REMOVED))


class Student(Identified, Reader):
    """A seat in one class. Students have no account."""

    class Status(models.TextChoices):
        ADMITTED = "admitted"
        WAITING = "waiting"
        REMOVED = "removed"  # Cannot sign in. Their results stay until they are erased.
        BOT = "bot"

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="students")
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    namesake = models.PositiveSmallIntegerField(
        default=0, help_text="Which of those with this name, from 1. See `classroom.namesakes`."
    )
    alias = models.CharField(max_length=LONGEST_NAME, help_text="In English.")
    status = models.CharField(max_length=10, choices=Status, default=Status.ADMITTED)
    hidden = models.BooleanField(default=False, help_text="Others see the alias, not the name.")
    # Not hashed, because the teacher reads it out to a student who lost it.
    code = models.CharField(max_length=12, unique=True, default=codes.new_personal_code)
    joined_at = models.DateTimeField(default=timezone.now)
    removed_at = models.DateTimeField(null=True, help_text="Earlier terms keep them.")
    arrived = models.BooleanField(default=False, help_text="Someone has signed in to the seat.")
    bot_strength = models.CharField(max_length=10, blank=True)
    extra_time = models.PositiveSmallIntegerField(default=0, help_text="Per cent, on every timer.")
    team = models.ForeignKey(Team, models.SET_NULL, null=True, related_name="members")

    # What a roster said, so that a gradebook can match the student again.
    listed = models.BooleanField(default=False)
    gradebook_id = models.CharField(max_length=254, blank=True, help_text="Canvas's own id.")
    sis_id = models.CharField(max_length=254, blank=True)
    login = models.CharField(max_length=254, blank=True)
    email = models.CharField(max_length=254, blank=True)
    section = models.CharField(max_length=254, blank=True)

    objects = Students.as_manager()

    class Meta:
        ordering = ["name", "joined_at", "id"]

    def __str__(self) -> str:
        return self.display_name

    @property
    def display_name(self) -> str:
        """Unique within the class."""
        return numbered(self.name, self.namesake)

    @property
    def display_alias(self) -> str:
        return aliases.translated(self.alias)

    @property
    def reads(self) -> str:
        """Their own language, or else the class's."""
        return self.language or self.classroom.language

    @property
    def is_bot(self) -> bool:
        return self.status == self.Status.BOT

    @property
    def is_removed(self) -> bool:
        return self.status == self.Status.REMOVED

    @property
    def spaced_code(self) -> str:
        return codes.spaced(self.code)

    def as_viewer(self, sign_in: str | None = None) -> Viewer:
        role = Role.NEWCOMER if self.status == self.Status.WAITING else Role.STUDENT
        language, zone = self.reads, self.classroom.time_zone
        return Viewer(self.id, role, self.display_name, self.classroom_id, language, sign_in, zone)


class SignIn(Identified):
    """One browser or one program that is let in as someone. Deleting the row ends it."""

    class Kind(models.TextChoices):
        SHARED_DEVICE = "shared"
        OWN_DEVICE = "own"
        TOKEN = "token"

    kind = models.CharField(max_length=10, choices=Kind)
    teacher = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="sign_ins")
    student = models.ForeignKey(Student, models.CASCADE, null=True, related_name="sign_ins")
    label = models.CharField(max_length=LONGEST_NAME, blank=True)
    token_hash = models.CharField(max_length=64, blank=True, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(teacher=None) ^ Q(student=None), name="sign_in_is_one_persons"
            )
        ]

    def __str__(self) -> str:
        return self.label or self.kind


class Link(Identified):
    """A secret address that makes a teacher or lets one in."""

    class Purpose(models.TextChoices):
        FIRST_TEACHER = "first"
        INVITATION = "invitation"
        PASSWORD = "password"
        DEMO = "demo"

    purpose = models.CharField(max_length=10, choices=Purpose)
    secret_hash = models.CharField(max_length=64, unique=True)
    teacher = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="links")
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, related_name="links")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.purpose
