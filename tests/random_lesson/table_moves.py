"""What teachers and students do at tables, outside their rounds."""

from tests.cast import STRIPES


def going(view):
    return view["status"] != "finished"


def _seats(view, *turns):
    seats = [seat for seat in view["seats"] if not seat["left"]]
    return [seat["student"] for seat in seats if not turns or seat["turn"] in turns]


def _bots(lesson, people):
    return max(3 - people, lesson.chance(0.15))


def _rules(lesson):
    chances = {"give_up": 0.7, "blanks": 0.5, "approval": 0.4}
    return {rule: lesson.chance(chance) for rule, chance in chances.items()}


def start(lesson):
    players = lesson.some(lesson.students(), 2, 4)
    timers = {
        f"{phase}_seconds": lesson.pick([None, None, 60])
        for phase in ("design", "round", "results")
    }
    body = {"players": players, "bots": [1] * _bots(lesson, len(players)), **timers}
    body |= _rules(lesson) | lesson.calling()
    lesson.act(lesson.teacher, "classes", lesson.id, "games", **body)


def split_the_class(lesson):
    students = lesson.some(lesson.students(), 5, 6)
    fields = {f"table-{id}": str(number % 2) for number, id in enumerate(students)}
    fields |= {"tables": 2, "bots-1": 6 - len(students), "start": "yes", "strength": 1}
    fields |= {"symbols": 4, "symbol_set": "shapes"} | _rules(lesson) | lesson.calling()
    lesson.send(lesson.teacher, "new-tables", lesson.id, **fields)


def play_alone(lesson):
    lesson.send(lesson.student(), "against-bots", strength=1, bots=2)


def design(lesson):
    owing = ("designing", "returned")
    game = lesson.one("games", lambda view: going(view) and _seats(view, *owing))
    student = lesson.student(_seats(game, *owing) if lesson.chance(0.9) else None)
    lesson.act(student, "games", game["id"], "design", grid=STRIPES, title="Mine", rule="Columns")


def go_on(lesson):
    game = lesson.one("games", lambda view: going(view) and view["round_status"] == "scored")
    person = lesson.teacher if lesson.chance(0.3) else lesson.student(_seats(game))
    lesson.act(person, "games", game["id"], "next", after=lesson.pick(game["rounds"][-1:]))


def _control(action, body=lambda lesson: {}, fits=lambda view: True):
    def move(lesson):
        game = lesson.one("games", lambda view: going(view) and fits(view))
        lesson.act(lesson.teacher, "games", game["id"], action, **body(lesson))

    return move


def _at_a_seat(action, *turns, body=lambda lesson: {}):
    def move(lesson):
        game = lesson.one("games", lambda view: going(view) and _seats(view, *turns))
        student = lesson.pick(_seats(game, *turns))
        lesson.act(lesson.teacher, "games", game["id"], action, student=student, **body(lesson))

    return move


def _newcomer(lesson):
    who = {"bot": 1} if lesson.chance(0.2) else {"student": lesson.student().id}
    return who | lesson.calling()


def _hidden(lesson):
    return {"pattern": lesson.chance(0.4), "words": lesson.chance(0.5)}


def at_every_table(lesson):
    lesson.one("games", going)
    change = lesson.pick(["pause", "suspend", "resume", "resume", "resume"])
    calling = lesson.calling() if change == "resume" else {}
    lesson.send(lesson.teacher, "all-tables", lesson.id, change=change, **calling)


def end_all(lesson):
    lesson.one("games", lambda view: going(view) and view["rounds"])
    counts = lesson.pick(["yes", "no", None])
    lesson.send(lesson.teacher, "end-tables", lesson.id, designers_count=counts)


MOVES = {
    start: 1.2,
    split_the_class: 0.4,
    play_alone: 0.15,
    design: 14,
    go_on: 10,
    at_every_table: 1.5,
    end_all: 0.2,
    _control("pause"): 1,
    _control("suspend"): 1.2,
    _control("resume", lambda lesson: lesson.calling(), lambda view: view["paused"]): 5,
    _control("start", fits=lambda view: view["status"] == "designing"): 2,
    _control("add-time"): 1,
    _control("seat", _newcomer): 2,
    _control("end", lambda lesson: {"designers_count": lesson.pick([True, False, None])}): 1,
    _at_a_seat("take-out"): 1,
    _at_a_seat("skip"): 1,
    _at_a_seat("unskip", "skipped"): 5,
    _at_a_seat("approve", "checking"): 12,
    _at_a_seat("hide", body=_hidden): 1,
}
