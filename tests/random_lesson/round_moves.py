"""What teachers and students do to rounds, homework and debriefs."""

from datetime import timedelta

from designer.debrief.deck import SLIDES
from designer.models.rounds import Round, Sheet
from designer.models.studio import SavedPattern
from designer.studio.submissions import waiting
from tests.cast import STRIPES

CELLS = [f"{col}{row}" for row in range(1, 7) for col in "abcdef"]
DESIGN = {"design-grid": " ".join(STRIPES), "design-title": "Stripes"}


def running(view):
    return view["status"] in Round.RUNNING


def homework(view):
    return view["mode"] == Round.Mode.HOMEWORK and view["status"] != "scored"


def start(lesson):
    options = {
        "seconds": lesson.pick([None, 20, 120]),
        "blanks": lesson.chance(0.5),
        "counts": lesson.chance(0.85),
        "reveal": lesson.pick([None, "paced"]),
        "given": lesson.some(CELLS, 0, 2),
        "teams": [lesson.some(lesson.students(), 2, 3)] if lesson.chance(0.3) else None,
    }
    body = {"grid": STRIPES, **options, **lesson.calling()}
    lesson.act(lesson.teacher, "classes", lesson.id, "rounds", **body)


def save_pattern(lesson):
    lesson.send(lesson.student(), "studio", **DESIGN)


def send_pattern(lesson):
    pattern = lesson.pick(SavedPattern.objects.order_by("id"))
    lesson.send(lesson.student([pattern.student_id]), "send-pattern", pattern.id)


def start_a_students(lesson):
    sent, seconds = lesson.pick(waiting(lesson.id)), lesson.pick([None, 120])
    options = {"seconds": seconds, "in_teams": lesson.chance(0.7), **lesson.calling()}
    lesson.send(lesson.teacher, "submission", lesson.id, sent.id, **options)


def _in_minutes(lesson, *minutes):
    return f"{lesson.world.time + timedelta(minutes=lesson.pick(minutes)):%Y-%m-%dT%H:%M}"


def set_homework(lesson):
    times = {"opens": _in_minutes(lesson, 0, 2), "closes": _in_minutes(lesson, 3, 10)}
    disguised = lesson.chance(0.5)
    lesson.send(lesson.teacher, "new-homework", lesson.id, disguised=disguised, **times, **DESIGN)


def change_homework(lesson):
    round, later = lesson.one("rounds", homework), _in_minutes(lesson, 2, 15)
    if lesson.chance(0.5):
        lesson.send(lesson.teacher, "homework", round["id"], closes=later)
    else:
        student = lesson.student().id
        lesson.send(lesson.teacher, "homework", round["id"], student=student, until=later)


def cancel_homework(lesson):
    round = lesson.one("rounds", lambda view: view["status"] == "scheduled")
    lesson.send(lesson.teacher, "cancel-homework", round["id"])


def _play(lesson, action, fits=lambda view: True, **body):
    round = lesson.one("rounds", lambda view: view["status"] == "open" and fits(view))
    if lesson.chance(0.1):
        round = lesson.one("rounds", running)
    at_work = [row["student"] for row in round["progress"] or () if not row["handed_in"]]
    is_ours = round["mode"] == Round.Mode.TOGETHER
    student = lesson.teacher if is_ours else lesson.student(at_work if lesson.chance(0.9) else None)
    lesson.act(student, "rounds", round["id"], action, **body)


def _guesses(lesson, marks="ABCD"):
    skill = lesson.rng.random()
    return ["".join(c if lesson.chance(skill) else lesson.pick(marks) for c in r) for r in STRIPES]


def ask(lesson):
    _play(lesson, "ask", cells=CELLS if lesson.chance(0.1) else lesson.some(CELLS, 1, 6))


def draft(lesson):
    if lesson.chance(0.5):
        _play(lesson, "draft", grid=_guesses(lesson, "AB."), rule="Columns")
    else:
        cells = {cell: lesson.pick("ABCD.") for cell in lesson.some(CELLS, 1, 4)}
        _play(lesson, "draft", cells=cells)


