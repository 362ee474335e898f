"""The slash commands that cook."""

from typing import Any

import discord
from discord import app_commands

from robochef.bot.cards.card import Card
from robochef.bot.cooking import options, sources
from robochef.bot.cooking.options import Seed, Servings, Text
from robochef.bot.interface.responding import respond
from robochef.bot.services import Feature
from robochef.core.errors import Refusal
from robochef.core.requests import parse_request

RESTRICTIONS = {"diet": options.complete_diets, "avoid": options.complete_avoided}
Minutes = app_commands.Range[int, 1, 1440]


class Cooking(Feature):
    async def _order(self, interaction: discord.Interaction, kind: str, private: bool, **fields: Any) -> None:
        await self.services.kitchen.order(interaction, parse_request({"kind": kind, **fields}), private)

    @app_commands.command(description="Invent a recipe")
    @options.describe("ingredients cuisine course diet avoid only servings minutes fun units seed private")
    @app_commands.choices(cuisine=options.CUISINES, course=options.COURSES, fun=options.FUNS, units=options.UNITS)
    @app_commands.autocomplete(ingredients=options.complete_foods, **RESTRICTIONS)
    async def recipe(
        self,
        interaction: discord.Interaction,
        ingredients: Text | None = None,
        cuisine: str | None = None,
        course: str | None = None,
        diet: Text | None = None,
        avoid: Text | None = None,
        only: bool = False,
        servings: Servings | None = None,
        minutes: Minutes | None = None,
        fun: str | None = None,
        units: str | None = None,
        seed: Seed | None = None,
        private: bool = False,
    ) -> None:
        dish = {"ingredients": ingredients, "cuisine": cuisine, "course": course, "only": only, "fun": fun}
        limits = {"diet": diet, "avoid": avoid, "servings": servings, "max_minutes": minutes}
        await self._order(interaction, "recipe", private, **dish, **limits, units=units, seed=seed)

    @app_commands.command(description="Plan several days of meals, with one shopping list")
    @options.describe(
        "cuisine diet avoid servings minutes units private",
        days="How many days (5 by default)",
        ingredients="Foods that you have and want to use up",
    )
    @app_commands.choices(cuisine=options.CUISINES, units=options.UNITS)
    @app_commands.autocomplete(ingredients=options.complete_foods, **RESTRICTIONS)
    async def mealplan(
        self,
        interaction: discord.Interaction,
        days: app_commands.Range[int, 1, 14] | None = None,
        ingredients: Text | None = None,
        cuisine: str | None = None,
        diet: Text | None = None,
        avoid: Text | None = None,
        servings: Servings | None = None,
        minutes: Minutes | None = None,
        units: str | None = None,
        private: bool = False,
    ) -> None:
        plan = {"days": days, "ingredients": ingredients, "cuisine": cuisine, "units": units}
        limits = {"diet": diet, "avoid": avoid, "servings": servings, "max_minutes": minutes}
        await self._order(interaction, "mealplan", private, **plan, **limits)

    @app_commands.command(description="Move a recipe to another cuisine or to a diet")
    @options.describe(
        "file diet avoid units seed private",
        style="A cuisine, a blend or a diet: Italian, Indo-Chinese, vegan, nut-free…",
        recipe="A recipe's text or link (by default, the last card here)",
    )
    @app_commands.choices(units=options.UNITS)
    @app_commands.autocomplete(style=options.complete_styles, **RESTRICTIONS)
    async def makeit(
        self,
        interaction: discord.Interaction,
        style: app_commands.Range[str, 1, 100],
        recipe: str | None = None,
        file: discord.Attachment | None = None,
        diet: Text | None = None,
        avoid: Text | None = None,
        units: str | None = None,
        seed: Seed | None = None,
        private: bool = False,
    ) -> None:
        respond(interaction).expect(private)
        text = await sources.given(recipe, file)
        last = None if text else await self.services.cards.last(interaction.channel_id or 0, interaction.user.id)
        card = last if isinstance(last, Card) else None
        if not text and not card:
            raise Refusal("Which recipe? Give me its text, a link or a file, or use “Make it…” on a card.")
        fields = {"style": style, "diet": diet, "avoid": avoid, "units": units, "seed": seed}
        request = parse_request({"kind": "makeit", "recipe": card.recipe if card else text, **fields})
        await self.services.kitchen.order(interaction, request, private, card)

    @app_commands.command(description="Turn any recipe into a card, with its allergens and nutrition")
    @options.describe("recipe file servings units private")
    @app_commands.choices(units=options.UNITS)
    async def read(
        self,
        interaction: discord.Interaction,
        recipe: str | None = None,
        file: discord.Attachment | None = None,
        servings: Servings | None = None,
        units: str | None = None,
        private: bool = False,
    ) -> None:
        respond(interaction).expect(private)
        if not (text := await sources.given(recipe, file)):
            raise Refusal("Which recipe? Give me its text, a link or a file.")
        await self._order(interaction, "read", private, recipe=text, servings=servings, units=units)

    @app_commands.command(description="What goes well with these foods")
    @options.describe("cuisine diet avoid private", ingredients="Foods, parted by commas", limit="How many to list")
    @app_commands.choices(cuisine=options.CUISINES)
    @app_commands.autocomplete(ingredients=options.complete_foods, **RESTRICTIONS)
    async def pairings(
        self,
        interaction: discord.Interaction,
        ingredients: Text,
        cuisine: str | None = None,
        diet: Text | None = None,
        avoid: Text | None = None,
        limit: app_commands.Range[int, 1, 100] | None = None,
        private: bool = False,
    ) -> None:
        fields = {"ingredients": ingredients, "cuisine": cuisine, "diet": diet, "avoid": avoid, "limit": limit}
        await self._order(interaction, "pairings", private, **fields)

    @app_commands.command(description="What can replace a food")
    @options.describe(
        "diet avoid private",
        food="The food to replace",
        recipe="The text or link of the recipe that it is for",
        limit="How many to list",
    )
    @app_commands.autocomplete(food=options.complete_foods, **RESTRICTIONS)
    async def substitute(
        self,
        interaction: discord.Interaction,
        food: app_commands.Range[str, 1, 100],
        recipe: str | None = None,
        diet: Text | None = None,
        avoid: Text | None = None,
        limit: app_commands.Range[int, 1, 100] | None = None,
        private: bool = False,
    ) -> None:
        fields = {"food": food, "recipe": recipe, "diet": diet, "avoid": avoid, "limit": limit}
        await self._order(interaction, "substitute", private, **fields)
