"""New salty and hot foods count against the dish's own, so that it is no saltier or hotter for the change."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from robochef.core.checker.strength import salt_in
from robochef.core.kitchen.seasoning import HEAT, SALT
from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Recipe
from robochef.models.transfer.edits import Addition, Swap, weights

# Grams of salt: the least change that is worth making, and the most a serving that is not a brine or pasta water.
_NOTICEABLE, _BRINE = 1.5, 3.5
# A food this hot is there for its heat.
_FIERY = 0.02
# And one with this share of salt counts against the dish's own.
_SALTY = 0.03
# Grams of food in a serving, and of salt that can only be for packing or curing.
_A_SERVING, _A_BED = 400, 90
_SALT_THROWN_OUT = re.compile(r"(?i)\b(?:brine|cure|rinse|drain|crust|ferment|jars?|bed of|pot of|overnight)\b")


class _Totals(NamedTuple):
    before: float
    # After the change, from the foods that stay and from the new ones.
    stays: float
    new: float


def _totals(
    recipe: Recipe, swaps: Sequence[Swap], additions: Sequence[Addition], strength: Callable[[Food], float]
) -> _Totals:
    grams, gone = weights(recipe), {swap.old for swap in swaps}
    new = [(swap.new, swap.grams or 0) for swap in swaps if swap.new] + [(item.food, item.grams) for item in additions]
    return _Totals(
        sum(weight * strength(food) for food, weight in grams.items()),
        sum(weight * strength(food) for food, weight in grams.items() if food not in gone),
        sum(weight * strength(food) for food, weight in new),
    )


def less_salt(recipe: Recipe, swaps: Sequence[Swap], additions: Sequence[Addition] = ()) -> list[Swap]:
    salt, (before, stays, new) = lexicon()["salt"], _totals(recipe, swaps, additions, salt_in)
    grams = weights(recipe)
    servings, had = max(recipe.servings, sum(grams.values()) / _A_SERVING), grams.get(salt, 0)
    is_brine = had > _BRINE * servings and _SALT_THROWN_OUT.search(" ".join(recipe.steps))
    excess = stays + new - min(max(before, 0.6 * SALT * servings), max(SALT * servings, before - new * 3))
    if excess < _NOTICEABLE or not 1 < had < _A_BED or is_brine or any(swap.old is salt for swap in swaps):
        return []
    return [Swap(salt, salt, max(had - excess, had / 4), "I cut the salt, since the new foods bring their own.")]


def more_salt(recipe: Recipe, swaps: Sequence[Swap], additions: Sequence[Addition]) -> list[Addition]:
    """For a dish that had all its salt from a sauce that is now gone."""
    before, stays, new = _totals(recipe, swaps, additions, salt_in)
    lost = before - stays - new
    if lost < max(_NOTICEABLE, 0.4 * before) or any(food.role == "salt" for food in weights(recipe)):
        return []
    return [
        Addition(
            lexicon()["salt"], min(lost, 0.5 * SALT * recipe.servings), "makes up for the salty foods that are gone"
        )
    ]


def tempered(recipe: Recipe, swaps: Sequence[Swap], additions: Sequence[Addition]) -> list[Addition]:
    """The additions, with the hot and the salty ones cut to what the dish has room for."""
    before, stays, new = _totals(recipe, swaps, additions, salt_in)
    spare = 0.75 * weights(recipe).get(lexicon()["salt"], 0)
    room = max(max(before, SALT * recipe.servings) - stays + spare, 0.5 * new)
    additions = [
        replace(item, grams=item.grams * room / new) if new > room and salt_in(item.food) > _SALTY else item
        for item in additions
    ]
    before, stays, new = _totals(recipe, swaps, additions, lambda food: food.heat)
    room = max(max(before, HEAT * recipe.servings) - stays, 0.3 * new)
    return [
        replace(item, grams=item.grams * room / new) if new > room and item.food.heat > _FIERY else item
        for item in additions
    ]
