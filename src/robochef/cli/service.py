"""The commands that run the service: `up`, `bot` and `worker`."""

import logging
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from robochef.cli.startup import lasting
from robochef.core.errors import Refusal

if TYPE_CHECKING:
    from robochef.workers.settings import BotSettings

Supervised = Annotated[bool, typer.Option(hidden=True)]
NO_TOKEN = "DISCORD_TOKEN is not set: put your bot's token in it or in a .env file, or try `robochef chat` without one."
BOT_DRAIN_SECONDS = 15
COMPACT_SECONDS = 24 * 3600


@contextmanager
def _role(supervised: bool) -> Iterator[None]:
    """A refusal here is a fault of the set-up, and the exit status says that a restart would not mend it."""
    from robochef.workers.supervisor import MISCONFIGURED, stop_with_parent

    if supervised:
        stop_with_parent()
    try:
        yield
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        raise typer.Exit(MISCONFIGURED) from None


def up(workers: Annotated[int | None, typer.Option(min=1, help="How many workers to run.")] = None) -> None:
    """Run Redis, the workers and the Discord bot, and restart any of them that ends."""
    from robochef.workers import supervisor
    from robochef.workers.logs import start_logging
    from robochef.workers.service import WATCH_SECONDS, keep_running, redis_server, wait_until_idle
    from robochef.workers.settings import BotSettings

    settings = BotSettings()
    start_logging(settings, "up")
    stopping: list[bool] = []
    for number in (signal.SIGINT, *supervisor.stop_signals()):
        signal.signal(number, lambda *_: stopping.append(True))
    with redis_server(settings) as server:
        if not settings.discord_token:
            raise Refusal(NO_TOKEN)
        cooks = [supervisor.worker_child(settings) for _ in range(workers or settings.workers)]
        discord = supervisor.bot_child()
        compacted = 0.0
        try:
            while not stopping:
                keep_running(server, [*cooks, discord])
                if server and time.time() - compacted > COMPACT_SECONDS:
                    server.compact()
                    compacted = time.time()
                time.sleep(WATCH_SECONDS)
            wait_until_idle(settings)
        finally:
            supervisor.stop(cooks, settings.job_seconds)
            supervisor.stop([discord], BOT_DRAIN_SECONDS)


def worker(supervised: Supervised = False) -> None:
    """Run one worker on the Redis in REDIS_URL, or on the one that `robochef up` started."""
    from robochef.workers.supervisor import ONE_THREAD

    os.environ.pop("DISCORD_TOKEN", None)
    os.environ.update(ONE_THREAD)
    with _role(supervised):
        from robochef.workers.connection import connect
        from robochef.workers.jobs import chef
        from robochef.workers.logs import start_logging
        from robochef.workers.settings import Settings
        from robochef.workers.worker import Worker

        # A supervisor passes the settings on, so that its workers never open the file that holds the token.
        settings = Settings(_env_file=None) if supervised else Settings()
        start_logging(settings, "worker")
        if not supervised:
            connect(settings).close()
        try:
            with lasting():
                chef().warm()
            ready = Worker(settings, chef().bundle.version)
        except Refusal:
            raise
        except Exception:
            # Restarting it for ever would leave a terminal command waiting in silence.
            logging.getLogger(__name__).exception("The worker failed to load")
            raise Refusal("This installation is damaged: install RoboChef again, and run `robochef doctor`.") from None
        ready.work()


def bot(supervised: Supervised = False) -> None:
    """Run the Discord bot alone, on the Redis in REDIS_URL."""
    with _role(supervised):
        import asyncio

        from robochef.workers.connection import connect
        from robochef.workers.logs import start_logging
        from robochef.workers.settings import BotSettings

        settings = BotSettings()
        start_logging(settings, "bot")
        if not settings.discord_token:
            raise Refusal(NO_TOKEN)
        if not supervised:
            connect(settings).close()
        try:
            with suppress(asyncio.CancelledError):
                asyncio.run(_serve_discord(settings))
        except Refusal:
            raise
        except Exception:
            # Through the log, which hides tokens.
            logging.getLogger(__name__).exception("The bot has failed")
            raise typer.Exit(1) from None


async def _serve_discord(settings: "BotSettings") -> None:
    import asyncio

    with lasting():
        from robochef.bot.app import run_bot, warm
        from robochef.workers.client import QueueClient
        from robochef.workers.monitor import monitor

        warm()

    async with QueueClient(settings) as queue, monitor(settings, queue):
        running = asyncio.create_task(run_bot(settings, queue))
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, running.cancel)
        await running
