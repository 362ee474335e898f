"""A new plan takes its meat, pulses and vegetables in the proportions of the old dish."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from robochef.core.kitchen.dish import Dish, Item
from robochef.core.kitchen.wording import DRIED_TO_A_CAN
from robochef.core.lexicon import Food
from robochef.models.style.jobs import SUBSTANCE, job

# What a food weighs in the pot, as a multiple of its weight on the list.
_IN_THE_POT = {"lentil": 2.8, "poultry_bone_in": 0.65, "bivalve": 0.3, "canned_bean": 0.7}
# The most, for four, of foods that are salty or sweet.
_MOST = {"cured": 140, "deli": 225, "smoked_sausage": 400, "dried_fruit": 70, "pickle": 60, "smoked_fish": 300}
# These slots' amounts are the shape of the dish.
_STRUCTURAL = ("shell", "ball", "mash", "mashed")
# A food that is within this ratio of its old share is near enough.
_NEAR = 1.6


def _carried(dish: Dish, grams: Mapping[Food, float]) -> dict[Item, float]:
    items = (item for item in dish if item.seeded and not item.slot.side and item.slot.name not in _STRUCTURAL)
    return {
        item: weight / (DRIED_TO_A_CAN if item.dried else 1)
        for item in items
        if (job(item.food) in (*SUBSTANCE, "sausage", "cured meat") or item.food.name == "leek")
        and (weight := grams.get(item.dried or item.food))
    }


def _fix(item: Item, grams: float) -> None:
    """`grams` is for the form's own servings."""
    item.slot = replace(item.slot, amount=f"{min(grams, _MOST.get(item.food.role, grams)):.1f} g", each=True)


def carry_over(dish: Dish, grams: Mapping[Food, float], servings: int, holds: Sequence[float]) -> None:
    """As much for a serving as the old dish had, within what the form's sauce holds."""
    carried = _carried(dish, grams)
    total = sum(weight * _IN_THE_POT.get(item.food.role, 1) for item, weight in carried.items())
    least, most = holds
    for item, weight in carried.items():
        _fix(item, weight / total * min(most, max(least, total * dish.form.serves / servings)))


def share_out(dish: Dish, grams: Mapping[Food, float]) -> bool:
    """Divide what a measured dish holds as the old dish did. False if it is near enough already."""
    carried = {item: weight for item, weight in _carried(dish, grams).items() if item.food.role != "lentil"}
    scale = sum(item.grams for item in carried) / (sum(carried.values()) or 1)
    if all(1 / _NEAR < item.grams / (weight * scale) < _NEAR for item, weight in carried.items()):
        return False
    for item, weight in carried.items():
        _fix(item, weight * scale / dish.factor)
    return True
