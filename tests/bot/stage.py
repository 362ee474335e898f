"""The stand-in for Discord, with the real bot running against it in this process."""

import asyncio
import contextlib

from pydantic import SecretStr

from robochef.bot.app import run_bot
from tests.standin import TOKEN, StandIn


class Stage(StandIn):
    def __init__(self, settings, queue, **options):
        super().__init__(**options)
        self.settings, self.queue = settings.model_copy(update={"discord_token": SecretStr(TOKEN)}), queue
        self.bot = None

    async def __aenter__(self):
        await super().__aenter__()
        await self.start()
        return self

    async def __aexit__(self, *error):
        await self.stop()
        await super().__aexit__(*error)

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
