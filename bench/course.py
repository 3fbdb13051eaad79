"""How long one class waits for a reveal while another comes from a learning platform.

python -m bench.course
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bench import load, servers
from bench.stalls import ASKERS, BETWEEN_LOOKS, packet_in, watch
from tests.lti.platform import INSTRUCTOR, hangs
from tests.lti.real_site import launched, platform_for
from tests.site import eventually

LEARNERS, AT_ONCE, IMPATIENT_CLICKS = 200, 30, 20
GRID = ["ABABAB"] * 6
CHOSEN = {"send": "", "title": "Week 1", "basis": "average", "missed": "missing"}
CHOSEN |= {"out_of": "100", "full_marks": "36", "drop_lowest": "0", "floor": "0"}


class Course:
    def __init__(self, site: Any, platform: Any) -> None:
        self.site, self.platform = site, platform
        self.teacher = launched(site, platform, platform.enrol("Ms Rivera", roles=(INSTRUCTOR,)))
        self.learners = platform.enrol(*(f"Sam Lee{number}" for number in range(LEARNERS)))
        self.here = f"/classes/{self.teacher.get('/api/v1/me').json()['classes'][0]}"

    def jobs(self) -> dict[str, Callable[[], object]]:
        return {
            "Nothing": lambda: time.sleep(2),
            f"Importing its list of {LEARNERS}": self.import_list,
            f"Their launches, {AT_ONCE} at once": self.launch_all,
            "Sending their grades": self.send_grades,
            "The platform hangs": self.ask_in_vain,
        }

    def import_list(self) -> None:
        packet = packet_in(self.teacher.get(f"{self.here}/course/list/").raise_for_status().text)
        self.post("course/import/", {"packet": packet})

    def launch_all(self) -> None:
        with ThreadPoolExecutor(AT_ONCE) as phones:
            list(phones.map(lambda who: launched(self.site, self.platform, who), self.learners))

    def send_grades(self) -> None:
        """Of a round that all but one missed."""
        id = self.teacher.post(f"/api/v1{self.here}/rounds", json={"grid": GRID}).json()["id"]
        player = launched(self.site, self.platform, self.learners[0])
        player.post(f"/api/v1/rounds/{id}/hand-in", json={"grid": GRID})
        self.teacher.post(f"/api/v1/rounds/{id}/close", json={})
        self.until(lambda: self.teacher.get(f"/api/v1/rounds/{id}").json()["status"] == "scored")
        self.chosen = CHOSEN | {"rounds": id}
        self.post("course/grades/", self.chosen)
        self.until(lambda: len(self.platform.scores) == LEARNERS)

    def ask_in_vain(self) -> None:
        """Grades are sent again, and the list is asked for again and again."""
        self.platform.faults["/"] = hangs
        self.post("course/grades/", self.chosen)
        with ThreadPoolExecutor(IMPATIENT_CLICKS) as tabs:
            list(tabs.map(self.teacher.get, [f"{self.here}/course/list/"] * IMPATIENT_CLICKS))

    def post(self, path: str, form: dict[str, str]) -> None:
        if (status := self.teacher.post(f"{self.here}/{path}", data=form).status_code) != 302:
            raise RuntimeError(f"{path} answered {status}.")

    def until(self, check: Callable[[], bool]) -> None:
        eventually(check, load.PATIENCE, BETWEEN_LOOKS)


def main() -> None:
    with servers.our_site() as site, platform_for(site) as platform:
        lesson = servers.our_lesson(site, site.demo(ASKERS))
        asyncio.run(watch(lesson, Course(site, platform).jobs()))


if __name__ == "__main__":
    main()
