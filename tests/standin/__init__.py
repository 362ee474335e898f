"""A loopback stand-in for Discord's REST API and gateway, which unmodified discord.py runs against.

async with StandIn() as discord:
    ...  # start a bot with TOKEN, in this process or with discord.launcher("bot")
    await discord.ready()
    ann = discord.user("ann")
    card = await ann.command("recipe", ingredients="chicken, lemon").answer()
    other = await ann.press(card, "Another").answer()
    assert not discord.violations
"""

from tests.standin.people import Upload
from tests.standin.server import StandIn
from tests.standin.world import TOKEN

__all__ = ["TOKEN", "StandIn", "Upload"]
