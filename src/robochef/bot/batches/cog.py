"""/batch, with its live progress and its Cancel button."""

import asyncio
import math

import discord
from discord import app_commands

from robochef.bot.batches.formats import FORMATS
from robochef.bot.cooking import sources
from robochef.bot.delivery.order import Order
from robochef.bot.interface.controls import Style, button, control
from robochef.bot.interface.draft import Draft, say
from robochef.bot.interface.errors import NETWORK_ERRORS, is_refusal
from robochef.bot.interface.responding import Hook, respond
from robochef.bot.records import load
from robochef.bot.services import Feature
from robochef.core.batch.output import BatchFormat
from robochef.core.batch.rows import read_rows
from robochef.core.errors import Refusal
from robochef.core.formats.plain_out import write_minutes
from robochef.workers.tickets import Progress, State

MAX_ROWS = 1000
PROGRESS_SECONDS = 2.0
BAR = 10


def describe_progress(progress: Progress) -> str:
    full = BAR * progress.done // max(progress.total, 1)
    parts = [f"{'▰' * full}{'▱' * (BAR - full)} {progress.done:,} of {progress.total:,}"]
    if progress.failed:
        parts.append(f"{progress.failed:,} failed")
    if progress.cancelled:
        parts.append("cancelling")
    elif left := math.ceil(progress.seconds_left or 0):
        parts.append(f"about {write_minutes(round(left / 60)) if left >= 90 else f'{left} s'} left")
    return " · ".join(parts)


def _working(ticket_id: str, progress: Progress) -> Draft:
    later = "If it takes over 15 minutes, the file comes by DM or waits under /status."
    return say(f"{describe_progress(progress)}\n{later}", [button("Cancel", f"batch.cancel:{ticket_id}", Style.danger)])


class Batches(Feature):
    async def cog_load(self) -> None:
        for ticket in await self.services.queue.batches():
            if ticket.note:
                self.tasks.start(self._watch(ticket.id))

    @app_commands.command(description="Many recipes at once, as a file that only you can see")
    @app_commands.describe(
        ideas="Such as: 20 ideas with pumpkin",
        file=f"CSV, JSON Lines or a plain list, with one request a line and up to {MAX_ROWS:,}",
        format="The kind of file to get back (a printable cookbook by default)",
    )
    @app_commands.choices(format=FORMATS)
    async def batch(
        self,
        interaction: discord.Interaction,
        ideas: str | None = None,
        file: discord.Attachment | None = None,
        format: str = "html",
    ) -> None:
        if not (text := await sources.given(ideas, file)):
            raise Refusal("Attach a file of requests, or ask for something like “20 ideas with pumpkin”.")
        rows = await asyncio.to_thread(read_rows, text, MAX_ROWS)
        waiting = _working(str(interaction.id), Progress(len(rows), 0, 0, False, None))
        await self.services.kitchen.order_batch(interaction, rows, BatchFormat(format), waiting)
        self.tasks.start(self._watch(str(interaction.id)))

    async def _watch(self, ticket_id: str) -> None:
        """Show a batch's progress until it finishes or its token expires."""
        shown = None
        while True:
            await asyncio.sleep(PROGRESS_SECONDS)
            try:
                async with self.services.courier.turns[ticket_id]:
                    ticket = await self.services.queue.ticket(ticket_id)
                    if not ticket or not ticket.progress or ticket.state not in (State.WAITING, State.RUNNING):
                        return
                    if ticket.progress != shown:
                        hook = Hook(self.services.client, load(Order, ticket.note).address.token or "")
                        await hook.edit(_working(ticket_id, ticket.progress))
                        shown = ticket.progress
            except (Refusal, *NETWORK_ERRORS) as error:
                if is_refusal(error):
                    return

    @control("batch.cancel")
    async def cancel(self, interaction: discord.Interaction, ticket_id: str) -> None:
        ticket = await self.services.queue.ticket(ticket_id)
        running = ticket and ticket.state in (State.WAITING, State.RUNNING)
        if not ticket or not running or ticket.owner.user != str(interaction.user.id):
            raise Refusal("That batch has already finished.")
        await self.services.queue.cancel(ticket_id)
        await respond(interaction).answer(say("Cancelled. You'll get the rows that are done."))
