"""Reading the system's routing table."""

import ctypes
import struct
import subprocess
import sys
from pathlib import Path
from typing import TypeAlias

Interface: TypeAlias = str | int  # Its name, or on Windows its index.

WINDOWS_ROW = struct.Struct("<14I")  # MIB_IPFORWARDROW
MOST_ROWS = 4096


def default_routes() -> list[Interface]:
    """The interfaces that have one, with the system's favourite first."""
    try:
        if sys.platform == "win32":
            table = ctypes.create_string_buffer(MOST_ROWS * WINDOWS_ROW.size)
            size = ctypes.c_ulong(len(table))
            failed = ctypes.windll.iphlpapi.GetIpForwardTable(table, ctypes.byref(size), False)
            return [] if failed else on_windows(table.raw)
        if sys.platform == "linux":
            return on_linux(Path("/proc/net/route").read_text())
        command = ["/usr/sbin/netstat", "-rn", "-f", "inet"]
        return on_macos(subprocess.check_output(command, text=True, timeout=2))
    except (OSError, ValueError, subprocess.SubprocessError):
        return []


def on_windows(table: bytes) -> list[Interface]:
    (count,) = struct.unpack_from("<I", table)
    rows = WINDOWS_ROW.iter_unpack(table[4 : 4 + count * WINDOWS_ROW.size])
    found = [
        (metric, index)
        for target, mask, _, _, index, _, _, _, _, metric, *_ in rows
        if target == mask == 0
    ]
    return [index for _, index in sorted(found)]


def on_linux(table: str) -> list[Interface]:
    rows = map(str.split, table.splitlines()[1:])
    found = [
        (int(metric), name)
        for name, target, _, _, _, _, metric, mask, *_ in rows
        if target == mask == "00000000"
    ]
    return [name for _, name in sorted(found)]


def on_macos(table: str) -> list[Interface]:
    rows = [line.split() for line in table.splitlines()]
    column = next((row.index("Netif") for row in rows if "Netif" in row), 3)
    # A route through a bare link, and not a gateway, is a virtual machine's or a VPN's.
    return [
        row[column]
        for row in rows
        if len(row) > column and row[0] == "default" and not row[1].startswith("link#")
    ]
