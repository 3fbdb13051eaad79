"""Which of a laptop's addresses goes on the QR code."""

import socket
import struct
from types import SimpleNamespace

import ifaddr
import pytest

from classroom import networks
from classroom.networks import routes


def adapter(index, description, host, name=None):
    """With a `name` it is as on Windows."""
    ips = [ifaddr.IP(ip, 24, name or description) for ip in (("fe80::1", 0, index), host)]
    return ifaddr.Adapter(f"{{{index}}}" if name else description, description, ips, index)


WINDOWS = [
    adapter(40, "Hyper-V Virtual Ethernet Adapter", "172.20.0.1", "vEthernet (WSL)"),
    adapter(7, "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "Ethernet 2"),
    adapter(8, "VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1", "VMnet8"),
    adapter(9, "Cisco AnyConnect Virtual Miniport Adapter", "10.99.0.5", "Ethernet 3"),
    adapter(3, "Realtek PCIe GbE Family Controller", "169.254.3.3", "Ethernet"),
    adapter(12, "Intel(R) Wi-Fi 6 AX201 160MHz", "10.4.0.17", "Wi-Fi"),
    adapter(1, "Software Loopback Interface 1", "127.0.0.1", "Loopback Pseudo-Interface 1"),
]
UNIX = [
    adapter(1, "lo", "127.0.0.1"),
    adapter(2, "docker0", "172.17.0.1"),
    adapter(3, "utun4", "10.8.0.2"),
    adapter(4, "en5", "192.168.7.2"),
    adapter(5, "en0", "10.4.0.17"),
]


def hosts(adapters, defaults):
    return [network.host for network in networks.ranked(adapters, defaults)]


@pytest.mark.parametrize(
    ("adapters", "defaults", "best"),
    [
        (WINDOWS, [12], "10.4.0.17"),
        (WINDOWS, [], "10.4.0.17"),  # A classroom's own router, with no way out.
        (WINDOWS, [9, 12], "10.4.0.17"),
        (WINDOWS, [9], "10.4.0.17"),
        (WINDOWS, [40], "172.20.0.1"),  # Hyper-V has taken over the real adapter.
        (UNIX, ["en0", "en5"], "10.4.0.17"),
        (UNIX, ["utun4", "en5", "en0"], "192.168.7.2"),
        (UNIX, [], "192.168.7.2"),
    ],
)
def test_the_likeliest_comes_first(adapters, defaults, best):
    assert hosts(adapters, defaults)[0] == best


def test_the_others_are_offered_by_the_names_in_the_systems_settings():
    names = [network.name for network in networks.ranked(WINDOWS, [12])]
    assert names == ["Wi-Fi", "vEthernet (WSL)", "Ethernet 2", "VMnet8", "Ethernet 3"]


def test_a_link_local_address_serves_when_there_is_no_other():
    assert hosts([WINDOWS[4], WINDOWS[6]], []) == ["169.254.3.3"]
    assert hosts([WINDOWS[6]], []) == []


def test_they_are_read_again_as_the_laptop_moves(monkeypatch):
    def best_at(seconds, host):
        monkeypatch.setattr(networks, "time", SimpleNamespace(monotonic=lambda: seconds))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(2, "wlan0", host)])
        return networks.of_this_computer()[0].host

    assert best_at(-30, "192.168.1.20") == best_at(-29, "10.4.0.17") == "192.168.1.20"
    assert best_at(-27, "10.4.0.17") == "10.4.0.17"


def test_finding_out_opens_no_socket(monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("It opened a socket."))
    real = {ip.ip for each in ifaddr.get_adapters() for ip in each.ips}
    assert {network.host for network in networks._read(moment=-1)} < real


def test_the_routing_table_of_windows():
    def row(target, mask, index, metric):
        return struct.pack("<14I", target, mask, 0, 1, index, 4, 3, 99, 0, metric, 0, 0, 0, 0)

    rows = [row(0, 0, 12, 50), row(0, 128, 9, 1), row(127, 255, 1, 2), row(0, 0, 3, 25)]
    assert routes.on_windows(struct.pack("<I", 4) + b"".join(rows) + bytes(999)) == [3, 12]


def test_the_routing_table_of_linux():
    table = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
        wlan0 00000000 0101A8C0 0003 0 0 600 00000000 0 0 0
        tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0
        eth0 00000000 0100040A 0003 0 0 100 00000000 0 0 0
        docker0 000011AC 00000000 0001 0 0 0 0000FFFF 0 0 0"""
    assert routes.on_linux(table) == ["eth0", "wlan0"]


def test_the_routing_table_of_macos():
    table = """Routing tables

        Internet:
        Destination        Gateway            Flags               Netif Expire
        default            192.168.1.1        UGScg                 en0
        default            link#20            UCSIg           bridge100      !
        default            10.4.0.1           UGScIg                en5
        127                127.0.0.1          UCS                   lo0"""
    assert routes.on_macos(table) == ["en0", "en5"]
