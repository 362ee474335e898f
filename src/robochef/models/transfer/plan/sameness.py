"""Whether a new plan is still the dish that went in."""

import re
from collections.abc import Callable, Collection
from functools import cached_property

from robochef.core.kitchen.form import Form
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.transfer.dishes import main_foods
from robochef.models.transfer.edits import weights

# A title with one of these words asks for a dish with a word of the same group.
_SHAPES = tuple(
    re.compile(rf"(?i)\b(?:{words})(?:e?s)?\b")
    for words in (
        r"breaded|crumbed|crusted|\w*schnitzel|katsu|milanese|nugget|fried chicken|parmigiana|goujon|popcorn",
        r"meat ?loaf|loaf",
        r"meatball|kofta|kefta|kofte|tsukune|ball",
        r"(?:cheese|ham)?burger|slider|patty|patties|salisbury",
        r"skewer|on a stick|kebab|kabob|satay|souvlaki|yakitori|kkochi|tikka(?! masala)|shashlik",
        r"fries|chip|wedge",
        r"dumpling|potsticker|gyoza|wonton|momo|pierogi",
        r"lasagn[ae]",
        r"wrap|taco|burrito|fajita",
        r"stuffed|roulade|rollup|roll-up",
        r"casserole|baked? (?:pasta|ziti)|bake|gratin|hotdish",
        r"mash|mashed",
        r"wing",
        r"pie",
        r"grilled|grill|skewer|jerk|satay|souvlaki|yakitori|tikka(?! masala)",
        r"chili(?= *$| con| with| [IV(])|chilli con carne",
        r"omelet|omelette|frittata|tamagoyaki|tortilla espa.ola",
        r"deviled",
        r"(?:cole)?slaw",
        r"baked egg",
        r"(?:crab|fish|salmon|tuna) ?cake",
        r"reuben|waldorf|caprese|carpaccio|gnocchi|tamale"
        r"|sushi|fondue|queso|souffl[eé]|wellington|tortilla soup|pickled?|jerky",
    )
)
# A form with one of these in its name is only for a dish that had it.
_PARTICULAR = re.compile(r"deviled|meatloaf|skewers|lasagna|wings|mash|chowder|nicoise|mushrooms|peppers|bites|caesar")
_SERVED_WITH = re.compile(r"(?i) (?:with|w\.|w/) ")
_CHEESY = re.compile(r"(?i)\b(?:cheesy|cheese|cheddar)\b")
_CREAMY = re.compile(r"(?i)\b(?:creamy?|creamed|alfredo|bisque|chowder)\b")
_CREAMY_ROLES = ("soft_cheese", "melting_cheese", "milk", "mayonnaise", "canned_milk")
_STARCHES = {"potato": "potato", "pastry": "pastry", "dough": "dough", "wrapper": "wrapper", "cornmeal": "cornmeal"} | {
    "sheet_pasta": "sheets",
    "filled_pasta": "parcels",
    "tortilla": "flatbread",
    "flatbread": "flatbread",
}
_CHICKEN_PIECES = frozenset({"poultry_cut", "poultry_bone_in", "cooked_meat"})
_UNCUT = ("beef", "pork", "lamb", "chicken")
_NAMEABLE = ("egg", "dried_fruit", "nut_butter", "beer", "crumbly_cheese", "soft_cheese")
# Less of a starch is a binder or a garnish.
LEAST_STARCH = 70
# With more grams of egg than this, a dish is set with them.
SET_WITH_EGGS = 140
# Dairy that is this share of a dish is its sauce.
_A_SAUCE = 0.12
# The share of the meat, pulses, vegetables and fruit that must stay, by weight, and how many may be new.
_LEAST_KEPT, _NEARLY_ALL, _MOST_NEW = 0.7, 0.92, 2


def _starch(food: Food) -> str | None:
    return _STARCHES.get(food.role) or (job(food) if job(food) in ("grain", "noodles", "bread") else None)


def _is_bulk(food: Food) -> bool:
    return job(food) in SUBSTANCE or job(food) in ("sausage", "cured meat")


def _is_creamy(foods: Collection[Food]) -> bool:
    return any(job(food) == "cream" or food.role in _CREAMY_ROLES or "cream" in food.name for food in foods)


def _is_tomato(food: Food) -> bool:
    return food.role in ("tomato", "canned_tomato") or food.name in ("marinara sauce", "tomato paste")


def _is_among(food: Food, named: Collection[Food]) -> bool:
    return any(food.is_a(other.name) or other.is_a(food.name) for other in named if other.name != "vegetable")


def _stands_for(new: Food, old: Food) -> bool:
    """The same food in the same shape: thighs for breasts, and noodles for spaghetti, but no steak for mince."""
    if _starch(old) and old.role != "potato":
        is_rice = "rice" in old.name.split()
        return _starch(new) == _starch(old) and (job(old) != "grain" or new is old or (is_rice and "rice" in new.name))
    if job(old) == "meat":
        if {old.role, new.role} <= _CHICKEN_PIECES and old.is_a("chicken"):
            return new.is_a("chicken")
        if old.name in _UNCUT:
            return new.is_a(old.name) and new.role not in ("mince", "ribs", "whole_bird", "joint")
        return new.role == old.role and (
            new.is_a(old.name) or old.is_a(new.name) or new.lineage[1:2] == old.lineage[1:2]
        )
    bare = old.name.removeprefix("dried ").removeprefix("cooked ")
    return new.is_a(bare) or old.is_a(new.name) or (old.role == new.role and old.role in ("mushroom", "white_fish"))


