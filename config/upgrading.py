"""Bringing a site up to this release as it starts, after a backup of the embedded database."""

import sys

from django.conf import settings

from config import migrating
from config.backups import saving
from config.backups.schema import Schema
from config.environment import SetupError

BACKUPS_KEPT = 3
OCCASION = "before-upgrading"


def upgrade() -> None:
    with migrating.lock():
        if settings.EMBEDDED:
            _back_up_if_behind()
        migrating.apply_migrations()


def _back_up_if_behind() -> None:
    schema = Schema.of_the_database()
    if not schema.is_known:
        raise SetupError(
            "The database is from a newer release of Pattern Room: upgrade, or restore the "
            f"backup from before the upgrade, in {settings.DATA_FOLDER / 'backups'}."
        )
    if schema.is_latest or not schema.holds_data():
        return
    saving.back_up(path := saving.path_in_data_folder(OCCASION))
    print(f"Backed up to {path} before upgrading the database.", file=sys.stderr)
    for old in sorted(path.parent.glob(f"{OCCASION}-*.zip"))[:-BACKUPS_KEPT]:
        old.unlink()
