"""What teachers and students do to matches of every game."""

from pattern_games.catalogue import GAMES
from pattern_games.matches.api import MATCHES
from pattern_games.models import Challenge
from tests.pattern_games.matches.tables import claims
from tests.random_lesson.lesson import NotNow


def going(view):
    return view["status"] != "finished"


def playing(view):
    return view["status"] == "playing"


def _people(view):
    return [seat["student"] for seat in view["players"] if not seat["bot"]]


def _table(lesson, students):
    """A game, and who is to play it."""
    game = lesson.pick(GAMES)
    size = lesson.pick(GAMES[game].seats)
    players = lesson.some(students, size, size)
    if lesson.chance(0.25):
        players[-1] = "easy"
    return game, players


def _turn_clock(lesson):
    return lesson.pick([None, 10, 30])


def start(lesson):
    game, players = _table(lesson, lesson.students())
    body = {"game": game, "players": players, "turn_clock": _turn_clock(lesson)}
    lesson.act(lesson.teacher, "classes", lesson.id, "matches", **body, **lesson.calling())


def set_up_one(lesson):
    game, players = _table(lesson, lesson.students())
    fields = {f"seat_{number}": player for number, player in enumerate(players)}
    fields |= {"counts": lesson.pick(["", "always", "never"]), **lesson.calling()}
    lesson.send(lesson.teacher, "new-match", lesson.id, game, **fields)


def pair(lesson):
    fields = {"turn_clock": _turn_clock(lesson), **lesson.calling()}
    if lesson.chance(0.5):
        fields |= {"by_hand": "yes", "students": lesson.some(lesson.students(), 1, 4)}
    lesson.send(lesson.teacher, "new-matches", lesson.id, lesson.pick(GAMES), **fields)


def move(lesson):
    match = lesson.one("matches", playing)
    views = {id: lesson.views.seen_by(id, "matches", match["id"]) for id in _people(match)}
    student = lesson.student([id for id, view in views.items() if view and view["moves"]])
    view = views[student.id]
    chosen = lesson.pick((view["game"] == "disks" and claims(view)) or view["moves"])
    version = view["version"] - lesson.chance(0.1)
    lesson.act(student, "matches", match["id"], "moves", version=version, move=chosen)


def play_to_the_end(lesson):
    """In one step, as a match has more moves than a lesson has steps."""
    match = lesson.one("matches", playing)
    players = [lesson.student([id]) for id in _people(match)]
    has_bots = len(players) < len(match["players"])
    if not playing(match) or match["turn_ends_at"] or match["turn"] is None or has_bots:
        raise NotNow
    while playing(match) and match["turn"] is not None:
        player = players[match["turn"]]
        view = MATCHES.view(player.viewer, match["id"])
        body = {"version": view["version"], "move": lesson.pick(view["moves"])}
        assert lesson.act(player, "matches", match["id"], "moves", **body)
        match = MATCHES.view(player.viewer, match["id"])


def _as_a_player(action, fits, **body):
    def move(lesson):
        match = lesson.one("matches", fits)
        lesson.act(lesson.student(_people(match)), "matches", match["id"], action, **body)

    return move


def _control(action, fits, body=lambda lesson, view: {}):
    def move(lesson):
        match = lesson.one("matches", fits)
        lesson.act(lesson.teacher, "matches", match["id"], action, **body(lesson, match))

    return move


def _calling(lesson, view):
    return lesson.calling()


def _taken_over(view):
    return [number for number, seat in enumerate(view["players"]) if seat["ruling"]]


def _take_over(lesson, view):
    seat = lesson.rng.randrange(len(view["players"]))
    return {"seat": seat, "ruling": lesson.pick(["forfeit", "void"])}


def _hand_back(lesson, view):
    return {"seat": lesson.pick(_taken_over(view)), **lesson.calling()}


def _all(action):
    def move(lesson):
        which = {"suspended": lesson.one("matches", going)["suspended"]}
        calling = lesson.calling() if action == "resume" else {}
        lesson.act(lesson.teacher, "overviews", lesson.id, action, **which, **calling)

    return move


def free_play(lesson):
    allowed = not lesson.row.free_play or lesson.chance(0.7)
    lesson.send(lesson.teacher, "free-play", lesson.id, allowed=allowed and "yes")


def challenge(lesson):
    seen = {id: lesson.views.seen_by(id, "classes", lesson.id) for id in lesson.students()}
    free = [id for id, view in seen.items() if lesson.row.free_play and not view["here"]]
    game, (first, *others) = _table(lesson, seen if lesson.chance(0.1) else free)
    fields = {f"seat_{number}": player for number, player in enumerate(others)}
    lesson.send(lesson.student([first]), "lobby", game, turn_clock=_turn_clock(lesson), **fields)


def answer_challenge(lesson):
    sent = lesson.pick(Challenge.objects.order_by("expires_at"))
    student = lesson.student(sent.invitations.filter(answer="").values_list("student", flat=True))
    reply = "accepted" if lesson.chance(0.85) else "declined"
    lesson.send(student, "answer-challenge", sent.id, reply=reply)


def take_back(lesson):
    sent = lesson.pick(Challenge.objects.order_by("expires_at"))
    lesson.send(lesson.student([sent.challenger_id]), "take-back-challenge")


def answer_rematch(lesson):
    match = lesson.one("matches", lambda v: v["rematch"]["open"] and v["rematch"]["wanted_by"])
    seats = [s for n, s in enumerate(match["players"]) if n not in match["rematch"]["wanted_by"]]
    reply = "accepted" if lesson.chance(0.85) else "declined"
    student = lesson.student([seat["student"] for seat in seats])
    lesson.send(student, "answer-rematch", match["id"], reply=reply)


MOVES = {
    start: 1.2,
    set_up_one: 0.6,
    pair: 0.6,
    move: 8,
    play_to_the_end: 0.5,
    free_play: 1,
    challenge: 4,
    answer_challenge: 10,
    take_back: 1,
    answer_rematch: 6,
    _as_a_player("moves", playing, move={"resign": True}): 4,
    _as_a_player("rematch", lambda view: view["rematch"]["open"]): 4,
    _as_a_player("resume", lambda view: view["players_may_resume"]): 5,
    _control("rematch", lambda view: not going(view), _calling): 0.7,
    _control("pause", going): 1,
    _control("suspend", going): 1,
    _control("resume", going, _calling): 3,
    _control("end", going): 0.7,
    _control("take-over", lambda view: going(view) or _taken_over(view), _take_over): 2,
    _control("hand-back", lambda view: going(view) and _taken_over(view), _hand_back): 3,
    _control("count", lambda view: True, lambda lesson, _: {"counts": lesson.chance(0.6)}): 1,
    _all("pause"): 0.5,
    _all("suspend"): 0.5,
    _all("resume"): 2,
    _all("end"): 0.4,
}
