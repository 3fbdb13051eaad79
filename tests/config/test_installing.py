"""How `run` makes .venv, with a pip that only talks. CI itself starts with the real one."""

import io
import os
import shutil
import subprocess
import sys

import pytest

from config import installing
from config.installing import InstallError, Venv
from config.progress import Progress
from tests.site import ROOT, eventually

PIP = """
import pathlib, sys, time
here = pathlib.Path(sys.prefix).parent
if "-r" in sys.argv:
    with (here / "calls").open("a") as calls:
        print(*sys.argv[1:], file=calls)
    print("Collecting django\\nCollecting numpy\\nInstalling collected packages", flush=True)
    give_up = time.monotonic() + 60
    while (here / "hold").exists() and time.monotonic() < give_up:
        time.sleep(0.05)
    if (here / "complaint").exists():
        sys.exit((here / "complaint").read_text())
"""


@pytest.fixture
def clone(tmp_path, monkeypatch):
    if not installing._own_pip():
        pytest.skip("needs a Python that comes with pip")
    (clone := tmp_path / "Señora O'Neil (7B)").mkdir()
    shutil.copy(ROOT / "run", clone)
    shutil.copytree(ROOT / "config", clone / "config", ignore=shutil.ignore_patterns("__pycache__"))
    (clone / "requirements.txt").write_text("django\n")
    (clone / "manage.py").write_text("import sys; print(sys.argv[1:], sys.dont_write_bytecode)")
    (tmp_path / "pip.py").write_text(PIP)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return clone


def calls(clone):
    return (clone / "calls").read_text().splitlines() if (clone / "calls").exists() else []


def test_it_installs_once_with_progress_and_again_when_the_list_changes(clone, capfd):
    Venv(clone).install("requirements.txt")
    said = capfd.readouterr()
    assert said.out == ""
    assert said.err.splitlines()[1:] == [
        "  0% Getting ready",
        " 45% Fetching django",
        " 70% Fetching numpy",
        " 80% Unpacking",
        "100% Installed",
    ]
    Venv(clone).install("requirements.txt")
    assert capfd.readouterr() == ("", "")
    (call,) = calls(clone)
    assert "--no-compile" in call
    (clone / "requirements.txt").write_text("django\nnumpy\n")
    Venv(clone).install("requirements.txt")
    assert len(calls(clone)) == 2


def test_it_starts_afresh_when_its_python_has_been_uninstalled(clone):
    Venv(clone).install("requirements.txt")
    (clone / ".venv/pyvenv.cfg").write_text(f"home = {clone / 'gone'}\n", encoding="utf-8")
    Venv(clone).install("requirements.txt")
    assert len(calls(clone)) == 2


def test_a_second_start_waits_for_the_first_to_install(clone):
    def start(log):
        with log.open("w") as file:
            command = [sys.executable, clone / "run", "launch"]
            environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
            return subprocess.Popen(command, stdout=file, stderr=file, env=environment)

    (clone / "hold").touch()
    logs = clone / "first.log", clone / "second.log"
    first = start(logs[0])
    eventually(lambda: calls(clone))
    second = start(logs[1])
    eventually(lambda: "Another window is installing" in logs[1].read_text())
    (clone / "hold").unlink()
    assert (first.wait(60), second.wait(60), len(calls(clone))) == (0, 0, 1)
    assert {log.read_text().splitlines()[-1] for log in logs} == {"['launch'] False"}


def test_a_failure_shows_what_pip_said_and_is_tried_again(clone):
    (clone / "complaint").write_text("ERROR: something new")
    with pytest.raises(InstallError, match=r"something new\n\n.* The lines above say why"):
        Venv(clone).install("requirements.txt")
    (clone / "complaint").unlink()
    Venv(clone).install("requirements.txt")
    assert len(calls(clone)) == 2


@pytest.mark.parametrize(
    ("complaint", "advice"),
    [
        ("broken by 'NewConnectionError(...)' ... celery (from versions: none)", "internet"),
        ("ReadTimeoutError: Read timed out.", "internet"),
        ("satisfies the requirement psycopg-binary (from versions: none)", "another version"),
        ("satisfies the requirement numpy~=2.4 (from versions: 1.26.4)", "another version"),
        ("ERROR: Failed building wheel for httptools", "another version"),
        ("SSLError(CERTIFICATE_VERIFY_FAILED) ... (from versions: none)", "web filter"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] Access is denied: 'orjson.pyd'", "stop the site"),
        ("this system does not have Windows Long Path support enabled", "too long"),
    ],
)
def test_the_advice_fits_the_cause(complaint, advice):
    assert advice in installing.advice_on(complaint)


def test_on_a_terminal_one_line_is_drawn_over_while_nothing_else_happens(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := io.StringIO())
    monkeypatch.setattr(terminal, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "40")
    with Progress() as progress:
        progress.show(0.5, "Fetching a library with a very long name")
        eventually(lambda: terminal.getvalue().count("[##########..........]") > 1)
        progress.show(1, "Installed")
    (line,) = terminal.getvalue().removesuffix("\n").split("\n")
    assert {len(drawn) for drawn in line.split("\r")[1:]} == {39}
    assert line.rstrip().endswith("Installed")
