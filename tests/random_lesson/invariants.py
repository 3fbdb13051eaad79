"""What holds after every step. Who is where is worked out from the games, not from `classroom`."""

from collections import defaultdict

from django.db.models import F

from classroom.models import Result
from designer.models.rounds import Round, Sheet
from pattern_games.models import Match


def check(lesson):
    _everyone_is_in_one_place(lesson)
    _names_differ(lesson)
    _no_designer_plays_their_own_round()
    _a_team_has_one_sheet()


def _places(lesson):
    """Each activity that calls students, with them, and whether it is running."""
    open_rounds = {view["id"] for view in lesson.views.of("rounds") if view["status"] == "open"}
    for view in lesson.views.of("rounds"):
        is_lesson = view["mode"] in (Round.Mode.CLASS, Round.Mode.TOGETHER)
        if is_lesson and (view["status"] != "scored" or view["reveal"]):
            yield view["id"], lesson.students(), view["id"] in open_rounds
    alone = set(lesson.row.tables.filter(alone=True).values_list("id", flat=True))
    for view in lesson.views.of("games"):
        running = not view["paused"] or view["round"] in open_rounds
        calls = view["status"] != "finished" and view["id"] not in alone
        if calls and (running or not view["suspended"]):
            yield view["id"], [s["student"] for s in view["seats"] if not s["left"]], running
    for view in lesson.views.of("matches"):
        if view["status"] != "finished" and not view["suspended"]:
            resigned = Match.objects.get(id=view["id"]).state.resigned
            seats = [seat for n, seat in enumerate(view["players"]) if n not in resigned]
            players = [seat["student"] for seat in seats if not seat["bot"]]
            yield view["id"], players, view["status"] == "playing"


def _everyone_is_in_one_place(lesson):
    theirs, running = defaultdict(list), defaultdict(list)
    for id, students, is_running in _places(lesson):
        for student in students:
            theirs[student].append(id)
            running[student] += [id] * is_running
    for student in lesson.students():
        here = lesson.views.seen_by(student, "classes", lesson.id)["here"]
        assert len(running[student]) <= 1, f"{student} is in two places: {running[student]}"
        allowed = running[student] or [None, *theirs[student]]
        assert here in allowed, f"{student} is called to {here}, not to one of {allowed}"


def _names_differ(lesson):
    names = [student.display_name.casefold() for student in lesson.views.students]
    assert len(set(names)) == len(names), f"Two have one name: {names}"


def _a_team_has_one_sheet():
    shared = set(
        Sheet.objects.exclude(team="").values_list("round", "team", "questions", "guesses")
    )
    assert len(shared) == len({each[:2] for each in shared}), "A team's rows differ"


def _no_designer_plays_their_own_round():
    assert not Sheet.objects.filter(student=F("round__designer")), "A Designer has a sheet"
    played = Result.objects.filter(role=Result.Role.PLAYER, student=F("activity__round__designer"))
    assert not played, "A Designer has a player's score"
