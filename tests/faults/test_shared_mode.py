"""Web processes, workers and beat, each on its own."""

import pytest
import redis

from live.pushes import GROUP
from tests import sockets
from tests.cast import STRIPES
from tests.faults.lessons import CELLS, Lesson
from tests.faults.schools import School, kill
from tests.services import PostgreSQL
from tests.site import eventually, free_port

pytestmark = pytest.mark.processes


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """This one's processes all start at once on an empty database."""
    with School(tmp_path_factory.mktemp("school"), PostgreSQL) as running:
        yield running


def test_a_round_is_played_on_one_web_process_scored_by_a_worker_and_watched_on_another(school):
    lesson = Lesson(school)
    ada = lesson.students[0]
    with sockets.connect(school.other_web, lesson.teacher, lesson.path) as teacher:
        for count, cell in enumerate(CELLS[:3], 1):
            lesson.ask(ada, cell, school.web)
            teacher.view(lambda view, n=count: n in (row["asked"] for row in view["progress"]))
        lesson.hand_in_and_close()
        results = teacher.view(lambda view: view["status"] == "scored")["results"]
    assert sorted(row["score"] for row in results) == [33] + [36] * 7
    lesson.check()


def test_beat_closes_a_timed_round_and_the_thinking_worker_finds_par(school):
    Lesson(school, seconds=1).wait_for_scores()
    with_par = "SELECT id FROM designer_round WHERE par IS NOT NULL"
    eventually(lambda: school.sql(with_par), 90, every=0.25)


def test_a_service_does_not_log_the_link_that_makes_the_first_teacher(school):
    assert "first_teacher" in school.other_web.log.read_text()
    assert "/link/" not in school.other_web.log.read_text()
    link = school.web.command("first_teacher").stdout.strip()
    assert "password" in school.web.http.get(link).text


def test_two_sites_on_one_redis_do_not_hear_each_other(school, tmp_path):
    services = {
        "DATABASE_URL": school.postgresql.new_database(),
        "REDIS_URL": school.redis.url.removesuffix("0") + "2",
        "PATTERNROOM_DATA": str(tmp_path),
    }
    with school.new_web(**services) as neighbour, redis.Redis.from_url(school.redis.url) as server:
        ours, theirs = school.demo, neighbour.demo(1)
        with (
            sockets.connect(school.web, ours["teacher"], f"classes/{ours['class']}"),
            sockets.connect(neighbour, theirs["teacher"], f"classes/{theirs['class']}") as socket,
        ):
            before = socket.view()["version"]
            rounds = f"classes/{theirs['class']}/rounds"
            neighbour.call(theirs["teacher"], rounds, {"grid": STRIPES})
            socket.view(lambda view: view["version"] > before)
            listeners = dict(server.pubsub_numsub(*server.pubsub_channels(f"*{GROUP}")))
            assert sorted(listeners.values()) == [1, school.listeners()]


def wrong_parts(web, wait):
    done = web.command("doctor", "--wait", wait, check=False)
    lines = [line.split(maxsplit=1) for line in done.stdout.splitlines()]
    wrong = [finding.partition(":")[0] for verdict, finding in lines if verdict == "WRONG"]
    assert done.returncode == bool(wrong), done.stderr
    return wrong


def test_doctor_names_a_database_a_redis_and_an_address_that_do_not_answer(school):
    nowhere = f"127.0.0.1:{free_port()}"
    lost = school.new_web(
        DATABASE_URL=f"postgres://{nowhere}/site",
        REDIS_URL=f"redis://{nowhere}",
        PATTERNROOM_URL=f"http://{nowhere}",
    )
    assert wrong_parts(lost, 1) == ["database", "Redis", "address"]
    assert lost.command("worker", check=False).stderr.startswith("The database failed (")


def test_doctor_names_missing_migrations_workers_and_beat(school):
    empty = school.new_web(
        DATABASE_URL=school.postgresql.new_database(),
        REDIS_URL=school.redis.url.removesuffix("0") + "1",
    )
    assert wrong_parts(empty, 1)[:4] == ["migrations", "worker", "worker --thinking", "beat"]


def test_doctor_tells_beat_from_the_workers_and_each_stops_when_asked(school):
    kill(school.beat)
    assert wrong_parts(school.web, 3).count("beat") == 1
    for process in (school.worker, school.thinker):
        process.terminate()
        assert process.wait(60) == 0
    school.worker, school.beat = school.launch("worker"), school.launch("beat")
    school.thinker = school.launch("worker", "--thinking")
    assert wrong_parts(school.web, 60) == []
