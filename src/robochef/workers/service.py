"""A running service for one command: Redis and workers, kept alive until the command is done."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress

from robochef.core.errors import Refusal
from robochef.workers.client import QueueClient
from robochef.workers.connection import connect
from robochef.workers.health import read_status
from robochef.workers.private_redis import PrivateRedis
from robochef.workers.settings import Settings
from robochef.workers.supervisor import Child, stop, stop_signals, worker_child

log = logging.getLogger(__name__)

WATCH_SECONDS = 0.25
DRAIN_SECONDS = 5
# Before Python 3.12, a Redis call that ends at the moment when its task is cancelled can swallow the cancellation.
# So nothing here relies on a single one.
CANCEL_AGAIN_SECONDS = 2


@contextmanager
def redis_server(settings: Settings) -> Iterator[PrivateRedis | None]:
    """The private server, unless REDIS_URL names another. Either has answered."""
    if settings.redis_url:
        connect(settings).close()
        yield None
    else:
        with PrivateRedis(settings.home) as server:
            yield server


def keep_running(server: PrivateRedis | None, children: Sequence[Child]) -> None:
    if server:
        server.flush()
        if server.ensure():
            log.warning("Redis ended and was restarted")
    for child in children:
        child.keep_running()


def wait_until_idle(settings: Settings) -> None:
    """Give the interactive requests already accepted a few seconds to be answered. The rest wait in Redis."""
    deadline = time.monotonic() + DRAIN_SECONDS
    with suppress(Refusal):
        while time.monotonic() < deadline:
            status = read_status(settings)
            if not (status.waiting and status.ready_workers) and not (status.undelivered and status.bot):
                return
            time.sleep(WATCH_SECONDS)


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """A command that is terminated, or whose terminal closes, ends as after Ctrl-C: having stopped what it started."""
    loop, task, signalled = asyncio.get_running_loop(), asyncio.current_task(), False
    again: asyncio.TimerHandle | None = None

    def cancel() -> None:
        nonlocal signalled, again
        signalled = bool(task and task.cancel())
        again = loop.call_later(CANCEL_AGAIN_SECONDS, cancel)

    def interrupt() -> None:
        if not signalled:
            cancel()

    for number in (numbers := stop_signals()):
        loop.add_signal_handler(number, interrupt)
    try:
        yield
    finally:
        if again:
            again.cancel()
        for number in numbers:
            loop.remove_signal_handler(number)
        if signalled:
            raise KeyboardInterrupt


@asynccontextmanager
async def service(settings: Settings, workers: int | None = None) -> AsyncIterator[QueueClient]:
    """A client whose jobs will be answered. A Redis in REDIS_URL that has workers of its own is given no more."""
    quiet = settings if "log_level" in settings.model_fields_set else settings.model_copy(update={"log_level": "error"})
    children: list[Child] = []
    done = asyncio.Event()

    async def supervise(server: PrivateRedis | None, queue: QueueClient) -> None:
        while not done.is_set():
            if not children and (server or not (await queue.status()).ready_workers):
                children.extend(worker_child(quiet) for _ in range(workers or settings.workers))
            keep_running(server, children)
            await asyncio.sleep(WATCH_SECONDS)

    with _signals_as_interrupts(), redis_server(settings) as server:
        try:
            async with QueueClient(settings) as queue, asyncio.TaskGroup() as tasks:
                supervisor = tasks.create_task(supervise(server, queue))
                try:
                    await asyncio.sleep(0)
                    yield queue
                finally:
                    done.set()
                    supervisor.cancel()
        except BaseExceptionGroup as group:
            raise group.exceptions[0] from None
        finally:
            stop(children, seconds=settings.job_seconds)
