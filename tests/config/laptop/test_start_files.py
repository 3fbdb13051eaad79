"""The files that a teacher double-clicks. Nothing here runs the one for Windows."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.site import ROOT

MAC, WINDOWS = ROOT / "Start on Mac.command", ROOT / "Start on Windows.cmd"
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="needs /bin/sh")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "Señora O'Neil & 7B").mkdir()
    shutil.copy(MAC, folder)
    (folder / "run").write_text("import sys; print('ran', *sys.argv[1:])")
    return folder


def programs(folder, **scripts):
    folder.mkdir()
    for name, script in scripts.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return folder


def double_click(folder, *path):
    """On a Mac without Apple's developer tools."""
    mac = programs(folder / "mac", **{"uname": "echo Darwin", "xcode-select": "exit 2"})
    environment = {"PATH": os.pathsep.join(map(str, (mac, *path)))}
    done = subprocess.run(
        [folder / MAC.name], cwd="/", env=environment, capture_output=True, text=True, timeout=60
    )
    assert done.stderr == ""
    return done.returncode, done.stdout


@needs_a_shell
def test_it_passes_over_an_old_python_for_a_new_one(folder):
    old = programs(folder / "old", python3="exit 1")
    new = programs(folder / "new one", **{"python3.13": f'exec "{sys.executable}" "$@"'})
    assert double_click(folder, old, new) == (0, "ran launch\n")


@needs_a_shell
def test_without_python_it_says_where_to_get_it_and_leaves_apples_stub_alone(folder):
    status, said = double_click(folder, "/usr/bin")
    assert (status, "https://www.python.org/downloads/" in said) == (1, True)


@needs_a_shell
def test_a_copy_on_the_desktop_says_where_it_belongs(folder):
    (folder / "run").unlink()
    assert double_click(folder)[1].startswith("Keep this file in the Pattern Room folder.")


def test_each_has_its_systems_line_endings_and_only_ascii():
    windows, mac = WINDOWS.read_bytes(), MAC.read_bytes()
    assert windows.count(b"\n") == windows.count(b"\r\n") > 0
    assert b"\r" not in mac + (ROOT / "run").read_bytes()
    assert (windows + mac).isascii()


def test_every_label_of_the_one_for_windows_is_there():
    script = WINDOWS.read_text()
    assert set(re.findall(r"(?:goto |call :)(\w+)", script)) == set(
        re.findall(r"^:(\w+)", script, re.MULTILINE)
    )
