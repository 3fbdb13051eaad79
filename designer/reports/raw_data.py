"""A term's play under pseudonyms, read a little at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classroom.gradebook import as_text
from classroom.models import Team, Term
from classroom.records.terms import students_of
from common import grids
from common.grids import EMPTY
from designer.models.rounds import Round, Sheet
from designer.reports import package
from designer.reports.columns import QUESTIONS, ROUNDS, RULES, SHEETS, TITLES
from designer.reports.package import Batch, Row, Table
from designer.reports.reading import topic_of
from designer.rules.scores import right_and_wrong

SHEETS_READ_AT_ONCE = 200  # Or one round's, if it has more.
SHEETS_IN_A_PIECE = 25
PSEUDONYM_DIGITS = 14


def download(term: Term, *, with_text: bool) -> Iterator[bytes]:
    """Which rounds and students it covers is settled now, and their play is read later."""
    about = {"name": "pattern-room-play", "created": timezone.now().isoformat(timespec="seconds")}
    tables = [ROUNDS, SHEETS, *([TITLES, RULES] if with_text else []), QUESTIONS]
    students = students_of(term).values_list("id", flat=True)
    names = {each: pseudonym("s", term.classroom_id, each) for each in students}
    rounds = list(_scored_in(term).order_by("opens_at", "id").values_list("id", "mode"))
    batches = (
        {table: batch[table] for table in tables}
        for ids in _in_groups(rounds, len(names))
        for batch in _read(ids, names)
    )
    return package.zipped(about, tables, batches)


def pseudonym(letter: str, within: str, id: str) -> str:
    """Keyed by the site's secret, so that knowing every id is no help. The letter keeps a
    spreadsheet from taking it for a number."""
    digest = salted_hmac("designer.reports.pseudonym", f"{within} {id}", algorithm="sha256")
    return f"{letter}{int(digest.hexdigest(), 16) % 10**PSEUDONYM_DIGITS:0{PSEUDONYM_DIGITS}}"


def _scored_in(term: Term) -> QuerySet[Round]:
    """Practice is no activity, so it goes by its date."""
    practice = Q(activity=None, opens_at__gte=term.started_at)
    if term.ended_at:
        practice &= Q(opens_at__lt=term.ended_at)
    scored = Round.objects.filter(classroom=term.classroom_id, status=Round.Status.SCORED)
    return scored.filter(Q(activity__term=term) | practice)


def _in_groups(rounds: Sequence[tuple[str, str]], students: int) -> Iterator[list[str]]:
    group: list[str] = []
    sheets = 0
    for id, mode in rounds:
        group.append(id)
        whole_class = mode in (Round.Mode.CLASS, Round.Mode.HOMEWORK)
        sheets += max(students if whole_class else 0, Team.LARGEST)
        if sheets >= SHEETS_READ_AT_ONCE:
            yield group
            group, sheets = [], 0
    if group:
        yield group


def _read(ids: Sequence[str], names: Mapping[str, str]) -> Iterator[Batch]:
    """`names` has no bot, and a sheet without a score is an absent student's."""
    rounds = Round.objects.select_related("activity").in_bulk(ids)
    played = list(Sheet.objects.filter(round__in=rounds).exclude(score=None).defer("painted_at"))
    members = Counter((sheet.round_id, sheet.team) for sheet in played if sheet.team)
    batch: dict[Table, list[Row]] = defaultdict(list)
    for round in (rounds[id] for id in ids if id in rounds):
        batch[ROUNDS].append(_round_row(round, names))
        if (round.title or round.rule) and not (round.words_hidden or round.pattern_hidden):
            batch[TITLES].append((round.id, as_text(round.title), as_text(round.rule)))
    # Any other order, such as that of joining, would tell who is who.
    sheets = sorted(
        (sheet for sheet in played if sheet.student_id in names),
        key=lambda sheet: (ids.index(sheet.round_id), names[sheet.student_id]),
    )
    for number, sheet in enumerate(sheets, 1):
        round, name = rounds[sheet.round_id], names[sheet.student_id]
        shared = members[round.id, sheet.team] > 1
        batch[SHEETS].append(_sheet_row(round, sheet, name, shared=shared))
        batch[QUESTIONS] += _question_rows(round, sheet, name)
        if sheet.rule:
            batch[RULES].append((round.id, name, as_text(sheet.rule_as_drawn), sheet.quarters))
        if number % SHEETS_IN_A_PIECE == 0:
            yield batch
            batch = defaultdict(list)
    yield batch


def _round_row(round: Round, names: Mapping[str, str]) -> Row:
    return (
        *(round.id, round.opens_at.isoformat(), round.mode, round.symbols),
        *("".join(round.pattern), round.par, " ".join(map(str, round.given))),
        *(topic_of(round.pattern), names.get(round.designer_id or "")),
        *_flags(round.activity and round.activity.counts, _is_voided(round), round.pattern_hidden),
    )


def _sheet_row(round: Round, sheet: Sheet, name: str, *, shared: bool) -> Row:
    right, wrong = (0, 0) if sheet.gave_up else right_and_wrong(sheet.play, round.pattern)
    return (
        *(round.id, name, len(sheet.play.asked), right, wrong, sheet.score),
        *("".join(sheet.guesses), pseudonym("t", round.id, sheet.team) if shared else None),
        *_flags(sheet.handed_in, sheet.gave_up, sheet.voided or _is_voided(round)),
        sheet.rule_mark,
    )


def _question_rows(round: Round, sheet: Sheet, name: str) -> Iterator[Row]:
    timed = zip(sheet.questions, sheet.question_times, strict=True)
    for number, (cells, ms) in enumerate(timed, 1):
        at = None if ms is None else datetime.fromtimestamp(ms / 1000, UTC).isoformat()
        for cell in cells:
            prediction = grids.at(sheet.predictions, cell).strip(EMPTY)
            yield round.id, name, number, at, str(cell), prediction, grids.at(round.pattern, cell)


def _is_voided(round: Round) -> bool:
    return bool(round.activity and round.activity.voided)


def _flags(*values: object) -> list[str]:
    return ["true" if value else "false" for value in values]
