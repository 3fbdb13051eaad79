"""The owner's controls. What the switch does to real sockets is in test_serving.py."""

import errno
import io
import json
import tempfile
from zipfile import ZipFile

import pytest

from classroom import addresses, networks
from classroom.models import Teacher
from config.backups import daily
from config.environment import SetupError
from config.laptop import awake, choices
from tests.config.laptop.conftest import CABLE, WIFI
from tests.everywhere.reading import Page
from tests.everywhere.test_no_terminal import for_a_terminal

CONTROLS = {
    "/network/switch/": {"devices": "in"},
    "/network/choose/": {"network": ""},
    "/network/backup/": {},
    "/network/stop/": {},
}


def press(browser, address, **form):
    return browser.post(address, form, headers={"Referer": "/network/"}, follow=True)


def switch(browser, way):
    return press(browser, "/network/switch/", devices=way).text


def assert_no_controls(browser, laptop, **request):
    for address, form in CONTROLS.items():
        assert browser.post(address, form, **request).status_code == 403, address
    for address in ("/network/", "/classes/"):
        assert "This computer<" not in browser.get(address, **request).text
    assert (addresses.serving.lets_in, laptop.stopped, daily.kept()) == (False, False, [])


@pytest.mark.parametrize(
    "request_",
    [
        {"REMOTE_ADDR": "192.168.1.77"},
        {"HTTP_HOST": "192.168.1.20:8000"},
        {"HTTP_HOST": "127.0.0.1.elsewhere.example"},
        {"HTTP_X_FORWARDED_FOR": "127.0.0.1"},
        {"HTTP_X_FORWARDED_HOST": "games.school.example"},
        {"HTTP_X_REAL_IP": "192.168.1.77"},
        {"HTTP_FORWARDED": "for=192.168.1.77"},
        {"HTTP_VIA": "1.1 proxy"},
    ],
    ids=str,
)
def test_the_owner_has_no_controls_from_elsewhere(owner, laptop, request_):
    assert_no_controls(owner, laptop, **request_)


def test_nor_on_a_hosted_site(owner, laptop, settings):
    settings.ON_A_LAPTOP = False
    assert_no_controls(owner, laptop)


def test_nor_has_another_teacher_at_the_laptop(owner, laptop):
    Teacher.objects.update(is_owner=False)
    assert_no_controls(owner, laptop)
    assert "The site’s owner can let" in owner.get("/network/").text


def test_a_proxy_that_adds_no_header_is_given_away_by_the_origin(owner, laptop):
    token = Page(owner.get("/network/").text).forms[-1].fields["csrfmiddlewaretoken"]
    owner.handler.enforce_csrf_checks = True
    for origin, status in (("http://games.school.example", 403), ("http://127.0.0.1:8000", 200)):
        form = {"csrfmiddlewaretoken": token}
        assert owner.post("/network/stop/", form, headers={"Origin": origin}).status_code == status
        assert laptop.stopped == (status == 200)


def test_the_switch_is_off_at_first_and_every_address_follows_it(owner, klass):
    pages = ["/network/", f"/classes/{klass.id}/", f"/classes/{klass.id}/projector/"]
    pages.append(f"/classes/{klass.id}/students/cards/?student=all")

    def show_the_address():
        shown = [owner.get(page) for page in pages]
        assert {each.status_code for each in shown} == {200}
        return {"192.168.1.20:8000" in each.text for each in shown}

    assert "This computer</a>" in owner.get("/classes/").text
    assert "devices are shut out" in owner.get("/network/").text
    assert show_the_address() == {False}
    for _ in range(2):  # A second tap does not turn it back.
        assert addresses.qr_code("http://192.168.1.20:8000") in switch(owner, "in")
    assert show_the_address() == {True}
    assert "devices are shut out" in switch(owner, "out")
    assert show_the_address() == {False}


def test_the_switch_is_remembered_in_a_versioned_file(owner, tmp_path):
    switch(owner, "in")
    stored = json.loads((tmp_path / "laptop.json").read_text())
    assert stored == {"format": 1, "lets_in": True, "network": ""}
    assert choices.remembered().lets_in
    assert "cannot be read" in switch(owner, "sideways")
    switch(owner, "out")
    assert not choices.remembered().lets_in


@pytest.mark.parametrize(
    "stored", [b"", b"[]", b"\xff", b'{"format": 2, "lets_in": true}', b'{"lets_in": "no"}']
)
def test_a_file_that_cannot_be_understood_lets_nobody_in(laptop, tmp_path, stored):
    (tmp_path / "laptop.json").write_bytes(stored)
    assert not choices.remembered().lets_in


