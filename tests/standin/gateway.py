"""The gateway: sessions, shards, and the replay of missed events on a resume."""

import asyncio
import json
import secrets
from collections import deque

from aiohttp import WSMsgType, web

from tests.standin.world import APP_ID, BOT, STAMP, TEXT, TOKEN

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15


class Session:
    def __init__(self, intents):
        self.id, self.intents = secrets.token_hex(8), intents
        self.sequence, self.recent = 0, deque(maxlen=2000)
        self.outbox = self.socket = None

    def send(self, event, data):
        self.sequence += 1
        text = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, text))
        if self.outbox:
            self.outbox.put_nowait(text)


class Gateway:
    def __init__(self, discord, shards):
        self.discord, self.shards = discord, shards
        self.sessions = {}
        self.identifies = self.resumes = 0

    @property
    def connected(self):
        return sum(session.socket is not None for session in self.sessions.values()) == self.shards

    def _shard(self, guild_id):
        return ((guild_id or 0) >> 22) % self.shards

    def dispatch(self, guild_id, event, data, intent=0):
        """An event for a bot that has died is lost, since its successor starts a new session."""
        session = self.sessions.get(self._shard(guild_id))
        if session and session.intents & intent == intent:
            session.send(event, data)

    def announce(self, guild_id):
        channels = [c.json() for c in self.discord.channels.values() if c.guild_id == guild_id and c.type == TEXT]
        me = {"user": BOT, "roles": [], "flags": 0, "joined_at": STAMP}
        guild = {"id": str(guild_id), "name": "Cooks", "unavailable": False, "member_count": 30, "owner_id": "1"}
        self.dispatch(guild_id, "GUILD_CREATE", guild | {"channels": channels, "members": [me], "roles": []}, intent=1)

    async def drop(self):
        sockets = [session.socket for session in self.sessions.values() if session.socket is not None]
        await asyncio.gather(*(socket.close(code=4000) for socket in sockets))

    async def serve(self, request):
        socket, outbox = web.WebSocketResponse(timeout=1), asyncio.Queue()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        writer = asyncio.create_task(self._write(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(frame.json(), socket, outbox)
        finally:
            writer.cancel()
            for session in self.sessions.values():
                if session.socket is socket:
                    session.socket = session.outbox = None
            self.discord.notify()
        return socket

    @staticmethod
    async def _write(socket, outbox):
        try:
            while True:
                await socket.send_str(await outbox.get())
        except ConnectionError:
            return

    async def _receive(self, frame, socket, outbox):
        data = frame["d"]
        if frame["op"] == HEARTBEAT:
            # An instant reply can overtake discord.py's note of when it sent the beat, and it then warns of lag.
            asyncio.get_running_loop().call_later(0.1, outbox.put_nowait, json.dumps({"op": ACK}))
        elif frame["op"] in (IDENTIFY, RESUME) and data["token"] != TOKEN:
            await socket.close(code=4004)
        elif frame["op"] == IDENTIFY and data["intents"] & PRIVILEGED_INTENTS:
            self.discord.violations.append("the bot asked for a privileged intent")
            await socket.close(code=4014)
        elif frame["op"] == IDENTIFY:
            self._identify(data, socket, outbox)
        elif frame["op"] == RESUME:
            self._resume(data, socket, outbox)
        self.discord.notify()

    def _identify(self, data, socket, outbox):
        self.identifies += 1
        shard = data.get("shard", [0, 1])
        session = self.sessions[shard[0]] = Session(data["intents"])
        session.socket, session.outbox = socket, outbox
        joined = {c.guild_id for c in self.discord.channels.values() if c.guild_id and c.has_bot}
        guilds = [guild for guild in joined if self._shard(guild) == shard[0]]
        ready = {
            "user": BOT,
            "session_id": session.id,
            "shard": shard,
            "resume_gateway_url": self.discord.gateway_url,
            "application": {"id": str(APP_ID), "flags": 0},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
        }
        session.send("READY", ready)
        for guild in guilds:
            self.announce(guild)

    def _resume(self, data, socket, outbox):
        session = next((s for s in self.sessions.values() if s.id == data["session_id"]), None)
        if not session:
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        session.socket, session.outbox = socket, outbox
        for sequence, text in session.recent:
            if sequence > data["seq"]:
                outbox.put_nowait(text)
        session.send("RESUMED", {})
