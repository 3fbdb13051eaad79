"""One class that does whatever a seed says, and is checked after every step."""

from collections import Counter
from random import Random

from django.core.cache import cache
from django.urls import reverse

from classroom.models import Student
from tests.cast import Class, Person, settle
from tests.random_lesson import invariants, totals
from tests.random_lesson.views import Views
from tests.random_lesson.world import World

NAMES = ["Ada", "Ben", "Cy", "Dee", "Sam", "Sam"]
TOTALS_EVERY = 10
COMMON = 12  # Moves of this weight come in runs, as when a whole table hands in.


class NotNow(Exception):
    """The move has nothing to act on."""


class Lesson:
    """`moves` gives the weight of each function that takes the lesson and makes a move in it."""

    def __init__(self, seed, moves, patch, owed=()):
        self.owed = set(owed)  # Moves that earlier lessons never got to make.
        self.seed, self.moves, self.rng = seed, moves, Random(seed)
        self.world = World(seed, patch)
        klass = Class(NAMES)
        self.id, self.row, self.teacher = klass.id, klass.row, klass.teacher
        self.people = {}
        self.views = Views(self.row, self.teacher.viewer)
        self.steps = []
        self.accepted = Counter()  # By "feed/action", or by the name of a page.
        self.made = set()
        self._latest = None
        self._must_change_nothing = False

    def run(self, steps):
        try:
            self.views.look()
            for number in range(1, steps + 1):
                self._step()
                if number % TOTALS_EVERY == 0 or number == steps:
                    totals.check(self)
        except Exception as error:
            error.add_note("\n".join([f"The lesson of seed {self.seed}:", *self.steps]))
            raise

    def _step(self):
        cache.clear()  # It forgets by the real clock.
        self.world.wait(1)
        self._must_change_nothing = False
        self._move()
        settle()
        # Now and then the worker is behind, and the next action overtakes it.
        if not self._must_change_nothing and self.world.queued and self.chance(0.8):
            self.steps.append("  the worker catches up")
            self.world.work()
        changed = self.views.look()
        assert not (self._must_change_nothing and changed), f"It changed {changed}"
        invariants.check(self)

    def _move(self):
        """Favours the moves that have yet to succeed, so that a short lesson has rare ones too."""
        while True:
            weights = [w * self._favour(move) for move, w in self.moves.items()]
            (move,) = self.rng.choices(list(self.moves), weights)
            if self.moves.get(self._latest, 0) >= COMMON and self.chance(0.6):
                move = self._latest
            self._latest = move
            try:
                move(self)
            except NotNow:
                continue
            if not self._must_change_nothing:
                self.made.add(move)
            return

    def _favour(self, move):
        return 1 if move in self.made else 40 if move in self.owed else 4

    def chance(self, probability):
        return self.rng.random() < probability

    def pick(self, choices):
        if not (choices := list(choices)):
            raise NotNow
        return self.rng.choice(choices)

    def some(self, choices, least, most):
        if len(choices := list(choices)) < least:
            raise NotNow
        return self.rng.sample(choices, self.rng.randint(least, min(most, len(choices))))

    def one(self, kind, fits=lambda view: True):
        """The teacher's view of one that fits. Now and then any, as from a page left open."""
        views = self.views.of(kind)
        return self.pick(views if self.chance(0.04) else filter(fits, views))

    def students(self, status=Student.Status.ADMITTED):
        return [student.id for student in self.views.students if student.status == status]

    def student(self, among=None):
        """Someone in the class, signed in."""
        chosen = self.pick(id for id in self.students() if among is None or id in among)
        if chosen not in self.people:
            self.people[chosen] = Person(Student.objects.get(id=chosen))
        return self.people[chosen]

    def calling(self):
        """What a teacher's page adds to whatever starts or resumes something."""
        return {"suspend_others": True} | ({"ask_who_is_busy": True} if self.chance(0.15) else {})

    def act(self, person, kind, id, action, **body):
        path = f"/api/v1/{kind}/{id}/{action}"
        self.steps.append(f"{person.name} ({person.id}): {path} {body}")
        response = person.program.post(path, body, "application/json")
        if accepted := self._answered(f"{kind}/{action}", response, body):
            # A class's routes answer with what they began.
            self.views.note(action if kind == "classes" else kind, person.viewer, response.json())
        return accepted

    def send(self, person, page, *ids, query="", **fields):
        """A page's form."""
        path = reverse(page, args=ids) + query
        fields = {name: value for name, value in fields.items() if value not in (None, False)}
        unseeded = path.replace(self.row.code, "CODE")
        self.steps.append(f"{person.name} ({person.id}): {unseeded} {fields}")
        response = person.browser.post(path, fields)
        assert "sign-in" not in response.get("Location", "")
        self._answered(page, response, fields)

    def _answered(self, name, response, sent):
        self.steps[-1] += f" -> {response.status_code}"
        assert response.status_code < 500
        self._must_change_nothing = response.status_code >= 400 or "ask_who_is_busy" in sent
        self.accepted[name] += not self._must_change_nothing
        return response.status_code < 400
