"""A site in each mode, with its processes and its database in the tests' hands."""

import sqlite3
from contextlib import ExitStack, closing
from itertools import count

import psycopg
import redis

from config.environment import channel_prefix
from live.pushes import GROUP
from tests.migrated import MigratedPostgreSQL, migrated
from tests.services import Redis
from tests.site import Site, eventually

STUDENTS = 8

# The database itself counts each time that a score is written.
AUDIT = "CREATE TABLE audit (activity text, student text)"
NOTE = "INSERT INTO audit VALUES (NEW.activity_id, NEW.student_id);"


class Laptop:
    """The embedded mode."""

    def __init__(self, folder, **variables):
        self.web = Site(migrated(folder), **variables)
        self.webs = [self.web]

    def __enter__(self):
        self.demo = self.web.demo(STUDENTS)
        self.sql(AUDIT)
        for event in ("INSERT", "UPDATE"):
            self.sql(
                f"CREATE TRIGGER on_{event} AFTER {event} ON classroom_result BEGIN {NOTE} END"
            )
        self.web.start()
        return self

    def __exit__(self, *_):
        self.web.stop()

    def sql(self, query):
        path = self.web.folder / "data" / "patternroom.sqlite3"
        with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
            return database.execute(query).fetchall()


class School:
    """The shared mode: PostgreSQL, Redis, two web processes, both workers and beat."""

    def __init__(self, folder, server=MigratedPostgreSQL, **variables):
        self.folder, self.postgresql, self.variables = folder, server(), variables
        self.stack = ExitStack()
        self._numbers = count(1)

    def __enter__(self):
        with self.stack as stack:
            stack.enter_context(self.postgresql)
            self.redis = stack.enter_context(Redis())
            self.database_url = self.postgresql.url
            self.web = self.new_web(**self.variables)
            self.other_web = self.new_web(DJANGO_SETTINGS_MODULE="tests.faults.without_heartbeat")
            self.webs = [self.web, self.other_web]
            self._start_all_at_once()
            self._audit()
            self.stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self.stack.close()

    def new_web(self, **variables):
        services = {"DATABASE_URL": self.database_url, "REDIS_URL": self.redis.url}
        return Site(self.folder, **services | variables)

    def _start_all_at_once(self):
        """As after `systemctl start`."""
        for web in self.webs:
            web.launch()
            self.stack.callback(web.stop)
        self.worker = self.launch("worker")
        self.thinker = self.launch("worker", "--thinking")
        self.beat = self.launch("beat")
        self.demo = self.web.demo(STUDENTS)
        for web in self.webs:
            eventually(web.is_serving, 90)

    def _audit(self):
        self.sql(AUDIT)
        self.sql(
            "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql"
            f" AS $$ BEGIN {NOTE} RETURN NULL; END $$"
        )
        self.sql(
            "CREATE TRIGGER noted AFTER INSERT OR UPDATE ON classroom_result"
            " FOR EACH ROW EXECUTE FUNCTION note()"
        )

    def launch(self, *words):
        log = self.folder / f"{''.join(words)}-{next(self._numbers)}.log"
        process = self.web.spawn(*words, log=log)
        process.has_started = lambda: "Ctrl+C" in log.read_text()
        self.stack.callback(kill, process)
        return process

    def start(self, *words):
        process = self.launch(*words)
        eventually(process.has_started, 180)
        return process

    def listeners(self):
        """How many web processes hear nudges."""
        with redis.Redis.from_url(self.redis.url) as server:
            return server.pubsub_numsub(f"{channel_prefix(self.redis.url)}__group__{GROUP}")[0][1]

    def connect(self):
        return psycopg.connect(self.database_url, autocommit=True)

    def sql(self, query):
        with self.connect() as database:
            cursor = database.execute(query)
            return cursor.fetchall() if cursor.description else None

    def configure(self, setting, value="DEFAULT"):
        """Also for the connections that are open."""
        self.sql(f"ALTER SYSTEM SET {setting} = {value}")
        self.sql("SELECT pg_reload_conf()")


def kill(process):
    process.kill()
    process.wait()
