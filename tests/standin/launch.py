"""Run a robochef command against the stand-in: `python launch.py http://127.0.0.1:PORT bot`."""

import sys

import discord
import yarl
from discord.gateway import DiscordWebSocket


def point_at(url):
    """Send all that discord.py does in this process to a loopback address."""
    if yarl.URL(url).host != "127.0.0.1":
        raise ValueError(f"{url} is not on loopback")
    discord.http.Route.BASE = f"{url}/api/v10"
    discord.Asset.BASE = f"{url}/cdn"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(url).with_scheme("ws") / "gateway"


if __name__ == "__main__":
    point_at(sys.argv.pop(1))
    from robochef.cli.main import main

    main()
