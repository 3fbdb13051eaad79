"""How long a leaderboard takes, as a whole request, on a throwaway embedded site.

python -m bench.leaderboard
"""

import os
import tempfile
import time
from collections.abc import Callable
from random import Random
from statistics import median

import django

# Students and rounds: a full year, and ten times that in each direction.
SIZES = ((35, 200), (350, 200), (35, 2000))
REPEATS = 9


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL", "PATTERNROOM_URL", "PATTERNROOM_GAMES_OFF"):
            os.environ.pop(name, None)
        os.environ.update(PATTERNROOM_DATA=folder, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        from config.upgrading import upgrade

        upgrade()
        print(f"{'students × rounds':<19}{'request':<27}{'queries':>8}{'ms':>8}{'CPU ms':>8}")
        for students, rounds in SIZES:
            for name, request in requests(students, rounds).items():
                queries, wall, cpu = measure(request)
                size = f"{students} × {rounds}"
                print(f"{size:<19}{name:<27}{queries:>8}{wall:>8.0f}{cpu:>8.0f}", flush=True)


def requests(students: int, rounds: int) -> dict[str, Callable[[], None]]:
    from django.test import Client

    from classroom.records.ratings import ratings
    from config.management.commands.demo import make_demo

    demo = make_demo(students)
    play(demo["class"], rounds, Random(1))
    teacher = Client()
    teacher.get(demo["teacher"]["link"])
    page = f"/classes/{demo['class']}/leaderboard"

    def get(path: str, *, afresh: bool = False) -> Callable[[], None]:
        def request() -> None:
            if afresh:
                ratings.cache_clear()
            assert teacher.get(path).status_code == 200

        return request

    designer = {"Designer, JSON": get(f"/api/v1{page}"), "Designer, page": get(f"{page}/")}
    if (students, rounds) != SIZES[0]:
        return designer
    play_matches(demo["class"], rounds, Random(1))
    return designer | {
        "Disks, after a new result": get(f"/api/v1{page}?game=disks", afresh=True),
        "Disks, again": get(f"/api/v1{page}?game=disks"),
    }


def play(class_id: str, rounds: int, rng: Random) -> None:
    """Everyone is in every round, one of them as its Designer."""
    from classroom.models import Result, Student

    students = list(Student.objects.filter(classroom_id=class_id))
    results = []
    for activity_id in add_activities(class_id, "designer", rounds):
        designer = rng.choice(students)
        for student in students:
            role = Result.Role.DESIGNER if student is designer else Result.Role.PLAYER
            score = rng.randint(-10, 30)
            results.append(Result(activity_id=activity_id, student=student, role=role, score=score))
    Result.objects.bulk_create(results)


def play_matches(class_id: str, rounds: int, rng: Random) -> None:
    """The class is paired off anew in every round."""
    from classroom.models import Result, Student

    students = list(Student.objects.filter(classroom_id=class_id))
    Result.objects.bulk_create(
        Result(activity_id=activity_id, student=student, score=5, place=place, outcome=outcome)
        for activity_id in add_activities(class_id, "disks", rounds * (len(students) // 2))
        for student, place, outcome in zip(
            rng.sample(students, 2), (1, 2), ("won", "lost"), strict=True
        )
    )


def add_activities(class_id: str, game: str, count: int) -> list[str]:
    from django.utils import timezone

    from classroom.models import Activity, Term

    term = Term.objects.get(classroom_id=class_id)
    made = Activity.objects.bulk_create(
        Activity(classroom_id=class_id, term=term, game=game, state="over", ended_at=timezone.now())
        for _ in range(count)
    )
    return [activity.id for activity in made]


def measure(request: Callable[[], None]) -> tuple[int, float, float]:
    """Queries, and the median milliseconds by the clock and of processor time."""
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as captured:
        request()
    queries = len(captured)
    walls, cpus = [], []
    for _ in range(REPEATS):
        wall, cpu = time.perf_counter(), time.process_time()
        request()
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    return queries, median(walls) * 1000, median(cpus) * 1000


if __name__ == "__main__":
    main()
