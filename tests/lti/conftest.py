from contextlib import nullcontext
from unittest.mock import patch

import pytest
from cryptography.hazmat.primitives import serialization

from lti.management.commands import lti_platform
from lti.models import Key
from tests.lti.platform import Platform, key
from tests.lti.visiting import Tied, command


@pytest.fixture
def make_platform(db, client, monkeypatch):
    monkeypatch.setattr(lti_platform, "upgrade", lambda: None)
    pem = key("site").private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    Key.objects.create(id=1, private=pem.decode())
    made = []

    def make(*, registered=True, **about):
        made.append(platform := Platform(site="http://testserver", **about))
        platform.get_registration().set_tool_key_set(client.get("/lti/jwks/").json())
        if registered:
            command("add", *platform.flags)
        return platform

    yield make
    for platform in made:
        platform.close()


@pytest.fixture
def platform(make_platform):
    return make_platform()


@pytest.fixture
def tied(platform):
    """An instructor and three learners who have all launched: Ada, Ben and Cy."""
    return Tied(platform)


@pytest.fixture
def impatient():
    """Only while the platform will never answer: a slow machine must not fail one that does."""
    return lambda hangs: (
        patch("lti.protocol.connection.SECONDS_AN_ANSWER", 1.0) if hangs else nullcontext()
    )
