"""Makes this folder's site with release 5caa377: `python -m tests.released.make CHECKOUT`.

It is stopped in the middle of everything, with no clock running and no bot about to move.
"""

import json
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import tests.site
from tests.released.moves import hand_in, step
from tests.site import Site, eventually
from tests.sockets import connect

HERE = Path(__file__).parent
STRIPES = ["ABCDAB"] * 6
RINGS = ["AAAAAA", "ABBBBA", "ABCCBA", "ABCCBA", "ABBBBA", "AAAAAA"]
# Things are ordered by their times, so these must come before any day on which the test runs.
IN_THE_PAST = """
from datetime import UTC, datetime
from django.utils import timezone

timezone.now = lambda: datetime.now(UTC).replace(year=2020)
"""
# What has no route, in the release's own modules.
SET_UP = """
import json
from datetime import UTC, datetime, timedelta
from django.utils import translation
from classroom import identity
from classroom.class_settings.services import change
from classroom.joining.seats import add_student
from classroom.lessons.services import make_class
from classroom.models import Teacher
from designer.homework import setting
from designer.patterns.pattern import parse_design

teacher = Teacher.objects.create(username="rivera", name="Ms Rivera")
me = teacher.as_viewer()
setting.FURTHEST_AHEAD = timedelta(days=100_000)

def make(name, language, students, **settings):
    classroom = make_class(me, name=name, language=language)
    rows, translated = [], {}
    for names, spoken in students:
        change(me, classroom.id, {"language": spoken})
        rows += [add_student(classroom.id, name=name) for name in names.split()]
    change(me, classroom.id, {"language": language, **settings})
    with translation.override(language):
        for row in rows:
            animal, number = row.alias.rsplit(" ", 1)
            translated[row.alias] = f"{translation.gettext(animal)} {number}"
    assert len(set(translated.values())) == len(rows), "Two aliases mean the same. Try again."
    design = parse_design(["AABBCC"] * 3 + ["DDCCBB"] * 3, symbols=4, title="Steps")
    closes = datetime(2200, 1, 1, tzinfo=UTC)
    homework = setting.set_homework(me, classroom.id, design, closes=closes)
    return {
        "id": classroom.id,
        "students": [
            {"id": row.id, "name": row.name, "token": identity.issue_token(row, label="test")}
            for row in rows
        ],
        "aliases": {old: new for old, new in translated.items() if old != new},
        "rounds": [f"rounds/{homework.id}"],
        "games": [],
        "matches": [],
    }

print(json.dumps({
    "teacher": {"id": teacher.id, "token": identity.issue_token(teacher, label="test")},
    "classes": [
        make("7B", "en", [("Ada Sam Sam Ben", "en")]),
        make("2º A", "es", [("Inés Íker Luz Mar Noa", "es"), ("Pau Rut Teo Zoe", "en")],
             aliases=True),
    ],
}))
"""


class Lesson:
    """Notes in `klass` the path of everything that it starts."""

    def __init__(self, site, teacher, klass):
        self.site, self.teacher, self.klass = site, teacher, klass

    def start(self, kind, players=(), **body):
        if players:
            body["players"] = [each if isinstance(each, str) else each["id"] for each in players]
        view = self.site.call(self.teacher, f"classes/{self.klass['id']}/{kind}", body)
        self.klass[kind].append(f"{kind}/{view['id']}")
        return self.klass[kind][-1]

    def tell(self, path, action, **body):
        return self.site.call(self.teacher, f"{path}/{action}", body)

    def wait_for(self, path, check):
        eventually(lambda: check(self.site.call(self.teacher, path)), 120)
        return self.site.call(self.teacher, path)

    def begin_sheets(self, path, students):
        for asked, student in enumerate(students, 1):
            cells = [f"{column}{row}" for row in (1, 2) for column in "abcdef"][:asked]
            self.site.call(student, f"{path}/ask", {"cells": cells})
            draft = {"grid": ["......"] * 3 + STRIPES[3:], "rule": "Stripes?"}
            self.site.call(student, f"{path}/draft", draft)

    def finish(self, path, students):
        self.begin_sheets(path, students)
        for student in students:
            hand_in(self.site, student, path)

    def scored_round(self, students, **options):
        path = self.start("rounds", grid=STRIPES, title="Fence", rule="Columns repeat", **options)
        self.finish(path, students)
        self.tell(path, "close")
        self.wait_for(path, lambda view: view["par"] is not None)

    def paused_homework(self, students):
        self.begin_sheets(self.klass["rounds"][0], students)
        self.tell(self.klass["rounds"][0], "pause")

    def match(self, game, players, moves):
        path = self.start("matches", players, game=game, first=0)
        people = [each for each in players if not isinstance(each, str)]
        for _ in range(moves):
            eventually(lambda: step(self.site, people, path))
        eventually(lambda: any(self.site.call(each, path)["moves"] for each in people))
        return path

    def table_in_its_second_round(self, players):
        path = self.start("games", players, bots=[1])
        for player, grid in zip(players, (STRIPES, RINGS, STRIPES), strict=True):
            self.site.call(player, f"{path}/design", {"grid": grid, "title": "Mío"})
        for play in (self.finish, self.begin_sheets):
            round = self.wait_for(path, lambda view: view["round_status"] == "open")["round"]
            view = self.wait_for(
                f"rounds/{round}", lambda view: any(row["handed_in"] for row in view["progress"])
            )
            play(f"rounds/{round}", [each for each in players if each["id"] != view["designer"]])
            if play == self.finish:
                self.wait_for(f"rounds/{round}", lambda view: view["par"] is not None)
                self.tell(path, "next", after=round)


