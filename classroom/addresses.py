"""The address at which students' devices reach the site."""

import ipaddress
import json
from dataclasses import asdict, dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe

FORMAT = 1
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "vethernet")


@dataclass(frozen=True)
class Serving:
    local: str = "http://127.0.0.1:8000"
    lan: tuple[str, ...] = ()


def note_serving(*, port: int, lan: bool) -> Serving:
    """Leave the addresses in the data folder, for pages and for commands run beside the server."""
    hosts = lan_hosts() if lan else []
    serving = Serving(f"http://127.0.0.1:{port}", tuple(f"http://{h}:{port}" for h in hosts))
    settings.SERVING_FILE.write_text(json.dumps({"format": FORMAT} | asdict(serving)))
    return serving


def serving() -> Serving:
    try:
        noted = json.loads(settings.SERVING_FILE.read_text())
        return Serving(noted["local"], tuple(noted["lan"]))
    except (OSError, ValueError, KeyError):
        return Serving()


def lan_hosts() -> list[str]:
    """Read from the network interfaces, without sending anything. The likeliest comes first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), ipaddress.ip_address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    found.sort(key=lambda each: (each[0], each[1].is_link_local, not each[1].is_private))
    return [str(address) for _, address in found if not address.is_loopback]


def for_students(request: HttpRequest) -> str:
    here = f"{request.scheme}://{request.get_host()}"
    if settings.PUBLIC_URL or not is_this_computer(here):
        return settings.PUBLIC_URL or here
    return next(iter(serving().lan), here)


def for_commands() -> str:
    return settings.PUBLIC_URL or serving().local


def is_this_computer(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")


@lru_cache(maxsize=64)  # A projector's page is drawn again and again.
def qr_code(address: str) -> SafeString:
    code = segno.make(address, error="m")
    return mark_safe(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))
