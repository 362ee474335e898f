"""Getting a message to someone once, by whichever way is still open."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord

from robochef.bot.delivery.order import Address
from robochef.bot.interface.draft import Draft
from robochef.bot.interface.errors import NETWORK_ERRORS, describe, is_refusal
from robochef.bot.interface.responding import Hook

log = logging.getLogger(__name__)

Ways = list[Callable[[], Awaitable[object]]]

# The waits between tries of one way, on top of discord.py's own. They end while Discord still remembers a nonce.
WAITS = (0.1, 0.5, 2, 5, 15, 30, None)


class Undeliverable(Exception):
    """Discord kept failing. The message may have arrived all the same, so no other way is safe to try."""


class Post:
    """Every way but one can be repeated without showing twice: an edit, or a send with a nonce.

    The exception is a private follow-up, for which Discord has no nonce.
    """

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(self, address: Address, draft: Draft, nonce: str, private: bool = False) -> bool:
        """The answer to a request. False if no way is open. What is private goes to no channel."""
        ways: Ways = []
        if address.token:
            hook = Hook(self._client, address.token)
            ways.append(lambda: hook.whisper_instead(draft) if private and not address.private else hook.edit(draft))
        if not (private or address.private):
            ways.append(lambda: self._to_channel(address, draft, nonce))
        return await _first_open([*ways, lambda: self._to_user(address, draft, nonce)])

    async def aside(self, address: Address, draft: Draft, nonce: str) -> bool:
        """A private word to go with a public answer."""
        token = address.token
        ways: Ways = [lambda: Hook(self._client, token).whisper(draft)] if token else []
        return await _first_open([*ways, lambda: self._to_user(address, draft, nonce)])

    async def redraw(self, token: str | None, channel: int, message: int | None, draft: Draft) -> bool:
        """Edit a public message, through an interaction's token while that lasts."""
        ways: Ways = [lambda: Hook(self._client, token).edit(draft)] if token else []
        if message:
            partial = self._client.get_partial_messageable(channel).get_partial_message(message)
            ways.append(lambda: partial.edit(**draft.arguments(edit=True)))
        return await _first_open(ways)

    async def _to_channel(self, address: Address, draft: Draft, nonce: str) -> None:
        channel = self._client.get_partial_messageable(address.channel, guild_id=address.server)
        arguments = draft.arguments(addressee=None if address.reply_to else address.user)
        if address.reply_to:
            arguments["reference"] = channel.get_partial_message(address.reply_to).to_reference(
                fail_if_not_exists=False
            )
        await channel.send(**arguments, nonce=nonce)

    async def _to_user(self, address: Address, draft: Draft, nonce: str) -> None:
        if address.direct:
            await self._to_channel(address, draft, nonce)
        else:
            channel = await self._client.create_dm(discord.Object(address.user))
            await channel.send(**draft.arguments(), nonce=nonce)


async def _first_open(ways: Ways) -> bool:
    for way in ways:
        for wait in WAITS:
            try:
                await way()
                return True
            except NETWORK_ERRORS as error:
                log.info("A message was not taken: %s", describe(error))
                if is_refusal(error):
                    break
            if wait is None:
                raise Undeliverable
            await asyncio.sleep(wait)
    return False
