"""What the features share."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from discord.ext import commands

from robochef.bot.brainstorm.store import Brainstorms
from robochef.bot.cards.card import Cards
from robochef.bot.cookbook.store import Cookbooks
from robochef.bot.delivery.courier import Courier
from robochef.bot.delivery.kitchen import Kitchen
from robochef.bot.delivery.post import Post
from robochef.bot.delivery.presenter import Presenter
from robochef.bot.profiles.profile import Profiles
from robochef.bot.records import Records
from robochef.workers.client import QueueClient


class Services:
    def __init__(self, client: commands.AutoShardedBot, queue: QueueClient) -> None:
        self.client, self.queue = client, queue
        self.records = Records(queue.redis)
        self.profiles = Profiles(self.records)
        self.cards = Cards(self.records)
        self.cookbooks = Cookbooks(queue.redis)
        self.brainstorms = Brainstorms(self.records)
        self.post = Post(client)
        presenter = Presenter(queue, self.cards)
        self.courier = Courier(queue, presenter, self.post)
        self.kitchen = Kitchen(queue, self.profiles, presenter, self.courier)


class Feature(commands.Cog):
    """A cog whose background tasks end with it."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def cog_unload(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def forget(self, user: int) -> None:
        """Delete what this feature stores about a person."""
