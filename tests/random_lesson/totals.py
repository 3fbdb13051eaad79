"""Every total, worked out again from the sheets by the published rules."""

from collections import Counter

from classroom.models import Activity, Result
from designer.models.rounds import Round
from pattern_games.catalogue import GAMES


def check(lesson):
    voided = set(Result.objects.filter(voided=True).values_list("activity", "student", "role"))
    scored = lesson.row.rounds.filter(status=Round.Status.SCORED, activity__voided=False)
    scored = scored.filter(shown=Round.Shown.ALL)  # Until then it is in no total.
    rounds = list(
        scored.select_related("activity", "game", "designer").prefetch_related(
            "sheets__student", "erased_scores"
        )
    )
    _check_tables(lesson, rounds, voided)
    _check_points(lesson, rounds, voided)
    for game in GAMES:
        _check_wins(lesson, game, voided)


def sheet_score(sheet, pattern):
    """None for someone who was absent."""
    if sheet.gave_up:
        return 0
    asked = {(cell.row, cell.col) for question in sheet.questions for cell in question}
    marks = [
        1 if guess == pattern[row][col] else -1
        for row, guesses in enumerate(sheet.guesses)
        for col, guess in enumerate(guesses)
        if guess != "." and (row, col) not in asked
    ]
    return sum(marks) if marks or asked else None


def designer_score(scores, gave_up):
    if len(scores) < 2:
        return 0
    return 2 * (max(scores) - min(scores)) - (10 * gave_up - 5 if gave_up else 0)


def _points(round, voided, *, with_bots, with_designer):
    points, gave_up = {}, 0
    for sheet in round.sheets.all():
        score = sheet_score(sheet, round.pattern)
        valid = (round.id, sheet.student_id, Result.Role.PLAYER) not in voided
        if score is not None and valid and (with_bots or not sheet.student.is_bot):
            points[sheet.student_id] = score
            gave_up += sheet.gave_up
    if with_designer and (round.id, round.designer_id, Result.Role.DESIGNER) not in voided:
        erased = round.erased_scores.all()
        points[round.designer_id] = designer_score(
            [*points.values(), *(each.score for each in erased)],
            gave_up + sum(each.gave_up for each in erased),
        )
    return points


def _check_tables(lesson, rounds, voided):
    for view in lesson.views.of("games"):
        expected = Counter()
        for round in rounds:
            if round.game_id == view["id"]:
                counts = view["designers_count"]
                expected.update(_points(round, voided, with_bots=True, with_designer=counts))
        del expected[None]  # An erased Designer.
        _compare(f"table {view['id']}", view["totals"], "total", expected)


def _check_points(lesson, rounds, voided):
    """A leaderboard holds only what was won from people."""
    expected = Counter()
    for round in rounds:
        if round.activity.counts:
            at_table = not round.game or round.game.designers_count
            counts = lesson.row.designer_points_count and at_table
            expected.update(_points(round, voided, with_bots=False, with_designer=counts))
    _compare_leaderboard(lesson, "designer", total=expected)


def _check_wins(lesson, game, voided):
    won, played = Counter(), Counter()
    recorded = lesson.row.activities.filter(game=game, state=Activity.State.OVER)
    ids = set(recorded.values_list("id", flat=True))
    for view in lesson.views.of("matches"):
        if view["id"] in ids and view["counts"]:
            for number, seat in enumerate(view["players"]):
                if (view["id"], seat["student"], Result.Role.PLAYER) not in voided:
                    played[seat["student"]] += 1
                    won[seat["student"]] += number in view["winners"]
    _compare_leaderboard(lesson, game, total=won, played=played)


def _compare_leaderboard(lesson, game, **columns):
    rows = lesson.teacher.get(f"classes/{lesson.id}/leaderboard?game={game}")["rows"]
    for column, expected in columns.items():
        _compare(game, rows, column, Counter({id: expected[id] for id in lesson.students()}))


def _compare(what, rows, column, expected):
    shown = Counter({row["student"]: row[column] for row in rows})
    assert shown == expected, f"The {column} of {what} is {shown}, not {expected}"
