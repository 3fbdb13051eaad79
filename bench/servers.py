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

import httpx
import psutil

from bench.load import Lesson, Seat
from tests.services import PostgreSQL, Redis
from tests.site import ROOT, Site, eventually, free_port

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
        yield stack.enter_context(Site(folder, **variables))


def our_lesson(site: Any, demo: dict[str, Any]) -> Lesson:
    body = {"grid": ["ABCDAB"] * 6, "seconds": 3600}
    round = site.call(demo["teacher"], f"classes/{demo['class']}/rounds", body)
    teacher, *students = (
        our_seat(site, person, f"rounds/{round['id']}")
        for person in (demo["teacher"], *demo["students"])
    )
    return Lesson(teacher, students)


def our_seat(site: Any, person: dict[str, str], path: str) -> Seat:
    return Seat(site.port, f"/ws/v1/{path}", {"Authorization": f"Bearer {person['token']}"})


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
        teacher, *seats = (Seat(port, path) for path in _otree_sockets(http, students + 1))
        yield Lesson(teacher, seats)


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


def _otree_sockets(http: httpx.Client, people: int) -> Iterator[str]:
    wanted = {"session_config_name": "reveal", "num_participants": people}
    code = http.post("/api/sessions", json=wanted).json()["code"]
    participants = http.post(f"/api/get_session/{code}", json={}).json()["participants"]
    for participant in sorted(participants, key=lambda each: each["id_in_session"]):
        page = http.get(f"/InitializeParticipant/{participant['code']}", follow_redirects=True)
        yield html.unescape(re.findall(r'data-socket-url="(/live[^"]+)"', page.text)[0])
