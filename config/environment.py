"""What the settings read from the environment and the data folder."""

import hashlib
import os
import secrets
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import platformdirs
from filelock import FileLock


class SetupError(Exception):
    """The site cannot start as it is set up. The message is one sentence for whoever started it."""


def first_line(error: Exception) -> str:
    return " ".join(str(error).partition("\n")[0].split()).rstrip(".") or type(error).__name__


def data_folder() -> Path:
    chosen = os.environ.get("PATTERNROOM_DATA")
    folder = Path(chosen or platformdirs.user_data_dir("patternroom", appauthor=False))
    folder = folder.expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder) from error
    if not os.access(folder, os.W_OK):
        raise unwritable(folder)
    return folder


def unwritable(folder: Path) -> SetupError:
    return SetupError(
        f"Cannot write to the data folder {folder}: set PATTERNROOM_DATA to a folder of your own."
    )


def secret_key(path: Path) -> str:
    """The site's key, made on first use."""
    try:
        with FileLock(path.with_suffix(".lock")):  # Web and worker may start at the same moment.
            if not path.exists() or not path.stat().st_size:
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise unwritable(path.parent) from error


def public_url() -> str:
    url = os.environ.get("PATTERNROOM_URL", "").strip().rstrip("/")
    if not url:
        return ""
    try:
        parts = urlsplit(url.lower())
        usual_port = parts.port == {"http": 80, "https": 443}[parts.scheme]
        if not parts.hostname or parts.path or parts.query or parts.fragment or parts.username:
            raise ValueError(url)
    except (KeyError, ValueError):
        raise SetupError(
            f"PATTERNROOM_URL must look like https://games.school.example, with no path, not {url}."
        ) from None
    # As a browser writes an origin.
    return parts.geturl().rpartition(":")[0] if usual_port else parts.geturl()


def shared_services() -> tuple[str, str]:
    """The addresses of PostgreSQL and Redis, or two empty strings for an embedded site."""
    database, redis = os.environ.get("DATABASE_URL", ""), os.environ.get("REDIS_URL", "")
    if bool(database) != bool(redis):
        missing = "REDIS_URL" if database else "DATABASE_URL"
        raise SetupError(f"{missing} is not set: set both DATABASE_URL and REDIS_URL, or neither.")
    if database and not database.startswith(("postgres://", "postgresql://")):
        raise SetupError("DATABASE_URL must be a PostgreSQL address, starting with postgres://.")
    if redis and not redis.startswith(("redis://", "rediss://")):
        raise SetupError("REDIS_URL must be a Redis address, starting with redis:// or rediss://.")
    return database, redis


def channel_prefix(redis_url: str) -> str:
    """Each site has a database number of its own, which Redis's pub/sub ignores."""
    parts = urlsplit(redis_url)
    number = dict(parse_qsl(parts.query)).get("db", parts.path.strip("/"))
    return f"patternroom.{number.lstrip('0') or 0}."


def require_shared_mode(command: str) -> None:
    if not all(shared_services()):
        raise SetupError(
            f"`{command}` needs DATABASE_URL and REDIS_URL: without them, `serve` does its work."
        )


def fingerprint(*folders: Path) -> str:
    """Changes when any file in the folders does, so that browsers may cache them for good."""
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in folder.rglob("*") if path.is_file()):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
