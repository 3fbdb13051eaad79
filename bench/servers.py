"""Our server and oTree's, each started on loopback with a class ready to play."""

import html
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx
import psutil

from bench.load import Lesson, Seat
from tests.services import PostgreSQL, Redis
from tests.site import ROOT, SharedSite, eventually, free_port

OTREE = ("otree==6.0.15", "psycopg2-binary")
OTREE_BIN = ROOT / ".venv-otree" / "bin"


@contextmanager
def _postgresql() -> Iterator[str]:
    server = PostgreSQL()
    as_in_tests = server.command
    server.command = lambda: [*as_in_tests(), "-c", "fsync=on"]
    with server:
        yield server.url


@contextmanager
def our_site(*, postgresql: bool = False) -> Iterator[Any]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        variables = {}
        if postgresql:
            variables["DATABASE_URL"] = stack.enter_context(_postgresql())
            variables["REDIS_URL"] = stack.enter_context(Redis()).url
        site = stack.enter_context(SharedSite(folder, **variables))
        for words in (["worker"], ["worker", "--thinking"], ["beat"]) if postgresql else ():
            log = Path(folder) / f"{''.join(words)}.log"
            stack.callback(_end, psutil.Process(site.spawn(*words, log=log).pid))
            eventually(lambda log=log: "Ctrl+C" in log.read_text(), 90)
        yield site


def our_lesson(site: Any, demo: dict[str, Any]) -> Lesson:
    cookies = [_sign_in(site, person) for person in (demo["teacher"], *demo["students"])]
    body = {"grid": ["ABCDAB"] * 6, "seconds": 3600}
    round = site.call(demo["teacher"], f"classes/{demo['class']}/rounds", body)["id"]
    page, lobby = f"/rounds/{round}/", f"/ws/v1/classes/{demo['class']}"
    teacher, *students = (
        Seat(site.port, f"/ws/v1/rounds/{round}", each, page, lobby) for each in cookies
    )
    return Lesson(teacher, students, site.process.pid)


def _sign_in(site: Any, person: dict[str, str]) -> dict[str, str]:
    site.http.get(urlsplit(person["link"]).path, follow_redirects=True).raise_for_status()
    cookies = dict(site.http.cookies)
    site.http.cookies.clear()
    return cookies


@contextmanager
def ours(students: int, *, postgresql: bool) -> Iterator[Lesson]:
    with our_site(postgresql=postgresql) as site:
        yield our_lesson(site, site.demo(students))


@contextmanager
def otree(students: int, *, postgresql: bool) -> Iterator[Lesson]:
    _install_otree()
    port = free_port()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "site"
        shutil.copytree(Path(__file__).parent / "otree_site", folder)
        (folder / "_static").mkdir()
        variables = {
            "PATH": f"{OTREE_BIN}{os.pathsep}{os.environ['PATH']}",
            "OTREE_PRODUCTION": "1",
        }
        if postgresql:
            variables["DATABASE_URL"] = stack.enter_context(_postgresql())
        command = ["otree", "prodserver", f"127.0.0.1:{port}"]
        log = stack.enter_context((folder / "log").open("w"))
        server = psutil.Popen(command, cwd=folder, env=variables, stdout=log, stderr=log)
        stack.callback(_end, server)
        http = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False)
        eventually(lambda: server.net_connections("tcp") and _answers(http), 60)
        teacher, *seats = _otree_seats(http, port, students + 1)
        yield Lesson(teacher, seats, server.pid)


def _end(server: psutil.Process) -> None:
    for process in (*server.children(), server):
        process.kill()


def _install_otree() -> None:
    if not (OTREE_BIN / "otree").exists():
        subprocess.run([sys.executable, "-m", "venv", OTREE_BIN.parent], check=True)
        subprocess.run([OTREE_BIN / "pip", "install", "--quiet", *OTREE], check=True)


def _answers(http: httpx.Client) -> bool:
    try:
        return http.get("/api/otree_version").is_success
    except httpx.TransportError:
        return False


def _otree_seats(http: httpx.Client, port: int, people: int) -> Iterator[Seat]:
    wanted = {"session_config_name": "reveal", "num_participants": people}
    code = http.post("/api/sessions", json=wanted).json()["code"]
    participants = http.post(f"/api/get_session/{code}", json={}).json()["participants"]
    for participant in sorted(participants, key=lambda each: each["id_in_session"]):
        page = http.get(f"/InitializeParticipant/{participant['code']}", follow_redirects=True)
        other, live = map(html.unescape, re.findall(r'data-socket-url="([^"]+)"', page.text))
        yield Seat(port, live, {}, page.url.path, other)
