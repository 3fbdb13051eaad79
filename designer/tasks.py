"""Celery finds the game's tasks here."""

from designer.debrief import tasks as debrief
from designer.homework import tasks as homework
from designer.practice import tasks as practice
from designer.rounds import tasks as rounds
from designer.studio import tasks as studio
from designer.tables import tasks as tables

__all__ = ["debrief", "homework", "practice", "rounds", "studio", "tables"]
