"""A backup for each of the last seven days that the site was used."""

import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from config.backups import archive, daily
from live import use
from tests.cast import sweep

MONDAY = datetime(2030, 9, 2, 9, tzinfo=UTC)
WRITE = daily._write

pytestmark = pytest.mark.usefixtures("db", "laptop")


@pytest.fixture
def quick(laptop, monkeypatch):
    """Each backup holds only the time of the last change."""
    monkeypatch.setattr(daily, "_write", lambda path, **_: path.write_text(str(use.latest.change)))


def use_on(day, **later):
    use.latest.change = MONDAY + timedelta(days=day, **later)
    daily.keeper.catch_up()


def days_kept():
    return sorted((each.day - MONDAY.date()).days for each in daily.kept())


def test_it_holds_the_site_and_can_be_restored(klass):
    klass.start_round()
    daily.keeper.catch_up()
    (backup,) = daily.kept()
    with archive.opening(backup.path) as file:
        assert file.manifest.tables["designer_round"].rows == 1


def test_only_what_people_change_is_a_use(klass, client, quick):
    klass.teacher.browser.get(f"/classes/{klass.id}/")
    client.get("/healthz")
    client.post("/", {"code": "wrong"})
    sweep()
    daily.keeper.catch_up()
    assert not daily.kept()
    klass.teacher.browser.post("/classes/", {"name": "8C"})
    daily.keeper.catch_up()
    assert len(daily.kept()) == 1


def test_days_of_use_count_and_holidays_do_not(quick, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    others = [folder / "before-upgrading-1.zip", folder / "daily-9999-99-99.zip"]
    for path in [*others, folder / ".daily-2030-08-30.zip.draft"]:
        path.touch()
    for day in (0, 1, 2, 3, 4, 7, 8, 60, 61):
        use_on(day)
        use_on(day, hours=5)
    assert days_kept() == [2, 3, 4, 7, 8, 60, 61]
    assert daily.kept()[0].path.read_text() == str(MONDAY + timedelta(days=61, hours=5))
    assert set(folder.iterdir()) == {*others, *(each.path for each in daily.kept())}
    use_on(-400)  # The clock's battery died.
    assert days_kept() == [-400, 3, 4, 7, 8, 60, 61]


def test_a_day_is_the_schools(klass, quick):
    klass.set(time_zone="Australia/Sydney")
    use_on(0, hours=13)  # 08:00 on Tuesday.
    use_on(0, hours=20)
    assert days_kept() == [1]


def test_a_lesson_is_backed_up_every_ten_minutes_and_no_more(quick, monkeypatch):
    def holds_after(seconds):
        monkeypatch.setattr(daily, "time", SimpleNamespace(monotonic=lambda: seconds))
        use.latest.change = MONDAY + timedelta(seconds=seconds)
        daily.keeper.catch_up_if_rested()
        return (datetime.fromisoformat(daily.kept()[0].path.read_text()) - MONDAY).seconds

    assert list(map(holds_after, (0, 30, 599, 600, 630))) == [0, 0, 0, 600, 600]


def test_a_nearly_full_disk_is_left_to_the_lesson_until_there_is_room(quick, monkeypatch):
    for day in range(7):
        use_on(day)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10 * 2**20))
        use_on(7)
    assert (days_kept(), daily.keeper.problem) == ([*range(7)], daily.FULL)
    daily.keeper.catch_up()
    assert (days_kept(), daily.keeper.problem) == ([*range(1, 8)], None)


def test_a_backup_that_fails_costs_no_earlier_one(quick, monkeypatch, caplog):
    for day in range(7):
        use_on(day)
    monkeypatch.setattr(daily, "_write", WRITE)
    monkeypatch.setattr(daily, "BACK_UP", "raise SystemExit('Cannot write it.')")
    use_on(7)
    assert (days_kept(), daily.keeper.problem) == ([*range(7)], daily.FAILED)
    assert "Cannot write it." in caplog.text
