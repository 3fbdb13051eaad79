"""The Celery app, which the `worker` and `beat` commands and the embedded server run."""

import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

DEFAULT_QUEUE = "celery"

# A worker does one task at a time and talks to no other worker. For more, start more workers.
WORKER_OPTIONS: dict[str, Any] = {
    "pool_cls": "solo",
    "concurrency": 1,
    "without_heartbeat": True,
    "without_mingle": True,
    "without_gossip": True,
}


def make_app(*, current: bool) -> Celery:
    app = Celery("patternroom", set_as_current=current)
    app.config_from_object("django.conf:settings", namespace="CELERY")
    app.autodiscover_tasks()
    return app


@signals.setup_logging.connect
def keep_the_sites_logging(**_: Any) -> None:
    """Celery leaves logging alone when this signal has a listener."""


app = make_app(current=True)
app.set_default()
