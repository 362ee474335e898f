"""What the stand-in knows: servers, channels, messages and interactions."""

import asyncio
import itertools
import secrets
import time
from dataclasses import dataclass, field

import discord

TOKEN = "standin.bot.token"
APP_ID = 900000000000000001
BOT = {"id": str(APP_ID), "username": "RoboChef", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL, LOADING = 64, 128
TEXT, DM, THREAD = 0, 1, 11
STAMP = "2027-01-01T00:00:00+00:00"

_counter = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - discord.utils.DISCORD_EPOCH) << 22 | next(_counter) % (1 << 22)


class ApiError(Exception):
    def __init__(self, status, code, message):
        self.status, self.body = status, {"code": code, "message": message}


class Watched:
    """Something that a test can wait on, without polling."""

    _changed = None

    def notify(self):
        if self._changed:
            self._changed.set()
            self._changed = None

    async def until(self, condition, seconds=20):
        """The first true value of `condition()`."""
        async with asyncio.timeout(seconds):
            while not (value := condition()):
                self._changed = self._changed or asyncio.Event()
                await self._changed.wait()
        return value


@dataclass(eq=False)
class Channel:
    """`has_bot` is false where the app is there only as one user's own install."""

    guild_id: int | None
    type: int = TEXT
    has_bot: bool = True
    parent: "Channel | None" = None
    recipient: object = None
    writable: bool = True
    id: int = field(default_factory=snowflake)
    messages: list = field(default_factory=list, repr=False)

    def json(self):
        base = {"id": str(self.id), "type": self.type}
        if self.type == DM:
            return base | {"recipients": [self.recipient.json()]}
        base |= {"guild_id": str(self.guild_id), "name": "kitchen", "position": 0, "permission_overwrites": []}
        if self.type == THREAD:
            metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": STAMP}
            counts = {"message_count": 1, "member_count": 1}
            base |= {"parent_id": str(self.parent.id), "owner_id": "1", "thread_metadata": metadata, **counts}
        return base


@dataclass(eq=False)
class Message(Watched):
    channel: Channel = field(repr=False)
    author: dict = field(default_factory=lambda: BOT, repr=False)
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list, repr=False)
    attachments: list = field(default_factory=list, repr=False)
    files: dict = field(default_factory=dict, repr=False)
    flags: int = 0
    reply_to: "Message | None" = field(default=None, repr=False)
    act: "Act | None" = field(default=None, repr=False)
    deleted: bool = False
    # When the bot edited it, on the monotonic clock.
    edits: list = field(default_factory=list, repr=False)
    id: int = field(default_factory=snowflake)

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL) or self.channel.type == DM

    @property
    def shown(self):
        return not self.deleted and not self.flags & LOADING

    @property
    def title(self):
        return self.embeds[0].get("title") if self.embeds else None

    @property
    def text(self):
        """All that a reader sees, but for the controls."""
        parts = [self.content]
        for embed in self.embeds:
            parts += [embed.get("title"), embed.get("description")]
            parts += [text for entry in embed.get("fields", []) for text in (entry["name"], entry["value"])]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def controls(self):
        """The buttons by label and the menus by placeholder."""
        parts = (part for row in self.components for part in row["components"])
        return {part.get("label") or part.get("placeholder"): part for part in parts}

    def json(self):
        data = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 19 if self.reply_to else 0,
            "author": self.author,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.attachments,
            "flags": self.flags,
            "timestamp": STAMP,
            "mentions": [],
            "mention_roles": [],
        }
        if self.reply_to:
            data["message_reference"] = {"message_id": str(self.reply_to.id), "channel_id": str(self.channel.id)}
            data["referenced_message"] = self.reply_to.json()
        return data


@dataclass(eq=False)
class Act(Watched):
    """One thing that a user did, and all that came of it."""

    user: object = field(repr=False)
    channel: Channel = field(repr=False)
    # The interaction type, or None for a plain message.
    type: int | None = None
    # The message whose control was used, or that the user wrote.
    source: Message | None = field(default=None, repr=False)
    id: int = field(default_factory=snowflake)
    token: str = field(default_factory=lambda: "itoken" + secrets.token_urlsafe(60), repr=False)
    started: float = field(default_factory=time.monotonic)
    # Seconds until the bot's first response, and until its first visible message.
    acknowledged: float | None = None
    answered: float | None = None
    expired: bool = False
    original: Message | None = None
    followups: int = 0
    modal: dict | None = None
    choices: list | None = None
    created: list = field(default_factory=list, repr=False)

    @property
    def messages(self):
        """What the user can see of the answer: not what was deleted, nor "thinking"."""
        return [message for message in self.created if message.shown]

    def notify(self):
        if self.answered is None and self.messages:
            self.answered = time.monotonic() - self.started
        super().notify()

    async def answer(self, seconds=20):
        """The first visible message."""
        return (await self.until(lambda: self.messages, seconds))[0]

    async def done(self, seconds=20):
        """Wait for the first response of any kind, such as a modal or an update of the pressed message."""
        await self.until(lambda: self.acknowledged is not None, seconds)
        return self
