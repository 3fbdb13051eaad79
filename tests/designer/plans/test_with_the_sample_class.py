import pytest

from classroom.sample import playing
from designer import sample as pace
from designer.models.plans import ExitAnswer
from designer.plans import course, exit_questions
from designer.plans.shipped import SHIPPED, UNITS
from tests.cast import settle
from tests.classroom.sample.conftest import sample  # noqa: F401
from tests.designer.plans.teaching import Teaching, connect

MOST_PRESSES = 40


@pytest.mark.parametrize("slug", SHIPPED)
@pytest.mark.one_database
def test_every_shipped_lesson_runs_to_its_end_by_next(sample, slug, monkeypatch):  # noqa: F811
    monkeypatch.setattr(pace, "PACE", dict.fromkeys(pace.PACE, 0.5))
    monkeypatch.setattr(exit_questions, "MADE_UP_PACE", 1)
    connect([sample.teacher, sample.seat, *sample.others])
    lesson, begun = Teaching(sample, source=slug), []
    for _ in range(MOST_PRESSES):
        lesson.next()
        if lesson.row.finished_at:
            break
        if lesson.row.step not in begun:
            begun.append(lesson.row.step)
            connect([sample.teacher, sample.seat, *sample.others])
            playing.play_on(sample.rng)
            settle()
    kinds = [step.kind for step in SHIPPED[slug].as_plan().steps]
    assert lesson.row.finished_at
    assert begun == list(range(len(kinds)))
    rounds = sample.row.rounds.filter(mode="class")
    assert [each.activity.results.exists() for each in rounds] == [True] * kinds.count("round")
    assert ExitAnswer.objects.count() == len(sample.others) * kinds.count("exit-question")
    assert not sample.row.activities.filter(state="current", summons=True).exists()


def test_a_whole_unit_is_given_at_once_and_follows_the_language_until_it_begins(klass):
    slugs = [each.slug for each in UNITS[0].plans]
    klass.teacher.browser.post(f"/plans/{slugs[1]}/", {"classes": [klass.id], "rest": "on"})
    assert [lesson.source for lesson in course.to_come(klass.id)] == slugs[1:]
    title = SHIPPED[slugs[1]].as_plan().title
    assert title in klass.teacher.browser.get(f"/classes/{klass.id}/").text
    klass.set(language="es")
    assert title not in klass.teacher.browser.get(f"/classes/{klass.id}/").text
