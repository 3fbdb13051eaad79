from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from classroom import addresses
from classroom.accounts.links import password_path
from classroom.models import Teacher


class Command(BaseCommand):
    help = "Print a link at which a teacher chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", nargs="?", default="", help="leave out to list them")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        migrated = Teacher._meta.db_table in connection.introspection.table_names()
        teachers = {each.username: each for each in Teacher.objects.all()} if migrated else {}
        if not teachers:
            raise CommandError("This site has no teachers yet. Start it, and open its link.")
        teacher = teachers.get(Teacher.normalize_username(username).lower())
        if teacher is None:
            raise CommandError(f"Give one of these usernames: {', '.join(sorted(teachers))}")
        self.stdout.write(f"{teacher.name} can choose a new password here, once, within a day:")
        self.stdout.write(addresses.for_commands() + password_path(teacher))
