"""New salty and hot foods count against the dish's own, so that it is no saltier or hotter for the change."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from robochef.core.checker.strength import salt_in
from robochef.core.kitchen.seasoning import HEAT, SALT
from robochef.core.lexicon import Food, lexicon
from robochef.core.nutrition import eaten_share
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
# Salt as a share of a dish, at its best and at most, and the grams of pepper that season a serving well.
_WELL_SALTED, _SALTIEST, _PEPPER = 0.01, 0.015, 0.6
_PEPPERED = re.compile(r"(?i)\b(?:poivre|crust|peppercorns|cracked)\b")
_SALT_THROWN_OUT = re.compile(
    r"(?i)\b(?:brine|cure|crust|ferment|jars?|bed of|pot of|salted water)\b"
    r"|\bsalt\b(?:[^.]{0,200}\.){0,3}[^.]{0,200}\b(?:rinse|drain(?! on)|overnight|pat\b|squeeze)"
)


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


def _servings(recipe: Recipe) -> float:
    return max(recipe.servings, sum(weights(recipe).values()) / _A_SERVING)


def less_salt(recipe: Recipe, swaps: Sequence[Swap], additions: Sequence[Addition] = ()) -> list[Swap]:
    """Every kind of salt gives up the same share, whether the excess is the new foods' or the cook's own."""
    before, stays, new = _totals(recipe, swaps, additions, salt_in)
    grams, servings, changed = weights(recipe), _servings(recipe), {swap.old for swap in swaps}
    salts = [food for food in grams if food.role == "salt" and food not in changed and grams[food] > 1]
    had = sum(grams[food] * salt_in(food) for food in salts)
    is_brine = had > _BRINE * servings and _SALT_THROWN_OUT.search(" ".join(recipe.steps))
    eaten = sum(weight * eaten_share(food) for food, weight in grams.items() if food.role != "oil")
    most = max(_WELL_SALTED * eaten, min(SALT * servings, max(_SALTIEST * eaten, 0.5 * SALT * servings)))
    excess = stays + new - min(max(before, 0.6 * SALT * servings, 0.8 * _WELL_SALTED * eaten), most)
    if excess < _NOTICEABLE or not 1 < had < _A_BED or is_brine:
        return []
    why = "the recipe had too much" if before - most > new else "the new foods bring their own"
    share = max(1 - excess / had, 0.2)
    return [Swap(food, food, grams[food] * share, f"I cut the {food.name}, since {why}.") for food in salts]


def less_pepper(recipe: Recipe, swaps: Sequence[Swap]) -> list[Swap]:
    """Unless the dish is named for it, or crusted with it."""
    pepper, most = lexicon()["black pepper"], _PEPPER * _servings(recipe)
    is_meant = _PEPPERED.search(" ".join([recipe.title, *recipe.steps])) or "pepper" in recipe.title.lower()
    if weights(recipe).get(pepper, 0) < 2 * most or is_meant or any(swap.old is pepper for swap in swaps):
        return []
    return [Swap(pepper, pepper, most, "I cut the black pepper, which would drown the new seasonings.")]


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
