"""How long one class waits for a reveal while another's teacher does something large.

python -m bench.stalls
"""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import django

from bench import load, servers
from tests.site import eventually

STUDENTS, ROUNDS, PAIRINGS = 35, 200, 60
LISTED = 950
ASKERS = 150  # Each can ask for 36 cells, and they take turns.
BETWEEN_REVEALS = 0.02
# Less than this between two looks would be work of its own.
BETWEEN_LOOKS = 0.25


class Teacher:
    """Of the year-old class, using its pages. The database is read only to fill in forms."""

    def __init__(self, site: Any, demo: dict[str, Any]) -> None:
        self.site, self.demo, self.here = site, demo, f"/classes/{demo['class']}"
        self.students = [student["id"] for student in demo["students"]]
        site.http.get(demo["teacher"]["link"], follow_redirects=True)

    def get(self, path: str) -> None:
        self.site.http.get(f"{self.here}/{path}").raise_for_status()

    def post(self, path: str, form: dict[str, Any], *, status: int = 302) -> str:
        token = {"csrfmiddlewaretoken": self.site.http.cookies["csrftoken"]}
        answer = self.site.http.post(f"{self.here}/{path}", data=form | token)
        if answer.status_code != status:
            raise RuntimeError(f"{path} answered {answer.status_code}.")
        return str(answer.text)

    def jobs(self) -> dict[str, Callable[[], object]]:
        first, second, *_ = self.students
        return {
            "Nothing": lambda: time.sleep(2),
            "Exporting a student": lambda: self.get(f"students/{first}/export/"),
            "The term as CSV": lambda: self.get("gradebook/term.csv"),
            "The term as XLSX": lambda: self.get("gradebook/term.xlsx"),
            "Disks as CSV": lambda: self.get("gradebook/term.csv?game=disks"),
            "Grades for Canvas": self.grades,
            "The class's raw data": self.raw_data,
            "The class's report": lambda: self.get("report/"),
            "Every student's report": lambda: self.get("report/students/"),
            "A backup": lambda: self.site.command("backup", self.site.folder / "backup.zip"),
            "Erasing a student": lambda: self.post(f"students/{second}/erase/", {}),
            "Merging two students": self.merge,
            f"Importing {LISTED} students": lambda: self.import_list("A"),
            "The same, with new sections": lambda: self.import_list("B"),
            "Deleting the class": self.delete,
        }

    def raw_data(self) -> None:
        self.site.http.get(f"/api/v1{self.here}/data?text=true").raise_for_status()

    def grades(self) -> None:
        from designer.models.rounds import Round

        rounds = Round.objects.filter(classroom=self.demo["class"]).values_list("id", flat=True)
        form = {"target": "canvas", "title": "Year", "out_of": 100, "basis": "average"}
        form |= {"missed": "excused", "full_marks": 20, "drop_lowest": 0, "floor": 0}
        self.post("gradebook/grades/", form | {"rounds": list(rounds), "download": ""}, status=200)

    def merge(self) -> None:
        """Both played all year, so nearly every round is scored again."""
        from classroom.models import Result
        from classroom.students.merging import RESCORING

        keep, drop = self.students[2:4]
        played = Result.objects.filter(student=drop).values_list("activity", flat=True)
        self.post(f"students/{keep}/merge/?other={drop}", dict.fromkeys(played, drop))
        finish(RESCORING)

    def import_list(self, section: str) -> None:
        rows = (f"Sam Lee{n},sam{n}@school.example,{section}" for n in range(LISTED))
        text = "\n".join(["Name,Email,Section", *rows])
        preview = self.post("students/list/", {"text": text}, status=200)
        self.post("students/import/", {"packet": packet_in(preview)})

    def delete(self) -> None:
        from classroom.class_settings.deleting import DELETED_CLASSES

        self.post("settings/delete/", {"code": self.demo["code"]})
        finish(DELETED_CLASSES)


def packet_in(preview: str) -> str:
    return preview.partition('name="packet" value="')[2].partition('"')[0]


def finish(backlog: Any) -> None:
    def is_done() -> bool:
        time.sleep(BETWEEN_LOOKS)
        return not backlog.owed().exists()

    eventually(is_done, load.PATIENCE)


async def watch(lesson: load.Lesson, jobs: dict[str, Callable[[], object]]) -> None:
    print(f"{'During':<30}{'seconds':>8}{'reveals':>9}{'longest wait, ms':>18}")
    async with load.connected(lesson.students) as students:
        with ThreadPoolExecutor(1) as teacher:
            for name, job in jobs.items():
                began, doing = time.perf_counter(), teacher.submit(job)
                waits: list[float] = []
                while not (waits and doing.done()):
                    student = min(students, key=lambda each: each.asked)
                    waits.append(await asyncio.wait_for(student.ask(), load.PATIENCE))
                    await asyncio.sleep(BETWEEN_REVEALS)
                doing.result()
                took = time.perf_counter() - began
                print(
                    f"{name:<30}{took:>8.1f}{len(waits):>9}{max(waits) * 1000:>18.0f}", flush=True
                )


def main() -> None:
    with servers.our_site() as site:
        for name in ("DATABASE_URL", "REDIS_URL", "PATTERNROOM_URL", "PATTERNROOM_GAMES_OFF"):
            os.environ.pop(name, None)
        os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        from bench import year
        from config.management.commands.demo import make_demo

        old = make_demo(STUDENTS)
        year.fill(old["class"], rounds=ROUNDS, pairings=PAIRINGS)
        print(f"{STUDENTS} students, {ROUNDS} rounds, and {PAIRINGS} matches each.")
        lesson = servers.our_lesson(site, make_demo(ASKERS))
        asyncio.run(watch(lesson, Teacher(site, old).jobs()))


if __name__ == "__main__":
    main()
