from datetime import timedelta

import pytest
from django.utils import timezone

from designer import solver
from designer.debrief import par, tasks
from designer.models.rounds import Round
from tests.cast import STRIPES, settle, settle_counting_tasks, sweep
from tests.designer.debrief.rounds import three_sheets


def backlog(klass, size):
    """Scored rounds without a par, oldest first."""
    return [
        Round.objects.create(
            classroom=klass.row,
            pattern=STRIPES,
            symbols=4,
            status="scored",
            created_at=timezone.now() - timedelta(days=size - index),
        ).id
        for index in range(size)
    ]


def with_par():
    return set(Round.objects.exclude(par=None).values_list("id", flat=True))


def test_a_scored_round_gets_the_solvers_score_and_keeps_its_play(klass):
    round_id = three_sheets(klass)
    before = klass.students[0].get(f"rounds/{round_id}")
    sweep()
    after = klass.students[0].get(f"rounds/{round_id}")
    expected = solver.play(tuple(STRIPES), 4)
    assert (before["par"], after["par"]) == (None, expected.score)
    assert after["version"] > before["version"]
    assert par.playthrough_of(Round.objects.get()) == expected


def test_a_round_in_progress_is_never_given_to_the_solver(klass, monkeypatch):
    klass.start_round()
    monkeypatch.setattr(solver, "play", lambda *_: pytest.fail("The solver was asked."))
    sweep()
    assert not with_par()


def test_a_backlog_puts_one_task_on_the_queue_and_the_newest_go_first(klass):
    rounds = backlog(klass, 200)
    settle()
    for _ in range(5):
        tasks.find_rounds_without_par()
    assert settle_counting_tasks() == 1
    assert with_par() == set(rounds[-tasks.PARS_A_SWEEP :])


def test_a_real_class_goes_before_a_sample_one(klass, other_class):
    (real,) = backlog(klass, 1)
    Round.objects.update(created_at=timezone.now() - timedelta(days=30))
    other_class.set(sample=True)
    backlog(other_class, 2)
    assert par.next_owed().id == real


def test_a_round_that_the_solver_fails_on_holds_up_no_other(klass):
    older, broken = backlog(klass, 2)
    Round.objects.filter(id=broken).update(symbols=2)
    with pytest.raises(Exception, match="only A to B"):
        sweep()
    sweep()
    assert with_par() == {older}
