"""An estimate of what a recipe's ingredients add up to, and of how many they feed."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Ingredient, Nutrition

# The share of a food's weight that is eaten, by its role: bones and shells are not.
_EATEN = {"whole_bird": 0.65, "poultry_bone_in": 0.7, "ribs": 0.65, "bivalve": 0.25, "infusion": 0.0}
# What is left of a can once it is drained. A line may give just the size of the usual can.
_DRAINED = {"canned_bean": 0.6, "canned_fish": 0.8, "jarred_veg": 0.6}
_IN_THE_CAN = re.compile(r"\b(?:(?:cans?|cn|tins?|jars?)\b|(?:390|400) ?g\b)", re.IGNORECASE)
_FATS = frozenset({"oil", "butter", "solid_fat"})
# Fried food takes up only a little of its oil.
_FOR_FRYING = re.compile(r"\bfry", re.IGNORECASE)
_MOST_FRYING_OIL = 15.0

_KCAL_A_SERVING = 560
_KCAL_A_SWEET_SERVING = 330
_SWEET_SHARE = 0.22
_MOST_GRAMS_A_SERVING = 550
_MOST_FLESH_A_SERVING = 230
_MOST_SERVINGS = 48
_USUAL_SERVINGS = 4


def eaten_share(food: Food) -> float:
    return _EATEN.get(food.role, 1.0)


def _eaten(ingredients: Sequence[Ingredient], servings: int) -> Iterator[tuple[Food, float]]:
    """Each food with the grams of it that are eaten. Of alternatives the first counts, and "oil, to taste" doesn't."""
    for entry in ingredients:
        food = lexicon().get(entry.food)
        grams = entry.grams
        if food is None or grams is None or entry.alternative:
            continue
        if entry.quantity and entry.quantity_max:
            grams *= (1 + entry.quantity_max / entry.quantity) / 2
        if food.role in _FATS and _FOR_FRYING.search(entry.text):
            grams = min(grams, _MOST_FRYING_OIL * servings)
        if food.role in _DRAINED and _IN_THE_CAN.search(entry.text):
            grams *= _DRAINED[food.role]
        yield food, grams * eaten_share(food)


def _totals(ingredients: Sequence[Ingredient], servings: int) -> list[float]:
    rows = [
        [value * grams / 100 for value in food.nutrients]
        for food, grams in _eaten(ingredients, servings)
        if food.nutrients
    ]
    return [sum(column) for column in zip(*rows, strict=True)]


def nutrition(ingredients: Sequence[Ingredient], servings: int) -> Nutrition | None:
    """For one serving, from the foods that are known. None if no line says how much of one there is."""
    totals = _totals(ingredients, servings)
    if not totals:
        return None
    kcal, protein, fat, carbs, _, sodium = (round(total / servings) for total in totals)
    return Nutrition(kcal=kcal, protein_g=protein, fat_g=fat, carbs_g=carbs, sodium_mg=sodium)


def estimate_servings(ingredients: Sequence[Ingredient]) -> int:
    """How many a recipe feeds, judged by its energy. A sweet dish is served in smaller portions."""
    kcal, _, _, _, sugar, _ = _totals(ingredients, _USUAL_SERVINGS) or [0.0] * 6
    if not kcal:
        return _USUAL_SERVINGS
    is_sweet = 4 * sugar / kcal > _SWEET_SHARE
    servings = kcal / (_KCAL_A_SWEET_SERVING if is_sweet else _KCAL_A_SERVING)
    if not is_sweet:
        # A light soup or salad feeds more than its energy says, and so does lean meat or fish.
        eaten = list(_eaten(ingredients, 1))
        flesh = sum(grams for food, grams in eaten if food.aisle in ("meat", "fish"))
        servings = max(
            servings, sum(grams for _, grams in eaten) / _MOST_GRAMS_A_SERVING, flesh / _MOST_FLESH_A_SERVING
        )
    return min(_MOST_SERVINGS, max(1, round(servings)) if servings < 3 else 2 * round(servings / 2))
