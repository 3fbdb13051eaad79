"""The Celery app. In the shared mode: `celery -A config worker`, and `celery -A config beat`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")


def make_app(*, current: bool) -> Celery:
    app = Celery("patternroom", set_as_current=current)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks()
    return app


app = make_app(current=True)
app.set_default()
