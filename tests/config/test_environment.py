import pytest

from config import environment
from config.environment import SetupError


@pytest.fixture
def given(monkeypatch):
    def set_only(**variables):
        for name in ("DATABASE_URL", "REDIS_URL", "PATTERNROOM_URL"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return set_only


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("", ""),
        (" HTTPS://Games.School.example/ ", "https://games.school.example"),
        ("https://games.school.example:443", "https://games.school.example"),
        ("http://192.0.2.7:8000", "http://192.0.2.7:8000"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_the_public_address_is_written_as_a_browser_writes_an_origin(given, typed, origin):
    given(PATTERNROOM_URL=typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "typed",
    ["school.example", "ftp://a", "https://a/games", "https://a?b", "https://a:port", "http://["],
)
def test_a_public_address_that_is_not_one_is_refused(given, typed):
    given(PATTERNROOM_URL=typed)
    with pytest.raises(SetupError, match="PATTERNROOM_URL must look like"):
        environment.public_url()


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"DATABASE_URL": "postgres:///site"}, "REDIS_URL is not set"),
        ({"REDIS_URL": "redis://localhost"}, "DATABASE_URL is not set"),
        ({"DATABASE_URL": "mysql:///site", "REDIS_URL": "redis://localhost"}, "PostgreSQL address"),
        ({"DATABASE_URL": "postgres:///site", "REDIS_URL": "localhost"}, "Redis address"),
        ({}, "`worker` needs DATABASE_URL and REDIS_URL"),
    ],
)
def test_half_a_shared_mode_is_refused(given, variables, cause):
    given(**variables)
    with pytest.raises(SetupError, match=cause):
        environment.require_shared_mode("worker")


def test_the_secret_key_is_made_once(tmp_path):
    key = environment.secret_key(tmp_path / "key")
    assert len(key) >= 50
    assert environment.secret_key(tmp_path / "key") == key != environment.secret_key(tmp_path / "b")


def test_the_channel_prefix_follows_the_database_number_however_it_is_written():
    def prefixes(*endings):
        return {environment.channel_prefix(f"redis://host{ending}") for ending in endings}

    assert len(prefixes("", "/", "/0", ":6379/0", "/3?db=0")) == 1
    assert len(prefixes("", "/1", "/10", "?db=2")) == 4
