"""Which of a cuisine's finishing touches a savory dish is better without."""

from collections.abc import Mapping, Sequence

from robochef.core.lexicon import Food
from robochef.models.style.jobs import job

_TAKES_SPROUTS = ("soup", "noodle_soup", "noodles", "pasta", "stir_fry", "fried_rice", "bowl", "tacos", "curry")
# Flour's share of a dish that is mostly crust.
_A_DOUGH = 0.25


def is_out_of_place(topping: Food, family: str, settled: Sequence[Food], mains: Sequence[Food]) -> bool:
    """`settled` are the foods of the sauces that the dish has been given."""
    work = job(topping)
    if topping.is_a("bean sprout"):
        return family not in _TAKES_SPROUTS
    if work == "cheese" and any(food.role == "syrup" for food in settled):
        return True
    if settled and work in ("sauce", "ready-made sauce", "acid"):
        return True
    if work == "cheese" and topping.name != "feta" and any(job(food) == "seafood" for food in mains):
        return True
    if work == "cheese" and family in ("salsa", "stir_fry", "fried_rice", "breaded"):
        return True
    if family in ("sauce", "dressing", "pesto"):
        return work in ("nut", "garnish", "cheese", "fruit")
    return family in ("soup", "chowder") and topping.is_a("olive")


def would_sog(food: Food, grams: Mapping[Food, float]) -> bool:
    """A cold sauce on pasta, or vinegar on a crust."""
    if food.role == "table_sauce":
        return any(job(other) == "noodles" for other in grams)
    flour = sum(weight for other, weight in grams.items() if other.role == "flour")
    return food.role == "vinegar" and flour > _A_DOUGH * sum(grams.values())
