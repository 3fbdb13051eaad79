from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.lessons.running import make_class
from classroom.records.voiding import void_activity, void_result
from common.grids import turned
from designer.homework.running import set_homework
from designer.models.rounds import Round
from designer.patterns.pattern import Design
from designer.patterns.starters import STARTERS, STARTERS_BY_SLUG
from designer.studio import library
from designer.studio.played import History
from designer.studio.starters import easiest_first
from designer.together import starting as together
from tests.cast import STRIPES, settle
from tests.everywhere.reading import Page

OWN = Design(tuple(STRIPES), 4, title="Deckchair")
CHESSBOARD = STARTERS_BY_SLUG["chessboard"]


def id_of(path):
    return path.removeprefix("rounds/")


def shelves(klass, page="rounds/new/"):
    html = klass.teacher.browser.get(f"/classes/{klass.id}/{page}").text
    return {each["name"]: each["designs"] for each in Page(html).data["editor-data"]["shelves"]}


def said(klass):
    played = History(klass.row).of(OWN.grid)
    return played.when, played.outcome


def slugs(klass, address="/patterns/starters/", **query):
    shown = klass.teacher.browser.get(address, query).context["starters"]
    return [starter["slug"] for starter, _ in shown]


def today():
    return f"{timezone.now().day} {timezone.now():%b}"


def test_starters_are_found_by_topic_age_and_level_at_once(klass):
    found = [STARTERS_BY_SLUG[each] for each in slugs(klass, topic="multiples", age=13)]
    assert set(found) == {each for each in STARTERS if each.topic == "multiples" and each.age < 14}
    assert [each.age for each in found] == sorted((each.age for each in found), reverse=True)
    pictures = [each for each in STARTERS if each.topic == "pictures"]
    level = pictures[0].level(9)
    alike = [each.slug for each in pictures if each.level(9) == level]
    assert slugs(klass, topic="pictures", level=level) == alike
    assert slugs(klass, f"/patterns/starters/{level}/", topic="pictures") == alike
    assert slugs(klass, topic="?", age="x", level=9) == [
        each.slug for each in easiest_first(9)[:24]
    ]
    assert "?age=14&amp;page=2" in klass.teacher.browser.get("/patterns/starters/?age=14").text


@pytest.mark.parametrize("page", ["rounds/new/", "together/new/?own", "homework/new/"])
def test_a_pattern_counts_as_played_however_it_was_turned_or_recoloured(klass, other_class, page):
    recoloured = [row.translate(str.maketrans("ABCD", "DABC")) for row in turned(OWN.grid)]
    library.add(klass.teacher.viewer, Design(tuple(recoloured), 4))
    ada, ben, _ = klass.students
    Round.objects.filter(id=id_of(klass.play_round({ada: 20, ben: 9}))).update(par=30)
    klass.start_round([row[::-1] for row in CHESSBOARD.grid], symbols=CHESSBOARD.symbols)
    other_class.play_round({other_class.students[0]: 1})

    shown = shelves(klass, page)
    played = {"when": f"Played {today()}", "outcome": "2 students averaged +15. Par is +30."}
    assert [each["played"] for each in shown["My patterns"]] == [played]
    assert [(each["grid"], each["played"]) for each in shown["Already played"]] == [
        (list(STRIPES), played)
    ]
    (chessboard,) = (each for each in shown["Starters"] if each["slug"] == "chessboard")
    assert chessboard["played"] == {"when": "In play now", "outcome": ""}


def test_voided_sheets_and_rounds_leave_the_figures(klass):
    teacher, (ada, ben, _) = klass.teacher.viewer, klass.students
    first, second = (id_of(klass.play_round({ada: 20, ben: score})) for score in (10, 30))
    Round.objects.update(par=None)
    Round.objects.filter(id=first).update(opens_at=datetime(2020, 3, 1, 23, tzinfo=UTC))
    assert said(klass) == (f"Played 2 times, last {today()}", "2 students averaged +25.")
    void_activity(teacher, second, voided=True)
    void_result(teacher, first, student_id=ada.id, role="player", voided=True)
    klass.set(time_zone="Asia/Tokyo")
    assert said(klass) == ("Played 2 Mar 2020", "1 student scored +10.")
    void_activity(teacher, first, voided=True)
    assert said(klass)[1] == "That round was voided."


def test_nothing_is_told_before_the_reveal_ends(klass):
    path = klass.play_round({klass.students[0]: 20}, reveal="paced")
    assert said(klass) == ("In play now", "")
    assert "Already played" not in shelves(klass)
    klass.teacher.post(f"{path}/reveal", all=True)
    assert said(klass)[1].startswith("1 student scored +20.")
    Round.objects.update(title="Rude", words_hidden=True)
    assert shelves(klass)["Already played"][0]["title"] == ""
    Round.objects.update(pattern_hidden=True)
    assert "Already played" not in shelves(klass)


def test_homework_to_come_together_and_teams_say_what_they_are(klass):
    teacher, (ada, ben, _) = klass.teacher.viewer, klass.students
    opens = timezone.now() + timedelta(days=3)
    homework = set_homework(teacher, klass.id, OWN, opens=opens, closes=opens + timedelta(1))
    assert said(klass)[0].startswith(f"Set for {opens.day} {opens:%b}")
    homework.activity.delete()

    round = together.start(teacher, klass.id, OWN)
    assert "Already played" not in shelves(klass)
    round.sheets.update(guesses=OWN.grid)
    klass.teacher.post(f"rounds/{round.id}/close")
    settle()
    assert said(klass)[1].startswith("The class scored +36 together.")

    klass.play_round({ada: 12}, teams=[[ada.id, ben.id]])
    Round.objects.update(par=None)
    assert said(klass)[1] == "2 students averaged +12. Teams shared sheets."


def test_the_patterns_pages_are_about_the_class_chosen_or_last_visited(klass, other_class):
    browser, outcome = klass.teacher.browser, "1 student scored +20."
    library.add(klass.teacher.viewer, OWN)
    klass.play_round({klass.students[0]: 20})
    other_class.play_round({other_class.students[0]: 7})
    first = make_class(klass.teacher.viewer, name="1A")
    for page in ("/patterns/", "/patterns/played/"):
        browser.get(first.get_absolute_url())
        assert outcome not in browser.get(page).text
        assert outcome in browser.get(page, {"class": klass.id}).text
        assert "student scored" not in browser.get(page, {"class": other_class.id}).text
        browser.get(klass.row.get_absolute_url())
        assert outcome in browser.get(page).text
    library.add((ada := klass.students[0]).viewer, OWN)
    assert outcome not in ada.browser.get("/patterns/", {"class": klass.id}).text


def test_the_queries_do_not_grow_with_what_was_played(klass):
    def queries():
        with CaptureQueriesContext(connection) as made:
            shelves(klass)
            klass.teacher.browser.get("/patterns/played/")
        return len(made)

    klass.play_round({klass.students[0]: 20})
    queries()
    at_first = queries()
    for starter in STARTERS[:5]:
        path = klass.start_round(starter.grid, symbols=starter.symbols)
        klass.teacher.post(f"{path}/close")
        settle()
    assert len(shelves(klass)["Already played"]) >= 5
    assert queries() == at_first
