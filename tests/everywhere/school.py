"""One class that has one of everything, in every state that changes a page."""

from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from types import SimpleNamespace

from django.db import transaction
from django.db.models import F
from django.test import Client
from django.utils import timezone

from classroom.identity import AS_TABLET
from classroom.joining import seats
from classroom.models import Result, SignIn, Student, Teacher
from classroom.records import terms
from classroom.students import editing
from classroom.teams import grouping, tablets
from designer.debrief.deck import SLIDES, Deck
from designer.homework.running import set_homework
from designer.models.debrief import Debrief
from designer.models.rounds import Round, Sheet
from designer.patterns.pattern import Design
from designer.plans.plan import Plan
from designer.practice import dealing
from designer.studio import library, submissions
from designer.together import starting as together
from live.viewers import SESSION_KEY
from pattern_games.catalogue import GAMES
from pattern_games.matches import challenges
from pattern_games.matches.starting import Terms
from tests.cast import STRIPES, Class, Person, new_teacher, settle, sweep
from tests.classroom.devices import link_in
from tests.designer.plans.teaching import EVERY_KIND, Teaching
from tests.designer.tables.table import CELLS, Table
from tests.lti.tied_up import tie
from tests.pattern_games.matches.tables import Table as Match

# By part in the class. No page has these words for any other reason.
NAMES = {
    "inside": "Inkeri",  # At every table and in every match.
    "outside": "Oluwafemi",  # At none.
    "rival": "Radomir",  # At every table and in every match.
    "mate": "Mahalia",  # At every table.
    "designer": "Dagfinn",  # Of the class's rounds.
    "first": "Fenwick",
    "second": "Szabina",
    "third": "Thaddeus",
    "fourth": "Fozia",
    "fifth": "Filomena",
    "low": "Lazlo",
    "removed": "Remedios",
    "newcomer": "Nkechi",
}
BEST_FIRST = ["first", "second", "third", "fourth", "fifth", "mate", "low", "outside", "inside"]
# Far apart, so that a total with a few real points on top still tells whose it is.
SCORES = {
    part: 22_500 - 1000 * place for place, part in enumerate(["rival", "designer", *BEST_FIRST])
}
# Whatever else people type is in no Latin letters.
TEACHER, WORDS = "Δασκάλα", "Λέξεις"
DESIGN = Design(tuple(STRIPES), 4, title=WORDS, rule=WORDS)
HOUR = 3600


