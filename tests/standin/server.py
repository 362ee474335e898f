"""The stand-in itself."""

import sys
from pathlib import Path

from aiohttp import web

from tests.standin.faults import Faults
from tests.standin.gateway import Gateway
from tests.standin.launch import point_at
from tests.standin.people import User
from tests.standin.rest import Rest
from tests.standin.world import THREAD, Channel, Watched, snowflake


class StandIn(Watched):
    """While it is open, discord.py in this process talks to it. Afterwards discord.py still points at loopback.

    `validate` checks every body against Discord's OpenAPI description, which is slow, and `rate_limits` holds each
    channel to five sends and five edits in five seconds.
    """

    def __init__(self, validate=True, rate_limits=True, shards=1):
        self.validate, self.rate_limits = validate, rate_limits
        self.faults = Faults()
        self.gateway = Gateway(self, shards)
        self.file_limit = 10 * 2**20
        self.users, self.channels, self.messages, self.acts, self.commands, self.hosted = {}, {}, {}, {}, {}, {}
        # What the bot sent that Discord would refuse, and whom its messages notified.
        self.violations, self.pings = [], []
        # Command syncs, first responses after the deadline, and calls past a channel's rate limit.
        self.syncs = self.late = self.over_rate = 0
        self.channel = self.server()

    async def __aenter__(self):
        app = web.Application(client_max_size=100 * 2**20)
        app.add_routes(Rest(self).routes())
        app.add_routes([web.get("/gateway", self.gateway.serve), web.get("/cdn/{id}", self._download)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.url, self.gateway_url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}/gateway"
        point_at(self.url)
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    def launcher(self, *arguments):
        """The command line that runs `robochef ARGUMENTS` against this stand-in, in a process of its own."""
        return [sys.executable, "-P", str(Path(__file__).with_name("launch.py")), self.url, *arguments]

    async def ready(self, identifies=1, seconds=60):
        """Wait until a bot is connected, and sessions have been started this many times in all."""
        await self.until(lambda: self.gateway.connected and self.gateway.identifies >= identifies, seconds)

    def add(self, channel):
        self.channels[channel.id] = channel
        return channel

    def server(self, has_bot=True):
        """A new server's channel. Without the bot, people reach it there as their own installed app."""
        channel = self.add(Channel(snowflake() + (len(self.channels) << 22), has_bot=has_bot))
        if has_bot:
            self.gateway.announce(channel.guild_id)
        return channel

    def thread(self, parent):
        return self.add(Channel(parent.guild_id, THREAD, parent.has_bot, parent))

    def user(self, name="cook", channel=None, moderator=False):
        user = User(self, name, channel or self.channel, moderator)
        self.users[user.id] = user
        return user

    def post(self, message, recipient=None):
        self.messages[message.id] = message
        message.channel.messages.append(message)
        if message.act:
            message.act.created.append(message)
            recipient = message.act.user
        if recipient:
            recipient.received.append(message)
        self.touch(message)
        return message

    def touch(self, message):
        message.notify()
        if message.act:
            message.act.notify()

    def host(self, name, data):
        key = str(snowflake())
        self.hosted[key] = data
        url = f"{self.url}/cdn/{key}"
        return {"id": key, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def _download(self, request):
        return web.Response(body=self.hosted[request.match_info["id"]])
