"""Making a backup, also while the site serves."""

from pathlib import Path

from django.conf import settings
from django.utils import timezone

from config.backups import archive
from config.backups.archive import Manifest
from config.backups.finding import BackupError
from config.backups.schema import Schema
from live.snapshots import snapshot


def back_up(path: Path) -> Manifest:
    with snapshot():
        schema = Schema.of_the_database()
        if not schema.migrations:
            where = settings.DATA_FOLDER if settings.EMBEDDED else "the database of DATABASE_URL"
            raise BackupError(f"There is no site in {where} to back up.")
        if not schema.is_known:
            raise archive.from_a_newer_release("The database")
        manifest = Manifest(
            made_at=timezone.now(), secret_key=settings.SECRET_KEY, migrations=schema.migrations
        )
        with archive.creating(path, manifest) as file:
            for table in schema.models:
                file.add_table(table, list(schema.fields(table)), schema.rows(table))
    return manifest


def path_in_data_folder(occasion: str, suffix: str = ".zip") -> Path:
    """For what the site keeps by itself. The names of one occasion sort by age."""
    return own_folder() / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"


def own_folder() -> Path:
    folder: Path = settings.DATA_FOLDER / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder
