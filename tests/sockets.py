"""A program's socket to the real site."""

import json
from contextlib import contextmanager

from websockets.sync import client

from live.ids import new_id


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def receive(self):
        return json.loads(self.connection.recv(timeout=30))

    def view(self, wanted=lambda view: True):
        """The next view that is `wanted`."""
        while "view" not in (message := self.receive()) or not wanted(message["view"]):
            pass
        return message["view"]

    def ask(self, type, key=None, **body):
        """Send a message, and return its reply."""
        key = key or new_id()
        self.connection.send(json.dumps({"type": type, "key": key, **body}))
        while (message := self.receive()).get("key") != key:
            pass
        return message


@contextmanager
def connect(site, person, path, **headers):
    if person:
        headers["Authorization"] = f"Bearer {person['token']}"
    address = f"ws://127.0.0.1:{site.port}/ws/v1/{path}"
    with client.connect(address, additional_headers=headers, proxy=None) as connection:
        yield Socket(connection)
