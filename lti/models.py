from typing import Any, Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from classroom.models import Classroom, Student, Teacher, Term
from classroom.models.classes import LONGEST_NAME
from classroom.models.people import Students
from common.text import Text
from live.models import Identified
from lti.claims import LONGEST_ID
from lti.origins import LONGEST_ADDRESS, origin_of

LONGEST_TITLE = 120
PROBLEM_FORMAT = 1


class Key(models.Model):
    """The site's one signing key. In the database, every process and every backup has it."""

    private = models.TextField(help_text="PEM.")

    def __str__(self) -> str:
        return "key"


class Invitation(Identified):
    """A secret address at which one platform may register itself."""

    secret_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.id


class Platform(Identified):
    """One registration. Every school that Instructure hosts has the same issuer."""

    name = models.CharField(max_length=LONGEST_NAME)
    issuer = models.CharField(max_length=LONGEST_ID)
    client_id = models.CharField(max_length=LONGEST_ID)
    auth_url = models.CharField(max_length=LONGEST_ADDRESS)
    token_url = models.CharField(max_length=LONGEST_ADDRESS)
    jwks_url = models.CharField(max_length=LONGEST_ADDRESS)
    audience = models.CharField(
        max_length=LONGEST_ADDRESS, blank=True, help_text="Of token requests, if not `token_url`."
    )
    added_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["added_at", "id"]
        constraints = [
            models.UniqueConstraint(fields=["issuer", "client_id"], name="registered_once")
        ]

    def __str__(self) -> str:
        return self.name

    def allowed(self, kind: "Permit.Kind") -> list[str]:
        return list(self.permits.filter(kind=kind, given=True).values_list("value", flat=True))

    def origins(self) -> set[str]:
        """All that the site may contact for it."""
        own = (self.issuer, self.auth_url, self.token_url, self.jwks_url)
        return {*map(origin_of, own), *self.allowed(Permit.Kind.HOST)}


class Permit(Identified):
    """A deployment that may launch, or a further host that may be contacted. One that is not
    `given` was named in a signed launch, and waits for the owner."""

    class Kind(models.TextChoices):
        DEPLOYMENT = "deployment"
        HOST = "host"

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="permits")
    kind = models.CharField(max_length=10, choices=Kind)
    value = models.CharField(max_length=LONGEST_ID)
    given = models.BooleanField(default=True)
    course_title = models.CharField(
        max_length=LONGEST_TITLE, blank=True, help_text="Of the launch that named it."
    )

    class Meta:
        ordering = ["kind", "value"]
        constraints = [
            models.UniqueConstraint(fields=["platform", "kind", "value"], name="permitted_once")
        ]

    def __str__(self) -> str:
        return self.value


class People(models.QuerySet[Any]):
    def vouched_for_by(self, platform: Platform) -> Self:
        """A person is their issuer and subject. But any Canvas can call itself by Instructure's
        issuer, so two registrations share their people only if they also share their keys."""
        return self.filter(platform__issuer=platform.issuer, platform__jwks_url=platform.jwks_url)


class Learners(People):
    def graded(self) -> Self:
        """A platform refuses a grade for someone who has left, and a removed student has none."""
        return self.filter(left=False, student__status=Student.Status.ADMITTED)

    def seats(self) -> models.QuerySet[Any, str]:
        return self.values_list("student", flat=True)


class Person(Identified):
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="%(class)ss")
    subject = models.CharField(max_length=LONGEST_ID, db_index=True)

    class Meta:
        abstract = True


class Instructor(Person):
    teacher = models.ForeignKey(Teacher, models.CASCADE, related_name="instructors")
    locked = models.BooleanField(default=False, help_text="Until the teacher has a password.")

    objects = People.as_manager()

    def __str__(self) -> str:
        return self.subject


