"""Browsers that nobody has signed in to yet."""

import re

from django.test import Client


class Device(Client):
    """It has opened the front page. All devices share one address, as at a school."""

    def __init__(self, **options):
        super().__init__(**options)
        self.get("/")

    def type_code(self, code, **fields):
        return self.post("/", {"code": code, **fields})

    def join(self, classroom, name, **fields):
        asked = self.type_code(classroom.code)
        assert asked.status_code == 302
        return self.post(asked.url, {"name": name, **fields})

    def sign_in(self, username, password, path="/sign-in/"):
        return self.post(path, {"username": username, "password": password})

    @property
    def me(self):
        """The id of whoever is signed in."""
        return self.get("/api/v1/me").json().get("id")


def joined(klass, name, **fields):
    device = Device()
    assert device.join(klass.row, name, **fields).status_code == 302
    return device


def link_in(response):
    """The path of the secret link that a page shows."""
    return re.search(r"/link/[\w-]+/", response.text)[0]
