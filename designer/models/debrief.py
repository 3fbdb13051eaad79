"""What is kept for looking back on a scored round."""

from django.db import models

from designer.models.rounds import Round, Sheet

# Practice is one student's own, and the class has watched every step of Together.
WITHOUT_DEBRIEF = (Round.Mode.PRACTICE, Round.Mode.TOGETHER)


class Debrief(models.Model):
    """Where the teacher has got to, and what they chose to show. Changed under the round's lock."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="debrief")
    version = models.BigIntegerField(default=0)
    slide = models.CharField(max_length=10, default="theories")
    step = models.PositiveSmallIntegerField(default=0)
    shown = models.PositiveSmallIntegerField(
        default=Round.Shown.ALL, help_text="How far the reveal had got at the teacher's last step."
    )
    names_hidden = models.BooleanField(default=False)
    replayed = models.ForeignKey(Sheet, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{self.round_id} {self.slide} {self.step}"


class PickedRule(models.Model):
    """The teacher has read this sheet's written rule, and lets the class see it."""

    sheet = models.OneToOneField(Sheet, models.CASCADE, related_name="picked_rule")

    def __str__(self) -> str:
        return str(self.sheet_id)


class MachineSheet(models.Model):
    """How the solver played a round's pattern, as a packed `Playthrough`. Its score is par."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="+")
    packed = models.BinaryField()

    def __str__(self) -> str:
        return self.round_id


class CoachNotes(models.Model):
    """What the solver made of a sheet's questions."""

    sheet = models.OneToOneField(Sheet, models.CASCADE, primary_key=True, related_name="+")
    coaching = models.JSONField()

    def __str__(self) -> str:
        return str(self.sheet_id)


class TheoryNames(models.Model):
    """The idea that each of a round's rival theories fits."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="+")
    names = models.JSONField()

    def __str__(self) -> str:
        return self.round_id
