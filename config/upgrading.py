"""Bringing a site up to this release as it starts, after a backup of the embedded database."""

import gc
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
        schema = Schema.of_the_database()
        if settings.EMBEDDED:
            _require_known(schema)
        if schema.is_latest:
            return
        gc.enable()  # `serve` starts without it, and migrating leaves much garbage.
        if settings.EMBEDDED and schema.holds_data():
            _back_up()
        migrating.apply_migrations()
        gc.collect()


def _require_known(schema: Schema) -> None:
    if not schema.is_known:
        raise SetupError(
            "The database is from a newer release of Pattern Room: upgrade, or restore the "
            f"backup from before the upgrade, in {settings.DATA_FOLDER / 'backups'}."
        )


def _back_up() -> None:
    saving.back_up(path := saving.path_in_data_folder(OCCASION))
    print(f"Backed up to {path} before upgrading the database.", file=sys.stderr)
    for old in sorted(path.parent.glob(f"{OCCASION}-*.zip"))[:-BACKUPS_KEPT]:
        old.unlink()
