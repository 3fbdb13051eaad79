import time

import pytest

from live import floods
from live.ids import new_id
from live.limits import BURST, PER_SECOND


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def allowed(sender, tries):
    return sum(floods.allows(sender) for _ in range(tries))


def test_a_flooder_gets_a_burst_and_then_the_steady_rate_and_costs_others_nothing(clock):
    flooder = new_id()
    assert allowed(flooder, 5000) == pytest.approx(BURST, abs=1)
    assert allowed(new_id(), 10) == 10
    clock[0] += 2
    assert allowed(flooder, 5000) == pytest.approx(2 * PER_SECOND, abs=1)
