"""A plan with a step of every kind, and a teacher who runs one from its page."""

import re
from html import unescape

from designer.models.plans import Lesson
from designer.patterns.pattern import Design
from designer.plans import course, library
from designer.plans.plan import Kind, Plan, Step
from live import presence
from tests.cast import settle
from tests.classroom.sample.conftest import noted

STAIRS = Design(
    ("BAAAAA", "CBAAAA", "CCBAAA", "CCCBAA", "CCCCBA", "CCCCCB"),
    3,
    title="Stairs",
    rule="[B] steps.",
)
EVERY_KIND = Plan(
    "Every kind",
    "To try them all.",
    (
        Step(Kind.TOGETHER, 5, pattern=STAIRS, given="row"),
        Step(
            Kind.ROUND, 9, "Say: Look.\nAsk: Is a2 [C]?", STAIRS, turn=True, recolour=True, timer=5
        ),
        Step(Kind.DISCUSSION, 3, question="How many cells are enough?"),
        Step(Kind.TABLES, 16, table_size=3),
        Step(Kind.MATCH, 8, game="dominoes"),
        Step(Kind.EXIT_QUESTION, 3, question="What surprised you?"),
        Step(Kind.HOMEWORK, 1, pattern=STAIRS, days=3, needs_rule=True),
    ),
)


def connect(people):
    presence.saw_later([each.id for each in people])
    noted()


class Teaching:
    def __init__(self, klass, plan=EVERY_KIND, *, source=None):
        self.klass, self.browser = klass, klass.teacher.browser
        self.source = source or library.add(klass.teacher.viewer, plan).id
        (lesson,) = course.give(klass.teacher.viewer, [self.source], [klass.id])
        self.id, self.path = lesson.id, f"/lessons/{lesson.id}/"

    @property
    def row(self):
        return Lesson.objects.select_related("classroom", "activity").get(id=self.id)

    @property
    def round(self):
        return f"rounds/{self.row.activity_id}"

    @property
    def page(self):
        return unescape(self.browser.get(self.path).text)

    @property
    def wall(self):
        return self.browser.get(f"/classes/{self.klass.id}/projector/", follow=True).text

    @property
    def seen(self):
        return re.search(r'name="seen" value="([^"]*)"', self.page)[1]

    def press(self, **form):
        """Answers with any refusal."""
        form["seen"] = form.get("seen") or self.seen
        answer = self.browser.post(f"{self.path}go/", form, HTTP_REFERER=self.path, follow=True)
        settle()
        assert answer.status_code == 200
        return "".join(re.findall(r'class="notice error">(.*?)<', answer.text))

    def next(self):
        """Answers with what the button said that it would do."""
        page = self.page
        assert self.press(seen=re.search(r'name="seen" value="([^"]*)"', page)[1]) == ""
        return re.search(r"Next <small>(.*?)</small>", page)[1]

    def go_to(self, kind):
        steps = [step["kind"] for step in self.row.document["steps"]]
        return self.press(step=steps.index(kind))
