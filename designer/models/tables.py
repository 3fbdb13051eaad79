"""Games at tables."""

from django.db import models

from classroom.models import Classroom
from live.models import Identified


class Game(Identified):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.id
