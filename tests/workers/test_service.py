"""A command's service always ends, though on Python 3.11 a Redis call can swallow a cancellation."""

import asyncio
import contextlib
import signal

import pytest

from robochef.workers import service as module
from robochef.workers.service import service


async def test_it_ends_at_whichever_moment_the_command_finishes(settings):
    # This Redis has a worker, so the supervisor asks for its status. Each round ends one turn further into that call.
    for turns in range(40):
        async with asyncio.timeout(20), service(settings):
            for _ in range(turns):
                await asyncio.sleep(0)
        assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_a_signal_stops_a_command_that_swallowed_its_first_cancellation(settings, monkeypatch):
    monkeypatch.setattr(module, "CANCEL_AGAIN_SECONDS", 0.5)
    outlived = False
    with pytest.raises(KeyboardInterrupt):
        async with service(settings):
            signal.raise_signal(signal.SIGTERM)
            with contextlib.suppress(asyncio.CancelledError):
                await asyncio.sleep(20)
            await asyncio.sleep(20)
            outlived = True
    assert not outlived
