"""Practice sheets, and the patterns that wait to be dealt."""

from django.db import models

from designer.models.fields import GridField
from designer.models.rounds import Round
from designer.patterns.fingerprint import FINGERPRINT_LENGTH


class Practice(models.Model):
    """Its round has one sheet, which says whose it is."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="practice")
    guided = models.BooleanField(default=False)
    aim = models.PositiveSmallIntegerField(help_text="The level that was wanted.")
    chosen = models.BooleanField(default=False, help_text="The student picked that level.")
    level = models.PositiveSmallIntegerField(null=True, help_text="As the solver measured it.")
    estimate = models.SmallIntegerField(null=True, help_text="The pupil's score.")
    hint = models.JSONField(null=True, help_text="The latest one.")

    def __str__(self) -> str:
        return self.round_id


class StockPattern(models.Model):
    """Generated and measured ahead, so that nobody waits for the solver to get a sheet."""

    fingerprint = models.CharField(max_length=FINGERPRINT_LENGTH)
    pattern = GridField()
    symbols = models.PositiveSmallIntegerField()
    words = models.JSONField(help_text="Its title and rule, still to be translated.")
    stage = models.PositiveSmallIntegerField(
        null=True, help_text="The age of the pupil that measured it. None is never dealt."
    )
    level = models.PositiveSmallIntegerField()
    estimate = models.SmallIntegerField(null=True, help_text="That pupil's score.")
    par = models.SmallIntegerField()
    dealt = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["fingerprint", "stage"], name="stocked_once_an_age")
        ]

    def __str__(self) -> str:
        return self.fingerprint
