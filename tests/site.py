"""The real site, in a process of its own on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parent.parent
# A server may hang up on an idle connection, or after a refused upload, just as it is reused.
# A browser would try again; httpx does not.
NO_REUSE = httpx.Limits(max_keepalive_connections=0)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=30, every=0.05):
    """What `check` returns, once that is true."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(every)
    return result


class Site:
    """Embedded, unless it is given DATABASE_URL and REDIS_URL."""

    def __init__(self, folder, **variables):
        self.folder = Path(folder)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / f"server-{self.port}.log"
        ours = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "PATTERNROOM_")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.environment |= {"PATTERNROOM_DATA": str(self.folder / "data"), **variables}
        self.process = None
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False, limits=NO_REUSE)

    def spawn(self, *words, log=None):
        with (log or self.log).open("a") as output:
            command = [sys.executable, "manage.py", *map(str, words)]
            return subprocess.Popen(
                command, cwd=ROOT, env=self.environment, stdout=output, stderr=output
            )

    def launch(self):
        self.process = self.spawn("serve", "--port", self.port)

    def start(self):
        self.launch()
        eventually(self.is_serving, 90)
        return self

    def is_serving(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def command(self, *words, check=True, **options):
        done = subprocess.run(
            [sys.executable, "manage.py", *map(str, words)],
            cwd=ROOT,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=180,
            **options,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def demo(self, students=3, *flags):
        return json.loads(self.command("demo", "--students", students, "--json", *flags).stdout)

    def request(self, person, path, body=None):
        """`person` is the teacher or a student of a demo. With a body it is a POST."""
        method = "GET" if body is None else "POST"
        headers = {"Authorization": f"Bearer {person['token']}"}
        return self.http.request(method, f"/api/v1/{path}", json=body, headers=headers)

    def play_together(self, demo):
        """The id of a round that only a page can start."""
        with httpx.Client(base_url=self.url, follow_redirects=True, trust_env=False) as browser:
            browser.get(demo["teacher"]["link"])
            form = {"csrfmiddlewaretoken": browser.cookies["csrftoken"], "difficulty": "easy"}
            wall = browser.post(f"/classes/{demo['class']}/together/new/", data=form)
        return wall.url.path.split("/")[2]

    def call(self, person, path, body=None):
        response = self.request(person, path, body)
        assert response.status_code == 200, response.text
        return response.json()


class SharedSite(Site):
    """One that many tests use. A process stays to make their classes and run their scripts, since
    starting one for each would take longer than most of the tests."""

    RUN_SCRIPTS = "from tests.scripts import main; main()"
    MAKE_DEMO = """
import json
from config.management.commands.demo import make_demo
print(json.dumps(make_demo({})))
"""

    def start(self):
        super().start()
        command = [sys.executable, "manage.py", "shell", "-v", "0", "-c", self.RUN_SCRIPTS]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.maker = subprocess.Popen(command, cwd=ROOT, env=self.environment, **pipes)
        return self

    def stop(self):
        self.maker.communicate()
        super().stop()

    def command(self, *words, **options):
        if words[:-1] != ("shell", "-c") or options:
            return super().command(*words, **options)
        print(json.dumps(words[-1]), file=self.maker.stdin, flush=True)
        output, error = json.loads(self.maker.stdout.readline())
        assert not error, error
        return subprocess.CompletedProcess(words, 0, output, "")

    def demo(self, students=3, *flags):
        if flags:
            return super().demo(students, *flags)
        return json.loads(self.command("shell", "-c", self.MAKE_DEMO.format(students)).stdout)
