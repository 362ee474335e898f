"""What the bot must remember of a request until it has been answered. It is the ticket's note: no worker reads it."""

from typing import Self

import discord
from pydantic import Field

from robochef.bot.interface.responding import respond
from robochef.bot.records import Stored
from robochef.core.batch.output import BatchFormat
from robochef.core.recipe import Recipe, Record
from robochef.core.requests import MealPlanRequest, RecipeRequest
from robochef.workers.tickets import Owner


class Address(Record):
    """Where an answer goes."""

    user: int
    channel: int
    server: int | None = None
    # An interaction has a token, and plain words have a message to reply to.
    token: str | None = Field(default=None, repr=False)
    reply_to: int | None = None
    ephemeral: bool = False
    # In the user's DM with the bot.
    direct: bool = False
    file_limit: int = discord.utils.DEFAULT_FILE_SIZE_LIMIT_BYTES

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        return cls(
            user=interaction.user.id,
            channel=interaction.channel_id or 0,
            server=interaction.guild_id,
            token=interaction.token,
            ephemeral=respond(interaction).private,
            direct=interaction.context.dm_channel,
            file_limit=interaction.filesize_limit,
        )

    @classmethod
    def replying_to(cls, message: discord.Message) -> Self:
        server = message.guild.id if message.guild else None
        direct = message.channel.type is discord.ChannelType.private
        return cls(
            user=message.author.id, channel=message.channel.id, server=server, reply_to=message.id, direct=direct
        )

    @property
    def private(self) -> bool:
        return self.ephemeral or self.direct

    @property
    def owner(self) -> Owner:
        return Owner(user=str(self.user), server=str(self.server) if self.server else None)


class Order(Stored):
    address: Address
    # The restrictions that were asked for openly, those from the user's profile, and those of a brainstorm's group.
    stated: list[str] = []
    personal: list[str] = []
    group: list[str] = []
    # The part of the profile that a recipe made for someone else is checked against.
    musts: list[str] = []
    origin: RecipeRequest | None = None
    plan: MealPlanRequest | None = None
    first: Recipe | None = None
    # The heading of a list of foods or recipes, and the id of a menu for picking one of the foods.
    title: str = ""
    pick: str | None = None
    # What was understood from plain words.
    summary: str = ""
    format: BatchFormat | None = None
