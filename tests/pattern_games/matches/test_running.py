from classroom.lessons.running import end_lesson
from tests.cast import settle
from tests.pattern_games.matches.tables import Table

RESIGN = {"resign": True}


def test_the_bell_suspends_matches_until_the_teacher_resumes_them(klass):
    table, over = Table(klass, turn_clock=20), Table(klass)
    over.send(0, RESIGN)
    board = table.step()
    end_lesson(klass.teacher.viewer, klass.id)
    ada = klass.students[0]
    assert ada.get(f"classes/{klass.id}")["activities"] == []
    assert (table.view(0)["status"], table.view(0)["suspended"]) == ("paused", True)
    ada.post(f"{over.path}/rematch", 409)
    table.wait(7 * 24 * 3600)
    klass.teacher.post(f"overviews/{klass.id}/resume", suspended=True)
    assert table.view(0)["moves"] == board["moves"]
    assert [each["id"] for each in ada.get(f"classes/{klass.id}")["activities"]] == [table.id]


def test_a_saved_match_waits_while_its_player_is_in_another(klass):
    saved = Table(klass)
    saved.control("suspend")
    Table(klass, players=klass.students[1:])
    klass.teacher.post(f"overviews/{klass.id}/resume", suspended=True)
    assert saved.view()["suspended"]


def test_the_overview_follows_pauses_and_ends_every_match(klass, other_class):
    path, tables = f"overviews/{klass.id}", [Table(klass), Table(klass, "dominoes")]
    before = klass.teacher.get(path)["version"]
    tables[0].step()
    assert klass.teacher.get(path)["version"] > before
    for outsider in (other_class.teacher, klass.students[0]):
        outsider.get(path, 404)
        outsider.post(f"{path}/end", 404)
    assert {each["status"] for each in klass.teacher.post(f"{path}/pause")["matches"]} == {"paused"}
    assert klass.teacher.browser.get(f"/classes/{klass.id}/matches/").text.count("spot-free") == 2
    assert klass.teacher.post(f"{path}/end")["matches"] == []
    settle()
    for table in tables:
        view = table.view(0)
        assert (view["status"], view["abandoned"], view["winners"]) == ("finished", True, [])
        assert table.results() == {}
    assert klass.teacher.get(f"classes/{klass.id}")["activities"] == []


def test_a_forfeit_loses_however_well_its_bot_does(klass):
    table = Table(klass)
    table.control("take-over", seat=0, ruling="forfeit")
    assert table.view(0)["seat"] is None
    table.send(0, {"roll": True}, 403)
    table.wait(2)
    assert table.view()["die"] is not None
    assert table.send(1, RESIGN)["winners"] == [1]
    assert table.results() == {"Ada": ("lost", 2, True), "Ben": ("won", 1, True)}


def test_a_void_match_is_played_on_and_its_ruling_can_be_changed_afterwards(klass):
    table = Table(klass)
    assert table.control("take-over", seat=0, ruling="void")["counts"] is False
    table.send(1, RESIGN)
    assert table.row.activity.voided
    assert table.control("take-over", seat=0, ruling="forfeit")["counts"] is True
    assert table.results()["Ada"] == ("lost", 2, True)


def test_a_seat_can_be_given_back(klass):
    table = Table(klass)
    table.control("take-over", 400, seat=-1, ruling="void")
    table.control("hand-back", 409, seat=0)
    table.control("take-over", seat=0, ruling="void")
    assert table.control("hand-back", seat=0)["counts"] is True
    table.wait(60)
    assert table.view(0)["moves"] == [{"roll": True}]


def test_the_teacher_decides_what_counts(klass):
    against_bot = [klass.students[0], "easy"]
    assert Table(klass, players=against_bot, counts=True).view()["counts"] is True
    table = Table(klass, players=against_bot)
    table.send(0, RESIGN)
    assert table.results() == {"Ada": ("lost", 2, False)}
    table.control("count", counts=True)
    assert table.results() == {"Ada": ("lost", 2, True)}