class Likeness:
    """What a recipe can't lose and still be itself. With `heart_only`, what it is served with may go.

    `strictly` is for when there is another way that keeps the whole dish, so that a form must do as well.
    """

    def __init__(self, recipe: Recipe, heart_only: bool = False, strictly: bool = False) -> None:
        self.strictly, self.most_new = strictly, 0 if strictly else _MOST_NEW
        self.title = _SERVED_WITH.split(recipe.title)[0] if heart_only else recipe.title
        self.grams, self.mains = weights(recipe), main_foods(recipe)
        self.least_kept = 0 if heart_only else _NEARLY_ALL if strictly else _LEAST_KEPT
        served = [mention.food for mention in mentions(recipe.title[len(self.title) :])]
        self.beside = [food for food in self.grams if _is_among(food, served)]

    @cached_property
    def essentials(self) -> list[Food]:
        """The main foods, those that the title names, and the starch."""
        titled = [mention.food for mention in mentions(self.title)]
        named = [
            food
            for food in self.grams
            if (_is_bulk(food) or _starch(food) or job(food) in ("cured meat", "nut") or food.role in _NAMEABLE)
            and _is_among(food, titled)
        ]
        proteins = [food for food in self.mains if job(food) in PROTEINS]
        starches = [food for food, weight in self.grams.items() if _starch(food) and weight >= LEAST_STARCH]
        named += [food for food, weight in self.grams.items() if food.role == "egg" and weight > SET_WITH_EGGS]
        found = list(
            dict.fromkeys([*self.mains[:1], *proteins, *named, *(food for food in starches if food not in self.beside)])
        )
        spare_minces = [food for food in found if food.role == "mince"][1:]
        return [food for food in found if food not in spare_minces]

    @cached_property
    def bulk(self) -> dict[Food, float]:
        """The meat, pulses, vegetables and fruit, heaviest first. Tomatoes are more often a sauce."""
        foods = sorted(self.grams, key=lambda food: -self.grams[food])
        return {food: self.grams[food] for food in foods if _is_bulk(food) and food.role != "tomato"}

    def _share(self, is_counted: Callable[[Food], bool]) -> float:
        eaten = {food: grams for food, grams in self.grams.items() if food.role not in ("water", "stock", "oil")}
        return sum(grams for food, grams in eaten.items() if is_counted(food)) / (sum(eaten.values()) or 1)

    def _keeps_its_sauce(self, foods: Collection[Food]) -> bool:
        """A creamy dish stays creamy, and one in tomato sauce stays in it, or in the coconut milk of a curry."""
        is_creamy = _CREAMY.search(self.title) or self._share(lambda food: _is_creamy([food])) > _A_SAUCE
        is_red = self._share(_is_tomato) > 2 * _A_SAUCE and self.least_kept
        has_red = any(_is_tomato(food) or food.role in ("coconut_milk", "paste") for food in foods)
        return (_is_creamy(foods) or not is_creamy) and (has_red or not is_red)

    def may_be(self, form: Form) -> bool:
        names = " | ".join([form.name.replace("-", " "), form.family.replace("_", " "), *form.aka])
        if (word := _PARTICULAR.search(form.name)) and word[0].removesuffix("s") not in self.title.lower():
            return False
        return all(shape.search(names) for shape in _SHAPES if shape.search(self.title))

    def is_named_by(self, title: str) -> bool:
        """A new title names the main food if the old one did, and promises no cream that the dish never had."""
        if _CREAMY.search(title) and not _is_creamy(self.grams):
            return False
        before, after = ([mention.food for mention in mentions(text)] for text in (self.title, title))
        return all(
            _is_among(main, after) or not _is_among(main, before) or job(main) in PROTEINS for main in self.mains[:1]
        )

    def is_kept_by(self, foods: Collection[Food], sides: Collection[Food] = ()) -> bool:
        def stays(old: Food) -> bool:
            return any(new is old or _stands_for(new, old) or new.role == old.role == "mince" for new in foods)

        bulk = self.bulk
        new = [food for food in foods if food not in sides and not any(_stands_for(food, old) for old in self.grams)]
        return (
            all(any(new is old or _stands_for(new, old) for new in foods) for old in self.essentials)
            and sum(weight for food, weight in bulk.items() if stays(food)) >= self.least_kept * sum(bulk.values())
            and sum(_is_bulk(food) and not (self.strictly and _is_tomato(food)) for food in new) <= self.most_new
            and not any(map(_starch, new))
            and self._keeps_its_sauce(foods)
            and (any(job(food) == "cheese" for food in foods) or not _CHEESY.search(self.title))
        )
