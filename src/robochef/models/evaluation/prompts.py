"""Requests drawn from real recipes, as people might make them."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

from robochef.core.errors import Refusal
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.models.bundle import Bundle
from robochef.models.evaluation.violations import RULES
from robochef.models.pipeline import Chef
from robochef.models.training.corpus import Example


def some_foods(example: Example, rng: random.Random, rules: Restrictions | None = None) -> list[Food]:
    """Two or three of a recipe's foods, at random, leaving out pantry staples and whatever the rules forbid."""
    foods = [food for food in example.foods if not food.staple and (rules is None or rules.allows(food))]
    return rng.sample(foods, min(len(foods), rng.choice((2, 3))))


def some_restrictions(rng: random.Random) -> list[str]:
    return rng.sample(list(RULES), rng.choice((1, 1, 2, 3)))


def request_for(foods: Sequence[Food], rng: random.Random, **fields: Any) -> RecipeRequest:
    return RecipeRequest(ingredients=[food.name for food in foods], seed=rng.randrange(2**31), **fields)


def attempt(bundle: Bundle, request: RecipeRequest) -> Recipe | Refusal:
    try:
        recipe = Chef(bundle).run(request)
    except Refusal as refusal:
        return refusal
    assert isinstance(recipe, Recipe)
    return recipe


def cooked(bundle: Bundle, requests: Sequence[RecipeRequest]) -> Iterator[tuple[RecipeRequest, Recipe]]:
    """The requests that were not refused, each with its recipe."""
    for request in requests:
        if isinstance(recipe := attempt(bundle, request), Recipe):
            yield request, recipe
