"""The vote on a cell, in a round that the class plays together."""

from django.db import models

from designer.models.rounds import Round


class Poll(models.Model):
    """Changed under its round's lock."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="poll")
    version = models.BigIntegerField(default=0)
    cell = models.CharField(max_length=2, blank=True, help_text="The one that the class picked.")
    shown = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.round_id} {self.cell}"


class Vote(models.Model):
    """Kept only until the next cell is picked."""

    poll = models.ForeignKey(Poll, models.CASCADE, related_name="votes")
    voter = models.CharField(max_length=20, help_text="A student's id, or a class tablet's.")
    mark = models.CharField(max_length=1)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["poll", "voter"], name="one_vote_each")]

    def __str__(self) -> str:
        return f"{self.voter} {self.mark}"
