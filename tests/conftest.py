import gc
from datetime import timedelta
from functools import lru_cache

import pytest
from django.core.cache import cache
from django.utils import timezone, translation
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from designer import solver
from tests import needs
from tests.browsers import FLAGS, Screens
from tests.cast import Class
from tests.migrated import migrated
from tests.scheduling import longest_first
from tests.site import SharedSite

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")
expect.set_options(timeout=20_000)
play_once = lru_cache(solver.play)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "screens" in item.fixturenames:
            item.add_marker("browser")
        elif "site" in item.fixturenames:
            item.add_marker("processes")
        elif {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker(
            "django_db"
        ):
            item.add_marker("database")
    yield
    items[:] = longest_first(items)


def pytest_collection_finish():
    """As the server does: what has been loaded stays, so collections need not walk it."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True)
def clean_slate():
    cache.clear()
    translation.activate("en")


@pytest.fixture(autouse=True)
def remembered_par(request, monkeypatch):
    """Most rounds hide the same pattern, and the solver plays a pattern the same way each time."""
    if request.node.get_closest_marker("database"):
        monkeypatch.setattr(
            solver,
            "play",
            lambda pattern, symbols, given=(): play_once(tuple(pattern), symbols, tuple(given)),
        )


@pytest.fixture
def klass(db):
    """A teacher and three students: Ada, Ben and Cy."""
    return Class()


@pytest.fixture
def other_class(db):
    return Class(["Oz"])


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with SharedSite(migrated(tmp_path_factory.mktemp("site"))) as running:
        yield running
    assert "Traceback" not in running.log.read_text(), running.log.read_text()


# Not for the whole session: Playwright keeps an event loop running, which Django's ORM refuses.
@pytest.fixture(scope="module")
def browser():
    path = needs.chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def screens(browser, site):
    opened = Screens(browser, site)
    yield opened
    opened.close()


@pytest.fixture
def wait(monkeypatch):
    """Time stands still, until this is called with some seconds."""
    now = timezone.now()

    def move_on(seconds):
        nonlocal now
        now += timedelta(seconds=seconds)

    monkeypatch.setattr(timezone, "now", lambda: now)
    return move_on
