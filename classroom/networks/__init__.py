"""The networks that this computer is on, and which of them students are likeliest to share."""

import re
import time
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr

from classroom.networks import routes

# Laptops change networks, but Windows is slow to list them, and a page is drawn many times.
FRESH_SECONDS = 3

# Linux and macOS give an adapter a short name, and Windows a description.
TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|wireguard|wintun|tailscale|zerotier|anyconnect|pangp"
    r"|fortinet|juniper|zscaler|cloudflare",
    re.IGNORECASE,
)
VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]br|vnic)|virtual|vmnet|vbox|vmware|wsl|loopback|bluetooth",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Network:
    id: str  # It outlasts the address.
    name: str  # As the system's own settings call it.
    host: str


def of_this_computer() -> tuple[Network, ...]:
    """The likeliest comes first. Nothing is sent to find out."""
    return _read(moment=time.monotonic() // FRESH_SECONDS)


@lru_cache(maxsize=1)
def _read(*, moment: float) -> tuple[Network, ...]:
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return ()
    return ranked(adapters, routes.default_routes())


def ranked(adapters: list[ifaddr.Adapter], defaults: list[routes.Interface]) -> tuple[Network, ...]:
    """The default route decides, unless it is a VPN's, which leads away from the classroom."""
    found = []
    for adapter in adapters:
        routed = (at for at, each in enumerate(defaults) if each in (adapter.name, adapter.index))
        route = next(routed, len(defaults))
        for number, ip in enumerate(each for each in adapter.ips if each.is_IPv4):
            host = IPv4Address(ip.ip)
            is_tunnel, is_virtual = (
                any(map(kind.search, (adapter.nice_name, ip.nice_name)))
                for kind in (TUNNEL, VIRTUAL)
            )
            rank = (host.is_link_local, is_tunnel, route, is_virtual, not host.is_private)
            if not (host.is_loopback or host.is_unspecified):
                found.append((rank, Network(f"{adapter.name}/{number}", ip.nice_name, str(host))))
    found.sort(key=lambda each: each[0])
    # Windows makes up a link-local address for each adapter that is connected to nothing.
    connected = [network for (is_link_local, *_), network in found if not is_link_local]
    return tuple(connected or [network for _, network in found])
