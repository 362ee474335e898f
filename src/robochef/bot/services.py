"""What the features share."""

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
from robochef.bot.tasks import Tasks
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
        self.tasks = Tasks()

    async def cog_unload(self) -> None:
        await self.tasks.stop()

    async def forget(self, user: int) -> None:
        """Delete what this feature stores about a person."""
