"""Cooking for everyone at a brainstorm's table, through the workers."""

import asyncio
import random
from typing import Any

from robochef.bot.brainstorm.session import Brainstorm
from robochef.bot.profiles.discretion import Discretion, clashes
from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.recipe import Recipe
from robochef.core.requests import parse_request
from robochef.core.restrictions import Restrictions
from robochef.core.results import FoodList, Outcome, RecipeSet
from robochef.core.terms import Cuisine
from robochef.workers.client import QueueClient

CANDIDATES = 3
PAIRED_FOODS, PAIRINGS, PAIRING_SECONDS = 12, 6, 2
NOTHING_SUITS = "I couldn't cook anything that suits everyone. Try other ingredients, or fewer vetoes."


class Uncookable(Refusal):
    """The sentence is fit to show in public."""


class Table:
    """One moment's view of a group: its state, and the diets and allergies of its members."""

    def __init__(self, queue: QueueClient, state: Brainstorm, musts: Restrictions) -> None:
        self._queue, self._state, self.musts = queue, state, musts
        self.rules = musts | Restrictions.of(avoid=state.vetoes)
        self._discretion = Discretion(musts.words, state.vetoes)

    def suits(self, recipe: Recipe) -> bool:
        return not clashes(recipe, self.rules)

    def usable(self, names: list[str]) -> list[str]:
        return [name for name in names if (food := lexicon().get(name)) and self.rules.allows(food)]

    async def _ask(self, kind: str, seconds: float = 60, **fields: Any) -> Outcome:
        try:
            request = parse_request({"kind": kind, "avoid": self.rules.words, **fields})
        except Refusal:
            raise Uncookable("The group has more vetoes and allergies than I can cook around.") from None
        return await self._queue.ask(request, seconds=seconds)

    async def pairings(self) -> list[str]:
        pot = self.usable(self._state.pot)[:PAIRED_FOODS]
        if not pot:
            return []
        found = (await self._ask("pairings", PAIRING_SECONDS, ingredients=pot, limit=PAIRINGS)).result
        return [entry.food for entry in found.foods] if isinstance(found, FoodList) else []

    async def candidates(self) -> list[Recipe]:
        state = self._state
        wanted = [cuisine for cuisine, _ in state.cuisines]
        if state.base:
            return await self._remixes(state.base, wanted)
        ideas = [foods for member in state.members.values() if (foods := self.usable(member.foods))]
        asked: dict[str, Any] = {"course": state.course, "servings": state.diners, "units": state.units}
        outcome = await self._ask("brainstorm", ideas=ideas, cuisines=wanted, **asked)
        if not isinstance(outcome.result, RecipeSet) or not outcome.result.recipes:
            raise Uncookable(NOTHING_SUITS if self.musts else outcome.error or NOTHING_SUITS)
        return [self._discretion.screen(recipe) for recipe in outcome.result.recipes[:CANDIDATES]]

    async def _remixes(self, base: Recipe, wanted: list[Cuisine]) -> list[Recipe]:
        others = random.Random(self._state.id).sample(list(Cuisine), len(Cuisine))
        styles = [cuisine for cuisine in dict.fromkeys([*wanted, *others]) if cuisine is not base.cuisine]
        made: list[Recipe] = []
        while styles and len(made) < CANDIDATES:
            tried, styles = styles[: CANDIDATES - len(made)], styles[CANDIDATES - len(made) :]
            made += filter(None, await asyncio.gather(*(self._makeit(base, style) for style in tried)))
        if not made:
            raise Uncookable(NOTHING_SUITS)
        return made

    async def _makeit(self, recipe: Recipe, style: str) -> Recipe | None:
        made = (await self._ask("makeit", recipe=recipe, style=style)).result
        return self._discretion.screen(made) if isinstance(made, Recipe) and self.suits(made) else None

    async def adjusted(self, recipe: Recipe) -> Recipe | None:
        """The same dish made fit for everyone, with no list of changes to point at whoever just joined."""
        broken = next((word for word in self.rules.words if clashes(recipe, Restrictions.of(avoid=[word]))), None)
        made = await self._makeit(recipe, f"no {broken}" if broken in lexicon() else broken) if broken else None
        return made and made.model_copy(update={"changes": [], "notes": []})

    async def replacement(self) -> Recipe:
        """A fresh dish, as unlike those on offer as can be had."""
        offered = self._state.candidates
        forms, titles = {recipe.form for recipe in offered}, {recipe.title for recipe in offered}
        fresh = list(filter(self.suits, await self.candidates()))
        if not fresh:
            raise Uncookable(NOTHING_SUITS)
        return min(fresh, key=lambda recipe: (recipe.title in titles, recipe.form in forms))
