"""/profile and /forgetme."""

import asyncio
from collections.abc import Sequence

import discord
from discord import app_commands

from robochef.bot.cooking.options import items
from robochef.bot.interface.controls import Style, blank, button, chosen, control, filled, menu, modal
from robochef.bot.interface.draft import Draft, Section, say, sheet
from robochef.bot.interface.responding import respond
from robochef.bot.interface.text import plain
from robochef.bot.profiles.profile import Profile
from robochef.bot.services import Feature
from robochef.core.errors import Refusal
from robochef.core.naming.seeds import read_seeds
from robochef.core.requests import MAX_SERVINGS
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Allergen, Diet, Units

# With every diet and allergen ticked too, these leave a request room for restrictions of its own.
MAX_NEVER, MAX_DISLIKES, MAX_PANTRY = 25, 35, 90
UNITS = {"either": "Whatever the recipe uses", Units.US.value: "US (cups, ounces, °F)", "metric": "Metric (grams, °C)"}


def _spoken(words: list[str]) -> str:
    return ", ".join(word.replace("_free", "-free").replace("_", " ") for word in words)


def _panel(profile: Profile) -> Draft:
    facts = {
        "Diets": _spoken(profile.diets),
        "Allergies": _spoken(profile.allergens),
        "Never serve": _spoken(profile.never),
        "Dislikes": _spoken(profile.dislikes),
        "Pantry": _spoken(profile.pantry),
        "Units": UNITS[profile.units] if profile.units else "",
        "Usual servings": str(profile.servings or ""),
    }
    lines = [f"**{name}:** {plain(value) or 'not set'}" for name, value in facts.items()]
    closing = "-# Only you can see this. It applies to everything that you ask for, in every server."
    return sheet(
        "Your profile",
        [Section("", lines), Section("", [closing])],
        [menu("Diets", "profile.set:diets", {diet: diet.label for diet in Diet}, profile.diets, several=True)],
        [menu("Allergies", "profile.set:allergens", {one: one.label for one in Allergen}, profile.allergens, True)],
        [menu("Units", "profile.units", UNITS, [profile.units or ""])],
        [button("Foods, pantry and servings…", "profile.ask", Style.primary)],
    )


def _read_form(form: dict[str, str]) -> tuple[dict[str, object], list[str]]:
    """The profile's fields, and what to say of how they were read."""
    never, dislikes = (Restrictions.of(avoid=items(form[name])) for name in ("never", "dislikes"))
    pantry = read_seeds(items(form["pantry"]))
    lists = {"never": never.words, "dislikes": dislikes.words, "pantry": [food.name for food in pantry.foods]}
    for (name, words), limit in zip(lists.items(), (MAX_NEVER, MAX_DISLIKES, MAX_PANTRY), strict=True):
        if len(words) > limit:
            raise Refusal(f"The {name} list can hold up to {limit} items.")
    servings = form["servings"]
    if servings and not (servings.isdecimal() and 1 <= int(servings) <= MAX_SERVINGS):
        raise Refusal(f"Usual servings must be a whole number from 1 to {MAX_SERVINGS}.")
    return {**lists, "servings": int(servings) if servings else None}, [*never.notes, *dislikes.notes, *pantry.notes]


class ProfileCommands(Feature):
    async def forget(self, user: int) -> None:
        await self.services.profiles.forget(user)
        await self.services.records.forget(user)

    @app_commands.command(description="Your diet, allergies, dislikes, pantry, units and servings (private)")
    @app_commands.describe(clear="Empty your profile and start again")
    async def profile(self, interaction: discord.Interaction, clear: bool = False) -> None:
        if clear:
            await self.services.profiles.forget(interaction.user.id)
        await respond(interaction).answer(_panel(await self.services.profiles.as_saved(interaction.user.id)))

    async def _change(self, interaction: discord.Interaction, notes: Sequence[str] = (), **fields: object) -> None:
        profile = await self.services.profiles.change(interaction.user.id, **fields)
        await respond(interaction).update(_panel(profile).under(["Saved.", *notes]))

    @control("profile.set")
    async def tick(self, interaction: discord.Interaction, name: str) -> None:
        await self._change(interaction, (), **{name: chosen(interaction)})

    @control("profile.units")
    async def units(self, interaction: discord.Interaction) -> None:
        picked = chosen(interaction)[0]
        await self._change(interaction, units=None if picked == "either" else Units(picked))

    @control("profile.ask")
    async def ask(self, interaction: discord.Interaction) -> None:
        profile = await self.services.profiles.as_saved(interaction.user.id)
        lists = [
            ("never", "Other allergies and diets (never served)", "kiwi, halal", profile.never),
            ("dislikes", "Dislikes (left out unless you ask for them)", "cilantro, olives", profile.dislikes),
            ("pantry", "Pantry (what you always have)", "rice, soy sauce, cumin", profile.pantry),
        ]
        blanks = [blank(name, label, like, 4000, _spoken(words), required=False) for name, label, like, words in lists]
        blanks.append(blank("servings", "Usual servings", "2", 3, str(profile.servings or ""), required=False))
        await respond(interaction).ask(modal("Your profile", "profile.form", blanks))

    @control("profile.form")
    async def submit(self, interaction: discord.Interaction) -> None:
        form = filled(interaction)
        try:
            fields, notes = await asyncio.to_thread(_read_form, form)
        except Refusal as refusal:
            typed = (f"{name}: {text}" for name, text in form.items() if text)
            raise Refusal("\n".join([f"Nothing was saved. {refusal}", "You had typed:", *typed])) from None
        await self._change(interaction, notes, **fields)

    @app_commands.command(description="Delete everything that I hold about you")
    async def forgetme(self, interaction: discord.Interaction) -> None:
        warning = (
            "This deletes your profile, your cookbook, your jobs, your place in brainstorms and what lies behind your "
            "cards' buttons. It can't be undone, so use /cookbook export first if you want your recipes. "
            "Recipes that you saved for a server stay there, without your name."
        )
        await respond(interaction).answer(say(warning, [button("Delete everything", "profile.forget", Style.danger)]))

    @control("profile.forget")
    async def erase(self, interaction: discord.Interaction) -> None:
        for feature in self.services.client.cogs.values():
            if isinstance(feature, Feature):
                await feature.forget(interaction.user.id)
        await respond(interaction).update(say("Done. I hold nothing about you now."))
