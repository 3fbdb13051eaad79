"""Real sites, reached on this machine's own addresses."""

import json
import os
import socket
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit
from zipfile import ZipFile

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync import client

from classroom import networks
from tests import sockets
from tests.browsers import Screens, look
from tests.migrated import migrated
from tests.site import NO_REUSE, Site, eventually

pytestmark = pytest.mark.processes

MAKE_OWNER = """
import json
from classroom.models import Teacher
from config.management.commands.demo import make_demo
print(json.dumps(make_demo(1)))
Teacher.objects.update(is_owner=True)
"""


@pytest.fixture
def outside():
    """This machine, as a student's device would reach it."""
    if not (found := networks.of_this_computer()):
        pytest.skip("needs an address on a network")
    return found[0].host


def owned_demo(site):
    return json.loads(site.command("shell", "-v", 0, "-c", MAKE_OWNER).stdout)


def listens(host, port):
    with socket.socket() as trial:
        return trial.connect_ex((host, port)) == 0


@contextmanager
def signed_in(site, demo):
    options = {"follow_redirects": True, "trust_env": False, "limits": NO_REUSE, "timeout": 60}
    with httpx.Client(base_url=site.url, **options) as browser:
        browser.get(demo["teacher"]["link"])
        token = {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        yield lambda address, **form: browser.post(address, data=token | form)


def test_the_switch_opens_and_closes_the_port_and_is_remembered(tmp_path, outside):
    with Site(migrated(tmp_path)) as site:
        demo = owned_demo(site)
        path, student = f"classes/{demo['class']}", demo["students"][0]
        assert not listens(outside, site.port)
        with signed_in(site, demo) as press, sockets.connect(site, demo["teacher"], path) as wall:
            press("/network/switch/", devices="in")
            wall.view(lambda view: view["address"] == f"http://{outside}:{site.port}")
            token = {"Authorization": f"Bearer {student['token']}"}
            address = f"ws://{outside}:{site.port}/ws/v1/{path}"
            with (
                client.connect(address, additional_headers=token, proxy=None) as phone,
                closing(HTTPConnection(outside, site.port, timeout=30)) as kept_alive,
            ):
                phone.recv(30)
                kept_alive.request("GET", "/healthz")
                assert kept_alive.getresponse().read() == b"ok"
                press("/network/switch/", devices="out")
                with pytest.raises(ConnectionClosed):
                    sockets.Socket(phone).view(lambda view: False)
                with pytest.raises(ConnectionError):  # noqa: PT012
                    kept_alive.request("GET", "/healthz")
                    kept_alive.getresponse()
            assert not listens(outside, site.port)
            wall.view(lambda view: view["address"] == "")  # The laptop's own socket is kept.
            if sys.platform == "linux":  # Elsewhere two programs can share a port.
                with socket.create_server((outside, site.port)):
                    assert press("/network/switch/", devices="in").status_code == 409
                assert site.is_serving()
            press("/network/switch/", devices="in")
        site.stop()
        site.start()
        assert listens(outside, site.port)
    assert "Traceback" not in site.log.read_text()


@pytest.mark.parametrize("hosted", [False, True])
def test_the_flag_is_for_one_run_and_a_hosted_site_ignores_the_switch(tmp_path, outside, hosted):
    site = Site(migrated(tmp_path), **{"PATTERNROOM_URL": "http://games.test"} if hosted else {})
    remembered = tmp_path / "data/laptop.json"
    remembered.write_text(stored := json.dumps({"format": 1, "lets_in": hosted}))
    site.process = site.spawn("serve", "--port", site.port, *([] if hosted else ["--lan"]))
    try:
        eventually(site.is_serving, 90)
        assert listens(outside, site.port) != hosted
    finally:
        site.stop()
    assert remembered.read_text() == stored


@pytest.mark.skipif(os.name == "nt", reason="its browser is a shell script")
def test_a_teachers_first_day_from_a_double_click_to_stopping(tmp_path, browser, outside):
    opened, opener = tmp_path / "opened", tmp_path / "opener"
    opener.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    opener.chmod(0o755)
    opened.touch()
    site = Site(migrated(tmp_path), BROWSER=str(opener))
    screens = Screens(browser, site)
    with socket.create_server(("127.0.0.1", site.port)):  # Another program's.
        clicks = [site.spawn("launch", "--port", site.port) for _ in range(2)]
        try:
            eventually(lambda: len(opened.read_text().split()) == 2, 120)
            links = [urlsplit(link) for link in opened.read_text().split()]
            ((_, port),) = {(link.hostname, link.port) for link in links}
            assert port > site.port
            eventually(lambda: [click.poll() for click in clicks].count(0) == 1)
            screens.base = f"http://127.0.0.1:{port}"
            page = screens.open(links[0].path)
            page.locator("[name=name]").fill("Ms Rivera")
            page.locator("[name=username]").fill("rivera")
            for field in page.locator("[type=password]").all():
                field.fill("plums in the icebox")
            page.locator("main button").click()
            page.get_by_label("Name of the class").fill("7B")
            page.get_by_role("button", name="Make the class").click()
            with page.expect_popup() as popup:
                page.get_by_role("link", name="Open the projector page").click()
            expect(popup.value.get_by_text("Only this computer can reach")).to_be_visible()
            look(popup.value, "projector-shut-out")

            page.get_by_role("link", name="Let students’ devices in").click()
            look(page, "this-computer-shut-out")
            page.get_by_role("button", name="Let students’ devices in").click()
            expect(popup.value.get_by_text(f"{outside}:{port}")).to_be_visible()
            with page.expect_download() as download:
                page.get_by_role("button", name="Download a backup").click()
            with ZipFile(download.value.path()) as backup:
                assert b"7B" in backup.read("tables/classroom_classroom.jsonl")
            page.reload()
            for summary in page.locator("summary").all():
                summary.click()
            look(page, "this-computer-let-in")

            site.command("launch", "--port", site.port)
            page.goto(opened.read_text().split()[-1])
            page.get_by_label("Name of the class").fill("8C")
            page.get_by_role("button", name="Make the class").click()
            page.get_by_role("link", name="Classes").click()
            page.get_by_role("link", name="This computer").click()
            page.get_by_role("button", name="Stop the site").click()
            page.get_by_role("dialog").get_by_role("button", name="Stop the site").click()
            expect(page.get_by_role("heading", name="The site has stopped")).to_be_visible()
            look(page, "stopped")
            assert [click.wait(90) for click in clicks] == [0, 0]
        finally:
            for click in clicks:
                click.kill()
                click.wait()
            screens.close()
    with ZipFile(max(tmp_path.glob("data/backups/daily-*.zip"))) as backup:
        assert b"8C" in backup.read("tables/classroom_classroom.jsonl")
    assert "Traceback" not in site.log.read_text()
