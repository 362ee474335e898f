"""The REST API, with Discord's deadlines, limits and error codes."""

import json
import re
import time
from collections import defaultdict, deque
from typing import NamedTuple

from aiohttp import web

from tests.standin import limits
from tests.standin.world import APP_ID, BOT, EPHEMERAL, LOADING, TOKEN, ApiError, Message, snowflake

MESSAGE, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9
# The first responses that each type of interaction allows.
ALLOWED = {2: {4, 5, 9}, 3: {4, 5, 6, 7, 9}, 4: {8}, 5: {4, 5, 6, 7}}
DEADLINE, TOKEN_LIFE = 3.0, 900.0
# Sends, and edits, in one channel with the bot's token: five in five seconds.
BUCKET_SIZE, BUCKET_SECONDS = 5, 5.0
WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


class Call(NamedTuple):
    path: dict
    body: dict | list | None
    files: dict


def _reply(body, status=200, headers=None):
    # discord.py wants exactly this content type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 standin"} | (headers or {})
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _slow_down(seconds):
    return _reply({"message": "You are being rate limited.", "retry_after": seconds, "global": False}, 429)


class Rest:
    def __init__(self, discord):
        self.discord = discord
        self.nonces = {}
        self.buckets = defaultdict(deque)

    def routes(self):
        table = [
            ("GET", "/users/@me", lambda call: BOT),
            ("GET", "/oauth2/applications/@me", self.application),
            ("GET", "/gateway/bot", self.gateway),
            ("PUT", "/applications/{application_id}/commands", self.sync),
            ("POST", "/users/@me/channels", self.open_dm),
            ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", self.respond),
            ("POST", WEBHOOK, self.follow_up),
            ("PATCH", WEBHOOK + "/messages/@original", self.edit_original),
            ("DELETE", WEBHOOK + "/messages/@original", self.delete_original),
            ("POST", "/channels/{channel_id}/messages", self.send),
            ("PATCH", "/channels/{channel_id}/messages/{message_id}", self.edit),
        ]
        return [web.route(method, "/api/v10" + path, self._handler(path, answer)) for method, path, answer in table]

    def _handler(self, path, answer):
        by_token = "_token}" in path
        faulty = "/messages" in path or path == WEBHOOK

        async def handle(request):
            faults = self.discord.faults
            call = Call(request.match_info, *await self._read(request))
            if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _reply({"code": 0, "message": "401: Unauthorized"}, 401)
            fault = faults.draw() if faulty or (by_token and faults.callbacks) else None
            if fault == "rate_limited":
                return _slow_down(faults.retry_after)
            if fault == "server_error":
                return _reply({"code": 0, "message": "500: Internal Server Error"}, 500)
            headers = {}
            if path.startswith("/channels") and self.discord.rate_limits:
                allowed, headers = self._take((request.method, call.path["channel_id"]))
                if not allowed:
                    self.discord.over_rate += 1
                    return _slow_down(float(headers["X-Ratelimit-Reset-After"]))
            try:
                if call.body is not None and self.discord.validate:
                    self._require(limits.schema_faults(request.method, path, call.body))
                result = answer(call)
            except ApiError as error:
                return _reply(error.body, error.status)
            finally:
                self.discord.notify()
            if fault == "lost_reply":
                return _reply({"code": 0, "message": "500: Internal Server Error"}, 500)
            return web.Response(status=204) if result is None else _reply(result, headers=headers)

        return handle

    @staticmethod
    async def _read(request):
        if request.content_type != "multipart/form-data":
            return (await request.json() if request.can_read_body else None), {}
        parts = {part.filename: bytes(await part.read()) async for part in await request.multipart()}
        return json.loads(parts.pop(None)), parts

    def _take(self, key):
        used, now = self.buckets[key], time.monotonic()
        if used and now - used[0] >= BUCKET_SECONDS:
            used.clear()
        allowed = len(used) < BUCKET_SIZE
        if allowed:
            used.append(now)
        left = BUCKET_SECONDS - (now - used[0])
        values = {"Bucket": key[0], "Limit": BUCKET_SIZE, "Remaining": BUCKET_SIZE - len(used), "Reset-After": left}
        return allowed, {f"X-Ratelimit-{name}": str(value) for name, value in values.items()}

    def _require(self, faults, status=400, code=50035):
        if found := list(faults):
            self.discord.violations += found
            raise ApiError(status, code, "; ".join(found))

    def application(self, call):
        about = {"id": str(APP_ID), "name": "RoboChef", "description": "", "icon": None, "verify_key": ""}
        return about | {"bot_public": True, "bot_require_code_grant": False, "owner": BOT}

    def gateway(self, call):
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.discord.gateway_url, "shards": self.discord.gateway.shards, "session_start_limit": starts}

    def sync(self, call):
        self._require(limits.command_faults(call.body))
        self.discord.syncs += 1
        extra = {"application_id": str(APP_ID), "description": ""}
        self.discord.commands = {entry["name"]: extra | entry | {"id": str(snowflake())} for entry in call.body}
        return list(self.discord.commands.values())

    def open_dm(self, call):
        return self.discord.users[int(call.body["recipient_id"])].dm.json()

    def _write(self, message, body, files):
        """Apply a send or an edit. Fields that the body leaves out stay as they are."""
        self._require(limits.message_faults(body))
        big = (name for name, data in files.items() if len(data) > self.discord.file_limit)
        self._require((f"{name} is over the size limit" for name in big), 413, 40005)
        fresh = {"content": message.content, "embeds": message.embeds} | body
        self._require([] if fresh["content"] or fresh["embeds"] or files else ["the message is empty"], code=50006)
        self.discord.pings += limits.pings(body)
        message.content, message.embeds = fresh["content"] or "", fresh["embeds"] or []
        message.components = body.get("components", message.components)
        if "attachments" in body:
            message.files = files
            message.attachments = [self.discord.host(name, data) for name, data in files.items()]
        message.flags &= ~LOADING

    def _create(self, channel, body, files, act=None):
        message = Message(channel, flags=(body.get("flags") or 0) & EPHEMERAL, act=act)
        self._write(message, body, files)
        return self.discord.post(message)

    def _change(self, message, body, files):
        if not message or message.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        self._write(message, body, files)
        message.edits.append(time.monotonic())
        self.discord.touch(message)
        return message.json()

    def respond(self, call):
        act, kind = self.discord.acts.get(call.path["interaction_token"]), call.body["type"]
        data = call.body.get("data") or {}
        if act and act.acknowledged is not None:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if not act or time.monotonic() - act.started > DEADLINE:
            self.discord.late += 1
            raise ApiError(404, 10062, "Unknown interaction")
        if kind not in ALLOWED[act.type] or (kind in (UPDATE, DEFER_UPDATE) and not act.source):
            self._require([f"response {kind} does not suit interaction {act.type}"])
        if kind == MESSAGE:
            act.original = self._create(act.channel, data, call.files, act)
        elif kind == DEFER:
            flags = data.get("flags", 0) & EPHEMERAL | LOADING
            act.original = self.discord.post(Message(act.channel, flags=flags, act=act))
            act.expired = act.expired or self.discord.faults.strikes("expired_token")
        elif kind == UPDATE:
            self._change(act.source, data, call.files)
        elif kind == CHOICES:
            self._require(limits.choice_faults(data))
            act.choices = data["choices"]
        elif kind == MODAL:
            self._require(limits.modal_faults(data))
            act.modal = data
        if kind in (UPDATE, DEFER_UPDATE):
            act.original = act.source
        act.acknowledged = time.monotonic() - act.started
        act.notify()
        about = {"id": str(act.id), "type": act.type}
        if not act.original:
            return {"interaction": about}
        about["response_message_id"] = str(act.original.id)
        resource = {"resource": {"type": kind, "message": act.original.json()}} if kind in (MESSAGE, UPDATE) else {}
        return {"interaction": about} | resource

    def _act(self, call):
        act = self.discord.acts.get(call.path["webhook_token"])
        if not act or act.acknowledged is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if act.expired or time.monotonic() - act.started > TOKEN_LIFE:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return act

    def follow_up(self, call):
        act = self._act(call)
        if act.original and act.original.flags & LOADING and not act.original.deleted:
            # Straight after a defer a follow-up edits the original, and its own ephemeral flag is ignored.
            return self._change(act.original, call.body, call.files)
        act.followups += 1
        if not act.channel.has_bot and act.followups > 5:
            self._require(["more than 5 follow-ups in a user install"], code=40094)
        return self._create(act.channel, call.body, call.files, act).json()

    def edit_original(self, call):
        return self._change(self._act(call).original, call.body, call.files)

    def delete_original(self, call):
        message = self._act(call).original
        if not message or message.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        message.deleted = True
        self.discord.touch(message)

    def _channel(self, call):
        channel = self.discord.channels.get(int(call.path["channel_id"]))
        if not channel:
            raise ApiError(404, 10003, "Unknown Channel")
        if not channel.has_bot or not channel.writable:
            raise ApiError(403, 50001 if channel.guild_id else 50007, "Missing Access")
        return channel

    def send(self, call):
        channel, body = self._channel(call), call.body
        # Discord matches a nonce by its author, in whichever channel.
        nonce = body.get("nonce")
        if body.get("enforce_nonce") and nonce in self.nonces:
            return self.nonces[nonce].json()
        replied = self.discord.messages.get(int(body.get("message_reference", {}).get("message_id", 0)))
        message = Message(channel, reply_to=replied, act=replied.act if replied and replied.author is not BOT else None)
        self._write(message, body, call.files)
        self.nonces[nonce] = message
        named = (self.discord.users.get(int(found)) for found in re.findall(r"<@(\d+)>", message.content))
        return self.discord.post(message, channel.recipient or next(named, None)).json()

    def edit(self, call):
        self._channel(call)
        message = self.discord.messages.get(int(call.path["message_id"]))
        return self._change(message if message and not message.flags & EPHEMERAL else None, call.body, call.files)
