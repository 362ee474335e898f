"""The Discord client."""

import asyncio
import hashlib
import itertools
import json
import logging

import discord
from discord import app_commands
from discord.ext import commands

from robochef.bot.batches.cog import Batches
from robochef.bot.batches.status import Status
from robochef.bot.brainstorm.cog import Brainstorming
from robochef.bot.cards.cog import CardControls
from robochef.bot.cookbook.cog import Cookbook
from robochef.bot.cooking.cog import Cooking
from robochef.bot.cooking.menu import MessageMenu
from robochef.bot.cooking.talk import Talk
from robochef.bot.help import Help
from robochef.bot.interface.controls import Router
from robochef.bot.interface.errors import NETWORK_ERRORS, STORAGE_ERRORS, describe, is_refusal, report
from robochef.bot.interface.responding import respond
from robochef.bot.profiles.cog import ProfileCommands
from robochef.bot.records import LONGEST_LIFE, PASSING
from robochef.bot.services import Services
from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names
from robochef.core.naming.seeds import complete, read_seeds
from robochef.workers.client import QueueClient
from robochef.workers.settings import BotSettings

log = logging.getLogger(__name__)

FEATURES = (Cooking, MessageMenu, Talk, CardControls, Brainstorming, Cookbook, Batches, Status, ProfileCommands, Help)
PORTAL = "https://discord.com/developers/applications"
LOGIN_PAUSES = (1.0, 5.0, 15.0, 60.0)
INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


class RoboChef(commands.AutoShardedBot):
    def __init__(self, queue: QueueClient) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            max_messages=None,
        )
        self.services = Services(self, queue)
        self._router = Router()
        self.tree.error(report)

    async def setup_hook(self) -> None:
        for kind in FEATURES:
            feature = kind(self.services)
            self._router.add(feature)
            await self.add_cog(feature)
        await self._sync_if_changed()

    async def _sync_if_changed(self) -> None:
        """Discord limits how often commands are registered, and a crash loop would soon use that up."""
        described = json.dumps([command.to_dict(self.tree) for command in self.tree.get_commands()], sort_keys=True)
        digest, key = hashlib.sha256(described.encode()).hexdigest(), f"{PASSING}commands:{self.application_id}"
        if await self.services.queue.redis.get(key) != digest:
            await self.tree.sync()
            await self.services.queue.redis.set(key, digest, ex=LONGEST_LIFE)

    async def on_ready(self) -> None:
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=INVITE_PERMISSIONS)
        log.info("Connected as %s, in %d servers. To add it to one, open %s", self.user, len(self.guilds), invite)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        respond(interaction).watch()
        if interaction.type is not discord.InteractionType.application_command:
            try:
                await self._router.dispatch(interaction)
            except Exception as error:
                await report(interaction, error)


def warm() -> None:
    """Load the lexicon and its indexes before the first user needs them."""
    complete("a")
    read_seeds(["tomatoe"], dish_names())


async def run_bot(settings: BotSettings, queue: QueueClient) -> None:
    """Serve Discord until cancelled."""
    if not settings.discord_token:
        raise Refusal(f"DISCORD_TOKEN is not set. Copy the token from your application's Bot page at {PORTAL}.")
    for pause in itertools.chain(LOGIN_PAUSES, itertools.repeat(LOGIN_PAUSES[-1])):
        try:
            await _serve(settings.discord_token.get_secret_value(), queue)
            return
        except discord.LoginFailure:
            raise Refusal(
                f"Discord refused DISCORD_TOKEN: reset it on your application's Bot page at {PORTAL}."
            ) from None
        except STORAGE_ERRORS as error:
            log.warning("I can't reach Redis (%s), and will try again in %g s", describe(error), pause)
        except NETWORK_ERRORS as error:
            if is_refusal(error):
                raise
            log.warning("I can't reach Discord (%s), and will try again in %g s", describe(error), pause)
        await asyncio.sleep(pause)


async def _serve(token: str, queue: QueueClient) -> None:
    async with RoboChef(queue) as bot:
        await bot.login(token)
        # Results need no gateway, so those that waited through a restart go out while it connects.
        bot.services.courier.start()
        try:
            await bot.connect()
        finally:
            await bot.services.courier.stop()
