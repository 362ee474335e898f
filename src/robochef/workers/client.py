"""The queue, as the bot and the terminal commands use it."""

import asyncio
import json
import logging
import re
import time
import uuid
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, Self

import redis
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import ConstantBackoff

from robochef.core.batch.rows import Row
from robochef.core.errors import Refusal
from robochef.core.requests import Request
from robochef.core.results import Outcome
from robochef.workers import keys, limits
from robochef.workers.connection import OPTIONS, RETRY_PAUSE, UNREACHABLE, redis_url, script, step
from robochef.workers.health import Status
from robochef.workers.settings import Settings
from robochef.workers.tickets import Owner, Ticket, read_outcome

log = logging.getLogger(__name__)

# A command is sent again for this long, which covers a restart of Redis.
PATIENCE_SECONDS = 15
TERMINAL = Owner("terminal")
CANCELLED = Outcome(ok=False, error="The batch was cancelled before this row.")


def _job_data(request: Request) -> str:
    """A job as RQ's JSON serializer writes it: the function, its instance, and its arguments."""
    return json.dumps(["robochef.workers.jobs.answer", None, [request.model_dump_json(exclude_none=True)], {}])


class Outage(Refusal):
    """Redis is away. Nothing was wrong with what was asked, so whoever can wait should ask again."""


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except (*UNREACHABLE, redis.OutOfMemoryError, redis.ReadOnlyError) as error:
        log.error("Redis is not available: %s", error)
        raise Outage("I can't reach my queue just now. Try again in a minute.") from None


