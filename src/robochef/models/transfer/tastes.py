"""What a dish tastes of, and so which new foods it has a use for."""

import re
from collections.abc import Sequence

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import weights
from robochef.models.transfer.palettes import Seasoning

_CHOCOLATE = re.compile(r"(?<!white )chocolate|cocoa|coffee(?! ?cake)|espresso|brownie|fudge|mocha|tiramisu")
_CITRUS = re.compile(r"\b(?:lemon|lime|orange|grapefruit|mandarin|citrus)")
_SPICED = re.compile(
    r"\b(?:apple|pear\b|pumpkin|carrot|sweet potato|banana|date|fig|caramel|toffee|butterscotch|molasses|ginger|spice"
    r"|cinnamon|maple|peanut|pecan|walnut|oat|raisin|zucchini)"
)
# Less than this share of a sweet's weight, and a food doesn't set its taste.
_TELLING_SHARE = 0.04
_CREAMY_SHARE = 0.08
_MILKY = ("milk", "cream", "yogurt", "ice_cream", "canned_milk", "coconut_milk", "buttermilk")
# Ghee has no water, so it can't do butter's work in pastry or icing.
_TAKES_GHEE = ("cake", "cookies", "brownies", "muffins", "quick_bread", "pancakes", "porridge", "rice_pudding")
# Toppings for a plated sweet, which a cookie or a muffin has no use for.
_SPOONED = ("sour_cream", "yogurt", "coconut_milk", "cookie", "soft_cheese")
_TAKES_CUSTARD = ("cake", "crumble", "pie", "bread_pudding")
_TAKES_SPROUTS = (
    "soup",
    "noodle_soup",
    "noodles",
    "pasta",
    "stir_fry",
    "fried_rice",
    "bowl",
    "tacos",
    "stew",
    "curry",
    "braise",
    "pilaf",
    "grill",
    "skillet",
    "steamed",
)
_NEEDS_BUTTER = re.compile(r"(?i)frosting|icing|buttercream|cold butter|pastry")


def _taste_of(name: str, is_fruit: bool) -> str | None:
    patterns = (("chocolate", _CHOCOLATE), ("citrus", _CITRUS), ("spiced", _SPICED))
    return next((taste for taste, pattern in patterns if pattern.search(name)), "fruit" if is_fruit else None)


def taste(recipe: Recipe, kind: Kind) -> str:
    """A savory dish is seafood, creamy, meat or vegetable, and a drink brewed, milky, boozy or fresh.

    A sweet is chocolate, citrus, spiced, fruit or plain.
    """
    grams = weights(recipe)
    if kind.is_savory:
        jobs = {job(food) for food in grams}
        rich = sum(
            grams[food] for food in grams if food.role in _MILKY or job(food) == "cheese" or "cream of" in food.name
        )
        is_creamy = rich > _CREAMY_SHARE * sum(grams.values()) or "noodles" in jobs
        is_meaty = not jobs.isdisjoint(("meat", "sausage"))
        return "seafood" if "seafood" in jobs else "creamy" if is_creamy else "meat" if is_meaty else "vegetable"
    if kind.mode is Mode.DRINK:
        roles = {food.role for food in grams}
        if any(food.role == "brew" or food.name == "ground coffee" for food in grams) and "citrus_juice" not in roles:
            return "brewed"
        return "milky" if roles.intersection(_MILKY) else "boozy" if any(job(f) == "wine" for f in grams) else "fresh"
    title = recipe.title.lower()
    least = _TELLING_SHARE * sum(grams.values())
    heavy = sorted((f for f in grams if grams[f] > least or f.name == "cocoa powder"), key=lambda food: -grams[food])
    tastes = (
        _taste_of(title, any(job(found.food) == "fruit" for found in mentions(title))),
        *(_taste_of(food.name, job(food) == "fruit" or food.role == "jam") for food in heavy),
    )
    return next(filter(None, tastes), "plain")


def is_titled(food: Food, recipe: Recipe) -> bool:
    title = recipe.title.lower()
    if food.role == "brew":
        return bool(re.search(r"coffee|espresso|mocha|cappuccino|latte|\btea\b", title))
    words = (food.short.split()[0], food.name.removeprefix("dried ").split()[0])
    return any(word.rstrip("s").lower() in title for word in words)


def _takes_dark_sugar(recipe: Recipe, kind: Kind) -> bool:
    """Jaggery swamps a pale sweet, curdles boiling milk, and won't whip with whites or boil to a set."""
    method = " ".join(recipe.steps).lower()
    boils_milk = "boil" in method and any(food.role == "milk" for food in weights(recipe))
    is_delicate = boils_milk or kind.family == "candy" or re.search(r"meringue|whites|carameli[sz]e", method)
    return kind.mode is Mode.SWEET and taste(recipe, kind) in ("chocolate", "spiced") and not is_delicate


def own_version(food: Food, sweetens: dict[str, str], recipe: Recipe, kind: Kind) -> str | None:
    """The name of the food that the cuisine would use instead, unless the dish is named after this one."""
    if is_titled(food, recipe):
        return None
    if food.name == "butter" and (kind.family not in _TAKES_GHEE or _NEEDS_BUTTER.search(" ".join(recipe.steps))):
        return None
    if food.name == "sugar" and not _takes_dark_sugar(recipe, kind):
        return None
    if food.name == "milk" and any(other.role in ("mix", "yeast") for other in weights(recipe)):
        return None
    if food.role in ("spirit", "liqueur", "wine") and kind.mode is Mode.SWEET and "alcohol" in sweetens:
        return None if re.search(r"(?i)flamb|ignite", " ".join(recipe.steps)) else sweetens["alcohol"]
    if food.role in ("spirit", "liqueur") and sum(other.role == food.role for other in weights(recipe)) > 1:
        return None
    return sweetens.get("liquor" if food.role == "spirit" else "liqueur" if food.role == "liqueur" else food.name)


def is_spare(item: Seasoning, foods: Sequence[Food], kind: Kind) -> bool:
    """Whether the dish has a food for that job already, or no place for this one."""
    work = job(item.food)
    if kind.family in ("dressing", "pesto", "dip", "mash") and item.food.role == "root":
        return True
    if kind.is_savory and item.finish and _is_out_of_place(item.food, kind.family):
        return True
    if work == "cheese" and any(food.role in (item.food.role, "crumbly_cheese") for food in foods):
        return True
    if kind.is_savory:
        return work in ("acid", "heat", "wine", "cream") and any(job(food) == work for food in foods)
    if kind.mode is Mode.SWEET and item.finish and kind.closed and item.food.role in _SPOONED:
        return True
    if item.finish and kind.family == "compote":
        return item.food.role in ("sweet_sauce", "canned_milk", "jam")
    if item.food.name == "custard":
        return kind.family not in _TAKES_CUSTARD
    if item.food.name.startswith("vanilla"):
        return any(food.name.startswith("vanilla") for food in foods)
    is_crowded = work in ("nut", "garnish") and item.finish
    return is_crowded and any(food.role == item.food.role for food in foods)


def _is_out_of_place(topping: Food, family: str) -> bool:
    if topping.is_a("bean sprout"):
        return family not in _TAKES_SPROUTS
    if family in ("sauce", "dressing", "pesto"):
        return job(topping) in ("nut", "garnish") or topping.role in ("melting_cheese", "crumbly_cheese")
    return family in ("soup", "chowder") and topping.is_a("olive")