@dataclass(frozen=True)
class Thing:
    """What an address may name. `table` is who sits at it, for a table or match."""

    name: str
    id: str
    table: tuple[str, ...] = ()


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class School:
    def __init__(self):
        self.teacher = new_teacher(TEACHER)
        Teacher.objects.update(username=TEACHER, is_owner=True)
        self.klass = klass = Class([], self.teacher)
        klass.set(name=WORDS, shown="everyone")
        self.id = klass.id
        self.people = {part: klass.add(NAMES[part]) for part in NAMES if part != "newcomer"}
        self.inside, self.rival = self.people["inside"], self.people["rival"]
        klass.row.students.update(arrived=True)
        Student.objects.filter(id=self.inside.id).update(extra_time=100)
        self.rounds, self.tables, self.matches = [], [], []

        self._past_term()
        self._lesson()
        self._scored_round()
        self._practice_and_homework()
        self._tables()
        self._matches()
        self._together()
        self._teams()
        self._open_round()
        self._waiting_for_an_answer()
        self._plant_scores()
        self.column = tie(klass, [self.inside, self.rival, self.people["mate"]], WORDS)

    def _round(self, name, id, table=()):
        self.rounds.append(Thing(name, id.removeprefix("rounds/"), table))
        return self.rounds[-1]

    def _past_term(self):
        scores = {self.people[part]: 30 - place for place, part in enumerate(BEST_FIRST)}
        self.klass.play_round(scores | {self.people["removed"]: 1})
        editing.remove(self.teacher.viewer, self.id, self.people["removed"].id)
        self.past_term = self.klass.row.current_term()
        self.term = terms.start_next(self.teacher.viewer, self.id, self.past_term.id, name=WORDS)

    def _lesson(self):
        steps = [
            replace(step, notes=WORDS, question=WORDS, pattern=step.pattern and DESIGN)
            for step in EVERY_KIND.steps
        ]
        self.lesson = Teaching(self.klass, Plan(WORDS, WORDS, tuple(steps)))
        self.lesson.go_to("exit-question")
        for student in (self.inside, self.rival):
            student.browser.post(self.lesson.row.activity.get_absolute_url(), {"text": WORDS})
        self.lesson.browser.post(f"{self.lesson.path}leave/")

    def _submit(self, author):
        pattern = library.add(author.viewer, DESIGN)
        submissions.send(author.viewer, pattern.id)
        return pattern, submissions.waiting(self.id).get(student=author.id)

    def _designers_round(self, name, **options):
        _, sent = self._submit(self.people["designer"])
        round = submissions.play(self.teacher.viewer, self.id, sent.id, **options)
        return self._round(name, round.id)

    def _scored_round(self):
        self.scored = self._designers_round("scored round")
        path = f"rounds/{self.scored.id}"
        for place, part in enumerate(BEST_FIRST):
            self.people[part].post(f"{path}/ask", cells=CELLS[: place + 1], predictions={"a1": "B"})
            self.people[part].post(f"{path}/hand-in", grid=STRIPES, rule=WORDS)
        self.teacher.post(f"{path}/close")
        settle()
        for part in ("first", "mate", "low"):
            self.teacher.post(f"debriefs/{self.scored.id}/pick-rule", student=self.people[part].id)

    def _practice_and_homework(self):
        done = dealing.deal(self.inside.viewer, guided=True)
        self.inside.post(f"rounds/{done.id}/hand-in", grid=done.pattern)
        settle()
        self._round("marked practice", done.id)
        self._round("open practice", dealing.deal(self.inside.viewer, guided=True).id)
        Round.objects.filter(mode="practice").update(title=WORDS, rule=WORDS)
        closes = timezone.now() + timedelta(days=7)
        homework = set_homework(self.teacher.viewer, self.id, DESIGN, closes=closes)
        self._round("homework", homework.id)
        for part in ("inside", "rival"):
            self.people[part].post(f"rounds/{homework.id}/ask", cells=["a1"])

    def _tables(self):
        parts = ("inside", "rival", "mate")
        players = inside, rival, mate = [self.people[part] for part in parts]

        def table(name):
            made = Table(self.klass, players, give_up=True)
            self.tables.append(Thing(name, made.id, parts))
            return made

        finished = table("finished table").design(title=WORDS, rule=WORDS)
        self.table_round = self._round(
            "table's scored round", finished.play({rival: 9, mate: 5}), parts
        )
        finished.next()
        finished.play({inside: 4, mate: None})
        finished.next()
        finished.play({inside: 3, rival: 6})
        finished.next()
        assert finished.view["status"] == "finished"
        table("designing table").design(rival)
        playing = table("playing table").design()
        self._round("table's open round", playing.round, parts)
        rival.post(f"{playing.round}/ask", cells=["a1"])

    def _matches(self):
        parts = ("inside", "rival")
        for game in GAMES:
            for state, counts in (("finished", True), ("playing", False)):
                match = Match(self.klass, game, [self.inside, self.rival], counts=counts)
                self.matches.append(Thing(f"{state} {game}", match.id, parts))
                match.step()
                if state == "finished":
                    match.send(0, {"resign": True})
                    self.rival.post(f"{match.path}/rematch")

    def _together(self):
        round = together.start(self.teacher.viewer, self.id, DESIGN)
        self.together = self._round("together", round.id)
        self.teacher.post(f"polls/{round.id}/pick", cell="a1")

    def _teams(self):
        def ids(*parts):
            return [self.people[part].id for part in parts]

        grouping.move(self.teacher.viewer, self.id, ids=ids("first", "second"), to="new")
        row = tablets.add(self.id, waiting=False)
        grouping.move(self.teacher.viewer, self.id, ids=ids("third", "fourth"), to=row.id)
        self.tablet = SimpleNamespace(viewer=row.as_viewer(""), browser=Client())
        session = self.tablet.browser.session
        session[SESSION_KEY] = AS_TABLET + row.id
        session.save()
        self.tablet.browser.cookies["sessionid"] = session.session_key
        tablets.add(self.id)

    def _open_round(self):
        self.open = self._designers_round("open round", seconds=HOUR)
        for part in ("inside", "rival", "low"):
            self.people[part].post(f"rounds/{self.open.id}/ask", cells=["a1"])
        self.rival.post(f"rounds/{self.open.id}/hand-in", grid=STRIPES)

    def _waiting_for_an_answer(self):
        self.pattern, self.submission = self._submit(self.inside)
        self.teachers_pattern = library.add(self.teacher.viewer, DESIGN)
        waiting = seats.join(self.id, name=NAMES["newcomer"], must_wait=True)
        self.people["newcomer"] = Person(waiting)
        SignIn.objects.update(label=WORDS)
        with self._nobody_is_busy():
            challenges.allow(self.teacher.viewer, self.id, allowed=True)
            for challenger, opponent in (("rival", "inside"), ("outside", "mate")):
                opponents = [self.people[opponent].id]
                challenges.challenge(
                    self.people[challenger].viewer, Terms(game="disks"), opponents=opponents
                )
        self.challenge = challenges.standing(self.id).get(challenger=self.rival.id)
        self.klass.row.challenges.update(expires_at=timezone.now() + timedelta(days=1))
        invited = self.teacher.browser.post(f"/classes/{self.id}/settings/invite/")
        self.invitation = link_in(invited).split("/")[2]

    @contextmanager
    def _nobody_is_busy(self):
        """A busy student cannot be challenged, and this class is in every game at once."""
        current = self.klass.row.activities.filter(state="current").values_list("id", flat=True)
        activities = self.klass.row.activities.filter(id__in=list(current))
        activities.update(state="suspended")
        yield
        activities.update(state="current")

    def _plant_scores(self):
        """Real ones are small numbers, of which every page is full."""
        for part, score in SCORES.items():
            round = self.table_round if part == "rival" else self.scored
            student = self.people[part].id
            Sheet.objects.filter(round=round.id, student=student).update(score=score)
            assert Result.objects.filter(activity=round.id, student=student).update(score=score)
        Round.objects.filter(id=self.scored.id).update(designer_score=SCORES["designer"])

    def moments(self):
        """Puts a round in each of its other states, with a word that its routes must hold."""
        with undone():
            self.teacher.post(f"rounds/{self.open.id}/pause")
            yield Thing("paused round", self.open.id), ""
        with undone():
            round = Round.objects.filter(id=self.open.id)
            round.update(deadline=F("deadline") - timedelta(seconds=HOUR))
            sweep()
            assert round.get().overtime == 1
            yield Thing("round in overtime", self.open.id), ""
        with undone():
            steps = Deck(Round.objects.get(id=self.scored.id)).steps
            assert set(steps) == set(SLIDES)
            for slide, count in steps.items():
                for step in {0, count - 1}:
                    debrief = Debrief.objects.filter(round=self.scored.id)
                    debrief.update(slide=slide, step=step, shown=Round.Shown.ALL)
                    yield Thing(f"slide {slide} {step}", self.scored.id), "debrief"