class QueueClient:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.redis = self._connect(connections=32)
        # Blocking reads have connections of their own, so that they never hold up a command.
        self._waits = self._connect(connections=64)
        self._script = self.redis.register_script(script())

    def _connect(self, connections: int) -> Redis:
        pool = BlockingConnectionPool.from_url(
            redis_url(self._settings),
            max_connections=connections,
            timeout=None,
            decode_responses=True,
            retry=Retry(ConstantBackoff(RETRY_PAUSE), int(PATIENCE_SECONDS / RETRY_PAUSE)),
            **OPTIONS,
        )
        return Redis.from_pool(pool)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._waits.aclose()
        await self.redis.aclose()

    async def _step(self, name: str, **arguments: Any) -> Any:
        with _as_refusal():
            return await self._script(args=step(name, **arguments))

    async def _submit(self, ticket_id: str, owner: Owner, limited: bool, **fields: Any) -> bool:
        if not re.fullmatch(r"[\w-]{1,64}", ticket_id, re.ASCII):
            raise ValueError(f"{ticket_id!r} can't be a ticket id")
        batch = "rows" in fields
        lane = f"server:{owner.server}" if owner.server else f"direct:{owner.user}"
        if limited:
            fields |= limits.of(self._settings, batch)
        verdict, seconds = await self._step(
            "submit", id=ticket_id, user=owner.user, server=owner.server or "", lane=lane, **fields
        )
        if verdict not in ("accepted", "known"):
            raise Refusal(limits.explain(verdict, seconds, batch))
        return bool(verdict == "accepted")

    async def submit(self, ticket_id: str, request: Request, owner: Owner, label: str = "", note: str = "") -> bool:
        """Accept a request whose ticket will come out of `deliveries`. False if that id was accepted before.

        `note` is the caller's own. It is stored with the ticket and never reaches a worker.
        """
        return await self._submit(ticket_id, owner, True, data=_job_data(request), label=label, note=note)

    async def submit_batch(
        self, ticket_id: str, rows: Sequence[Row], owner: Owner, label: str = "", note: str = "", awaited: bool = False
    ) -> bool:
        """Accept a batch, like `submit`. An awaited one is the terminal's: it has no limits, and ends in `wait`."""
        return await self._submit(
            ticket_id,
            owner,
            not awaited,
            rows=[(index, _job_data(row.request)) for index, row in enumerate(rows) if row.request],
            unread=[
                (index, Outcome(ok=False, error=row.error).model_dump_json())
                for index, row in enumerate(rows)
                if not row.request
            ],
            lines=json.dumps([row.line for row in rows]),
            label=label,
            note=note,
            awaited=awaited,
        )

    async def ask(self, request: Request, owner: Owner | None = None, seconds: float = 60) -> Outcome:
        """Submit a request and wait for its outcome. Without an owner it has no limits."""
        ticket_id = uuid.uuid4().hex
        await self._submit(
            ticket_id, owner or TERMINAL, bool(owner), data=_job_data(request), label="", note="", awaited=True
        )
        try:
            ticket = await self.ticket(ticket_id) if await self.wait(ticket_id, seconds) else None
        finally:
            await self._step("drop", id=ticket_id)
        if ticket and ticket.outcome:
            return ticket.outcome
        return Outcome(ok=False, error="No worker answered in time. Try again in a minute.")

    async def wait(self, ticket_id: str, seconds: float) -> bool:
        """Wait for an awaited ticket to finish. False if the time ran out first."""
        deadline = time.monotonic() + seconds
        with _as_refusal():
            while (left := deadline - time.monotonic()) > 0:
                if await self._waits.xread({keys.REPLY + ticket_id: "0"}, block=int(min(left, 1) * 1000) + 1):
                    return True
        return False

    async def deliveries(self) -> AsyncIterator[Ticket]:
        """Each finished ticket, once for each reader's life until it is acknowledged. It never ends."""
        seen = "0"
        while True:
            try:
                async for entry, ticket in self._read_results(seen):
                    seen = entry
                    if ticket:
                        yield ticket
            except (redis.RedisError, Outage) as error:
                log.warning("Reading results again after: %s", error)
                await asyncio.sleep(1)

    async def _read_results(self, seen: str) -> AsyncIterator[tuple[str, Ticket | None]]:
        # A reply that is lost leaves its entries pending, and a read of new entries would skip them. So this
        # connection doesn't retry, and each new one starts with what is pending after the last entry seen.
        url = redis_url(self._settings)
        async with Redis.from_url(url, decode_responses=True, retry=Retry(ConstantBackoff(0), 0), **OPTIONS) as reader:
            with suppress(redis.ResponseError):
                await reader.xgroup_create(keys.RESULTS, "bot", id="0", mkstream=True)
            await reader.set(keys.FORMAT, keys.JOB_FORMAT)
            start, reported = seen, float("-inf")
            while True:
                if time.monotonic() - reported >= keys.REPORT_SECONDS:
                    await reader.set(keys.BOT, "", ex=keys.PRESENCE_SECONDS)
                    reported = time.monotonic()
                reply: Any = await reader.xreadgroup("bot", "bot", {keys.RESULTS: start}, count=100, block=1000)
                entries = reply[0][1] if reply else []
                if start != ">":
                    start = entries[-1][0] if entries else ">"
                if entries:
                    ids = [fields["ticket"] for _, fields in entries if fields]
                    found = {ticket.id: ticket for ticket in await self._tickets(ids=ids)}
                    for entry, fields in entries:
                        ticket = found.get(fields["ticket"]) if fields else None
                        if not ticket:
                            await reader.xack(keys.RESULTS, "bot", entry)
                            await reader.xdel(keys.RESULTS, entry)
                        yield entry, ticket

    async def acknowledge(self, ticket_id: str, keep: bool = False) -> None:
        """End a finished ticket's delivery. Its result and note are erased, unless they are kept for the owner."""
        await self._step("acknowledge", id=ticket_id, keep=keep)

    async def cancel(self, ticket_id: str) -> None:
        """Drop a batch's untaken rows. It finishes with the rows that are done or running."""
        await self._step("cancel", id=ticket_id)

    async def forget(self, user: str) -> None:
        """Erase all of a user's requests, batches and results, finished or not."""
        await self._step("forget", user=user)

    async def _tickets(self, **which: Any) -> list[Ticket]:
        found = [Ticket.from_fields(json.loads(fields)) for fields in await self._step("tickets", **which)]
        return sorted(found, key=lambda ticket: -ticket.created)

    async def ticket(self, ticket_id: str) -> Ticket | None:
        return next(iter(await self._tickets(ids=[ticket_id])), None)

    async def tickets(self, user: str) -> list[Ticket]:
        """A user's tickets, newest first."""
        return await self._tickets(user=user)

    async def batches(self) -> list[Ticket]:
        """Everybody's unfinished batches, newest first."""
        return await self._tickets()

    async def results(
        self, ticket_id: str, start: int = 0, most: int | None = None, so_far: bool = False
    ) -> list[Outcome]:
        """Up to `most` of a batch's outcomes, in input order from row `start`. `so_far` stops at an unanswered row."""
        name = f"{keys.QUEUE}answers:{ticket_id}"
        outcomes: list[Outcome] = []
        with _as_refusal():
            lines = json.loads(await self.redis.hget(name, "lines") or "[]")
            end = len(lines) if most is None else min(start + most, len(lines))
            # In pages, so that other requests are served in between.
            for page in range(start, end, 50):
                indexes = range(page, min(page + 50, end))
                for index, text in zip(indexes, await self.redis.hmget(name, map(str, indexes)), strict=True):
                    if not text and so_far:
                        return outcomes
                    outcome = read_outcome(text) if text else CANCELLED
                    if not outcome.ok:
                        outcome = Outcome(ok=False, error=f"Line {lines[index]}: {outcome.error}")
                    outcomes.append(outcome)
        return outcomes

    async def status(self) -> Status:
        return Status.from_reply(await self._step("status"))
