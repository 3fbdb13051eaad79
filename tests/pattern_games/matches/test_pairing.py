from random import Random

import pytest

from live import presence
from pattern_games.matches import grouping
from pattern_games.models import Match
from tests.pattern_games.matches.tables import Table


def pair(klass, game="disks", **form):
    return klass.teacher.browser.post(f"/classes/{klass.id}/matches/pair/{game}/", form)


def tables():
    going = Match.objects.filter(status="playing")
    return [[str(seat.student or seat.bot) for seat in match.table] for match in going]


def test_one_click_pairs_those_present_and_each_is_the_odd_one_out_in_turn(klass):
    klass.add("Absent")
    left_out = []
    for _ in range(6):
        for student in klass.students:
            presence.saw(student.viewer)
        assert pair(klass).status_code == 302
        assert sorted(name for table in tables() for name in table) == ["Ada", "Ben", "Cy", "easy"]
        left_out += [table[0] for table in tables() if "easy" in table]
        assert Match.objects.filter(status="playing", activity__counts=True).count() == 1
        klass.teacher.post(f"overviews/{klass.id}/end")
    assert sorted(left_out[:3]) == ["Ada", "Ben", "Cy"]
    assert left_out[3:] == left_out[:3]


def test_a_second_click_pairs_nobody_twice(klass):
    form = {"by_hand": "yes", "students": [student.id for student in klass.students]}
    pair(klass, "dominoes", size=3, diagonal_lines="on", turn_clock=20, counts="never", **form)
    assert "in a match already" in pair(klass, **form).text
    match = Match.objects.get()
    assert (match.setup.seats, match.setup.options) == (3, ("diagonal_lines",))
    assert (match.turn_clock, match.activity.counts) == (20, False)


@pytest.mark.parametrize(
    ("form", "status"),
    [
        ({}, 409),
        ({"by_hand": "yes", "students": "\0"}, 400),
        ({"turn_clock": "x"}, 400),
        ({"size": "9"}, 400),
    ],
)
def test_a_pairing_that_cannot_be_made_says_why(klass, form, status):
    response = pair(klass, "dominoes", **form)
    assert (response.status_code, "errorlist" in response.text, tables()) == (status, True, [])


def test_pairing_puts_free_play_aside(klass):
    own = Table(klass, players=[klass.students[0], "easy"])
    Match.objects.update(paired=False)
    pair(klass, by_hand="yes", students=[student.id for student in klass.students[:2]])
    assert own.view()["suspended"]
    assert [sorted(table) for table in tables()] == [["Ada", "Ben"]]


def test_the_teacher_can_seat_one_match_and_pick_who_starts(klass):
    form = {"seat_0": "strong", "seat_1": klass.students[2].id, "first": 1}
    klass.teacher.browser.post(f"/classes/{klass.id}/matches/new/disks/", form)
    assert (tables(), Match.objects.get().state.turn) == ([["strong", "Cy"]], 1)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_everyone_is_seated_once_and_at_most_one_alone(size):
    for count in range(1, 14):
        students = [f"s{number:02}" for number in range(count)]
        drawn = grouping.tables(students, size=size, last_left_out={}, met={}, rng=Random(count))
        assert sorted(student for table in drawn for student in table) == students
        assert sorted(map(len, drawn))[1:] == [size] * (len(drawn) - 1)


def test_those_who_have_met_are_kept_apart():
    met = {frozenset("ab"): 1, frozenset("ac"): 1}
    drawn = grouping.tables("abcd", size=2, last_left_out={}, met=met, rng=Random(1))
    assert sorted(map(sorted, drawn)) == [["a", "d"], ["b", "c"]]
