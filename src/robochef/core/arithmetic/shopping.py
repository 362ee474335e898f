"""One shopping list for several recipes: each food once, with its amounts added up, aisle by aisle."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.arithmetic.scaling import units_of
from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Ingredient, Recipe
from robochef.core.results import ShoppingItem
from robochef.core.terms import Units

OTHER_AISLE = "other"
_FROM_THE_TAP = frozenset({"water", "ice"})
# A sliver over a whole piece or can is not worth buying another.
_SLACK = 0.15


def shopping_list(recipes: Sequence[Recipe], units: Units | None = None) -> list[ShoppingItem]:
    """A line that names no known food is listed as it is written, so that nothing is left off."""
    units = units or (units_of(recipes[0]) if recipes else Units.US)
    uses: dict[Food, list[Ingredient]] = defaultdict(list)
    unknown: Counter[str] = Counter()
    for recipe in recipes:
        for entry in recipe.ingredients:
            food = lexicon().get(entry.food)
            if entry.text in recipe.unknown or food is None:
                unknown[entry.text] += not entry.continues
            elif not (entry.alternative or entry.aside or food.name in _FROM_THE_TAP):
                uses[food].append(entry)
    items = [
        ShoppingItem(text=_line(food, entries, units), food=food.name, aisle=food.aisle or OTHER_AISLE)
        for food, entries in uses.items()
    ]
    items += [
        ShoppingItem(text=text if times < 2 else f"{text} ({times} times)", food=None, aisle=OTHER_AISLE)
        for text, times in unknown.items()
    ]
    return sorted(items, key=lambda item: (item.aisle == OTHER_AISLE, item.aisle, item.food or item.text))


def _line(food: Food, entries: Sequence[Ingredient], units: Units) -> str:
    # Of a range, buy the top.
    grams = sum(
        (entry.grams or 0) * ((entry.quantity_max or entry.quantity) / entry.quantity)
        for entry in entries
        if entry.quantity
    )
    each = {"count": food.piece, "can": food.weights.get("can")}.get(food.measure)
    if grams and each:
        grams = each * max(1, math.ceil(grams / each - _SLACK))
    text = write_ingredient(food, grams, units).text if grams else food.listed
    if grams and any(not (entry.quantity and entry.grams) for entry in entries):
        text += ", plus more"
    return f"{text} (optional)" if all(entry.optional for entry in entries) else text
