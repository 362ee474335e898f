"""Signs that the cook's savory method did not carry its new seasonings well, so that a new plan would be surer."""

import re
from collections.abc import Iterator

from robochef.core.recipe import Recipe
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.dishes import CONDIMENTS, Kind, main_foods
from robochef.models.transfer.edits import weights
from robochef.models.transfer.text.references import Finder, sentences

# More foods than this can't leave a method whole, and more unread lines than this are a broken list.
_MOST_GONE, _MOST_UNKNOWN = 6, 1
# Grams of a food that the dish would miss.
_MISSED = 40
# The most of a savory dish that can be sugar, or a sauce that it came with.
_SWEETEST, _MOST_BOTTLED = 0.2, 0.25
_BOTTLED = ("thick_sauce", "table_sauce", "cooking_sauce")
_MELTED = ("pizza", "quesadilla", "enchiladas", "baked_pasta")
_CHEESE_MELTS = re.compile(r"(?i)\buntil (?:the )?cheese (?:is |has )?melt")
_MIXED_ALONE = re.compile(r"(?i)^(?:combine|mix|whisk|blend|stir together|put)\b.*\bin (?:an? )?(?:\w+ )?bowl\b")
_PRESERVED = re.compile(
    r"(?i)\b(?:jerky|piccalilli|dehydrat|sterili[sz]|ferment|ice cube tray|keep\b[^.]* (?:weeks|months))"
)
_COLLECTIVE = re.compile(r"(?i)\b(?:ingredients|veg(?:etables|gies)?|everything)\b")
_BOILED_FIRST = re.compile(r"(?i)\bwater\b[^.]{0,30} to cover the (?:ribs|pork|chicken|beef|meat)")
_BAKED = re.compile(r"(?i)\b(?:bake|roast|broil|slow cooker|cook on)\b")


def strains(before: Recipe, after: Recipe, kind: Kind) -> Iterator[str]:
    """Each is a clause that says what is wrong."""
    foods, method = weights(after), " ".join(after.steps)
    if _PRESERVED.search(f"{before.title} {method}"):
        yield "it is made to keep, and fresh seasonings would change that"
    if len(set(before.foods) - set(after.foods)) > _MOST_GONE:
        yield "too many of its foods are gone"
    if any(food.name == "flavored yogurt" for food in foods):
        yield "its yogurt is a sweet one"
    if any("gelatin" in food.name for food in foods):
        yield "it is set in a jelly"
    sugar = sum(grams for food, grams in foods.items() if food.role in ("sugar", "syrup", "dried_fruit"))
    if sugar > _SWEETEST * sum(foods.values()) or "vanilla extract" in after.foods:
        yield "its sweetness would swamp the new seasonings"
    bottled = sum(grams for food, grams in foods.items() if food.role in _BOTTLED and food.name in before.foods)
    if bottled > _MOST_BOTTLED * sum(foods.values()):
        yield "it still tastes of its old bottled sauce"
    if kind.family in ("roast", "grill") and _BOILED_FIRST.search(method):
        yield "its seasonings are boiled away"
    if (kind.family in _MELTED or _CHEESE_MELTS.search(" ".join(before.steps))) and not any(
        job(food) == "cheese" for food in foods
    ):
        yield "it has no cheese left to hold it together"
    if kind.family == "pesto" and any(
        food.role == "soft_herb" and foods[food] > _MISSED for food in foods if food.name in before.foods
    ):
        yield "it is still a paste of its old herb"
    if len(after.unknown) > _MOST_UNKNOWN:
        yield "too little of its list is known"
    if kind.family in CONDIMENTS and any(food.raw == "unsafe" and job(food) in SUBSTANCE for food in main_foods(after)):
        yield "only its sauce has been seasoned"
    if "stuffing" in before.title.lower() and not _BAKED.search(method[len(method) // 2 :]):
        yield "it is left for another recipe to bake"
    if after.steps and _has_an_emptied_bowl(before, after):
        yield "a bowl has nothing left to mix"
    if after.steps and not _COLLECTIVE.search(method) and _leaves_a_food_out(after):
        yield "a food is never used"
    is_dressed = any(food.role == "vinegar" and food.name not in before.foods for food in foods)
    if is_dressed and any(food.role == "dressing" and food.name in before.foods for food in foods):
        yield "the bottled dressing is still there beside the new one"


def _has_an_emptied_bowl(before: Recipe, after: Recipe) -> bool:
    finder, old = Finder(after), " ".join(before.steps)
    new = (said for step in after.steps for said in sentences(step) if said not in old and _MIXED_ALONE.match(said))
    named = ({reference.named for reference in finder.references(said)} for said in new)
    return any(len(foods) == 1 and job(foods.pop()) not in SUBSTANCE for foods in named)


def _leaves_a_food_out(recipe: Recipe) -> bool:
    finder = Finder(recipe)
    used = {food for step in recipe.steps for food in finder.foods(step)}
    return any(
        grams > _MISSED and food not in used and job(food) in SUBSTANCE for food, grams in weights(recipe).items()
    )
