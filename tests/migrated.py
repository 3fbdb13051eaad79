"""Empty databases that are up to date. Migrating takes seconds, so a run does it once and copies.

Tests of a first start, an upgrade or a restore begin from nothing instead.
"""

import os
import shutil
from pathlib import Path

from filelock import FileLock

from tests.services import PostgreSQL, Redis
from tests.site import Site


def _made_once(name, make):
    """By whichever of the run's processes asks first."""
    folder = Path(os.environ["TEST_RUN_FOLDER"], name)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            unfinished = folder.with_suffix(".unfinished")
            unfinished.mkdir(exist_ok=True)
            make(unfinished)
            unfinished.rename(folder)
    return folder


def migrated(folder):
    """The same folder, in which an embedded `Site` now finds its database."""
    template = _made_once("sqlite", lambda new: Site(new).command("migrate", "--skip-checks"))
    (data := folder / "data").mkdir(parents=True)
    for file in template.glob("data/*.sqlite3*"):
        shutil.copy(file, data)
    return folder


class MigratedPostgreSQL(PostgreSQL):
    """The database at `url` has the site's tables. A `new_database` is still empty."""

    def prepare(self):
        shutil.copytree(_made_once("postgresql", _migrate_cluster) / "data", self.folder / "data")
        self.hand_over()


def _migrate_cluster(folder):
    with PostgreSQL() as server, Redis() as redis:
        site = Site(folder / "site", DATABASE_URL=server.url, REDIS_URL=redis.url)
        site.command("migrate", "--skip-checks")
        server.process.terminate()  # Tidily, so that no copy has to recover.
        server.process.wait()
        shutil.copytree(server.folder / "data", folder / "data")
