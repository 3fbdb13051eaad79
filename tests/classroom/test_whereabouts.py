"""A student is in one place, whatever the teacher starts or resumes."""

import pytest
from django.urls import reverse

from classroom.models import Result
from classroom.students.merging import merge
from designer.models.rounds import Sheet
from designer.patterns.pattern import Design
from designer.rounds.starting import start_class_round
from pattern_games.matches import challenges
from pattern_games.matches.starting import Terms
from pattern_games.models import Match
from tests.cast import STRIPES, settle, sweep
from tests.designer.tables.table import Table
from tests.pattern_games.matches.tables import Table as Duel

KINDS = ("round", "table", "match")


def class_view(student):
    return student.get(f"classes/{student.viewer.class_id}")


def here(student):
    return class_view(student)["here"]


def id_of(path):
    return path.split("/")[1]


def is_running(klass, path):
    view = klass.teacher.get(path)
    return view["status"] in ("open", "playing", "designing") and not view.get("paused")


def start(klass, kind, **options):
    if kind == "round":
        return klass.start_round(**options)
    return (Table if kind == "table" else Duel)(klass, **options).path


def who_is_busy(klass, path, **body):
    answer = klass.teacher.post(path, 409, ask_who_is_busy=True, **body)
    assert answer["error"] == "busy"
    return answer["message"]


@pytest.mark.parametrize("first", KINDS)
@pytest.mark.parametrize("second", KINDS)
def test_starting_and_resuming_suspend_what_is_left(klass, first, second):
    ada, old = klass.students[0], start(klass, first)
    assert here(ada) == id_of(old)
    new = start(klass, second, suspend_others=True)
    assert (here(ada), is_running(klass, old), is_running(klass, new)) == (id_of(new), False, True)

    told = who_is_busy(klass, f"{old}/resume")
    assert ("The class is playing Round" if second == "round" else "Ada, Ben") in told
    assert (here(ada), is_running(klass, old), is_running(klass, new)) == (id_of(new), False, True)

    klass.teacher.post(f"{old}/resume", suspend_others=True)
    assert (here(ada), is_running(klass, old), is_running(klass, new)) == (id_of(old), True, False)


@pytest.mark.parametrize("first", KINDS)
@pytest.mark.parametrize("second", KINDS)
def test_a_program_that_does_not_ask_suspends_nothing(klass, first, second):
    old, new = start(klass, first), start(klass, second)
    assert (is_running(klass, old), is_running(klass, new)) == (True, True)
    assert here(klass.students[0]) == id_of(new)


def test_nobody_is_busy_with_what_others_play_or_with_homework(klass):
    ada, ben, cy = klass.students
    duel = Duel(klass)
    ada.browser.post(reverse("against-bots"), {"strength": 1, "bots": 2})
    body = {"game": "disks", "players": [cy.id, "easy"]}
    assert who_is_busy(klass, f"classes/{klass.id}/matches", **body) == ""
    assert [here(each) for each in (ada, ben, cy)] == [duel.id, duel.id, None]
    assert Match.objects.count() == 1


def test_the_page_for_one_match_suspends_the_other(klass):
    ada, _, cy = klass.students
    old, page = Duel(klass), reverse("new-match", args=[klass.id, "disks"])
    form = {"seat_0": ada.id, "seat_1": cy.id}
    asked = klass.teacher.browser.post(page, form | {"ask_who_is_busy": "yes"}).json()
    assert asked["message"] == "Ada is playing Disks, which will be suspended."
    assert klass.teacher.browser.post(page, form).url == f"/matches/{here(ada)}/"
    assert old.view()["suspended"]


def test_giving_a_seat_back_takes_its_student_out_of_their_other_match(klass):
    ada, _, cy = klass.students
    old = Duel(klass)
    old.control("take-over", seat=0, ruling="forfeit")
    assert here(ada) is None
    new = Duel(klass, players=[ada, cy], suspend_others=True)
    assert not old.view()["suspended"]
    assert "Ada is playing Disks" in who_is_busy(klass, f"{old.path}/hand-back", seat=0)
    old.control("hand-back", seat=0, suspend_others=True)
    assert (here(ada), new.view()["suspended"]) == (old.id, True)


