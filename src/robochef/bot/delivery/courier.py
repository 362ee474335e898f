"""Delivering the result stream: each ticket is shown once and then acknowledged, or kept for /status."""

import asyncio
import logging

from robochef.bot.delivery.order import Order
from robochef.bot.delivery.post import Post, Undeliverable
from robochef.bot.delivery.presenter import Answer, Presenter
from robochef.bot.interface.draft import say
from robochef.bot.interface.errors import STORAGE_ERRORS, describe, explain
from robochef.bot.records import Locks, load
from robochef.bot.tasks import Tasks
from robochef.core.errors import Refusal
from robochef.workers.client import QueueClient
from robochef.workers.tickets import Ticket

log = logging.getLogger(__name__)

AT_ONCE = 500
DRAIN_SECONDS = 5
RETRY_SECONDS = 1


class Courier:
    def __init__(self, queue: QueueClient, presenter: Presenter, post: Post) -> None:
        self._queue, self._presenter, self._post = queue, presenter, post
        # Held by whatever is writing to a ticket's message, so that an answer never overtakes the deferral before it.
        self.turns = Locks()
        self._reading, self._flying = Tasks(), Tasks()

    def start(self) -> None:
        self._reading.start(self._read())

    async def stop(self) -> None:
        """What is in flight gets a few seconds, and the rest comes again at the next start."""
        await self._reading.stop()
        await self._flying.stop(grace=DRAIN_SECONDS)

    async def _read(self) -> None:
        room = asyncio.Semaphore(AT_ONCE)
        async for ticket in self._queue.deliveries():
            await room.acquire()
            self._flying.start(self._settle(ticket)).add_done_callback(lambda _: room.release())

    async def _settle(self, ticket: Ticket) -> None:
        shown = None
        async with self.turns[ticket.id]:
            while True:
                try:
                    if shown is None:
                        shown = await self.deliver(ticket, load(Order, ticket.note), ticket.id)
                except STORAGE_ERRORS as error:
                    log.warning("A delivery is waiting for Redis: %s", describe(error))
                except Refusal:
                    log.warning("Ticket %s has no address that this version can read", ticket.id)
                    shown = False
                except Exception:
                    log.exception("Ticket %s could not be sent, so it waits under /status", ticket.id)
                    shown = False
                if shown is not None and await self._acknowledge(ticket, keep=not shown):
                    return
                await asyncio.sleep(RETRY_SECONDS)

    async def _acknowledge(self, ticket: Ticket, keep: bool) -> bool:
        try:
            await self._queue.acknowledge(ticket.id, keep=keep)
        except STORAGE_ERRORS:
            return False
        return True

    async def deliver(self, ticket: Ticket, order: Order, name: str) -> bool:
        """False if the result must wait under /status. `name` is the card's id and the message's nonce."""
        try:
            answer = await self._presenter.answer(ticket, order, name)
            answer = answer._replace(draft=await answer.draft.within(order.address.file_limit))
        except STORAGE_ERRORS:
            raise
        except Exception as error:
            answer = Answer(say(explain(error)), failed=True)
        try:
            return await self._show(answer, order, name)
        except Undeliverable:
            log.warning("Discord kept failing, so ticket %s waits under /status", ticket.id)
            return False

    async def _show(self, answer: Answer, order: Order, nonce: str) -> bool:
        address, post = order.address, self._post
        if address.private:
            return await post.send(address, answer.draft.under(answer.asides), nonce)
        if answer.failed:
            # Plain words can be answered privately only by DM, which is worth it when a profile may be the cause.
            private = bool(address.token or order.personal or order.group)
            shown = await post.send(address, answer.draft, nonce, private)
        else:
            shown = await post.send(address, answer.draft, nonce)
            if not shown or not answer.asides:
                return shown
            shown = await post.aside(address, say("\n".join(answer.asides)), f"{nonce}a")
        if not shown and address.reply_to:
            await post.send(address, say("I have a private word for you, but can't DM you. See /status."), f"{nonce}b")
        return shown