def test_on_a_full_disk_the_switch_works_and_off_is_still_remembered(owner, monkeypatch):
    def full(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    switch(owner, "in")
    monkeypatch.setattr(tempfile, "mkstemp", full)
    assert "could not be saved" not in switch(owner, "out")
    assert not choices.remembered().lets_in
    assert "could not be saved" in switch(owner, "in")
    assert addresses.serving.lets_in


def test_a_port_that_another_program_has_on_the_network(owner, laptop):
    def taken(lets_in):
        raise SetupError("Port 8000 is taken: try another, with --port 8001.")

    laptop.let_in = taken
    page = switch(owner, "in")
    assert "Another program is using" in page
    assert not for_a_terminal(page)
    assert not choices.remembered().lets_in


def test_another_address_can_be_chosen_for_as_long_as_its_network_is_there(owner, monkeypatch):
    assert "Ethernet" in switch(owner, "in")
    page = press(owner, "/network/choose/", network=CABLE.id).text
    assert addresses.qr_code("http://10.1.2.3:8000") in page
    assert Page(page).form_with("network").fields["network"] == [CABLE.id]
    assert choices.remembered() == choices.Choices(lets_in=True, network=CABLE.id)
    monkeypatch.setattr(networks, "of_this_computer", lambda: (WIFI,))
    assert addresses.on_the_network() == "http://192.168.1.20:8000"
    assert "no longer on that network" in press(owner, "/network/choose/", network=CABLE.id).text
    monkeypatch.setattr(networks, "of_this_computer", tuple)
    assert "is on no network" in owner.get("/network/").text


def test_open_pages_hear_once_of_each_new_address(owner, klass, monkeypatch):
    def heard():
        addresses.announce_changes()
        view = klass.teacher.get(f"classes/{klass.id}")
        return view["version"], view["address"]

    shut_out = heard()
    switch(owner, "in")
    on_wifi = heard()
    assert heard() == on_wifi
    monkeypatch.setattr(networks, "of_this_computer", lambda: (CABLE,))
    versions, told = zip(shut_out, on_wifi, heard(), strict=True)
    assert told == ("", "http://192.168.1.20:8000", "http://10.1.2.3:8000")
    assert versions[0] < versions[1] < versions[2]


def test_the_page_promises_to_stay_awake_only_if_the_system_agrees(owner, monkeypatch):
    assert "stays awake" in switch(owner, "in")
    monkeypatch.setattr(awake.refused, "is_set", lambda: True)
    assert "stays awake" not in (page := owner.get("/network/").text)
    assert "could not keep this computer awake" in page


def names_in(download):
    with ZipFile(io.BytesIO(b"".join(download.streaming_content))) as file:
        return file.read("tables/classroom_student.jsonl").decode()


def test_a_download_is_of_this_moment_or_of_a_day_that_is_kept(owner, klass, wait):
    assert "Ada" in names_in(owner.post("/network/backup/"))
    wait(24 * 3600)
    klass.add("Zed")
    owner.cookies = type(klass.teacher)(klass.teacher.row).browser.cookies
    assert "Zed" in names_in(now := owner.post("/network/backup/"))
    today, yesterday = (str(each.day) for each in daily.kept())
    assert now["Content-Disposition"] == f'attachment; filename="pattern-room-{today}.zip"'
    assert "no-store" in now["Cache-Control"]
    assert f'value="{yesterday}"' in owner.get("/network/").text
    assert "Zed" not in names_in(owner.post("/network/backup/", {"day": yesterday}))
    assert "no longer kept" in press(owner, "/network/backup/", day="../secret-key").text


def test_a_download_that_cannot_be_made_says_why(owner, monkeypatch):
    monkeypatch.setattr(daily, "SPARE_BYTES", 2**70)
    assert "disk is too full" in press(owner, "/network/backup/").text
    assert "disk is too full" in owner.get("/network/").text


def test_only_the_part_for_it_names_a_command(owner):
    pages = [switch(owner, "out"), switch(owner, "in"), press(owner, "/network/stop/").text]
    assert "--replace" in pages[0]
    assert "The site has stopped" in pages[-1]
    assert [for_a_terminal(page) for page in pages] == [[], [], []]


def test_the_launchers_page_is_a_teachers_home_or_asks_for_their_password(klass, client):
    assert klass.teacher.browser.get("/teach/").url == "/classes/"
    assert client.get("/teach/").url == "/sign-in/"
    assert klass.students[0].browser.get("/teach/").url == "/sign-in/"