def test_resuming_suspended_matches_suspends_free_play(klass):
    ada, old = klass.students[0], Duel(klass)
    old.control("suspend")
    challenges.allow(klass.teacher.viewer, klass.id, allowed=True)
    own = challenges.challenge(ada.viewer, Terms(game="dominoes"), opponents=["easy"])
    resume = f"overviews/{klass.id}/resume"
    assert "Ada is playing Dominoes" in who_is_busy(klass, resume, suspended=True)
    klass.teacher.post(resume, suspended=True, suspend_others=True)
    assert (here(ada), is_running(klass, f"matches/{own.id}")) == (old.id, False)


@pytest.mark.parametrize("meanwhile", ["", "pause", "suspend"])
def test_resuming_all_tables_seats_nobody_at_two(klass, meanwhile):
    old = Table(klass)
    old.control("suspend")
    new = Table(klass, suspend_others=True)
    if meanwhile:
        new.control(meanwhile)
    everywhere = reverse("all-tables", args=[klass.id])
    page = klass.teacher.browser.post(everywhere, {"change": "resume", "follow": ""}, follow=True)
    going, waiting = (new, old) if meanwhile else (old, new)
    assert (is_running(klass, going.path), waiting.view["suspended"]) == (True, True)
    assert here(klass.students[0]) == going.id
    assert ("1 table stays suspended" in page.text) == bool(meanwhile)


def test_resuming_the_round_of_a_suspended_table_resumes_the_table(klass):
    table = Table(klass).design()
    duel = Duel(klass, suspend_others=True)
    klass.teacher.post(f"{table.round}/resume", suspend_others=True)
    assert (is_running(klass, table.path), is_running(klass, duel.path)) == (True, False)


def test_a_student_who_is_moved_is_called_to_the_new_table_and_nobody_else_again(klass):
    ada, others = klass.students[0], [klass.add(name) for name in ("Dee", "Eve", "Flo")]
    theirs = Table(klass, others)
    Table(klass)
    called = class_view(others[0])["called_at"]
    theirs.control("seat", student=ada.id, suspend_others=True)
    assert (here(ada), class_view(others[0])["called_at"]) == (theirs.id, called)


def test_whoever_resigned_is_not_called_back_nor_taken_for_busy(klass):
    ada, ben, _ = klass.students
    three = Duel(klass, "dominoes", klass.students)
    ada.post(f"{three.path}/moves", move={"resign": True})
    assert here(ada) is None
    own = Duel(klass, players=[ada, "easy"], suspend_others=True)
    assert is_running(klass, three.path)
    for action in ("suspend", "resume"):
        three.control(action, suspend_others=True)
    assert (here(ada), here(ben), is_running(klass, own.path)) == (own.id, three.id, True)


def test_a_finished_match_lets_its_players_go_before_its_results_are_in(klass):
    duel = Duel(klass)
    klass.students[0].post(f"{duel.path}/moves", move={"resign": True})
    assert [here(each) for each in duel.players] == [None, None]


def test_the_projector_follows_a_round_that_is_resumed(klass):
    path = klass.start_round()
    klass.teacher.browser.post(reverse("end-lesson", args=[klass.id]))
    klass.teacher.post(f"{path}/resume")
    assert klass.teacher.get(f"classes/{klass.id}")["wall"] == f"/{path}/projector/"


def test_a_merged_student_keeps_only_the_later_of_two_games(klass):
    ada, ben, _ = klass.students
    old, new = Duel(klass, players=[ada, "easy"]), Duel(klass, players=[ben, "easy"])
    merge(klass.teacher.viewer, klass.id, keep_id=ada.id, drop_id=ben.id, picked={})
    assert (here(ada), old.view()["suspended"]) == (new.id, True)


