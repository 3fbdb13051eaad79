"""Backups of real sites: between the two databases, and between releases."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from subprocess import run
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from tests.migrated import migrated
from tests.services import PostgreSQL, Redis
from tests.site import ROOT, Site

pytestmark = pytest.mark.processes

LATER_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("classroom", "{last}")]
    operations = [
        migrations.RenameField("term", "name", "heading"),
        migrations.RunSQL("UPDATE classroom_term SET heading = heading || '!'"),
    ]
"""
# Another connection commits a change to two tables between the reading of one and the other.
BACKUP_DURING_A_WRITE = """
import sys, threading, django
django.setup()
from pathlib import Path
from django.db import connection
from classroom.models import Classroom, Term
from config.backups import saving, schema

def rename():
    for model in (Classroom, Term):
        model.objects.update(name="Renamed")
    connection.close()

def rows(self, table, rows=schema.Schema.rows):
    yield from rows(self, table)
    if table in ("classroom_classroom", "classroom_term"):
        (writer := threading.Thread(target=rename)).start()
        writer.join()

schema.Schema.rows = rows
saving.back_up(Path(sys.argv[1]))
assert Term.objects.filter(name="Renamed").exists()
"""


def new_site(folder, **variables):
    folder.mkdir()
    return Site(folder, **variables)


def tables(backup):
    with ZipFile(backup) as file:
        names = (name for name in file.namelist() if name.startswith("tables/"))
        lines = {name: map(json.loads, file.read(name).splitlines()) for name in names}
    return {name: sorted(json.dumps(row, sort_keys=True) for row in lines[name]) for name in lines}


def leaderboards(site, demo):
    return [
        site.call(person, f"classes/{demo['class']}/leaderboard?game={game}")
        for person in (demo["teacher"], demo["students"][0])
        for game in ("designer", "disks", "dominoes")
    ]


def back_up_during_a_write(site, path):
    environment = site.environment | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    run([sys.executable, "-c", BACKUP_DURING_A_WRITE, path], cwd=ROOT, env=environment, check=True)
    assert "Renamed" not in str(tables(path))


def test_a_site_moves_to_postgresql_and_back(tmp_path):
    there, back, again = (tmp_path / f"{name}.zip" for name in ("there", "back", "again"))
    with Site(migrated(tmp_path / "laptop")) as laptop:
        demo = laptop.demo(4, "--term")
        boards = leaderboards(laptop, demo)
        assert boards[0]["rows"]
        laptop.http.get(urlsplit(demo["students"][0]["link"]).path)
        cookie = {"Cookie": f"sessionid={laptop.http.cookies['sessionid']}"}
        keys = laptop.http.get("/lti/jwks/").json()
        back_up_during_a_write(laptop, there)
        assert "serving" in laptop.command("restore", there, "--replace", check=False).stderr

    with PostgreSQL() as postgresql, Redis() as redis:
        addresses = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
        school = new_site(tmp_path / "school", **addresses)
        school.command("restore", there)
        back_up_during_a_write(school, back)
        assert tables(back) == tables(there)
        with school:
            assert leaderboards(school, demo) == boards
            assert school.http.get("/lti/jwks/").json() == keys
            assert school.http.get("/api/v1/me", headers=cookie).json()["name"] == "Student 01"
            school.call(
                demo["teacher"], f"classes/{demo['class']}/rounds", {"grid": ["ABCDAB"] * 6}
            )
            assert "serving" in school.command("restore", there, "--replace", check=False).stderr
        school.command("restore", there, "--replace")

    home = new_site(tmp_path / "home")
    home.command("restore", back)
    home.command("backup", again)
    assert tables(again) == tables(there)


def later_release(folder):
    """The environment of a release in which a term's name has become a heading that ends in “!”."""
    migrations = shutil.copytree(ROOT / "classroom" / "migrations", folder / "later_migrations")
    last = max(path.stem for path in migrations.glob("0*.py"))
    (migrations / "9999_later.py").write_text(LATER_MIGRATION.format(last=last))
    (folder / "later_settings.py").write_text(
        "from config.settings import *\nMIGRATION_MODULES = {'classroom': 'later_migrations'}"
    )
    return {"PYTHONPATH": str(folder), "DJANGO_SETTINGS_MODULE": "later_settings"}


def term_names(site, column):
    with closing(sqlite3.connect(site.folder / "data" / "patternroom.sqlite3")) as database:
        return database.execute(f"SELECT {column} FROM classroom_term").fetchall()


def test_an_upgrade_leaves_a_backup_that_both_releases_restore(tmp_path):
    site = Site(migrated(tmp_path / "site"))
    site.demo(1)
    upgraded = Site(site.folder, **later_release(tmp_path))
    upgraded.command("shell", "-c", "from config.upgrading import upgrade; upgrade()")
    (backup,) = (site.folder / "data" / "backups").iterdir()

    upgraded.command("restore", backup, "--replace")
    assert term_names(site, "heading") == [("!",)]

    assert "newer release" in site.command("demo", check=False).stderr
    site.command("restore", backup, "--replace")
    assert term_names(site, "name") == [("",)]


def test_a_ruined_database_is_set_aside(tmp_path):
    site = Site(migrated(tmp_path / "site"))
    site.demo(1)
    site.command("backup", backup := tmp_path / "site.zip")
    ruin = b"no database " * 1000
    (site.folder / "data" / "patternroom.sqlite3").write_bytes(ruin)
    assert "--replace" in site.command("restore", backup, check=False).stderr
    site.command("restore", backup, "--replace")
    assert term_names(site, "name") == [("",)]
    (kept,) = (site.folder / "data" / "backups").glob("*.sqlite3")
    assert kept.read_bytes() == ruin
