"""The one place where a failure becomes a short message."""

import logging

import aiohttp
import discord
from redis.exceptions import RedisError

from robochef.bot.interface.draft import say
from robochef.bot.interface.responding import respond
from robochef.core.errors import Refusal
from robochef.workers.client import Outage

log = logging.getLogger(__name__)

NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
STORAGE_ERRORS = (RedisError, Outage)


def is_refusal(error: BaseException) -> bool:
    """Whether Discord said no, as opposed to not now."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


def describe(error: BaseException) -> str:
    """For the log. The text of a network error can hold a URL, and so an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def explain(error: BaseException) -> str:
    """What to tell the user. Whatever is not their own mistake is logged."""
    if isinstance(error, discord.app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, discord.app_commands.AppCommandError):
        log.warning("A command did not match what Discord sent: %s", describe(error))
        return "That command has changed since Discord last showed it to you. Please try it again."
    if isinstance(error, RedisError):
        log.warning("Redis failed: %s", describe(error))
        return "I can't reach my storage just now. Please try again in a moment."
    if isinstance(error, NETWORK_ERRORS):
        log.warning("A call to Discord failed: %s", describe(error))
        return "Discord didn't take my answer. Please try again."
    log.error("A request failed", exc_info=error)
    return "Something went wrong on my side, and it has been logged. Please try again."


async def report(interaction: discord.Interaction, error: BaseException) -> None:
    try:
        await respond(interaction).answer(say(explain(error)))
    except NETWORK_ERRORS as second:
        log.warning("An error could not be shown: %s", describe(second))
