"""Who is in a term's records, as students come and go."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from classroom.records import terms
from classroom.students.editing import bring_back, remove
from tests.classroom.records.played import board, offer_duels, record_duel, record_round, totals
from tests.classroom.records.test_gradebook import ask_for_grades, term_csv


def finish_term(klass):
    """The query that asks for it afterwards."""
    term = klass.row.current_term()
    terms.start_next(klass.teacher.viewer, klass.id, term.id, name="Next")
    return f"term={term.id}"


def records(klass, query):
    return (
        board(klass.teacher, klass, query),
        board(klass.students[1], klass, query),
        term_csv(klass, query),
        ask_for_grades(klass, query).context["export"].rows,
    )


@pytest.mark.parametrize(("game", "record"), [("designer", record_round), ("duels", record_duel)])
def test_a_finished_term_is_the_same_whoever_leaves_or_joins(klass, monkeypatch, game, record):
    offer_duels(monkeypatch)
    ada, ben, cy = klass.students
    record(klass, {ada: 30, ben: 10})
    finished = f"game={game}&{finish_term(klass)}"
    record(klass, {ada: 5, ben: 4})
    term_csv(klass)  # It sets the day of every round.
    before = records(klass, finished)
    for leaver in (ada, cy):
        remove(klass.teacher.viewer, klass.id, leaver.id)
    klass.add("Dee")
    assert records(klass, finished) == before
    assert [row["name"] for row in before[0]] == ["Ada", "Ben"]
    assert list(totals(klass, f"game={game}")) == ["Ben"]


def test_ending_a_term_does_not_put_back_someone_who_left_during_it(klass):
    ada, ben, _ = klass.students
    record_round(klass, {ada: 30, ben: 10})
    remove(klass.teacher.viewer, klass.id, ada.id)
    finished = finish_term(klass)
    remove(klass.teacher.viewer, klass.id, ada.id)
    assert totals(klass, finished) == {"Ben": 10}
    bring_back(klass.teacher.viewer, klass.id, ada.id)
    assert totals(klass, finished) == {"Ada": 30, "Ben": 10}


def test_a_term_that_is_taken_up_again_loses_those_removed_meanwhile(klass):
    ada, ben, _ = klass.students
    record_round(klass, {ada: 30, ben: 10})
    finish_term(klass)
    remove(klass.teacher.viewer, klass.id, ada.id)
    terms.take_back(klass.teacher.viewer, klass.id, klass.row.current_term().id)
    assert totals(klass) == {"Ben": 10}


def test_an_undated_removal_is_put_after_the_last_term_that_they_played_in(klass):
    ada, ben, _ = klass.students
    record_round(klass, {ada: 30, ben: 10})
    first = finish_term(klass)
    second = finish_term(klass)
    record_round(klass, {ben: 1})
    klass.row.students.update(status="removed")
    migration = import_module("classroom.migrations.0008_removed_at")
    migration.date_removals(apps, SimpleNamespace(connection=connection))
    listed = [[row[0] for row in term_csv(klass, query)[1:]] for query in (first, second, "")]
    assert listed == [["Ada", "Ben"], ["Ben"], []]
