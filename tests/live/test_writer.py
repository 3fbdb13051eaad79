import pytest
from django.db import connection, transaction

from live import writer
from live.models import Receipt


def job(key, *, fails=False, then=None):
    def work():
        Receipt.objects.create(person="p", route="r", key=key, day=1)
        if then:
            transaction.on_commit(then)
        if fails:
            raise ValueError(key)
        return key

    return writer.Job(work, subject="")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("alike", [True, False])
def test_one_failure_in_a_shared_commit_undoes_only_itself(alike):
    after = []
    jobs = [
        job("a"),
        job("b", fails=True, then=lambda: after.append("b")),
        job("c", then=lambda: after.append("c")),
    ]
    writer._commit([jobs] if alike else [[each] for each in jobs])
    assert [jobs[0].future.result(), jobs[2].future.result()] == ["a", "c"]
    assert isinstance(jobs[1].future.exception(), ValueError)
    assert sorted(Receipt.objects.values_list("key", flat=True)) == ["a", "c"]
    assert after == ["c"]


@pytest.mark.django_db(transaction=True)
def test_nobody_is_answered_before_the_commit():
    first, seen = job("a"), []
    first.future.add_done_callback(lambda _: seen.append(connection.in_atomic_block))
    writer._commit([[first, job("b")]])
    assert seen == [False]
