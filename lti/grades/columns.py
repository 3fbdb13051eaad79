"""What the teacher asks to have sent. A task then works the scores out, and sends them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom import changes, games, gradebook, lookups
from classroom.gradebook import Policy
from classroom.identity import digest
from classroom.models import Activity, Term
from classroom.records.choices import Choice
from classroom.records.columns import gradebook_term
from classroom.records.forms import GradesForm
from common.refusals import NotOpen
from common.text import say
from live import tasks
from live.writer import writes
from lti.grades import policies
from lti.grades.policies import Recipe
from lti.models import Column, Course, Score

MOST_COLUMNS = 500
# The column of a link that was added without choosing. It goes to the next grade that has none.
SPARE = "spare"


def key_of(title: str) -> str:
    """A term's grade is known by its name alone, which outlasts a change of class or term."""
    return f"grade-{digest(title)[:20]}"


def is_for_a_term(key: str) -> bool:
    return bool(re.fullmatch(r"grade-[0-9a-f]{20}", key))


def homework_of(course: Course) -> QuerySet[Activity]:
    return Activity.objects.homework().filter(classroom=course.classroom_id)


def unsent_homework(course: Course) -> QuerySet[Activity]:
    sent = course.columns.asked_for().values("key")
    over = homework_of(course).filter(state=Activity.State.OVER, voided=False)
    return over.exclude(id__in=sent)


def send_term(course: Course, choice: Choice, form: GradesForm) -> None:
    title, picked = form.cleaned_data["title"], form.picked()
    recipe = Recipe(form.policy(), _activities_in(picked), len(picked) == len(form.term.rounds))
    _send(course, key_of(title), title, choice.term, choice.game.slug, recipe)


def send_homework(course: Course, homework: Activity) -> None:
    recipe = Recipe(policies.for_homework(course), frozenset([homework.id]))
    _send(course, homework.id, homework.title, homework.term, homework.game, recipe)


def send_again(course: Course, column: Column) -> None:
    """Homework goes by the course's settings as they are now."""
    assert column.term
    recipe = Recipe.from_json(column.recipe)
    if recipe.activities == {column.key}:
        recipe = replace(recipe, policy=policies.for_homework(course))
    elif recipe.everything:
        term = gradebook_term(course.classroom, column.term, games.by_slug(column.game))
        recipe = replace(recipe, activities=recipe.activities | _activities_in(term.rounds))
    _send(course, column.key, column.title, column.term, column.game, recipe)


def _activities_in(rounds: Iterable[gradebook.Round]) -> frozenset[str]:
    return frozenset(str(part) for each in rounds for part in each.parts)


@writes
def _send(course: Course, key: str, title: str, term: Term, game: str, recipe: Recipe) -> None:
    lookups.lock_class(course.classroom_id)
    if course.columns.exclude(key=key).count() >= MOST_COLUMNS:
        raise NotOpen(say("A course can have %(limit)s grades at most.", limit=MOST_COLUMNS))
    about = {"title": title, "term": term, "game": game, "recipe": recipe.to_json()}
    course.columns.filter(key=key, lost=True).update(url="", lost=False)
    column, _ = course.columns.update_or_create(
        key=key, defaults={**about, "asked_at": timezone.now()}
    )
    # A grade that was taken back is not cleared twice: the teacher may have typed one in since.
    column.scores.exclude(state=Score.State.SENT, points=None).update(
        state=Score.State.WAITING, stored_problem=None
    )
    _hurry(course)


@writes
def set_homework(course: Course, policy: Policy | None, *, sends: bool) -> None:
    """Only homework that closes from now on is sent by itself. No `policy` leaves it as it is."""
    since = (course.sends_homework_since or timezone.now()) if sends else None
    chosen = {"homework_policy": policies.stored(policy)} if policy else {}
    Course.objects.filter(id=course.id).update(sends_homework_since=since, **chosen)


@writes
def note_address(course: Course, key: str, url: str) -> None:
    """A link's own column, which a launch names. The first that is known for a grade stays."""
    lookups.lock_class(course.classroom_id)
    if not course.columns.filter(url=url).exists():
        course.columns.get_or_create(key=key)
        course.columns.filter(Q(url="") | Q(lost=True), key=key).update(url=url, lost=False)


def spare_for(column: Column) -> str:
    spare = Column.objects.filter(course=column.course_id, key=SPARE).first()
    return spare.url if spare and is_for_a_term(column.key) else ""


@writes
def give_address(column: Column, url: str) -> None:
    Column.objects.filter(course=column.course_id, key=SPARE, url=url).delete()
    Column.objects.filter(id=column.id).update(url=url)


def forget_grades(course: Course) -> None:
    """Holding the class's lock. The columns stay in the course, so their addresses are kept."""
    Score.objects.filter(column__course=course).delete()
    course.columns.update(asked_at=None, term=None, recipe=None)


def _hurry(course: Course) -> None:
    course.note_change()
    Course.objects.filter(id=course.id).update(tries=0, retry_at=None)
    changes.class_changed(course.classroom_id)
    tasks.queue("lti.tasks.send_grades", course.id)
