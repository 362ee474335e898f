"""Getting a recipe's text out of what people give: an option, an attachment or a whole message."""

import asyncio
import re
from collections.abc import Iterator

import discord

from robochef.bot.interface.text import bare
from robochef.core.errors import Refusal
from robochef.core.formats.text_bytes import TOO_LARGE, decode
from robochef.core.requests import MAX_RECIPE_LENGTH

_LINK = re.compile(r"https?://[^\s<>]+[^\s<>.,;:!?)]")
# A message that says no more than this around a link is about the link.
CHATTER_LINES = 3


async def read_attachment(attachment: discord.Attachment) -> str:
    if attachment.size > MAX_RECIPE_LENGTH:
        raise Refusal(TOO_LARGE)
    return await asyncio.to_thread(decode, await attachment.read())


async def given(text: str | None, file: discord.Attachment | None) -> str | None:
    if text and file:
        raise Refusal("Give me either text or a file, not both.")
    return await read_attachment(file) if file else text


def document(message: discord.Message | discord.MessageSnapshot) -> discord.Attachment | None:
    """The first attachment that may be text. A recipe is often posted with a photo of the dish."""
    media = ("image/", "video/", "audio/")
    return next((file for file in message.attachments if not (file.content_type or "").startswith(media)), None)


def is_remark(message: discord.Message) -> bool:
    """Whether a message can be read, and is too short to hold a recipe."""
    short = 0 < len(message.content.splitlines()) <= CHATTER_LINES
    return short and not _LINK.search(message.content) and not document(message)


async def recipe_in(message: discord.Message) -> str:
    posted = message.message_snapshots[0] if message.message_snapshots else message
    if file := document(posted):
        return await read_attachment(file)
    written = "\n".join(_embedded(posted.embeds)) or posted.content
    link = _LINK.search(written)
    if link and len(written.splitlines()) <= CHATTER_LINES:
        return link[0]
    if not written.strip():
        raise Refusal("I can't find a recipe in that message. I can read text, a link or a text file, but no picture.")
    return written


def _embedded(embeds: list[discord.Embed]) -> Iterator[str]:
    """What a bot wrote. The preview of a link is not rich."""
    for embed in embeds:
        if embed.type == "rich":
            fields = (text for field in embed.fields for text in (field.name, field.value))
            yield from (bare(text) for text in (embed.title, embed.description, *fields) if text)
