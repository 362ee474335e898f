"""What a card's controls do. Each answers with a new message, so that no press changes anyone's card."""

import asyncio
import re
from typing import Any

import discord

from robochef.bot.cards.card import Card
from robochef.bot.cards.render import OTHER, style_form
from robochef.bot.followups import another
from robochef.bot.interface.controls import blank, chosen, control, filled, menu, modal
from robochef.bot.interface.draft import Draft, Row, say
from robochef.bot.interface.responding import respond
from robochef.bot.interface.text import file_name
from robochef.bot.services import Feature
from robochef.core.arithmetic.scaling import units_of
from robochef.core.errors import Refusal
from robochef.core.formats.writer import write_recipe, write_result
from robochef.core.requests import SubstituteRequest, parse_request
from robochef.core.terms import Format, Units

FORMATS = {
    Format.TEXT: "Plain text",
    Format.MARKDOWN: "Markdown",
    Format.JSONLD: "JSON-LD, for recipe apps such as Mealie",
    Format.COOKLANG: "Cooklang",
}
SUBSTITUTES = 8
_SERVINGS = re.compile(r"(?:for |serves? )?(-?[\d.,]+)(?: (?:people|persons?|servings?|portions?))?", re.IGNORECASE)


class CardControls(Feature):
    async def _card(self, interaction: discord.Interaction, card_id: str) -> Card:
        # Should the card be slow to load, "thinking…" is shown to whoever can see the pressed message.
        respond(interaction).expect(private=not interaction.message or interaction.message.flags.ephemeral)
        return await self.services.cards.get(card_id)

    async def _rework(self, interaction: discord.Interaction, card: Card, kind: str, **fields: Any) -> None:
        # Someone else's own servings or units are of no interest to the channel.
        private = card.private or (kind == "read" and card.owner != interaction.user.id)
        request = parse_request({"kind": kind, "recipe": card.recipe, **fields})
        await self.services.kitchen.order(interaction, request, private, card)

    @control("card.another")
    async def another(self, interaction: discord.Interaction, card_id: str) -> None:
        card = await self._card(interaction, card_id)
        await self.services.kitchen.order(interaction, another(card.origin, card.recipe), card.private, card)

    @control("card.makeit")
    async def makeit(self, interaction: discord.Interaction, card_id: str) -> None:
        if (style := chosen(interaction)[0]) == OTHER:
            await respond(interaction).ask(style_form(f"card.style:{card_id}"))
        else:
            await self._rework(interaction, await self._card(interaction, card_id), "makeit", style=style)

    @control("card.style")
    async def typed_style(self, interaction: discord.Interaction, card_id: str) -> None:
        await self._rework(interaction, await self._card(interaction, card_id), "makeit", **filled(interaction))

    @control("card.swap")
    async def offer_swaps(self, interaction: discord.Interaction, card_id: str) -> None:
        if (food := chosen(interaction)[0]) == OTHER:
            blanks = [
                blank("food", "Replace", "cilantro"),
                blank("replacement", "With (leave empty for my choice)", "parsley", required=False),
            ]
            await respond(interaction).ask(modal("Swap an ingredient", f"card.swap-typed:{card_id}", blanks))
            return
        card = await self.services.cards.get(card_id)
        request = SubstituteRequest(food=food, recipe=card.recipe, avoid=card.recipe.restrictions, limit=SUBSTITUTES)
        pick = f"card.swap-picked:{card_id}:{card.recipe.foods.index(food)}"
        await self.services.kitchen.order(interaction, request, True, card, pick)

    @control("card.swap-picked")
    async def swap_picked(self, interaction: discord.Interaction, card_id: str, index: str) -> None:
        card = await self._card(interaction, card_id)
        food = card.recipe.foods[int(index)]
        await self._rework(interaction, card, "swap", food=food, replacement=chosen(interaction)[0])

    @control("card.swap-typed")
    async def swap_typed(self, interaction: discord.Interaction, card_id: str) -> None:
        await self._rework(interaction, await self._card(interaction, card_id), "swap", **filled(interaction))

    @control("card.servings")
    async def ask_servings(self, interaction: discord.Interaction, card_id: str) -> None:
        field = blank("amount", "How many people, or how much you have", "6, or 300 g flour")
        await respond(interaction).ask(modal("Servings", f"card.scale:{card_id}", [field]))

    @control("card.scale")
    async def scale(self, interaction: discord.Interaction, card_id: str) -> None:
        amount = filled(interaction)["amount"]
        count = _SERVINGS.fullmatch(amount)
        if not amount:
            raise Refusal("Give a number of servings, or an amount such as 300 g flour.")
        asked = {"servings": count[1]} if count else {"have": amount}
        await self._rework(interaction, await self.services.cards.get(card_id), "read", **asked)

    @control("card.units")
    async def units(self, interaction: discord.Interaction, card_id: str) -> None:
        card = await self.services.cards.get(card_id)
        metric = units_of(card.recipe) is Units.METRIC
        await self._rework(interaction, card, "read", units=Units.US if metric else Units.METRIC)

    @control("card.share")
    async def share(self, interaction: discord.Interaction, card_id: str) -> None:
        respond(interaction).expect(private=False)
        card = await self.services.cards.get(card_id)
        await self.services.kitchen.serve(interaction, card.recipe, private=False, like=card)

    @control("card.export")
    async def offer_formats(self, interaction: discord.Interaction, card_id: str) -> None:
        await respond(interaction).answer(say("Export this recipe as:", _formats(card_id)))

    @control("card.file")
    async def export(self, interaction: discord.Interaction, card_id: str) -> None:
        recipe, format = (await self.services.cards.get(card_id)).recipe, Format(chosen(interaction)[0])
        files = {file_name(recipe.title, format.suffix): write_recipe(recipe, format).encode()}
        await respond(interaction).update(Draft(files=files, rows=[_formats(card_id)]).under([recipe.title]))

    @control("collection.open")
    async def open_one(self, interaction: discord.Interaction, collection_id: str) -> None:
        collection = await self.services.cards.collection(collection_id)
        await self.services.kitchen.serve(interaction, collection.recipes.recipes[int(chosen(interaction)[0]) - 1])

    @control("collection.export")
    async def export_all(self, interaction: discord.Interaction, collection_id: str) -> None:
        collection = await self.services.cards.collection(collection_id)
        text = await asyncio.to_thread(write_result, collection.recipes)
        await respond(interaction).answer(Draft(files={file_name(collection.title, ".txt"): text.encode()}))


def _formats(card_id: str) -> Row:
    return [menu("Format", f"card.file:{card_id}", {format.value: label for format, label in FORMATS.items()})]
