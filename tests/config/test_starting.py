"""Whatever stops the site from starting gets one sentence, and Ctrl+C stops it cleanly."""

import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import psutil
import pytest

from config import environment
from tests import sockets
from tests.cast import STRIPES
from tests.migrated import migrated
from tests.site import ROOT, Site, eventually, free_port

pytestmark = pytest.mark.processes


def complaint(done):
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    (sentence,) = done.stderr.splitlines()
    return sentence


def serve(site, port=None):
    return site.command("serve", "--port", port or site.port, check=False)


def test_a_taken_port(tmp_path):
    site = Site(tmp_path)
    with socket.create_server(("127.0.0.1", site.port)):
        assert complaint(serve(site)) == (
            f"Port {site.port} is taken: try another, with --port {site.port + 1}."
        )


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "data").write_text("a file is in the way")
    assert complaint(serve(Site(tmp_path))).startswith("Cannot write to the data folder")


def test_a_data_folder_that_belongs_to_someone_else(tmp_path, monkeypatch):
    monkeypatch.setenv("PATTERNROOM_DATA", str(tmp_path))
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write anywhere.
    with pytest.raises(environment.SetupError, match="Cannot write to the data folder"):
        environment.data_folder()


def test_a_damaged_database(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/patternroom.sqlite3").write_text("not a database " * 100)
    site = Site(tmp_path)
    assert "file is not a database" in complaint(serve(site))
    assert "WRONG  database" in site.command("doctor", "--wait", 0.1, check=False).stdout


def test_a_second_server_on_one_data_folder(site):
    assert "already serving" in complaint(serve(site, free_port()))


def test_doctor_finds_an_embedded_site_well(site):
    assert f"{site.url} serves pages and sockets" in site.command("doctor").stdout


def old_python():
    installed = sorted(Path.home().glob(".pyenv/versions/*/bin"))
    search = os.pathsep.join([*map(str, installed), os.defpath])
    names = ["python2.7", *(f"python3.{minor}" for minor in range(6, 11))]
    return [found for name in names if (found := shutil.which(name, path=search))]


@pytest.mark.parametrize("script", ["run", "manage.py"])
def test_an_old_python(script):
    if not (pythons := old_python()):
        pytest.skip("needs a Python older than 3.11")
    for python in pythons:
        done = subprocess.run([python, ROOT / script], capture_output=True, text=True, timeout=60)
        assert complaint(done).startswith("Pattern Room needs Python 3.11 or newer")


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
def test_ctrl_c_stops_the_server_and_its_thinker_with_a_socket_open(tmp_path):
    with Site(migrated(tmp_path)) as site:
        demo = site.demo(1)
        teacher, server = demo["teacher"], psutil.Process(site.process.pid)
        round_id = site.call(teacher, f"classes/{demo['class']}/rounds", {"grid": STRIPES})["id"]
        path = f"rounds/{round_id}"
        site.call(teacher, f"{path}/close", {})
        eventually(lambda: site.call(teacher, path)["par"] is not None, 90, every=0.25)
        children, said = server.children(), site.log.read_text()
        with sockets.connect(site, teacher, path):
            for process in (*children, server):  # A terminal signals them all.
                process.send_signal(signal.SIGINT)
            assert site.process.wait(30) == 0
        assert children
        eventually(lambda: not any(map(is_alive, children)))
        assert site.log.read_text() == said
        assert "WARNING" not in said


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_checks_that_serve_skips_find_nothing(tmp_path):
    assert "no issues" in Site(tmp_path).command("check", "--fail-level", "WARNING").stdout


def test_a_web_process_has_the_solver_think_without_loading_numpy(tmp_path):
    def has_numpy(process):
        return any("_multiarray_umath" in each.path for each in process.memory_maps())

    if not hasattr(psutil.Process, "memory_maps"):
        pytest.skip("This system does not say what a process has loaded.")
    with Site(migrated(tmp_path)) as site:
        demo = site.demo(1)
        teacher, (student,) = demo["teacher"], demo["students"]
        body = {"grid": STRIPES}
        eventually(lambda: site.call(student, "patterns/difficulty", body)["verdict"], every=0.25)
        round = "rounds/" + site.call(teacher, f"classes/{demo['class']}/rounds", body)["id"]
        site.call(student, f"{round}/hand-in", body)
        site.call(teacher, f"{round}/close", {})
        eventually(lambda: site.call(teacher, round)["par"], every=0.25)
        server = psutil.Process(site.process.pid)
        assert any(map(has_numpy, server.children()))
        assert not has_numpy(server)