class Learner(Person):
    """A person's seat in one class."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="learners")
    name = models.CharField(max_length=LONGEST_NAME, blank=True, help_text="The platform's own.")
    left = models.BooleanField(default=False, help_text="The course's list no longer has them.")

    objects = Learners.as_manager()

    def __str__(self) -> str:
        return self.subject


class Troubled(models.Model):
    """What may have to say why the platform did not take it."""

    stored_problem = models.JSONField(null=True)

    class Meta:
        abstract = True

    @property
    def problem(self) -> Text | None:
        return Text.from_json(self.stored_problem) if self.stored_problem else None

    @staticmethod
    def stored(problem: Text) -> dict[str, Any]:
        return {"version": PROBLEM_FORMAT, **problem.to_json()}


class Course(Identified, Troubled):
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="courses")
    deployment = models.CharField(max_length=LONGEST_ID, blank=True, help_text="Empty for Canvas.")
    context = models.CharField(max_length=LONGEST_ID, help_text="The platform's id for it.")
    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="course")

    # As the latest launch said.
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    is_canvas = models.BooleanField(default=False)
    members_url = models.CharField(max_length=LONGEST_ADDRESS, blank=True)
    columns_url = models.CharField(max_length=LONGEST_ADDRESS, blank=True)
    scopes = models.TextField(blank=True, help_text="For grades, with spaces between.")

    homework_policy = models.JSONField(null=True, help_text="See `lti.grades.policies`.")
    sends_homework_since = models.DateTimeField(null=True)

    changes = models.BigIntegerField(default=0, help_text="Grows when its columns or people do.")
    graded = models.BigIntegerField(default=0, help_text="The counters that its scores reflect.")
    busy_until = models.DateTimeField(null=True, help_text="A worker is sending its scores.")
    tries = models.PositiveSmallIntegerField(default=0, help_text="That failed, one after another.")
    retry_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["platform", "deployment", "context"], name="tied_once")
        ]

    def __str__(self) -> str:
        return self.title or str(self.platform)

    def get_absolute_url(self) -> str:
        return reverse("course", args=[self.classroom_id])

    def learners(self) -> Learners:
        known = Learner.objects.vouched_for_by(self.platform)
        return known.filter(student__classroom=self.classroom_id)

    def untied_seats(self) -> Students:
        """Those that nobody opens from the course."""
        seats = Student.objects.enrolled().filter(classroom=self.classroom_id)
        return seats.exclude(id__in=self.learners().seats())

    def note_change(self) -> None:
        Course.objects.filter(id=self.id).update(changes=models.F("changes") + 1)


class Columns(models.QuerySet["Column"]):
    def asked_for(self) -> Self:
        """Those that the teacher has had sent."""
        return self.exclude(asked_at=None)


class Column(Identified):
    """In the course's gradebook. Until the teacher sends it, only its address may be known."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="columns")
    key = models.CharField(max_length=100, help_text="Its resource id. A homework's is its own id.")
    url = models.CharField(max_length=LONGEST_ADDRESS, blank=True)
    lost = models.BooleanField(default=False, help_text="Only the teacher has it made again.")

    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    term = models.ForeignKey(Term, models.CASCADE, null=True, related_name="+")
    game = models.CharField(max_length=20, blank=True)
    recipe = models.JSONField(null=True, help_text="See `lti.grades.policies`.")
    asked_at = models.DateTimeField(null=True)

    objects = Columns.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "key"], name="one_column_each")]

    def __str__(self) -> str:
        return self.title


class Scores(models.QuerySet["Score"]):
    def current(self) -> Self:
        return self.filter(
            models.Exists(Learner.objects.graded().filter(id=models.OuterRef("learner")))
        )

    def to_send(self) -> Self:
        return self.current().filter(state=Score.State.WAITING)


class Score(Troubled):
    """One learner's grade in one column. Without `points` it takes an earlier one back."""

    class State(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    column = models.ForeignKey(Column, models.CASCADE, related_name="scores")
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="scores")
    points = models.FloatField(null=True)
    out_of = models.FloatField()
    state = models.CharField(max_length=10, choices=State, default=State.WAITING, db_index=True)
    tried_at = models.DateTimeField(null=True, help_text="The time that its last try carried.")
    sent_at = models.DateTimeField(null=True)
    sent_points = models.FloatField(null=True, help_text="What the platform last took.")

    objects = Scores.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["column", "learner"], name="graded_once")]

    def __str__(self) -> str:
        return f"{self.learner_id} {self.points}"
