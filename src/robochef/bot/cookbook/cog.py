"""/cookbook, and the Save button of every card."""

import asyncio
import io
import math
from dataclasses import replace

import discord
from discord import app_commands
from discord.app_commands import Choice

from robochef.bot.batches.formats import FORMATS
from robochef.bot.cards.card import Card
from robochef.bot.cookbook.store import Shelf
from robochef.bot.interface.controls import button, chosen, control, menu
from robochef.bot.interface.draft import Draft, Section, say, sheet
from robochef.bot.interface.responding import respond
from robochef.bot.interface.text import caption, plain
from robochef.bot.services import Feature
from robochef.core.batch.output import BatchFormat, write_batch
from robochef.core.errors import Refusal
from robochef.core.prose import counted
from robochef.core.results import Outcome

PAGE = 10
SHELVES = [Choice(name="Mine", value="user"), Choice(name="This server's", value="server")]
NAMES = {"user": "Your cookbook", "server": "This server's cookbook"}
WHICH = "Which cookbook (yours by default)"


def _shelf(interaction: discord.Interaction, kind: str) -> Shelf:
    """Always the asker's own, or that of the server where they are: no control's id names a user or a server."""
    if kind == "user":
        return Shelf(kind, interaction.user.id)
    if not interaction.guild_id:
        raise Refusal("A server's cookbook can be used only in that server.")
    return Shelf("server", interaction.guild_id)


class Cookbook(Feature):
    group = app_commands.Group(name="cookbook", description="Your saved recipes, and this server's")

    async def forget(self, user: int) -> None:
        await self.services.cookbooks.forget(user)

    @group.command(description="Page through, search, open and remove saved recipes")
    @app_commands.describe(search="Words from a title, or a food, cuisine, course or diet", shelf=WHICH)
    @app_commands.choices(shelf=SHELVES)
    async def show(
        self, interaction: discord.Interaction, search: app_commands.Range[str, 1, 36] = "", shelf: str = "user"
    ) -> None:
        await respond(interaction).answer(await self._page(_shelf(interaction, shelf), 0, search))

    @group.command(description="Download a whole cookbook")
    @app_commands.describe(format="The kind of file (a printable cookbook by default)", shelf=WHICH)
    @app_commands.choices(shelf=SHELVES, format=FORMATS)
    async def export(self, interaction: discord.Interaction, format: str = "html", shelf: str = "user") -> None:
        books, which = self.services.cookbooks, _shelf(interaction, shelf)
        if not (count := len(await books.find(which))):
            raise Refusal(f"{NAMES[shelf]} is empty. Press Save on a card to start it.")
        recipes = await books.everything(which)
        kind, out = BatchFormat(format), io.BytesIO()
        await asyncio.to_thread(write_batch, (Outcome(ok=True, result=recipe) for recipe in recipes), kind, out)
        draft = Draft(files={f"cookbook{kind.suffix}": out.getvalue()})
        await respond(interaction).answer(draft.under([f"{NAMES[shelf]}: {counted(count, 'recipe')}."]))

    async def _page(self, shelf: Shelf, number: int, search: str) -> Draft:
        found = await self.services.cookbooks.find(shelf, search)
        if not found:
            lacks = f"has nothing for “{search}”." if search else "is empty. Press Save on a card to start it."
            return say(f"{NAMES[shelf.kind]} {lacks}")
        last = math.ceil(len(found) / PAGE) - 1
        number = min(number, last)
        shown = list(enumerate(found, 1))[number * PAGE :][:PAGE]
        lines = [f"{place}. {plain(listing.title)}" for place, listing in shown]
        count = counted(len(found), "recipe") + (f" for “{plain(search)}”" if search else "")
        titles = {listing.id: caption(f"{place}. {listing.title}") for place, listing in shown}
        return sheet(
            NAMES[shelf.kind],
            [Section("", lines), Section("", [f"-# {count}, page {number + 1} of {last + 1}"])],
            [menu("Open", f"book.open:{shelf.kind}", titles)],
            [menu("Remove", f"book.remove:{shelf.kind}:{number}:{search}", titles)],
            [
                button("Previous", f"book.page:{shelf.kind}:{number - 1}:{search}", off=number == 0),
                button("Next", f"book.page:{shelf.kind}:{number + 1}:{search}", off=number == last),
            ],
        )

    @control("book.page")
    async def turn(self, interaction: discord.Interaction, kind: str, number: str, search: str) -> None:
        await respond(interaction).update(await self._page(_shelf(interaction, kind), int(number), search))

    @control("book.open")
    async def open(self, interaction: discord.Interaction, kind: str) -> None:
        recipe, _ = await self.services.cookbooks.get(_shelf(interaction, kind), chosen(interaction)[0])
        await self.services.kitchen.serve(interaction, recipe)

    @control("book.remove")
    async def remove(self, interaction: discord.Interaction, kind: str, number: str, search: str) -> None:
        shelf = _shelf(interaction, kind)
        recipe, listing = await self.services.cookbooks.get(shelf, chosen(interaction)[0])
        if listing.saved_by != interaction.user.id and not interaction.permissions.manage_messages:
            raise Refusal("Only whoever saved that recipe, or someone who can manage messages, can remove it.")
        card = Card(id=str(interaction.id), recipe=recipe, private=True)
        await self.services.cards.put(card, interaction.user.id)
        await self.services.cookbooks.remove(shelf, listing.id)
        page = await self._page(shelf, int(number), search)
        undo = [button("Undo", f"book.save:{kind}:{card.id}")]
        await respond(interaction).update(replace(page, rows=[*page.rows, undo]).under([f"Removed {recipe.title}."]))

    @control("card.save")
    async def save_for_me(self, interaction: discord.Interaction, card_id: str) -> None:
        rows = [[button("Save for this server too", f"book.save:server:{card_id}")]] if interaction.guild_id else []
        await respond(interaction).answer(say(await self._save(interaction, "user", card_id), *rows))

    @control("book.save")
    async def save(self, interaction: discord.Interaction, kind: str, card_id: str) -> None:
        await respond(interaction).update(say(await self._save(interaction, kind, card_id)))

    async def _save(self, interaction: discord.Interaction, kind: str, card_id: str) -> str:
        recipe = (await self.services.cards.get(card_id)).recipe
        new = await self.services.cookbooks.save(_shelf(interaction, kind), recipe, interaction.user.id)
        return f"{recipe.title} is {'now' if new else 'already'} in {NAMES[kind].lower()}. See /cookbook show."
