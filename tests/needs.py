"""Programs that some tests need. Without one they are skipped, and say how to get it."""

import os
import shutil
from pathlib import Path

import pytest


def program(*names, package, folders=()):
    search = os.pathsep.join([*map(str, folders), os.environ.get("PATH", ""), "/usr/sbin"])
    for name in names:
        if found := shutil.which(name, path=search):
            return found
    pytest.skip(f"needs {names[0]}: on Debian or Ubuntu, sudo apt install {package}")


def chromium():
    # The shell draws none of a browser's own windows, so a new screen costs far less.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or program(*names, package="chromium-headless-shell")


def postgresql(tool):
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return program(tool, package="postgresql", folders=versions)


def redis():
    return program("redis-server", "valkey-server", package="redis-server")
