"""A learning platform that hangs or fails, beside a lesson on real processes."""

import threading

import pytest

from tests.faults.lessons import Lesson
from tests.faults.schools import Laptop, School
from tests.lti.platform import INSTRUCTOR, answers
from tests.lti.real_site import launched, platform_for
from tests.site import eventually

pytestmark = pytest.mark.processes

POLICY = {"basis": "average", "missed": "missing", "out_of": 36, "full_marks": 36, "floor": 0}
CHOSEN = POLICY | {"send": "", "title": "Week 1", "drop_lowest": 0}


@pytest.fixture(params=[Laptop, School])
def either(request, tmp_path):
    with request.param(tmp_path, DJANGO_SETTINGS_MODULE="tests.faults.patient") as running:
        yield running


def test_a_lesson_is_scored_while_grades_hang_and_they_arrive_after_an_outage(either):
    with platform_for(site := either.web) as platform:
        rivera = platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))
        teacher, ada = (launched(site, platform, each) for each in (rivera, platform.enrol("Ada")))
        here = f"classes/{teacher.get('/api/v1/me').json()['classes'][0]}"
        id = teacher.post(f"/api/v1/{here}/rounds", json={"grid": ["AAAAAB"] * 6}).json()["id"]
        ada.post(f"/api/v1/rounds/{id}/hand-in", json={"grid": ["AAAAAA"] * 6})
        teacher.post(f"/api/v1/rounds/{id}/close", json={})
        eventually(lambda: teacher.get(f"/api/v1/rounds/{id}").json()["status"] == "scored")

        let_go = threading.Event()
        platform.faults["/scores"] = lambda handler: (
            let_go.wait(120) and answers(503, "Down for repairs")(handler)
        )
        teacher.post(f"/{here}/course/grades/", data=CHOSEN | {"rounds": id})
        eventually(lambda: platform.asked("/scores"))
        Lesson(either).finish()
        assert either.sql("SELECT tries FROM lti_course WHERE busy_until IS NOT NULL") == [(0,)]

        let_go.set()
        eventually(lambda: "Down for repairs" in teacher.get(f"/{here}/course/").text)
        platform.faults.clear()
        eventually(lambda: platform.grades("Week 1") == {"Ada": 24}, 60)
