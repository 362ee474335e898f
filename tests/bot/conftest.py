import asyncio
import contextlib

import pytest
from pydantic import SecretStr

from robochef.bot.app import run_bot
from robochef.bot.brainstorm import conductor
from tests.standin import TOKEN, StandIn


class Stage(StandIn):
    """The stand-in, with the real bot running against it in this process."""

    def __init__(self, settings, queue, **options):
        super().__init__(**options)
        self.settings, self.queue = settings.model_copy(update={"discord_token": SecretStr(TOKEN)}), queue
        self.bot = None

    async def start(self):
        self.bot = asyncio.create_task(run_bot(self.settings, self.queue))
        self.bot.add_done_callback(lambda _: self.notify())
        wanted = self.gateway.identifies + 1
        await self.until(lambda: self.bot.done() or self.gateway.identifies >= wanted)
        if self.bot.done():
            self.bot.result()

    async def stop(self):
        self.bot.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self.bot

    async def restart(self):
        await self.stop()
        await self.start()

    async def dump(self):
        """Every key in Redis, with its value as text."""
        redis = self.queue.redis
        readers = {"string": redis.get, "hash": redis.hgetall, "set": redis.smembers, "stream": redis.xrange}
        readers |= {"zset": lambda key: redis.zrange(key, 0, -1), "list": lambda key: redis.lrange(key, 0, -1)}
        kinds = {key: await redis.type(key) async for key in redis.scan_iter()}
        return {key: str(await readers[kind](key)) for key, kind in kinds.items() if kind in readers}


@contextlib.asynccontextmanager
async def staged(settings, queue, caplog):
    async with Stage(settings, queue, rate_limits=False) as stage:
        await stage.start()
        try:
            yield stage
        finally:
            await stage.stop()
    assert stage.violations == []
    assert all(ping.isdigit() and int(ping) in stage.users for ping in stage.pings)
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
async def stage(settings, queue, caplog):
    """With a real worker. Afterwards nothing may have broken Discord's rules, pinged a crowd or logged a fault."""
    async with staged(settings, queue, caplog) as running:
        yield running


@pytest.fixture
async def idle_stage(idle_settings, idle_queue, caplog):
    """With no worker, so that requests wait."""
    async with staged(idle_settings, idle_queue, caplog) as running:
        yield running


@pytest.fixture
def ann(stage):
    return stage.user("Ann")


@pytest.fixture
def bob(stage):
    return stage.user("Bob")


@pytest.fixture
def quick_boards(monkeypatch):
    monkeypatch.setattr(conductor, "EDIT_GAP", 0.01)
