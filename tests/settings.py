import atexit
import os
import shutil
import tempfile

os.environ["PATTERNROOM_DATA"] = tempfile.mkdtemp(prefix="patternroom-tests-")
atexit.register(shutil.rmtree, os.environ["PATTERNROOM_DATA"], ignore_errors=True)
os.environ.setdefault("TEST_RUN_FOLDER", os.environ["PATTERNROOM_DATA"])  # Workers inherit it.
os.environ.pop("PATTERNROOM_URL", None)

from config.settings import *  # noqa: E402, F403

# Unit tests run a task when they `settle()`. Tests with real processes use real workers.
CELERY_TASK_ALWAYS_EAGER = CELERY_TASK_EAGER_PROPAGATES = True
CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
