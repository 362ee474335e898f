"""Background work that can be brought to an end."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def stop(self, grace: float = 0) -> None:
        """Let the tasks finish for `grace` seconds, then cancel them."""
        if self._running and grace:
            await asyncio.wait(self._running, timeout=grace)
        # Before Python 3.12, `wait_for` inside a Redis call can swallow a cancellation, so it is repeated.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)
