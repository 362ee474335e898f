"""The "Make this…" entry in every message's Apps menu."""

import discord
from discord import app_commands

from robochef.bot.cards.render import OTHER, style_form, style_menu
from robochef.bot.cooking import sources
from robochef.bot.interface.controls import button, chosen, control, filled
from robochef.bot.interface.draft import say
from robochef.bot.interface.responding import respond
from robochef.bot.records import PASSING
from robochef.bot.services import Feature
from robochef.core.errors import Refusal
from robochef.core.requests import parse_request

# Without the message content intent, a message can be read only at the moment of the menu, so its text is held.
HELD_SECONDS = 60 * 60


class MessageMenu(Feature):
    async def cog_load(self) -> None:
        self.services.client.tree.add_command(app_commands.ContextMenu(name="Make this…", callback=self.make_this))

    async def make_this(self, interaction: discord.Interaction, message: discord.Message) -> None:
        if card := await self.services.cards.shown_in(message):
            await respond(interaction).answer(say(f"{card.recipe.title}:", [style_menu(f"card.makeit:{card.id}")]))
            return
        text = await sources.recipe_in(message)
        await self.services.records.lend({_key(str(interaction.id)): (text, HELD_SECONDS)}, interaction.user.id)
        held = f"{interaction.id}:{'private' if message.flags.ephemeral else 'public'}"
        rows = [style_menu(f"text.makeit:{held}")], [button("Just make it a card", f"text.read:{held}")]
        await respond(interaction).answer(say("What shall I do with this recipe?", *rows))

    async def _order(self, interaction: discord.Interaction, held: str, audience: str, **fields: str) -> None:
        respond(interaction).expect(audience == "private")
        text = await self.services.records.redis.get(_key(held))
        if text is None:
            raise Refusal("I no longer hold that message's text. Choose “Make this…” on it again.")
        await self.services.kitchen.order(interaction, parse_request({"recipe": text, **fields}), audience == "private")

    @control("text.makeit")
    async def makeit(self, interaction: discord.Interaction, held: str, audience: str) -> None:
        if (style := chosen(interaction)[0]) == OTHER:
            await respond(interaction).ask(style_form(f"text.style:{held}:{audience}"))
        else:
            await self._order(interaction, held, audience, kind="makeit", style=style)

    @control("text.style")
    async def typed_style(self, interaction: discord.Interaction, held: str, audience: str) -> None:
        await self._order(interaction, held, audience, kind="makeit", style=filled(interaction)["style"])

    @control("text.read")
    async def read(self, interaction: discord.Interaction, held: str, audience: str) -> None:
        await self._order(interaction, held, audience, kind="read")


def _key(held: str) -> str:
    return f"{PASSING}text:{held}"
