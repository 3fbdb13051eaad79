"""What Windows needs of the server, imitated."""

import asyncio
import socket
import subprocess
import sys
from unittest.mock import patch

import pytest
from packaging.requirements import Requirement

from config.serving import listening, process
from tests.site import ROOT, Site


class Greeter(asyncio.Protocol):
    def connection_made(self, transport):
        transport.write(b"hello")
        transport.close()


def dropped_off():
    error = OSError(22, "The specified network name is no longer available")
    error.winerror = 64
    return error


@pytest.mark.parametrize("step", ["sock_accept", "connect_accepted_socket"])
def test_accepting_goes_on_after_a_failure_and_ends_when_cancelled(step, monkeypatch, caplog):
    async def greeting(address):
        reader, writer = await asyncio.open_connection(*address)
        try:
            return await asyncio.wait_for(reader.read(), 30)
        finally:
            writer.close()

    async def play():
        loop = asyncio.get_running_loop()
        failures, really = [dropped_off(), ConnectionResetError()], getattr(loop, step)

        async def flaky(*args):
            if failures:
                loop.call_exception_handler({"message": "Accept failed", "exception": failures[0]})
                raise failures.pop(0)
            return await really(*args)

        monkeypatch.setattr(loop, step, flaky)
        monkeypatch.setattr(listening, "BaseProactorEventLoop", type(loop))
        address = (listener := listening.listen(0, lan=False)).getsockname()
        accepting = asyncio.create_task(listening.accept(listener, Greeter))
        assert [await greeting(address) for _ in range(4)][2:] == [b"hello"] * 2
        assert not failures
        loop.call_exception_handler({"message": "A real fault", "exception": KeyError()})
        accepting.cancel()
        await asyncio.wait([accepting])
        assert listener.fileno() == -1

    asyncio.run(play())
    assert [record.message for record in caplog.records] == ["A real fault"]


def test_a_port_is_free_only_while_nobody_listens_on_it():
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert not listening.is_free(port := other.getsockname()[1])
    assert listening.is_free(port)
    assert not listening.is_free(70_000)


def test_the_switch_interval_is_a_whole_millisecond_to_windows():
    usual = sys.getswitchinterval()
    with patch.object(process, "gc"):
        process.make_room()
    microseconds = round(sys.getswitchinterval() * 1e6)
    sys.setswitchinterval(usual)
    assert microseconds // 1000 == 1


@pytest.mark.parametrize(
    ("system", "machine", "left_out"),
    [
        ("win32", "ARM64", {"uvloop", "psycopg[binary]"}),
        ("win32", "AMD64", {"uvloop"}),
        ("darwin", "arm64", set()),
        ("linux", "aarch64", set()),
    ],
)
def test_no_computer_is_asked_for_a_library_that_is_not_made_for_it(system, machine, left_out):
    computer = {"sys_platform": system, "platform_machine": machine}
    listed = map(Requirement, (ROOT / "requirements.txt").read_text().splitlines())
    asked = {
        each.name + "".join(f"[{extra}]" for extra in each.extras if extra == "binary")
        for each in listed
        if not each.marker or each.marker.evaluate(computer)
    }
    assert {"uvloop", "psycopg[binary]"} - asked == left_out


@pytest.mark.processes
def test_the_embedded_mode_loads_without_postgresqls_driver(tmp_path):
    script = """
import sys
sys.modules["psycopg"] = None
import config.asgi
from django.core import management
for name, app in management.get_commands().items():
    if app in ("config", "classroom", "designer"):
        management.load_command_class(app, name)
"""
    environment = Site(tmp_path).environment
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, check=True)
