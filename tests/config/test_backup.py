"""Backing up and restoring within one process. Real sites are in test_backup_sites.py."""

import json
import shutil
import stat
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.management import call_command

from classroom.models import Student
from config import upgrading
from config.backups.finding import MANIFEST
from config.backups.schema import Schema
from config.environment import SetupError
from live.models import Receipt
from tests.cast import Class

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    settings.SECRET_KEY_FILE = tmp_path / "secret-key"
    settings.SECRET_KEY_FILE.write_text("the key before")


@pytest.fixture
def backup(tmp_path):
    klass = Class(["Zoë", "李明"])
    klass.play_round({klass.students[0]: 7}, key="once")
    call_command("backup", path := tmp_path / "site.zip")
    return path


def everything():
    models = apps.get_models(include_auto_created=True)
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


def rewrite(path, member, change):
    with ZipFile(path) as file:
        members = {name: file.read(name) for name in file.namelist()}
    members[member] = change(members[member])
    with ZipFile(path, "w") as file:
        for name, content in members.items():
            file.writestr(name, content)


def in_manifest(**changes):
    return lambda path: rewrite(path, MANIFEST, lambda old: json.dumps(json.loads(old) | changes))


def flip_a_byte(path):
    content = bytearray(path.read_bytes())
    content[content.index(b"tables/classroom_student.jsonl") + 80] ^= 0xFF
    path.write_bytes(content)


def lose_the_rows(path):
    rewrite(path, "tables/classroom_result.jsonl", lambda old: b"")


def orphan_a_result(path):
    student = Student.objects.get(name="Zoë").id.encode()
    rewrite(path, "tables/classroom_result.jsonl", lambda old: old.replace(student, b"nobody"))


def test_every_row_comes_back_as_it_was(backup, settings):
    before = everything()
    assert before[Receipt]
    assert any(student["joined_at"].microsecond % 1000 for student in before[Student])
    Class(["Latecomer"])
    call_command("restore", backup, "--replace")
    assert everything() == before
    assert settings.SECRET_KEY_FILE.read_text() == settings.SECRET_KEY
    for private in (backup, settings.SECRET_KEY_FILE):
        assert stat.S_IMODE(private.stat().st_mode) == 0o600


def test_data_is_replaced_only_when_asked_and_is_kept_first(backup, tmp_path):
    Class(["Latecomer"])
    present = everything()
    with pytest.raises(SetupError, match="--replace"):
        call_command("restore", backup)
    assert everything() == present
    call_command("restore", backup, "--replace")
    (kept,) = (tmp_path / "backups").iterdir()
    call_command("restore", kept, "--replace")
    assert everything() == present


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_text("Name,Class"), "not a Pattern Room backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "damaged"),
        (flip_a_byte, "damaged"),
        (lose_the_rows, "damaged"),
        (in_manifest(tables={}), "damaged"),
        (in_manifest(secret_key=""), "damaged"),
        (in_manifest(format=2), "newer release"),
        (in_manifest(migrations=[["classroom", "9999_later"]]), "newer release"),
        (orphan_a_result, "nothing was changed"),
    ],
)
def test_a_bad_file_changes_nothing(backup, settings, spoil, cause):
    spoil(backup)
    Class(["Latecomer"])
    present = everything()
    with pytest.raises(SetupError, match=cause):
        call_command("restore", backup, "--replace")
    assert everything() == present
    assert settings.SECRET_KEY_FILE.read_text() == "the key before"


def unzipped(backup):
    shutil.unpack_archive(backup, folder := backup.parent / "download" / "site")
    return folder


def packed(folder, kind="zip"):
    return shutil.make_archive(folder.parent.with_name("again"), kind, folder.parent, folder.name)


def zipped_on_a_mac(backup):
    with ZipFile(path := packed(unzipped(backup)), "a") as file:
        file.writestr(f"__MACOSX/site/._{MANIFEST}", "resource fork")
    return path


def zipped_whole(backup):
    with ZipFile(path := backup.with_name("attachments.zip"), "w") as file:
        file.write(backup, "from school/site.zip")
    return path


@pytest.mark.parametrize(
    "handled", [unzipped, lambda backup: unzipped(backup) / MANIFEST, zipped_on_a_mac, zipped_whole]
)
def test_a_backup_that_was_unzipped_or_zipped_again_is_restored(backup, handled):
    before = everything()
    Class(["Latecomer"])
    call_command("restore", handled(backup), "--replace")
    assert everything() == before


def test_what_is_wrong_with_a_repacked_backup_is_named(backup):
    def refuses(path, cause):
        with pytest.raises(SetupError, match=cause):
            call_command("restore", path, "--replace")

    folder = unzipped(backup)
    refuses(packed(folder, "gztar"), "tar archive: unpack it")
    refuses(folder / "tables", f"holds no {MANIFEST}")
    refuses(backup.parent, "several backups.*download/site, .*site.zip")
    (folder / "tables" / "classroom_student.jsonl").unlink()
    refuses(folder, "classroom_student.jsonl is missing")


def test_a_backup_replaces_a_backup_and_nothing_else(backup, tmp_path):
    older = backup.read_bytes()
    call_command("backup", backup)
    assert backup.read_bytes() != older
    for other in (tmp_path / "secret-key", tmp_path):
        with pytest.raises(SetupError, match="is not a backup"):
            call_command("backup", other)
    with pytest.raises(SetupError, match="Cannot write"):
        call_command("backup", tmp_path / "nowhere" / "site.zip")


def test_an_interrupted_backup_leaves_the_last_one_whole(backup, tmp_path, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(Schema, "rows", disk_full)
    with pytest.raises(SetupError, match="No space left"):
        call_command("backup", backup)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


def test_only_the_last_few_automatic_backups_are_kept(backup, tmp_path, settings, monkeypatch):
    settings.EMBEDDED = True
    upgrading.upgrade()
    assert not (tmp_path / "backups").exists()
    monkeypatch.setattr(Schema, "is_latest", False)
    seen = set()
    for _ in range(4):
        upgrading.upgrade()
        seen.update((tmp_path / "backups").iterdir())
    assert sorted((tmp_path / "backups").iterdir()) == sorted(seen)[1:]
