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


def firefox():
    """The browser and its driver."""
    browser = program("firefox-esr", "firefox", package="firefox-esr")
    if driver := shutil.which("geckodriver"):
        return browser, driver
    pytest.skip("needs geckodriver: micromamba install -c conda-forge geckodriver")


def webkit():
    """The browser and its driver."""
    folders = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.*"), reverse=True)
    browser = program("MiniBrowser", package="webkit2gtk-driver", folders=folders)
    return browser, program("WebKitWebDriver", package="webkit2gtk-driver")


def node_with_packages():
    node = program("node", package="npm")
    if not (Path(__file__).parent.parent / "node_modules" / "css-tree").exists():
        pytest.skip("needs the packages that check scripts: npm ci")
    return node


def postgresql(tool):
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return program(tool, package="postgresql", folders=versions)


def redis():
    return program("redis-server", "valkey-server", package="redis-server")
