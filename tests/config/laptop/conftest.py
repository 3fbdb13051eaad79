import pytest

from classroom import addresses, networks
from classroom.models import Teacher
from classroom.networks import Network
from config.backups import daily, saving
from config.serving.server import Server
from live import use

WIFI = Network("wifi/0", "Wi-Fi", "192.168.1.20")
CABLE = Network("cable/0", "Ethernet", "10.1.2.3")


class PretendServer:
    stopped = False

    def let_in(self, lets_in):
        addresses.serving.lets_in = lets_in

    def stop(self):
        self.stopped = True


@pytest.fixture
def laptop(settings, tmp_path, monkeypatch):
    """A site that has just been started on a laptop with two networks. It opens no socket."""
    settings.ON_A_LAPTOP, settings.DATA_FOLDER = True, tmp_path
    monkeypatch.setattr(Server, "running", server := PretendServer())
    monkeypatch.setattr(addresses, "serving", addresses.Serving())
    monkeypatch.setattr(networks, "of_this_computer", lambda: (WIFI, CABLE))
    monkeypatch.setattr(use, "latest", use.Latest())
    monkeypatch.setattr(daily, "keeper", daily.Keeper())
    # No other process sees a test's rows.
    monkeypatch.setattr(daily, "_write", lambda path, gently: saving.back_up(path))
    return server


@pytest.fixture
def owner(klass, laptop):
    """The browser of the site's owner, on the laptop."""
    Teacher.objects.filter(id=klass.teacher.id).update(is_owner=True)
    klass.teacher.browser.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    return klass.teacher.browser
