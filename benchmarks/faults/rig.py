"""A running `robochef up` in a temporary home, and the means to load it and to kill its parts."""

import asyncio
import os
import random
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from robochef.workers.client import QueueClient
from robochef.workers.connection import redis_url
from robochef.workers.settings import Settings
from tests.standin import TOKEN, StandIn

FOODS = ("chicken", "tofu", "salmon", "pumpkin", "zucchini", "asparagus", "eggplant", "shrimp", "potato", "spinach")
SERVERS = 20
WORKERS = 2


class Finding(NamedTuple):
    """`holds` is None for a figure that has no target."""

    name: str
    figure: str
    holds: bool | None = None


class Asked(NamedTuple):
    act: object
    # Words that the right answer has.
    words: str

    @property
    def answers(self):
        """Each request has a user of its own, so whatever reaches that user by any route answers it."""
        return self.act.user.inbox


async def until(condition, seconds=120):
    async with asyncio.timeout(seconds):
        while not (value := await condition()):  # noqa: ASYNC110 - other processes can only be polled
            await asyncio.sleep(0.02)
    return value


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class Rig:
    def __init__(self, discord, channels, settings, queue, up, log):
        self.discord, self.channels, self.settings, self.queue, self.log = discord, channels, settings, queue, log
        self._up = psutil.Process(up.pid)
        self.chance = random.Random(0)
        self._count = 0

    def processes(self, role):
        """The live children of our own `up` that are its "worker", "bot" or "redis"."""
        found = []
        for child in self._up.children():
            with suppress(psutil.Error):
                words = child.cmdline()
                if (
                    words
                    and (words[-2] if words[-1] == "--supervised" else "redis") == role
                    and "up.py" not in str(words)
                ):
                    found.append(child)
        return found

    async def kill(self, role, every=False):
        async def running():
            return self.processes(role)

        found = await until(running)
        for process in found if every else [self.chance.choice(found)]:
            process.kill()

    async def ready(self):
        async def working():
            status, alive = await self.queue.status(), {process.pid for process in self.processes("worker")}
            return len(alive & {worker.pid for worker in status.workers}) == self.settings.workers

        await until(working)
        await self.discord.ready(seconds=120)

    async def settled(self, seconds=300):
        async def empty():
            status = await self.queue.status()
            return not (status.waiting or status.running or status.batch_rows or status.undelivered)

        await until(empty, seconds)

    def user(self):
        self._count += 1
        return self.discord.user(f"cook{self._count}", self.channels[self._count % SERVERS])

    def ask(self, recipes=1.0, refused=0.0):
        """A new user's command: a recipe, a recipe that is refused, or else a two-line list to read."""
        user, draw = self.user(), self.chance.random()
        private = self.chance.random() < 0.2
        if draw < refused:
            return Asked(user.command("recipe", ingredients="dish soap", private=private), "dish soap")
        if draw < refused + recipes:
            food = self.chance.choice(FOODS)
            return Asked(user.command("recipe", ingredients=food, seed=self._count, private=private), food.rstrip("s"))
        line = f"{self._count % 900 + 100} g rice"
        return Asked(user.command("read", recipe=f"{line}\n2 eggs", private=private), line)

    async def answered(self, asked, seconds=120):
        """The seconds from a command to its answer, which comes by another route if the bot missed its deadline."""
        await self.discord.until(lambda: asked.answers, seconds)
        return asked.act.answered or time.monotonic() - asked.act.started

    @property
    def environment(self):
        """For a command that is to use this service."""
        return self.settings.environment() | {"REDIS_URL": redis_url(self.settings)}

    @property
    def pids(self):
        return [process.pid for process in (self._up, *self._up.children())]

    def cpu_seconds(self):
        times = [process.cpu_times() for process in self._up.children()]
        return sum(each.user + each.system for each in times)


@asynccontextmanager
async def running(workers=WORKERS, **settings):
    """The service with its default settings, but for those given and a rate limit that lets one machine load it."""
    with tempfile.TemporaryDirectory(prefix="faults-") as folder:
        home, log = Path(folder), Path(folder, "log")
        chosen = Settings(
            _env_file=None, home=home, redis_url=None, workers=workers, server_per_minute=100_000, **settings
        )
        environment = chosen.environment() | {"DISCORD_TOKEN": TOKEN, "REDIS_URL": ""}
        async with StandIn(validate=False) as discord, QueueClient(chosen) as queue:
            channels = [discord.server() for _ in range(SERVERS)]
            with log.open("wb") as errors:  # noqa: ASYNC230
                command = (sys.executable, "-P", os.fspath(Path(__file__).with_name("up.py")), *discord.launcher())
                up = await asyncio.create_subprocess_exec(*command, cwd=home, env=environment, stderr=errors)
            try:
                rig = Rig(discord, channels, chosen, queue, up, log)
                await rig.ready()
                yield rig
            except BaseException:
                lines = log.read_text().splitlines()  # noqa: ASYNC240
                print(*[line for line in lines if '"level": "info"' not in line][-30:], sep="\n", file=sys.stderr)
                raise
            finally:
                if up.returncode is None:
                    up.terminate()
                await up.wait()
