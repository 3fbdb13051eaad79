from django.db import models

from live import ids
from live.limits import LONGEST_KEY


class Identified(models.Model):
    """A row whose id may appear in an address."""

    id = models.CharField(
        primary_key=True, max_length=ids.LENGTH, default=ids.new_id, editable=False
    )

    class Meta:
        abstract = True


class Receipt(models.Model):
    """Proof that a POST with this key has been carried out."""

    pk = models.CompositePrimaryKey("person", "route", "key")
    person = models.CharField(max_length=ids.LENGTH)
    route = models.CharField(max_length=80)
    key = models.CharField(max_length=LONGEST_KEY)
    made = models.CharField(max_length=ids.LENGTH, help_text="The id of what it made, if anything.")
    day = models.PositiveIntegerField(db_index=True, help_text="The date's ordinal.")

    def __str__(self) -> str:
        return f"{self.route} {self.key}"
