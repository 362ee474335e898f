"""Answering an interaction within Discord's three seconds, however long its handler takes."""

import asyncio
import contextlib
from collections.abc import Awaitable
from typing import Any

import discord

from robochef.bot.interface.draft import Draft
from robochef.core.errors import Refusal

# A handler that has not responded after this many seconds is deferred for.
PATIENCE = 1.5
UNKNOWN_MESSAGE, ALREADY_ACKNOWLEDGED = 10008, 40060


class Hook:
    """What an interaction's token allows for 15 minutes after the first response."""

    def __init__(self, client: discord.Client, token: str) -> None:
        self._webhook = discord.Webhook.partial(client.application_id or 0, token, client=client)
        self._webhook.type = discord.WebhookType.application
        # Discord's name for the first response, in place of an id.
        self._original: Any = "@original"

    async def edit(self, draft: Draft) -> None:
        await self._webhook.edit_message(self._original, **draft.arguments(edit=True))

    async def whisper(self, draft: Draft) -> None:
        await self._webhook.send(**draft.arguments(), ephemeral=True)

    async def whisper_instead(self, draft: Draft) -> None:
        """A public "thinking…" can't become private, so it is withdrawn."""
        try:
            await self._webhook.delete_message(self._original)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
        await self.whisper(draft)


class Responder:
    """The responses to one interaction."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        # Whether "thinking…" is private, or will be.
        self.private = True
        self._responded = self._thinking = False
        self._message: int | None = None
        self._lock = asyncio.Lock()
        self._watch: asyncio.Task[None] | None = None

    @property
    def _hook(self) -> Hook:
        return Hook(self._interaction.client, self._interaction.token)

    def expect(self, private: bool) -> None:
        """A handler that will answer in public says so before it awaits anything slow."""
        if not self._responded:
            self.private = private

    def watch(self) -> None:
        """Defer if the handler is about to miss the deadline."""
        if not self._responded:
            self._watch = asyncio.create_task(self._defer_later())

    async def _defer_later(self) -> None:
        await asyncio.sleep(PATIENCE)
        self._watch = None
        # If this fails, so will the handler's own response, which is reported.
        with contextlib.suppress(Exception):
            await self.defer()

    async def _first(self, response: Awaitable[discord.InteractionCallbackResponse[Any] | None]) -> None:
        self._responded = True
        if self._watch:
            self._watch.cancel()
        try:
            sent = await response
        except discord.HTTPException as error:
            # After a 500 discord.py sends the response again, though the first may have arrived.
            if error.code != ALREADY_ACKNOWLEDGED:
                self._responded = self._thinking = False
                raise
        else:
            self._message = sent.message_id if sent else None

    async def defer(self, thinking: bool = True) -> None:
        """Without `thinking`, nothing is shown and the token edits the message that was pressed."""
        async with self._lock:
            if not self._responded:
                self._thinking = thinking
                await self._first(self._interaction.response.defer(ephemeral=self.private, thinking=thinking))

    async def answer(self, draft: Draft, private: bool = True) -> int | None:
        """Send a new message. Gives the id of the first response's message, if it has one."""
        draft = await draft.within(self._interaction.filesize_limit)
        async with self._lock:
            if not self._responded:
                await self._first(self._interaction.response.send_message(**draft.arguments(), ephemeral=private))
            elif not self._thinking:
                await self._hook.whisper(draft)
            elif private and not self.private:
                await self._hook.whisper_instead(draft)
            else:
                await self._hook.edit(draft)
            self._thinking = False
        return self._message

    async def update(self, draft: Draft) -> None:
        """Rewrite the private message whose control was used."""
        draft = await draft.within(self._interaction.filesize_limit)
        async with self._lock:
            if self._responded:
                await self._hook.edit(draft)
            else:
                await self._first(self._interaction.response.edit_message(**draft.arguments(edit=True)))
            self._thinking = False

    async def ask(self, form: discord.ui.Modal) -> None:
        async with self._lock:
            if self._responded:
                raise Refusal("I was too slow to open that form. Please try again.")
            await self._first(self._interaction.response.send_modal(form))


def respond(interaction: discord.Interaction) -> Responder:
    if Responder not in interaction.extras:
        interaction.extras[Responder] = Responder(interaction)
    responder: Responder = interaction.extras[Responder]
    return responder
