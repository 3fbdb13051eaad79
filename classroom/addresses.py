"""The address at which students' devices reach the site."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

from classroom import changes, networks
from classroom.models import Classroom
from live.writer import writes

FORMAT = 2  # The first also listed the addresses on the network.


@dataclass
class Serving:
    """How this process serves, if it does."""

    port: int = 8000
    lets_in: bool = False  # Other devices.
    network: str = ""  # The id of the one that the owner chose for students.
    announced: str = ""  # The address on it that open pages were last told of.

    @property
    def local(self) -> str:
        return self.at("127.0.0.1")

    def at(self, host: str) -> str:
        return f"http://{host}:{self.port}"


serving = Serving()


def note_port(port: int) -> None:
    """Also in the data folder, for commands run beside the server."""
    serving.port = port
    with suppress(OSError):  # A site whose disk is full must still start, to be backed up.
        settings.SERVING_FILE.write_text(json.dumps({"format": FORMAT, "local": serving.local}))


def last_served() -> str:
    try:
        return str(json.loads(settings.SERVING_FILE.read_text())["local"])
    except (OSError, ValueError, KeyError):
        return Serving().local


def open_networks() -> list[networks.Network]:
    """Those from which devices are let in. The one for students comes first."""
    found = networks.of_this_computer() if serving.lets_in else ()
    return sorted(found, key=lambda network: network.id != serving.network)


def on_the_network() -> str:
    return next((serving.at(network.host) for network in open_networks()), "")


def announced() -> str:
    """For views, in which nothing may change without their version."""
    return serving.announced


def announce_changes() -> None:
    """A projector's page stays open while the switch is turned, or the laptop changes network."""
    before, serving.announced = serving.announced, on_the_network()
    if serving.announced != before:
        for class_id in Classroom.objects.filter(archived=False).values_list("id", flat=True):
            writes(changes.class_changed)(class_id)


def for_students(request: HttpRequest) -> str:
    here = f"{request.scheme}://{request.get_host()}"
    if settings.PUBLIC_URL or not is_this_computer(here):
        return settings.PUBLIC_URL or here
    return on_the_network() or here


def for_commands() -> str:
    return settings.PUBLIC_URL or last_served()


def is_this_computer(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


@lru_cache(maxsize=64)  # A projector's page is drawn again and again.
def qr_code(address: str) -> SafeString:
    code = segno.make(address, error="m")
    return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))
