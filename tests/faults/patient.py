"""Settings for a site that waits for a hanging platform for as long as a test needs."""

from django.db.backends.signals import connection_created
from django.dispatch import receiver

from config.settings import *  # noqa: F403


@receiver(connection_created)
def wait_longer(**_):
    from lti.protocol import connection

    connection.SECONDS_AN_ANSWER = 120
