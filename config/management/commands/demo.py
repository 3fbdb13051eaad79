import json
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction

from classroom import addresses, games, identity
from classroom.accounts.links import make_link
from classroom.joining import passes
from classroom.joining.seats import add_student
from classroom.lessons.running import make_class
from classroom.models import Link, Teacher
from classroom.models.classes import LARGEST_CLASS
from config.upgrading import upgrade
from live.ids import new_id


class Command(BaseCommand):
    help = "Make a new class of made-up students, and print how to sign in to it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--students", type=int, default=30)
        parser.add_argument("--term", action="store_true", help="fill it with a played term")
        parser.add_argument("--json", action="store_true", help="print JSON, with tokens")

    def handle(self, *args: Any, students: int, term: bool, **options: Any) -> None:
        if not 0 <= students <= LARGEST_CLASS:
            raise CommandError(f"--students takes a number from 0 to {LARGEST_CLASS}.")
        upgrade()
        demo = make_demo(students, term=term)
        if options["json"]:
            self.stdout.write(json.dumps(demo))
            return
        for person in ({"name": "Teacher"} | demo["teacher"], *demo["students"]):
            self.stdout.write(f"{person['name']:<14}{person['link']}")


def make_demo(size: int, *, term: bool = False) -> dict[str, Any]:
    address = addresses.for_commands()
    with transaction.atomic():
        teacher = Teacher(username=f"demo-{new_id()}", name="Demo teacher")
        teacher.set_unusable_password()
        teacher.save()
        classroom = make_class(teacher.as_viewer(), name="Demo class")
        students = [add_student(classroom.id, name=f"Student {n + 1:02}") for n in range(size)]
        demo = {
            "class": classroom.id,
            "code": classroom.code,
            "teacher": {
                "token": identity.issue_token(teacher, label="demo"),
                "link": address
                + make_link(Link.Purpose.DEMO, teacher=teacher, classroom=classroom),
            },
            "students": [
                {
                    "id": student.id,
                    "name": student.name,
                    "token": identity.issue_token(student, label="demo"),
                    "link": address + passes.seat_path(student),
                }
                for student in students
            ],
        }
    for game in games.offered() if term else ():
        game.play_term(classroom, students, Random())
    return demo
