"""Celery tasks and chores."""
