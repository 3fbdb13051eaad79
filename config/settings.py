import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from csp.constants import NONE, SELF

from config import environment

django_stubs_ext.monkeypatch()  # Lets Django's generic classes take type arguments.

# A wheel carries templates, static files, translations and docs inside this package.
PACKAGE = Path(__file__).resolve().parent
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_FOLDER = environment.data_folder()
SECRET_KEY_FILE = DATA_FOLDER / "secret-key"
SERVING_FILE = DATA_FOLDER / "serving.json"
SECRET_KEY = environment.secret_key(SECRET_KEY_FILE)
PUBLIC_URL = environment.public_url()
DATABASE_URL, REDIS_URL = environment.shared_services()
EMBEDDED = not DATABASE_URL
ON_A_LAPTOP = EMBEDDED and not PUBLIC_URL  # Or else someone hosts it, and decides who reaches it.
GAMES_OFF = os.environ.get("PATTERNROOM_GAMES_OFF", "").lower().replace(",", " ").split()
DEBUG = os.environ.get("PATTERNROOM_DEBUG") == "1"

INSTALLED_APPS = [
    "config",
    "designer",
    "pattern_games",
    "lti",
    "classroom",
    "live",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "config.policy.allow_own_sockets",
    "config.uploads.refuse_what_was_cut_off",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "live.routes.refuse_wrong_methods",
    "live.use.note_changes",
    "classroom.middleware.ViewerMiddleware",
]
ROOT_URLCONF = "config.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "classroom.templatetags.kept",
                "classroom.templatetags.site",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "classroom.rendering.site_context",
                "config.laptop.owning.page_context",
            ],
        },
    }
]
GUIDE_FOLDER = ASSETS / "docs"
STATIC_FOLDER = ASSETS / "static"
STATIC_VERSION = environment.fingerprint(STATIC_FOLDER, ASSETS / "locale")
STATIC_URL = f"/static/{STATIC_VERSION}/"

# Database, pushes and tasks

DATABASES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if EMBEDDED:
    DATABASES = {
        "default": {
            "ENGINE": "config.sqlite",
            "NAME": DATA_FOLDER / "patternroom.sqlite3",
            "CONN_MAX_AGE": None,
            "TEST": {"NAME": ":memory:"},
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON"
                ),
            },
        }
    }
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels.layers.InMemoryChannelLayer",
            "CONFIG": {"capacity": 10_000},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 50_000},
        }
    }
    CELERY_BROKER_URL = "memory://localhost"  # Without a host name, Kombu warns at each start.
    CELERY_BROKER_TRANSPORT = "config.memory_broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}
else:
    DATABASES = {"default": environ.Env.db_url_config(DATABASE_URL)}
    DATABASES["default"]["ENGINE"] = "config.postgresql"
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        # Left to itself, the pool would wait minutes between tries after a long outage.
        "pool": {"min_size": 2, "max_size": 20, "timeout": 5, "reconnect_timeout": 2},
        **DATABASES["default"].get("OPTIONS", {}),
    }
    CHANNEL_LAYERS = {
        "default": {
            # The list-based layer drops idle sockets with redis-py 8.
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL], "prefix": environment.channel_prefix(REDIS_URL)},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "config.cache.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    if REDIS_URL.startswith("rediss://"):  # Celery would not check the certificate.
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"}

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LIVE_DIRECTORY = "classroom.directory"
HEARTBEAT_SECONDS = 10.0

CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ROUTES = ["live.thinking.route"]
CELERY_TASK_PUBLISH_RETRY = False  # The sweep finds whatever a lost task left undone.
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_PREFETCH_COUNT_REDUCTION = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # Or each outage warns of it.
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
SWEEP_SECONDS = 1.0
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "live.tasks.sweep", "schedule": SWEEP_SECONDS, "options": {"expires": 5}}
}

# Who may come in

AUTH_USER_MODEL = "classroom.Teacher"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator", "NumericPasswordValidator")
]
# The cookie holds only the id of a SignIn row, which the server can end at any time.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_AGE = 365 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "classroom.errors.csrf_failure"

# A class list may be 5 MB, and grows by a third when a form carries it on from its preview.
LARGEST_UPLOAD = DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

# Without a public address the site answers to whatever name the school's network gives it.
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
HTTPS = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

# Language and time

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("uk", "Українська"),
    ("ar", "العربية"),
    ("zh-hans", "简体中文"),
]
LOCALE_PATHS = [ASSETS / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "config.logs.WithoutSecrets",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # A refusal is no fault of the site's.
    },
}
