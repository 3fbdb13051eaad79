"""deploy/nginx.conf, with only its name, ports and paths changed, on loopback."""

import os
import socket
import ssl
import subprocess
from contextlib import suppress

from tests import needs
from tests.site import ROOT, eventually, free_port

# Debian's limits: these connections, and the open files that systemd allows a service.
OPEN_FILES = 1024
FRAME = """
daemon off; pid nginx.pid; worker_processes 1;
events {
    worker_connections 768;
}
http {
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    include site.conf;
}
"""


class Nginx:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        self.certificate = folder / "patternroom.pem"
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=school"
            " -addext subjectAltName=IP:127.0.0.1 -keyout patternroom.key -out patternroom.pem"
        )
        command = [needs.program("openssl", package="openssl"), *request.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.certificate)

    def start(self, web, without=None, raise_limits=True):
        """The second web process of the configuration is down."""
        self.plain_port = free_port()
        changes = {
            "127.0.0.1:8001": f"127.0.0.1:{web.port}",
            "127.0.0.1:8002": f"127.0.0.1:{free_port()}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "games.school.example": "127.0.0.1",
            **dict.fromkeys(["/etc/ssl/certs", "/etc/ssl/private", "/var/log/nginx"], self.folder),
            **({without: ""} if without else {}),
        }
        site = (ROOT / "deploy/nginx.conf").read_text(encoding="utf-8")
        for shipped, ours in changes.items():
            assert shipped in site
            site = site.replace(shipped, str(ours))
        (self.folder / "site.conf").write_text(site, encoding="utf-8")
        main = self.folder / "nginx.conf"
        main.write_text(("user root;" if os.geteuid() == 0 else "") + FRAME)
        if raise_limits:
            subprocess.run(["sed", "-i", "-f", ROOT / "deploy/nginx-limits.sed", main], check=True)
        options = ["-p", self.folder, "-c", "nginx.conf", "-e", self.folder / "main.log"]
        limited = ["sh", "-c", f'ulimit -Sn {OPEN_FILES} && exec "$@"', "sh"]
        self.process = subprocess.Popen(
            [*limited, needs.program("nginx", package="nginx"), *options]
        )
        eventually(self._listens)

    def _listens(self):
        assert self.process.poll() is None, self.logs()
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def stop(self):
        self.process.terminate()  # Killing it would leave its worker running.
        self.process.wait()

    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))
