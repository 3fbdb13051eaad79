"""The site's own stored words reach each reader in their language, and a person's stay as typed."""

from itertools import product
from random import Random

import pytest
from django.conf import settings
from django.utils import translation

from classroom.models import Student
from designer.patterns import generator
from designer.patterns.starters import STARTERS, STARTERS_BY_SLUG
from designer.plans import exit_questions
from designer.plans.copies import copy_for_class
from designer.plans.plan import Kind, Plan, Step
from designer.plans.shipped import SHIPPED
from designer.retelling import retold, retold_words
from designer.templatetags.patterns import with_symbols
from tests.cast import settle

LANGUAGES = list(dict(settings.LANGUAGES))
SNAIL = STARTERS_BY_SLUG["snail-trail"]
# Each language is written in once, and read in once.
each_pair = pytest.mark.parametrize(
    ("writer", "reader"), list(zip(LANGUAGES, [*LANGUAGES[1:], LANGUAGES[0]], strict=True))
)


@pytest.fixture(scope="module")
def ready_made():
    rng = Random(1)
    kinds = product(generator.FAMILIES, generator.DIFFICULTIES, range(12))
    made = [
        generator.surprise(rng, symbols=rng.randint(3, 6), family=family, difficulty=difficulty)
        for family, difficulty, _ in kinds
    ]
    return [*STARTERS, *made]


def in_language(language, make):
    with translation.override(language):
        return make(translation)


@each_pair
def test_every_starter_and_surprise_is_told_again_whole(ready_made, writer, reader):
    for pattern in ready_made:
        stored = in_language(writer, pattern.as_pattern)
        with translation.override(reader):
            told = retold_words(stored.title, stored.rule)
            assert told.rule == pattern.rule.render(translation)
            assert told.title == pattern.title.render(translation)


@each_pair
def test_so_is_every_shipped_question_and_title(writer, reader):
    for plan in SHIPPED.values():
        for text in (plan.title, *(step.question for step in plan.steps if step.question)):
            stored = in_language(writer, text.render)
            with translation.override(reader):
                assert retold(stored) == text.render(translation)


@each_pair
def test_so_is_a_classs_turned_and_recoloured_copy(writer, reader):
    def copy(catalog):
        step = Step(Kind.ROUND, 5, pattern=SNAIL.as_pattern(catalog), turn=True, recolour=True)
        plan = Plan("", "", (step,))
        return [copy_for_class(plan, number, catalog).steps[0].pattern.rule for number in range(6)]

    stored, wanted = in_language(writer, copy), in_language(reader, copy)
    assert len(set(stored)) > 2
    with translation.override(reader):
        assert [retold_words("", rule).rule for rule in stored] == wanted


@pytest.mark.parametrize(
    "words",
    [
        ("Snake", "Stripes"),
        ("Snake", "It goes round and round."),
        (str(SNAIL.title), f"{SNAIL.rule} Mind the corner."),
        ("", "Lay down my favourites, again and again."),
        ("", "%(rule)s 100% %s."),
    ],
)
def test_what_a_person_wrote_stays(words):
    with translation.override("es"):
        assert retold_words(*words) == words


def test_a_starters_round_and_a_shipped_question_reach_each_student_in_their_own(klass):
    ada, ben, _ = klass.students
    Student.objects.filter(id=ada.id).update(language="es")
    path = klass.start_round(SNAIL.grid, symbols=3, title=str(SNAIL.title), rule=str(SNAIL.rule))
    klass.teacher.post(f"{path}/close")
    settle()
    for student, language in ((ada, "es"), (ben, "en")):
        view, wanted = student.get(path), in_language(language, SNAIL.as_pattern)
        assert (view["title"], view["rule"]) == (wanted.title, wanted.rule)
    question = SHIPPED["scientific-method"].steps[0].question
    page = exit_questions.ask(klass.row, str(question)).get_absolute_url()
    assert in_language("es", question.render) in ada.browser.get(page).text


def test_only_a_sequence_of_symbols_is_held_left_to_right():
    assert with_symbols("[A] [B] → [C], <[D]>").count('<bdi dir="ltr">') == 1
    assert "bdi" not in with_symbols("[A] or [B]")