@pytest.mark.parametrize("keep_designer", [True, False])
def test_a_merge_makes_nobody_both_designer_and_player(klass, keep_designer):
    ada, ben, cy = klass.students
    dee, design = klass.add("Dee"), Design(tuple(STRIPES), 4)
    round = start_class_round(klass.teacher.viewer, klass.id, design, designer=ada.row)
    for player, cells in ((ben, []), (cy, ["a1"]), (dee, ["a1", "a2", "a3"])):
        player.post(f"rounds/{round.id}/ask", cells=cells)
        player.post(f"rounds/{round.id}/hand-in", grid=STRIPES)
    klass.teacher.post(f"rounds/{round.id}/close")
    settle()
    keep, drop = (ada, ben) if keep_designer else (ben, ada)
    page = reverse("merge-students", args=[klass.id, keep.id]) + f"?other={drop.id}"
    assert "That sheet will be deleted" in klass.teacher.browser.get(page).text
    klass.teacher.browser.post(page)
    assert list(Result.objects.filter(student=keep.id).values_list("role", "score")) == [
        ("designer", 4)
    ]
    assert not Sheet.objects.filter(student=keep.id).exists()


@pytest.mark.parametrize("game", ["disks", "dominoes"])
def test_a_timed_match_that_nobody_plays_pauses_itself(klass, game):
    duel = Duel(klass, game, turn_clock=10)
    for status in ("playing", "playing", "playing", "paused", "paused"):
        duel.wait(11)
        assert duel.view()["status"] == status
    assert not duel.results()
    assert klass.students[0].post(f"{duel.path}/resume")["status"] == "playing"
    duel.wait(11)
    assert duel.view()["status"] == "playing"


def test_it_goes_on_while_one_player_is_there(klass):
    duel = Duel(klass, "dominoes", turn_clock=10)
    for _ in range(4):
        duel.play_until(lambda view: view["turn"] == 1)
        duel.wait(11)
    assert duel.view()["status"] == "playing"


def test_players_cannot_undo_a_pause_that_the_teacher_has_made_their_own(klass):
    duel = Duel(klass, turn_clock=10)
    for _ in range(4):
        duel.wait(11)
    duel.control("pause")
    klass.students[0].post(f"{duel.path}/resume", 403)


def test_a_challenge_comes_with_its_terms_and_goes_when_it_runs_out(klass, wait):
    ada, ben, cy = klass.students
    challenges.allow(klass.teacher.viewer, klass.id, allowed=True)
    terms = Terms(game="dominoes", options={"diagonal_lines": True}, first=1, turn_clock=20)
    challenges.challenge(ada.viewer, terms, opponents=[ben.id, "easy"])
    before = class_view(ben)
    assert before["offers"][0]["text"] == (
        "\u2068Ada\u2069 challenges you to Dominoes! Also playing: Easy bot. You start. "
        "Each turn has 20 seconds. Four in a diagonal count as a line."
    )
    assert class_view(cy)["offers"] == []
    wait(601)
    assert class_view(ben) == before
    sweep()
    assert class_view(ben)["offers"] == []
    assert class_view(ben)["version"] > before["version"]


@pytest.mark.parametrize("reply", ["accepted", "declined"])
def test_a_rematch_is_offered_and_answered_from_anywhere(klass, reply):
    ada, ben, _ = klass.students
    klass.start_round()
    duel = Duel(klass, suspend_others=True)  # The paused round is no reason to refuse.
    duel.send(0, {"resign": True})
    ada.post(f"{duel.path}/rematch")
    ((offer,), others) = class_view(ben)["offers"], class_view(ada)["offers"]
    assert ("wants a rematch of Disks" in offer["text"], others) == (True, [])
    ben.browser.post(offer["answers"][0]["url"], {"reply": reply})
    assert class_view(ben)["offers"] == []
    assert (duel.view()["rematch"]["match"] == here(ada)) == (reply == "accepted")