def in_english(lesson, students):
    lesson.scored_round(students)
    lesson.paused_homework(students[:2])
    timed = lesson.start("rounds", grid=RINGS, seconds=3600)
    lesson.begin_sheets(timed, students[1:])
    lesson.tell(timed, "pause")
    lesson.begin_sheets(lesson.start("rounds", grid=STRIPES, blanks=True), students[:3])
    three = lesson.match("dominoes", students[:3], moves=10)
    lesson.site.call(students[0], f"{three}/moves", {"move": {"resign": True}})


def in_spanish(lesson, students):
    lesson.scored_round(students[:4], counts=False)
    lesson.scored_round(students)
    lesson.paused_homework(students[4:6])
    over = lesson.match("disks", students[:2], moves=4)
    lesson.site.call(students[0], f"{over}/moves", {"move": {"resign": True}})
    lesson.table_in_its_second_round(students[3:6])
    designing = lesson.start("games", students[6:])
    lesson.site.call(students[6], f"{designing}/design", {"grid": RINGS, "rule": "Anillos"})
    lesson.match("disks", students[:2], moves=13)
    lesson.match("dominoes", [students[2], "easy"], moves=6)


def answers(site, teacher, klass):
    """What each person is told of everything that they may see."""
    base = f"classes/{klass['id']}"
    paths = [base, *klass["rounds"], *klass["games"], *klass["matches"]]
    paths += [f"{base}/leaderboard?game={game}" for game in ("designer", "disks", "dominoes")]
    paths += [
        f"rounds/{id}" for game in klass["games"] for id in site.call(teacher, game)["rounds"]
    ]
    for person in (teacher, *klass["students"]):
        for path in paths:
            if (response := site.request(person, path)).is_success:
                yield [person["id"], path, response.json()]


def gather(lesson, stack):
    """Everyone connects, or a table would start a clock for those whom it is waiting for."""
    for student in lesson.klass["students"]:
        stack.enter_context(connect(lesson.site, student, f"classes/{lesson.klass['id']}"))
    for path in lesson.klass["games"]:
        lesson.wait_for(path, lambda view: not view["goes_on_at"])


def main(checkout):
    tests.site.ROOT = Path(checkout).resolve()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        (Path(folder) / "sitecustomize.py").write_text(IN_THE_PAST)
        site = stack.enter_context(Site(folder, PYTHONPATH=folder))
        made = json.loads(site.command("shell", "-v", 0, "-c", SET_UP).stdout)
        teacher, classes = made["teacher"], made["classes"]
        english, spanish = (Lesson(site, teacher, klass) for klass in classes)
        in_english(english, english.klass["students"])
        in_spanish(spanish, spanish.klass["students"])
        gather(spanish, stack)
        said = [answer for klass in classes for answer in answers(site, teacher, klass)]
        site.command("backup", backup := Path(folder) / "backup.zip")
        site.process.terminate()
        site.process.wait()
        shutil.copyfile(backup, HERE / "backup.zip")
        shutil.make_archive(str(HERE / "data"), "zip", site.folder / "data")
    (HERE / "site.json").write_text(json.dumps(made, indent=1, ensure_ascii=False) + "\n", "utf-8")
    with ZipFile(HERE / "answers.zip", "w", ZIP_DEFLATED) as file:
        file.writestr("answers.json", json.dumps(said))


if __name__ == "__main__":
    main(sys.argv[1])
