"""/status: one's own jobs, and the results that could not be delivered."""

import discord
from discord import app_commands

from robochef.bot.batches.cog import describe_progress
from robochef.bot.delivery.order import Address, Order
from robochef.bot.interface.controls import MENU_SIZE, Style, button, chosen, control, menu
from robochef.bot.interface.draft import Row, Section, sheet
from robochef.bot.interface.responding import respond
from robochef.bot.interface.text import plain
from robochef.bot.records import load
from robochef.bot.services import Feature
from robochef.core.errors import Refusal
from robochef.core.prose import counted
from robochef.workers.tickets import State, Ticket

WORDS = {
    State.WAITING: "waiting",
    State.RUNNING: "cooking",
    State.FINISHED: "on its way",
    State.KEPT: "ready to collect",
    State.DELIVERED: "delivered",
}
RECENT = 5


def _line(ticket: Ticket) -> str:
    going = ticket.state in (State.WAITING, State.RUNNING)
    state = describe_progress(ticket.progress) if ticket.progress and going else WORDS[ticket.state]
    return f"- <t:{round(ticket.created)}:R> {plain(ticket.label)}: **{state}**"


class Status(Feature):
    async def forget(self, user: int) -> None:
        await self.services.queue.forget(str(user))

    @app_commands.command(description="Your jobs, and any results that are waiting for you")
    async def status(self, interaction: discord.Interaction) -> None:
        tickets = await self.services.queue.tickets(str(interaction.user.id))
        service = await self.services.queue.status()
        delivered = [ticket for ticket in tickets if ticket.state is State.DELIVERED]
        live = [ticket for ticket in tickets if ticket.state is not State.DELIVERED]
        kept = {ticket.id: ticket.label for ticket in live if ticket.state is State.KEPT}
        rows: list[Row] = [[menu("Collect", "status.collect", dict(list(kept.items())[:MENU_SIZE]))]] if kept else []
        batches = [ticket for ticket in live if ticket.progress and ticket.state in (State.WAITING, State.RUNNING)]
        if batches:
            rows.append([button("Cancel my latest batch", f"batch.cancel:{batches[0].id}", Style.danger)])
        load_line = f"-# {counted(len(service.ready_workers), 'worker')}, {counted(service.waiting, 'request')} waiting"
        lines = list(map(_line, [*live, *delivered[:RECENT]])) or ["You have no jobs just now."]
        await respond(interaction).answer(sheet("Your jobs", [Section("", lines), Section("", [load_line])], *rows))

    @control("status.collect")
    async def collect(self, interaction: discord.Interaction) -> None:
        await respond(interaction).defer()
        queue, courier, ticket_id = self.services.queue, self.services.courier, chosen(interaction)[0]
        async with courier.turns[ticket_id]:
            ticket = await queue.ticket(ticket_id)
            if not ticket or ticket.state is not State.KEPT or ticket.owner.user != str(interaction.user.id):
                raise Refusal("That result has been collected already, or has expired.")
            order = load(Order, ticket.note)
            order.address = Address.of(interaction)
            if await courier.deliver(ticket, order, str(interaction.id)):
                await queue.acknowledge(ticket_id)
