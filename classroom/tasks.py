"""Celery finds the classroom's tasks here."""

from classroom.sample import tasks as sample

__all__ = ["sample"]
