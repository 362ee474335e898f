"""Salt, heat and leavening stay in the range that people can eat."""

from collections.abc import Iterator

from robochef.core.checker.fault import Fault
from robochef.core.checker.reading import Reading
from robochef.core.lexicon import Food
from robochef.core.nutrition import eaten_share
from robochef.core.terms import Course

SODIUM_MG_PER_GRAM_OF_SALT = 388
# Grams a serving, and for salt also a share of the dish's weight.
MOST_SALT, MOST_SALT_SHARE, MOST_CAYENNE = 6.0, 0.02, 1.2
# Baking powder as a share of the dry weight that it lifts. Baking soda is three times as strong.
MOST_LEAVENING = 0.11
LIFTED = frozenset({"flour", "other_flour", "cornmeal", "oats", "cocoa", "starch", "dried_bean", "canned_bean"})


def salt_in(food: Food) -> float:
    """Grams of salt that a gram of the food, as bought, brings to the plate."""
    return eaten_share(food) * food.nutrients.sodium_mg / 100 / SODIUM_MG_PER_GRAM_OF_SALT if food.nutrients else 0.0


def strength_faults(reading: Reading) -> Iterator[Fault]:
    recipe, weights = reading.recipe, reading.grams.items()
    salt = sum(grams * salt_in(food) for food, grams in weights)
    concentrated = recipe.course is not Course.SAUCE and salt > MOST_SALT_SHARE * sum(reading.grams.values())
    if salt > MOST_SALT * recipe.servings or (concentrated and salt > 2 * recipe.servings):
        yield Fault("salt", f"it has {salt / recipe.servings:.1f} g of salt a serving")
    if sum(grams * food.heat for food, grams in weights) > MOST_CAYENNE * recipe.servings:
        yield Fault("heat", "it is too hot to eat")
    lift = sum(grams * (3 if food.is_a("baking soda") else 1) for food, grams in weights if food.role == "leavener")
    lifted = sum(grams for food, grams in weights if food.role in LIFTED)
    if lifted > 50 and lift > MOST_LEAVENING * lifted:
        yield Fault("leavening", "it has so much leavening that it would taste of it")
