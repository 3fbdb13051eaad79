"""How `run` makes .venv. Standard library only, since nothing else is there yet."""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

from config.progress import Progress

# Python's own copy of pip comes last on the path, so it serves only until .venv has one. Reading
# an index makes millions of objects, which the collector would walk again and again.
PIP = (
    "import gc, runpy, sys; gc.set_threshold(100_000); sys.path.append(sys.argv.pop(1)); "
    "runpy.run_module('pip', run_name='__main__')"
)
PIP_OPTIONS = (
    "--no-compile",  # That took half of the time, and most of a library is never imported.
    "--prefer-binary",  # A teacher's laptop has no compiler.
    "--progress-bar=off",
    "--no-warn-conflicts",
    "--no-input",
    "--disable-pip-version-check",
)
FETCHING = re.compile(r"(?:Collecting|Requirement already satisfied:) ([\w.-]+)")
PULLED_IN = 2  # About how many libraries come with each that is asked for, counting itself.

# By what pip said. The first that fits is given.
ADVICE = {
    r"No space left|not enough space|quota exceeded": "The disk is full: make room and try again.",
    r"CERTIFICATE_VERIFY_FAILED|SSLError": (
        "This network's web filter is in the way of pypi.org: try again on another network."
    ),
    r"Long Path": "This folder's path is too long for Windows: move it nearer the top of the disk.",
    r"Permission denied|Access is denied": (
        "A file in .venv is in use, or is not yours: stop the site if it runs, and try again."
    ),
    r"Connection\w*Error|ProxyError|timed out": "Check the internet connection and try again.",
    r"\(from versions: |ResolutionImpossible|[Ff]ailed.* (build|wheel)|subprocess-exited": (
        "One of them is not made for this Python on this kind of computer: "
        "try another version of Python, from python.org."
    ),
}


class InstallError(Exception):
    """The message is for whoever started `run`."""


class Venv:
    def __init__(self, root: Path) -> None:
        self.root, self.folder = root, root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    def install(self, name: str) -> None:
        """Install a requirements file, unless this very file has been installed before."""
        requirements, stamp = self.root / name, self.folder / f"{name}.sha256"
        digest = hashlib.sha256(requirements.read_bytes()).hexdigest()

        def is_installed() -> bool:
            return self._has_python() and stamp.exists() and stamp.read_text() == digest

        if is_installed():
            return
        if not os.access(self.folder if self.folder.exists() else self.root, os.W_OK):
            raise InstallError(f"Cannot write to {self.root}: move it into a folder of your own.")
        with _one_at_a_time(self.root / ".venv-lock"):
            if not is_installed():  # By whoever was waited for.
                print(f"Installing {name} into .venv. This happens once.", file=sys.stderr)
                with Progress() as progress:
                    self._prepare(progress)
                    self._fetch(requirements, progress)
                stamp.write_text(digest)

    def _has_python(self) -> bool:
        """On Windows its python.exe stays when the Python that it leads to is uninstalled."""
        try:
            made_from = (self.folder / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace")
        except OSError:
            return False
        home = re.search(r"^home = (.*)", made_from, re.MULTILINE)
        return self.python.exists() and (not home or Path(home[1]).exists())

    def _prepare(self, progress: Progress) -> None:
        progress.show(0, "Getting ready")
        if not self._has_python() or not (_own_pip() or self._has_pip()):
            # `venv` would spend ten seconds on a pip that is about to be replaced.
            without_pip = ["--without-pip"] if _own_pip() else []
            command = [sys.executable, "-m", "venv", "--clear", *without_pip, str(self.folder)]
            if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
                raise InstallError(
                    "Could not make .venv. On Debian or Ubuntu, install python3-venv first."
                )
        if not self._has_pip():
            # A recent one reads the index in half of the time. Without it the old one will do.
            self._pip("--retries=1", "pip")

    def _has_pip(self) -> bool:
        return any(self.python.parent.glob("pip*"))

    def _fetch(self, requirements: Path, progress: Progress) -> None:
        expected, fetched = PULLED_IN * len(requirements.read_bytes().splitlines()), set()

        def follow(line: str) -> None:
            if library := FETCHING.match(line):
                fetched.add(library[1].lower())
                progress.show(0.2 + 0.5 * min(len(fetched) / expected, 1), f"Fetching {library[1]}")
            elif line.startswith("Installing collected"):
                progress.show(0.8, "Unpacking")

        if complaint := self._pip("-r", str(requirements), follow=follow):
            last_words = "\n".join(complaint[-5:])
            advice = advice_on("\n".join(complaint))
            raise InstallError(f"{last_words}\n\nCould not install the libraries. {advice}")
        progress.show(1, "Installed")

    def _pip(self, *words: str, follow: Callable[[str], None] = lambda line: None) -> list[str]:
        """What it said, if it failed."""
        program = [str(self.python), "-P", "-c", PIP, str(_own_pip() or self.folder)]
        said = []
        with subprocess.Popen(
            [*program, "install", *PIP_OPTIONS, *words],
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        ) as pip:
            for line in pip.stdout or ():
                said.append(line.rstrip())
                follow(line)
        return (said or ["pip stopped without a word."]) if pip.returncode else []


def advice_on(complaint: str) -> str:
    fitting = (advice for sign, advice in ADVICE.items() if re.search(sign, complaint))
    return next(fitting, "The lines above say why.")


def _own_pip() -> Path | None:
    """The wheel that comes with Python. Linux distributions keep it elsewhere."""
    bundled = Path(sysconfig.get_path("stdlib"), "ensurepip", "_bundled")
    folders = (Path(sysconfig.get_config_var("WHEEL_PKG_DIR") or bundled), bundled)
    return next((wheel for folder in folders for wheel in folder.glob("pip-*.whl")), None)


@contextmanager
def _one_at_a_time(path: Path) -> Iterator[None]:
    """The system lets go of the lock however its holder ends."""
    with path.open("ab") if os.access(path.parent, os.W_OK) else nullcontext() as file:
        if file and not _lock(file):
            print("Another window is installing Pattern Room. Waiting for it.", file=sys.stderr)
            while not _lock(file):
                time.sleep(0.2)
        yield


def _lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:  # Some network drives have no locks.
        pass
    return True
