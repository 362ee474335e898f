"""Plain words: a mention, a DM, or a reply to one of our messages."""

import asyncio
import contextlib
import re

import discord

from robochef.bot.cards.card import Card, Collection
from robochef.bot.conversation import Reply, Turn, understand
from robochef.bot.cooking import sources
from robochef.bot.delivery.order import Address
from robochef.bot.delivery.post import Undeliverable
from robochef.bot.interface.draft import say
from robochef.bot.interface.errors import explain
from robochef.bot.services import Feature

REMEMBERING = "That holds for this recipe and its follow-ups. Save it in /profile to have it hold always."


class Talk(Feature):
    @Feature.listener()
    async def on_message(self, message: discord.Message) -> None:
        me, address = self.services.client.user, Address.replying_to(message)
        if message.author.bot or message.is_system() or not me or not (address.direct or me in message.mentions):
            return
        try:
            reply = await self._hear(message, re.sub(rf"<@!?{me.id}>", " ", message.content).strip())
        except Exception as error:
            # Nothing that can fail before a request is accepted says what is in a profile.
            reply = explain(error)
        if reply:
            with contextlib.suppress(Undeliverable):
                await self.services.post.send(address, say(reply), str(message.id))

    async def _hear(self, message: discord.Message, text: str) -> str | None:
        """Place an order, or give what to say instead."""
        if file := sources.document(message):
            text = f"{text}\n{await sources.read_attachment(file)}".strip()
        resolved = message.reference and message.reference.resolved
        replied = resolved if isinstance(resolved, discord.Message) else None
        shown = None
        if replied and replied.author != self.services.client.user and not sources.is_remark(replied):
            # Even where Discord hides the text of that message, the last card would be the wrong recipe.
            if replied.content or replied.attachments:
                text = f"{text}\n{await sources.recipe_in(replied)}".strip()
        else:
            shown = await self.services.cards.replied_to(replied) if replied else None
            shown = shown or await self.services.cards.last(message.channel.id, message.author.id)
        heard = await asyncio.to_thread(understand, text, _turn(shown))
        if isinstance(heard, Reply):
            return heard.text
        summary = f"{heard.summary} {REMEMBERING}" if heard.lasting else heard.summary
        card = shown if heard.follows and isinstance(shown, Card) else None
        await self.services.kitchen.order_by_message(message, heard.request, summary, card)
        return None


def _turn(shown: Card | Collection | None) -> Turn | None:
    if isinstance(shown, Collection):
        return Turn(shown.plan, None)
    return Turn(shown.origin, shown.recipe) if shown else None
