"""What an embedded server keeps running beside its pages."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from live import hub, pushes
from live.thinking import Thinker


def test_the_thinker_is_another_process_that_is_replaced_when_it_dies():
    thinker = Thinker()
    first = thinker.think(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        thinker.think(partial(int, "six"))
    assert thinker.think(os.getpid) == first != os.getpid()
    with pytest.raises(EOFError):
        thinker.think(partial(os._exit, 1))
    assert thinker.think(os.getpid) != first


def test_nudges_arrive_after_a_quiet_spell_longer_than_the_layer_remembers(settings, monkeypatch):
    settings.HEARTBEAT_SECONDS = 0.01
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    monkeypatch.setattr(pushes, "_outbox", None)
    monkeypatch.setattr(hub.Hub, "_check_sign_ins", lambda self: asyncio.sleep(0))

    async def after_the_weekend():
        heard, layer = asyncio.Queue(), pushes.layer()
        hub.Hub().deliver = heard.put_nowait
        while not layer.groups.get(pushes.GROUP):
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.05)
        layer.groups.clear()
        while heard.empty():
            await layer.group_send(pushes.GROUP, {"type": "nudges", "nudges": ["Monday"]})
            await asyncio.sleep(0.01)
        return heard.get_nowait()

    with ThreadPoolExecutor(1) as thread:
        heard = thread.submit(asyncio.run, asyncio.wait_for(after_the_weekend(), 20))
    assert heard.result() == ["Monday"]
