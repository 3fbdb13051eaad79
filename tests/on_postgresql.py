"""Run a command with private PostgreSQL and Redis: `python -m tests.on_postgresql ./run test`."""

import os
import subprocess
import sys

from tests.services import PostgreSQL, Redis

if __name__ == "__main__":
    with PostgreSQL() as database, Redis() as redis:
        environment = os.environ | {"DATABASE_URL": database.url, "REDIS_URL": redis.url}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
