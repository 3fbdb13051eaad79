import pytest
from django.utils import timezone

from pattern_games.models import Challenge, Match
from tests.pattern_games.matches.tables import Table


@pytest.fixture
def free(klass):
    klass.teacher.browser.post(f"/classes/{klass.id}/matches/free-play/", {"allowed": "yes"})
    return klass


def challenge(student, *opponents, game="disks"):
    seats = {f"seat_{n}": getattr(each, "id", each) for n, each in enumerate(opponents)}
    return student.browser.post(f"/play/{game}/", seats)


def answer(student, reply):
    return student.browser.post(f"/challenges/{Challenge.objects.get().id}/", {"reply": reply})


def test_nothing_begins_until_the_teacher_allows_it(klass):
    assert "not switched on" in challenge(klass.students[0], "easy").text
    assert not Match.objects.exists()


def test_a_bot_accepts_at_once_but_a_student_plays_one_match_at_a_time(free):
    ada, ben, _ = free.students
    assert challenge(ada, "strong").url == Match.objects.get().get_absolute_url()
    assert "Finish the game" in challenge(ada, "easy").text
    assert "Ada is in another game" in challenge(ben, ada).text


def test_a_match_begins_when_all_have_accepted_and_does_not_count(free):
    ada, ben, cy = free.students
    challenge(ada, ben, "easy", cy, game="dominoes")
    assert "challenges you" in ben.browser.get("/home/").text
    answer(ben, "accepted")
    assert not Match.objects.exists()
    answer(cy, "accepted")
    view = cy.get(f"matches/{Match.objects.get().id}")
    assert [player["name"] for player in view["players"]] == ["Ada", "Ben", "Easy bot", "Cy"]
    assert (view["counts"], view["hints"], Challenge.objects.count()) == (False, True, 0)


def test_someone_who_resigned_is_free_while_the_others_play_on(free):
    table = Table(free, "dominoes", free.students)
    assert table.send(0, {"resign": True})["status"] == "playing"
    assert challenge(free.students[0], "easy").status_code == 302


def test_a_declined_challenge_is_closed_and_its_sender_told(free):
    ada, ben, _ = free.students
    challenge(ada, ben)
    answer(ben, "declined")
    assert "said no" in ada.browser.get("/play/disks/").text
    assert "challenges you" not in ben.browser.get("/home/").text
    assert answer(ben, "accepted").status_code == 409
    ada.browser.post("/challenges/take-back/")
    assert not Challenge.objects.exists()


def test_only_someone_invited_and_free_can_accept_in_time(free, other_class):
    ada, ben, cy = free.students
    for nobody in (ada, other_class.students[0]):
        assert challenge(ada, nobody).status_code == 400
    challenge(ada, ben)
    assert {answer(each, "accepted").status_code for each in (ada, cy)} == {409}
    table = Table(free, players=[ada, cy])
    assert answer(ben, "accepted").status_code == 409
    table.control("end")
    Challenge.objects.update(expires_at=timezone.now())
    assert answer(ben, "accepted").status_code == 409
    assert Match.objects.count() == 1


def test_players_resume_their_own_saved_match_once_both_are_here(free):
    ada, ben, cy = free.students
    challenge(ada, ben)
    answer(ben, "accepted")
    match = Match.objects.get()
    resume = f"matches/{match.id}/resume"
    free.teacher.post(f"matches/{match.id}/pause")
    ada.post(resume, 403)

    free.teacher.post(f"overviews/{free.id}/suspend")
    assert resume in ada.browser.get(match.get_absolute_url()).text
    cy.post(resume, 403)
    assert "Ben is not connected" in ada.post(resume, 409)["message"]
    ben.get("me")
    elsewhere = Table(free, players=[ben, cy])
    assert "Ben is in another game" in ada.post(resume, 409)["message"]
    elsewhere.control("end")
    assert ada.post(resume)["status"] == ben.post(resume)["status"] == "playing"


def test_only_the_teacher_resumes_their_own_matches_or_any_without_free_play(free):
    ada = free.students[0]
    challenge(ada, "easy")
    own, paired = f"matches/{Match.objects.get().id}", Table(free)
    free.teacher.post(f"overviews/{free.id}/suspend")
    ada.post(f"{paired.path}/resume", 403)
    before = ada.get(own)
    free.teacher.browser.post(f"/classes/{free.id}/matches/free-play/", {"allowed": "no"})
    assert ada.get(own)["version"] > before["version"]
    ada.post(f"{own}/resume", 403)
