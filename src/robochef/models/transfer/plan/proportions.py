"""A new plan takes its meat, pulses and vegetables in the proportions of the old dish."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from robochef.core.kitchen.dish import Dish, Item
from robochef.core.kitchen.wording import DRIED_TO_A_CAN
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.transfer.edits import weights

# What a food weighs in the pot, as a multiple of its weight on the list.
_IN_THE_POT = {"lentil": 2.8, "poultry_bone_in": 0.65, "bivalve": 0.3, "canned_bean": 0.7, "salad_leaf": 2.0}
# The most and the least, for four, of foods that are salty or sweet.
_MOST = {"cured": 140, "deli": 225, "smoked_sausage": 400, "dried_fruit": 70, "pickle": 60, "smoked_fish": 300}
_LEAST = {"cured": 55, "deli": 70}
# These slots' amounts are the shape of the dish.
_STRUCTURAL = ("pulse", "filling", "shell", "ball", "mash", "mashed")
# So are these, unless they have room for a mixture of foods.
_PORTIONS, _A_MIXTURE = ("portion",), 3
# A food that is within this ratio of its old share is near enough.
_NEAR = 1.6
# The cook has bought the meat, so a sauce may hold this share of its least before more is asked for.
_A_LITTLE_SAUCIER = 0.65
# A plan that is within this ratio of the old dish's size is the same size, and none grows past this many servings.
_SAME_SIZE, _A_TABLEFUL = 1.3, 8
_SWOLLEN = {"lentil": 2.8, "dried_bean": 2.4, "rice": 2.8, "grain": 2.8, "couscous": 2.5}


def _is_structural(item: Item) -> bool:
    return item.slot.name in _STRUCTURAL or (item.slot.name in _PORTIONS and item.slot.room < _A_MIXTURE)


def _carried(dish: Dish, grams: Mapping[Food, float]) -> dict[Item, float]:
    items = (item for item in dish if item.seeded and not item.slot.side and not _is_structural(item))
    return {
        item: weight / (DRIED_TO_A_CAN if item.dried else 1)
        for item in items
        if (
            job(item.food) in (*SUBSTANCE, "sausage", "cured meat")
            or item.food.role == "onion"
            or item.slot.name == "fruit"
        )
        and (weight := grams.get(item.dried or item.food))
    }


def _fix(item: Item, grams: float) -> None:
    """`grams` is for the form's own servings."""
    within = max(_LEAST.get(item.food.role, 0), min(grams, _MOST.get(item.food.role, grams)))
    item.slot = replace(item.slot, amount=f"{within:.1f} g", each=True)


def carry_over(dish: Dish, grams: Mapping[Food, float], servings: int, holds: Sequence[float]) -> None:
    """As much for a serving as the old dish had, within what the form's sauce holds."""
    carried = _carried(dish, grams)
    total = sum(weight * _IN_THE_POT.get(item.food.role, 1) for item, weight in carried.items())
    least, most = holds
    if any(job(item.food) in PROTEINS[:3] for item in carried):
        least *= _A_LITTLE_SAUCIER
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


def _sizes(recipe: Recipe) -> tuple[float, float]:
    """What the dish is made of, and that with its sauce, in grams as eaten."""
    eaten = {
        food: grams * (2.2 if job(food) == "noodles" else _SWOLLEN.get(food.role, 1))
        for food, grams in weights(recipe).items()
        if food.role not in ("water", "stock", "oil")
    }
    body = (*SUBSTANCE, "sausage", "cured meat", "noodles", "grain")
    solid = sum(grams for food, grams in eaten.items() if job(food) in body or food.role == "prepared")
    return solid, sum(eaten.values())


def _even(servings: float) -> int:
    return 2 * max(1, round(servings / 2))


def servings_for(old: Recipe, planned: Recipe) -> int:
    """The servings at which the plan makes as much as the old dish did."""
    is_unweighed = any(not grams and job(food) in (*SUBSTANCE, "noodles") for food, grams in weights(old).items())
    ratios = [before / after for before, after in zip(_sizes(old), _sizes(planned), strict=True) if before and after]
    if len(ratios) < 2:
        return planned.servings
    if min(ratios) > _SAME_SIZE:
        return max(planned.servings, min(_even(planned.servings * ratios[0]), _A_TABLEFUL))
    if max(ratios) < 1 / _SAME_SIZE and not is_unweighed:
        return min(planned.servings, _even(planned.servings * max(ratios)))
    return planned.servings
