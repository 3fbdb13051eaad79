"""Celery finds the classroom's tasks here."""

from classroom.class_settings.deleting import DELETED_CLASSES
from classroom.sample import tasks as sample
from classroom.students.merging import RESCORING
from classroom.teams import tablets
from live.tasks import chore

__all__ = ["sample"]

chore()(DELETED_CLASSES.work_on)
chore()(RESCORING.work_on)
chore(every=60)(tablets.end_expired)
