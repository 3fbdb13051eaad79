"""In a large class each transaction is small, and a crash loses nothing."""

from collections import Counter
from contextlib import contextmanager

import pytest
from django.apps import apps
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from bench import year
from classroom import rosters
from classroom.class_settings import deleting
from classroom.joining import passes
from classroom.models import Activity, Student
from classroom.planning import TRIES, plan_and_save
from classroom.students import erasing, importing, merging, splitting
from designer.rules.scores import designer_score
from live import backlogs, receipts, writer
from live.models import Receipt
from tests.cast import Class, sweep
from tests.classroom.students.test_erasing import stored

MOST_QUERIES = 120


def rows():
    return sum(model._base_manager.count() for model in apps.get_models(include_auto_created=True))


@pytest.fixture
def transactions(monkeypatch):
    """Inside it, the queries made and the rows deleted by each."""

    @contextmanager
    def watching():
        seen, usual = [], writer._transaction

        @contextmanager
        def counted():
            before = rows()
            connection.queries_log.clear()
            with CaptureQueriesContext(connection) as queries, usual():
                yield
            seen.append(Counter(queries=len(queries), deleted=before - rows()))

        with monkeypatch.context() as patch:
            patch.setattr(writer, "_transaction", counted)
            yield seen

    return watching


@pytest.fixture
def old(db):
    klass = Class(["Ada", "Ben", "Cy", "Dee"])
    year.fill(klass.id, rounds=130, pairings=10)
    connection.run_on_commit.clear()
    return klass


def most(seen, what):
    return max(each[what] for each in seen)


def sweep_until_done(backlog):
    sweeps = 0
    while backlog.owed().exists():
        sweeps += 1
        assert sweeps < 100
        sweep()
    return sweeps


def test_a_class_goes_in_small_transactions_and_takes_nothing_else(old, transactions, monkeypatch):
    monkeypatch.setattr(backlogs, "ROWS_A_STEP", 100)
    monkeypatch.setattr(backlogs, "PARENTS_A_STEP", 30)
    old.start_round(key="start")
    other = Class(["Oz"])
    path = other.play_round({other.students[0]: 9})
    with transactions() as seen:
        deleting.delete_class(old.teacher.viewer, old.id)
        assert sweep_until_done(deleting.DELETED_CLASSES) > 1
    assert most(seen, "queries") <= MOST_QUERIES
    assert most(seen, "deleted") == 100
    left = stored()
    assert not [id for id in (old.id, *(each.id for each in old.students)) if id in left]
    assert other.students[0].get(path)["sheet"]["score"] == 9


def test_a_class_left_by_a_crash_is_out_of_reach_and_the_sweep_finishes_it(klass, monkeypatch):
    ada = klass.students[0]
    path = klass.start_round(seconds=60)
    doors = [passes.join_path(klass.row), passes.seat_path(ada.row)]
    assert all(Client().get(door, follow=True).status_code == 200 for door in doors)
    with monkeypatch.context() as patch:
        patch.setattr(backlogs, "STEPS_A_TURN", 0)
        deleting.delete_class(klass.teacher.viewer, klass.id)
    assert Student.objects.count() == 3

    assert klass.id not in klass.teacher.browser.get("/classes/", follow=True).text
    for route in (path, f"classes/{klass.id}"):
        klass.teacher.get(route, 404)
        ada.get(route, 401)
    for door in doors:
        assert Client().get(door, follow=True).status_code >= 400
    sweep()
    assert klass.id not in stored()


def test_erasing_takes_few_queries_however_much_was_played(old, transactions):
    ada = old.students[0]
    with transactions() as seen:
        erasing.erase(old.teacher.viewer, old.id, ids=[ada.id])
    assert len(seen) == 1
    assert most(seen, "queries") <= MOST_QUERIES < most(seen, "deleted")
    assert ada.id not in stored()


def test_a_merge_is_small_and_the_sweep_finishes_its_scoring(old, transactions):
    keep, drop = old.students[:2]
    # Each match between the two is saved by itself, and in so small a class those are many.
    Activity.objects.filter(match__seats__student=keep.id).filter(
        match__seats__student=drop.id
    ).delete()
    picked = {clash.activity.id: drop.id for clash in merging.clashes(keep.row, drop.row)}
    with transactions() as seen:
        merging.merge(old.teacher.viewer, old.id, keep_id=keep.id, drop_id=drop.id, picked=picked)
        assert drop.id not in stored()
        assert sweep_until_done(merging.RESCORING) > 1
    assert most(seen, "queries") <= MOST_QUERIES
    for round in old.row.rounds.exclude(designer=None):
        scores = [sheet.score for sheet in round.sheets.all()]
        assert round.designer_score == designer_score(scores, gave_up=0)


def test_importing_a_full_class_twice_takes_few_queries(klass, transactions):
    with transactions() as seen:
        for section in "AB":
            lines = (f"Sam Lee{n},s{n}@school.example,{section}" for n in range(900))
            roster = rosters.read_roster("\n".join(["Name,Email,Section", *lines]))
            importing.import_roster(klass.teacher.viewer, klass.id, roster)
    assert most(seen, "queries") <= 40
    assert klass.row.students.filter(section="B").count() == 900
    assert len(set(klass.row.students.values_list("alias"))) == 903


@pytest.mark.parametrize("changes", [0, 1, TRIES])
def test_a_plan_is_saved_only_if_the_class_has_not_changed_since(klass, changes):
    arriving, saved = [f"New {n}" for n in range(changes)], []

    def plan(classroom):
        size = classroom.students.count()
        if arriving:
            klass.add(arriving.pop())
        return size

    plan_and_save(klass.teacher.viewer, klass.id, plan, lambda _, size: saved.append(size))
    assert saved == [3 + changes]


def test_old_receipts_go_in_steps_and_new_ones_stay(db, transactions):
    today = timezone.now().toordinal()
    Receipt.objects.bulk_create(
        Receipt(person="p", route="r", key=f"{age} {n}", day=today - age)
        for age, many in ((receipts.KEPT_DAYS + 1, 2500), (receipts.KEPT_DAYS, 5))
        for n in range(many)
    )
    with transactions() as seen:
        sweep()
    assert most(seen, "deleted") == backlogs.ROWS_A_STEP
    assert Receipt.objects.count() == 5


def test_twenty_sections_are_saved_a_class_at_a_time(klass, transactions):
    listed = [
        rosters.Listed(n, f"Student {n}", rosters.Ids(section=f"Lab {n % 20}"), place=str(n))
        for n in range(200)
    ]
    roster, teacher = rosters.Roster(tuple(listed)), klass.teacher.viewer
    split = splitting.plan(splitting.offer(teacher, klass.row, roster), roster, {})
    with transactions() as seen:
        splitting.import_sections(teacher, split)
    assert Student.objects.filter(listed=True).values("classroom").distinct().count() == 20
    assert most(seen, "queries") < 20
