"""Amounts that a cook would write: enough of a seed to taste, whole pieces, and round spoonfuls."""

import math

from robochef.core.arithmetic.amounts import EXACT
from robochef.core.arithmetic.measures import measure, tolerance, write_ingredient
from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.selectors import every_case, selectors
from robochef.core.terms import Course, Units

# The grams, for four, at which a seed is tasted, and how far past the form's own amount that may go.
_TASTED = {"citrus_juice": 30, "juice": 60, "liqueur": 45, "spirit": 28}
STRETCH = 2.8
# The most grams for four of what is too strong to be eaten in bulk.
_MOST = {
    "prosciutto": 100,
    "dried beef": 100,
    "salami": 140,
    "pepperoni": 140,
    "any cured": 225,
    "nutritional yeast": 16,
}
_STRONG_ACCENTS = frozenset({"spice_blend", "paste"})
_LIGHT = frozenset({Course.SALAD, Course.SIDE})
# A bake that takes less liquor than this, like a meringue, has no room for more.
SPOONFUL = 13
# Fewer grams than this are only a token of a guest.
LEAST_SHARE = 6
_CONCENTRATED = frozenset({Course.SAUCE, Course.DRINK})
_PIECES = frozenset({None, "can", "slice", "head", "stalk"})
_ONE_FRUIT = frozenset({"orchard_fruit", "stone_fruit", "banana"})
# Fussy amounts, and what a cook takes instead.
_ROUNDER: dict[str | None, dict[float, float]] = {
    "tsp": {1.25: 1, 1.75: 2, 2.25: 2, 2.5: 2, 3.5: 3, 5: 4.5},
    "tbsp": {2.5: 3, 3.5: 4, 4.5: 4, 5: 16 / 3, 6: 16 / 3, 7: 8},
    None: {7: 6, 9: 8, 11: 12},
    "slice": {7: 6, 9: 8, 11: 12},
}


def make_measurable(item: Item, units: Units) -> None:
    line = write_ingredient(item.food, item.grams, units)
    # A pinch is weighed as salt, and that much of a light spice would be written up again as a quarter teaspoon.
    if line.unit != "pinch":
        item.grams = line.grams or item.grams


def least_tasted(dish: Dish, item: Item) -> float:
    """A bake's ratios leave room only for more liquor, and a sauce or a drink for nothing."""
    role = item.food.role
    if not item.seeded or item.joins or item.slot.side or dish.course in _CONCENTRATED:
        return 0.0
    if dish.form.baking and (role not in {"liqueur", "spirit"} or item.grams < SPOONFUL * dish.factor):
        return 0.0
    return min(_TASTED.get(role, 0) * dish.factor, STRETCH * item.grams)


def most_wanted(dish: Dish, item: Item) -> float:
    """A strong food can't fill a slot that was measured for a mild one, and an accent on a side dish is a light one."""
    food = item.food
    if item.featured and not dish.twist and food.role in _STRONG_ACCENTS and dish.course in _LIGHT:
        return max(item.grams / 2, min(item.grams, (food.dose or 0) / 2 * dish.factor))
    most = next((_MOST[name] for name in selectors(food, stand_in=False) if name in _MOST), math.inf)
    is_picked = any(food.name in picks for picks in every_case(item.slot.pick))
    return math.inf if is_picked and food.like else most * dish.factor * max(1, dish.form.serves / 4)


def round_off(dish: Dish, item: Item, units: Units) -> None:
    """Nobody wants half a slice, a can and a half, seven radishes, or half of the apple that they asked to use."""
    food, amount = item.food, measure(item.food, item.grams, units)
    quantity = rounder = amount.quantity
    if amount.unit in _PIECES and quantity % 1 and not amount.size and not food.heat:
        whole = quantity > 1 or amount.unit == "slice" or (item.seeded and food.role in _ONE_FRUIT)
        if whole and not (dish.form.baking and item.slot.star):
            rounder = math.ceil(quantity) if item.seeded or item.slot.star or quantity < 1 else math.floor(quantity)
    elif not dish.form.baking and tolerance(food) != EXACT and (amount.unit or food.aisle == "produce"):
        rounder = _ROUNDER.get(amount.unit, {}).get(quantity, quantity)
    if rounder != quantity:
        make_measurable(item, units)
        item.grams *= rounder / quantity
    make_measurable(item, units)


def take_share(dish: Dish, item: Item, share: float, units: Units) -> None:
    """A guest replaces part of its host."""
    host = max((other for other in dish.items(item.slot.name) if not other.joins), key=lambda other: other.grams)
    whole = host.grams
    if units is Units.US and host.food.cup and item.food.cup and host.food.measure == item.food.measure == "volume":
        # Cup for cup, in the measure that leaves both amounts round.
        cups = whole / host.food.cup
        step = 1 / 3 if abs(cups * 4 - round(cups * 4)) > 0.2 else 1 / 4
        if steps := round(cups * share / step):
            host.grams, item.grams = (cups - steps * step) * host.food.cup, steps * step * item.food.cup
            return
    host.grams *= 1 - share
    make_measurable(host, units)
    item.grams = whole - host.grams
    if item.grams < max(LEAST_SHARE, 0.4 * share * whole):
        raise Unworkable(f"there is too little {host.food.name} to share with the {item.food.name}")
    make_measurable(item, units)
