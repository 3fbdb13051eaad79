"""Settings for a web process on which only a nudge can cause a push."""

from config.settings import *  # noqa: F403

HEARTBEAT_SECONDS = 3600
