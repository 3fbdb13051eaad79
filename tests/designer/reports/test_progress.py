import pytest
from django.urls import reverse

from designer.models.rounds import Sheet
from tests.cast import Class
from tests.designer.reports.played import Did, play


def progress(student, viewer=None):
    return (viewer or student).browser.get(reverse("progress", args=[student.id]))


def test_harder_weeks_are_no_decline(klass):
    ada = klass.students[0]
    for asked, par in (6, 32), (8, 30), (16, 20), (20, 14), (30, None):
        play(klass, {ada: Did(asked)}, par=par)
    response = progress(ada)
    shown = response.context["progress"]
    assert [mark.value for mark in shown.chart.marks] == [-2, -2, 0, 2]
    assert shown.standing["trend"] < 0
    assert shown.trend_against_par == 3
    assert "trend down" not in response.text
    assert "1 round has no par yet" in response.text


def test_it_names_the_pattern_and_tells_how_it_was_played(klass):
    ada, ben, _ = klass.students
    deeds = {ada: Did(6, wrong=3, tested=2, rule="My idea"), ben: Did(6, rule="His idea")}
    play(klass, deeds, par=25).update(title="Deckchair")
    Sheet.objects.update(rule_mark="partly")
    text = progress(ada).text
    for said in (
        "Deckchair",
        "Right: 27 of 30",
        "2 predictions tested",
        "90%",
        "My idea",
        "Partly",
    ):
        assert said in text
    assert "His idea" not in text


@pytest.mark.parametrize("hidden", ["words_hidden", "pattern_hidden"])
def test_a_hidden_title_is_only_the_teachers(klass, hidden):
    ada = klass.students[0]
    play(klass, {ada: Did(6, rule="My idea")}).update(title="Unkind", **{hidden: True})
    assert "Unkind" not in progress(ada).text
    assert "Unkind" in progress(ada, klass.teacher).text


def test_nothing_shows_before_the_reveal_ends(klass):
    ada = klass.students[0]
    round = play(klass, {ada: Did(6, rule="My idea")}, reveal="paced")
    round.update(title="Deckchair")
    telling = ("Deckchair", "100%", "My idea")
    assert not any(each in progress(ada).text for each in telling)
    klass.teacher.post(f"rounds/{round.get().id}/reveal", all=True)
    assert all(each in progress(ada).text for each in telling)


@pytest.mark.parametrize(
    ("shown", "students", "team", "seen"),
    [
        ("everyone", 3, False, False),
        ("everyone", 4, False, True),
        ("everyone", 4, True, False),  # Three others, but on two sheets.
        ("top", 8, False, False),  # The top five can be crossed off.
        ("top", 9, False, True),
        ("own", 9, False, False),
    ],
)
def test_a_student_sees_the_class_average_only_where_it_gives_no_score_away(
    db, shown, students, team, seen
):
    klass = Class([f"Pupil {number}" for number in range(students)])
    klass.set(shown=shown)
    first, second, *_, last = klass.students
    deeds = {each: Did(2 * number) for number, each in enumerate(klass.students, 1)}
    if team:
        del deeds[second]
    play(klass, deeds, par=20, teams=[[first.id, second.id]] if team else [])
    average = 32 if team else 35 - students
    own, teachers = progress(last), progress(last, klass.teacher)
    assert teachers.context["progress"].entries[0].average == average
    assert own.context["progress"].entries[0].average == (average if seen else None)
    assert ("Class average" in own.text) == seen
    assert "<dt>Place" not in own.text
