"""The options that commands share, and their autocomplete."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from robochef.bot.cards.render import DIET_STYLES, STYLES
from robochef.bot.interface.controls import MENU_SIZE
from robochef.bot.interface.text import length
from robochef.core.naming.seeds import complete
from robochef.core.prose import capitalise
from robochef.core.requests import MAX_SERVINGS, Restricted, parse_request
from robochef.core.terms import Allergen, Course, Cuisine, Diet, Fun, Term, Units

Command = TypeVar("Command")

Servings = app_commands.Range[int, 1, MAX_SERVINGS]
# Discord's integers are those that a double holds exactly.
Seed = app_commands.Range[int, 0, 2**53 - 1]
Text = app_commands.Range[str, 1, 1000]

HELP = {
    "ingredients": "Foods to use, parted by commas",
    "cuisine": "The cuisine to cook in",
    "course": "The kind of dish",
    "diet": "Diets to keep to, on top of your profile's: vegan, gluten-free, halal…",
    "avoid": "Foods or allergens to leave out, on top of your profile's",
    "only": "Use nothing but these foods, staples and your pantry",
    "servings": "How many to cook for",
    "minutes": "The most time that it may take",
    "fun": "How adventurous to be",
    "units": "Cups and ounces, or grams",
    "seed": "The same seed gives the same result",
    "private": "Show the answer only to you",
    "recipe": "A recipe's text, or a link to one",
    "file": "A recipe file: text, Markdown, JSON-LD, Cooklang, Meal-Master, a saved page…",
}


def describe(names: str, **others: str) -> Callable[[Command], Command]:
    return app_commands.describe(**{name: HELP[name] for name in names.split()}, **others)


def _choices(terms: Iterable[Term]) -> list[Choice[str]]:
    return [Choice(name=capitalise(term.label), value=term.value) for term in terms]


CUISINES, COURSES, FUNS = _choices(Cuisine), _choices(Course), _choices(Fun)
UNITS = [Choice(name="US", value=Units.US.value), Choice(name="Metric", value=Units.METRIC.value)]


def items(text: str) -> list[str]:
    """A typed list, parted and limited as in any request."""
    request = parse_request({"avoid": text})
    return request.avoid if isinstance(request, Restricted) else []


@lru_cache(maxsize=512)
def _foods_for(prefix: str) -> list[str]:
    """The shortest prefixes match the most names, and are typed the most often."""
    return complete(prefix, MENU_SIZE)


def _finish_last(typed: str, words: Iterable[str] = (), foods: bool = False) -> list[Choice[str]]:
    """Completions of the last of several items. Picking one replaces the whole option, so each holds all of them."""
    *earlier, last = (part.strip() for part in re.split("[,;]", typed))
    earlier = list(filter(None, earlier))
    found = [word for word in words if any(part.startswith(last.lower()) for part in (word.lower(), *word.split()))]
    found += _foods_for(last.lower()) if foods else []
    whole = (", ".join([*earlier, word]) for word in dict.fromkeys(found) if word not in earlier)
    return [Choice(name=text, value=text) for text in whole if length(text) <= 100][:MENU_SIZE]


async def complete_foods(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return _finish_last(typed, foods=True)


async def complete_diets(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return _finish_last(typed, [*DIET_STYLES, *(diet.label for diet in Diet), "halal", "kosher"])


async def complete_avoided(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return _finish_last(typed, ["nuts", "dairy", "shellfish", *(allergen.label for allergen in Allergen)], foods=True)


async def complete_styles(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    return _finish_last(typed, STYLES)
