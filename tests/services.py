"""Private PostgreSQL and Redis servers on loopback. A stopped one restarts on the same port."""

import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import redis

from tests import needs
from tests.site import eventually, free_port


class Service:
    stop_signal = signal.SIGKILL

    def __init__(self):
        self.port = free_port()
        self.folder = self.process = None
        self.run_as = {}

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="patternroom-service-"))
        try:
            self.prepare()
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def prepare(self):
        pass

    def start(self):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=log, stderr=log, **self.run_as
            )
        eventually(self.is_up, 60)
        return self

    def is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            self.ping()
        except (psycopg.OperationalError, redis.RedisError):
            return False
        return True

    def stop(self):
        """As in a crash: nothing is tidied up first."""
        if self.process:
            self.process.send_signal(self.stop_signal)
            self.process.wait()


class PostgreSQL(Service):
    stop_signal = signal.SIGQUIT  # Unlike SIGKILL, it also ends the server's children.

    def __init__(self):
        super().__init__()
        self.url = self._url("postgres")
        self._numbers = count(1)

    def _url(self, database):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{database}"

    def hand_over(self):
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            users = {user.pw_name: user for user in pwd.getpwall()}
            user = users.get("postgres") or users["nobody"]
            for path in (self.folder, *self.folder.rglob("*")):
                os.chown(path, user.pw_uid, user.pw_gid)
            self.run_as = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}

    def prepare(self):
        self.hand_over()
        options = "-D data -U postgres --auth=trust --encoding=UTF8 --no-locale --no-sync"
        command = [needs.postgresql("initdb"), *options.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self.run_as)

    def command(self):
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories= -c fsync=off"
        return [needs.postgresql("postgres"), *options.split()]

    def ping(self):
        psycopg.connect(self.url).close()

    def new_database(self):
        """The URL of an empty database."""
        name = f"site_{next(self._numbers)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)


class Redis(Service):
    """Keeps nothing over a restart."""

    def __init__(self):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return [needs.redis(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def ping(self):
        with redis.Redis.from_url(self.url, retry=None) as client:
            client.ping()