def hand_in(lesson):
    grid = _guesses(lesson, "AB." if lesson.chance(0.15) else "ABCD")
    _play(lesson, "hand-in", grid=grid, rule="Stripes")


def give_up(lesson):
    _play(lesson, "give-up", lambda view: view["give_up"])


def _control(lesson, action, fits=running, **body):
    lesson.act(lesson.teacher, "rounds", lesson.one("rounds", fits)["id"], action, **body)


def pause(lesson):
    _control(lesson, "pause")


def resume(lesson):
    _control(lesson, "resume", **lesson.calling())


def close(lesson):
    _control(
        lesson, "close", lambda v: running(v) and any(r["filled"] for r in v["progress"] or ())
    )


def add_time(lesson):
    student = lesson.student().id if lesson.chance(0.4) else None
    _control(lesson, "add-time", seconds=lesson.pick([10, 60]), student=student)


def hide(lesson):
    what = {"pattern": lesson.pick([True, None]), "words": lesson.pick([True, False, None])}
    _control(lesson, "hide", lambda view: True, **what)


def show_again(lesson):
    _control(lesson, "hide", lambda view: view["hidden"], pattern=False)


def tell(lesson):
    _control(lesson, "tell", text="Look", student=lesson.pick([None, *lesson.students()]))


def reveal(lesson):
    _control(lesson, "reveal", lambda view: view["reveal"], all=lesson.chance(0.3))


def close_for_a_reveal(lesson):
    paced = set(Round.objects.filter(shown=Round.Shown.THEORIES).values_list("id", flat=True))
    _control(lesson, "close", lambda view: running(view) and view["id"] in paced)


def mark_rules(lesson):
    written = Sheet.objects.exclude(rule="").exclude(score=None)
    sheet = lesson.pick(written.order_by("id"))
    body = {"students": [sheet.student_id], "rule_mark": lesson.pick([None, *Sheet.Mark.values])}
    lesson.act(lesson.teacher, "rounds", sheet.round_id, "mark-rules", **body)


def start_together(lesson):
    lesson.send(
        lesson.teacher, "new-together", lesson.id, query="?own", **DESIGN, **lesson.calling()
    )


def vote_on_a_cell(lesson):
    round = lesson.one("rounds", lambda v: v["mode"] == "together" and v["status"] == "open")
    poll = lesson.one("polls", lambda view: view["id"] == round["id"])
    if not poll["cell"] or poll["tally"] is not None:
        lesson.act(lesson.teacher, "polls", poll["id"], "pick", cell=lesson.pick(CELLS))
    elif poll["voters"] and lesson.chance(0.7):
        lesson.act(lesson.teacher, "polls", poll["id"], "show")
    else:
        vote = {"cell": poll["cell"], "mark": lesson.pick("AB")}
        lesson.act(lesson.student(), "polls", poll["id"], "vote", **vote)


def _debrief(action, body=lambda lesson, round: {}):
    def move(lesson):
        round = lesson.one("rounds", lambda view: view["results"])
        lesson.act(lesson.teacher, "debriefs", round["id"], action, **body(lesson, round))

    return move


def _a_player(lesson, round):
    return {"student": lesson.pick(round["results"] or ())["student"]}


MOVES = {
    start: 2,
    save_pattern: 1,
    send_pattern: 2,
    start_a_students: 4,
    set_homework: 0.7,
    change_homework: 1,
    cancel_homework: 0.5,
    pause: 1,
    resume: 3,
    close: 3,
    add_time: 2,
    hide: 1,
    show_again: 3,
    tell: 0.5,
    close_for_a_reveal: 1.5,
    reveal: 6,
    mark_rules: 2,
    start_together: 0.7,
    vote_on_a_cell: 12,
    _debrief("next"): 1,
    _debrief("back"): 1,
    _debrief("show", lambda lesson, _: {"slide": lesson.pick(SLIDES)}): 1,
    _debrief("replay", _a_player): 1,
    _debrief("pick-rule", _a_player): 1,
    _debrief("hide-names", lambda lesson, _: {"hidden": lesson.chance(0.5)}): 1,
}
SHEET_MOVES = {ask: 5, draft: 4, hand_in: 14, give_up: 8}
