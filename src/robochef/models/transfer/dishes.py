"""What kind of dish a written recipe is, and which of its foods make it that dish."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.forms import forms
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.core.terms import Course, Cuisine
from robochef.models.bundle import Bundle
from robochef.models.families import family_of
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.transfer.edits import weights

DATA = Path(__file__).parent / "data"
# Less than this share of the dish's substance, and a food is not what the dish is about.
_MAIN_SHARE = 0.15
# Less is a seasoning, like the spoonful of dal in a tempering.
_LEAST_MAIN, _LEAST_MAIN_PROTEIN = 30, 60
_SAVORY_ROLES = frozenset(
    {
        "onion",
        "scallion",
        "stock",
        "stock_cube",
        "mushroom",
        "tomato",
        "hard_cheese",
        "pepper",
        "salty_sauce",
        "mustard",
    }
    | {"thick_sauce", "cooking_sauce", "pickle"}
)
_SUGARS = ("sugar", "syrup", "chocolate", "canned_milk", "jam", "sweet_sauce", "candy", "cookie", "cake", "ice_cream")
_SAUCY, _LEAST_SAUCE = ("tomato", "canned_tomato", "yogurt", "cooking_sauce"), 120
CONDIMENTS = ("sauce", "salsa", "dip", "pesto", "dressing")
_SWEET_SHARE = 0.08
# With cinnamon or vanilla, this many grams of sugar make even a dish of yams a sweet.
_CANDYING = 80
_NOT_IN_FRUIT = ("vinegar", "mayonnaise", "dressing", "oil", "melting_cheese", "crumbly_cheese", "cured", "deli")
# Where the family is only the classifier's guess, a title says it only if it is one of these.
_SAFE_GUESSES = ("soup", "stew", "curry", "dal", "salad", "cake", "cookies", "rice_pudding", "custard", "fritters")
_WITH_RICE = re.compile(r"(?i)\bwith\b.{0,60}\brice\b")
_SIDES = ("pilaf", "salad", "slaw", "mash", "vegetables", "flatbread")
_SERVED_WITH_SIDES = ("curry", "stew", "dal", "tagine", "burger", "sandwich", "tacos", "meatballs", "fritters", "pizza")
_SAID_SAVORY = re.compile(r"(?i)\b(?:savou?ry|ketchup|catsup|(?:barbe[cq]ue|bbq) sauce)\b")
_A_MIX = re.compile(r"(?i)\b(?:mix|rub|seasoning|blend|flour|powder|podi|masala|jar)(?: recipe| i+)?\s*(?:$|[-(|])")
_STORED = re.compile(r"(?i)\b(?:air.?tight|jars?|store)\b")
_COOKED_WET = re.compile(r"(?i)\b(?:boil|simmer|soak|melt|knead)")
_COOKED = re.compile(r"(?i)\b(?:boil|simmer|melt|bake|fry|microwave)")
_IN_A_PUDDING = ("egg", "flour", "milk", "canned_milk", "mix", "candy", "cocoa", "dried_fruit")
_PERISHABLE = ("egg", "egg_part", "butter", "onion", "aromatic", "syrup", "nut_butter")


class Mode(StrEnum):
    WET = "wet"
    DRY = "dry"
    COLD = "cold"
    SWEET = "sweet"
    DRINK = "drink"
    BREAD = "bread"


@dataclass(frozen=True, slots=True)
class Kind:
    """data/dishes.yaml explains the fields."""

    family: str
    mode: Mode
    noun: str
    near: tuple[str, ...] = ()
    home: tuple[str, ...] = ()
    closed: bool = False
    savory: str = ""
    also: tuple[str, ...] = ()
    course: Course = Course.MAIN
    # Neither a form nor the title gave the family.
    guessed: bool = False

    @property
    def is_savory(self) -> bool:
        return self.mode in (Mode.WET, Mode.DRY, Mode.COLD)


@cache
def kinds() -> dict[str, Kind]:
    return {
        family: Kind(
            family,
            Mode(entry["mode"]),
            entry.get("noun", family.replace("_", " ")),
            tuple(entry.get("near", ())),
            tuple(entry.get("home", ())),
            entry.get("closed", False),
            entry.get("savory", ""),
            tuple(entry.get("also", ())),
        )
        for family, entry in read_yaml(DATA / "dishes.yaml").items()
    }


def is_at_home(kind: Kind, cuisines: Sequence[Cuisine]) -> bool:
    return not (kind.home and cuisines) or any(cuisine in kind.home for cuisine in cuisines)


def _is_savory(food: Food) -> bool:
    is_flesh = "meat" in food.facts and food.role not in ("solid_fat", "cured", "mix")
    return (
        food.role in _SAVORY_ROLES
        or food.name in ("tomato paste", "curry leaf", "asafoetida")
        or food.is_a("garlic")
        or job(food) == "seafood"
        or is_flesh
    )


def is_sweet(grams: dict[Food, float], course: Course) -> bool:
    if any(map(_is_savory, grams)):
        return False
    sugar = sum(weight for food, weight in grams.items() if food.role in _SUGARS)
    only_sweet_things = all(job(food) not in ("vegetable", "heat") and food.role not in _NOT_IN_FRUIT for food in grams)
    fruity = only_sweet_things and any(job(food) == "fruit" for food in grams)
    candied = sugar > _CANDYING and any(food.name in ("cinnamon", "vanilla extract") for food in grams)
    return course is Course.DESSERT or sugar > _SWEET_SHARE * sum(grams.values()) > 0 or fruity or candied


def _is_dry(recipe: Recipe, grams: dict[Food, float]) -> bool:
    """Many a masala has no sauce, and is nearer to a stir-fry than to a stew."""
    wet = sum(weight for food, weight in grams.items() if (food.liquid and job(food) != "fat") or food.role in _SAUCY)
    return wet < _LEAST_SAUCE and not re.search(
        r"(?i)simmer|gravy|sauce|boil|cups? (?:of )?water", " ".join(recipe.steps)
    )


def is_dry_mix(recipe: Recipe) -> bool:
    """A spice blend, a flour or a baking mix that is made to be stored."""
    foods, method = weights(recipe), " ".join(recipe.steps)
    is_moist = any(
        food.liquid or food.role in _PERISHABLE or job(food) in ("meat", "seafood", "vegetable", "fruit", "cheese")
        for food in foods
    ) or any(food.role == "solid_fat" and grams > _LEAST_MAIN for food, grams in foods.items())
    is_kept = _STORED.search(method) and (_A_MIX.search(recipe.title) or not _COOKED_WET.search(method))
    is_powder = any(job(food) in ("spice", "heat") or "flour" in food.role for food in foods)
    is_a_mix = _A_MIX.search(recipe.title)
    return not is_moist and bool(
        (is_kept and (is_powder or is_a_mix)) or (is_a_mix and is_powder and not _COOKED.search(method))
    )


def _named_family(title: str, foods: list[Food]) -> str | None:
    """ "Beef Curry & Coconut Rice" is a curry, though its last word is rice."""
    head = f" {' '.join(re.findall(r'[a-z]+', title.lower()))} ".split(" with ")[0] + " "
    if said := next((kind for kind in kinds().values() if any(f" {word} " in head for word in kind.also)), None):
        return said.family
    family = family_of(title, foods)
    if family not in _SIDES:
        return family
    parts = (family_of(part, foods) for part in re.split(r"(?i), | & | and ", title) if " " in part)
    return next((found for found in parts if found in (*_SERVED_WITH_SIDES, "baked_pasta")), family)


def _side_dish(kind: Kind, grams: dict[Food, float]) -> str | None:
    """The family of a savory dish that its fruit or its sugar makes look like a sweet."""
    roles = {food.role for food in grams}
    if kind.family == "fruit_salad" and any(_is_savory(food) or job(food) == "cured meat" for food in grams):
        return "creamy_salad" if "mayonnaise" in roles else "salad"
    vegetables = sum(weight for food, weight in grams.items() if job(food) == "vegetable")
    is_of_vegetables = vegetables > 0.4 * sum(grams.values()) and kind.mode is Mode.SWEET and kind.guessed
    if not is_of_vegetables or any(job(food) == "cream" or food.role in _IN_A_PUDDING for food in grams):
        return None
    return "salad" if "vinegar" in roles else None if roles & {"sweet_spice", "extract"} else "vegetables"


def kind_of(bundle: Bundle, recipe: Recipe) -> Kind:
    """By its form, or else its title, or else the classifier. The foods settle whether it is sweet."""
    grams = weights(recipe)
    roles = {food.role for food in grams}
    seen = bundle.classifier.read([(list(grams), [line.text for line in recipe.lines], recipe.title)])
    course = recipe.course or list(Course)[int(seen.course[0].argmax())]
    named = (
        forms()[recipe.form].family
        if recipe.form and recipe.form in forms()
        else _named_family(recipe.title, list(grams))
    )
    if named in ("flatbread", "yeast_bread") and roles & {"flatbread", "tortilla", "bun", "bread"}:
        named = "sandwich"
    elif named in (None, "burger") and "bun" in roles:
        named = "burger" if "mince" in roles else "sandwich"
    sweet, savory = is_sweet(grams, course), any(map(_is_savory, grams))
    if _SAID_SAVORY.search(recipe.title) and course is not Course.DESSERT:
        sweet, savory = False, True
    if named == "sauce" and sweet and roles.isdisjoint(_NOT_IN_FRUIT):
        named = "compote"
    floury = not roles.isdisjoint(("flour", "other_flour", "cornmeal", "dough", "mix"))

    def agrees(kind: Kind) -> bool:
        if kind.mode is Mode.BREAD:
            return floury
        if (
            kind.family in CONDIMENTS
            and course is Course.MAIN
            and any(job(food) in ("noodles", "grain") for food in grams)
        ):
            return False
        return not sweet if kind.is_savory else not (savory and course is Course.MAIN and not kind.savory)

    likely = (bundle.classifier.families[index] for index in (-seen.family[0]).argsort(kind="stable"))
    candidates = (kinds()[family] for family in (named, *likely) if family in kinds())
    kind = next(filter(agrees, candidates), kinds()["cake" if sweet else "skillet"])
    if kind.family != named:
        kind = replace(kind, noun=kind.noun if kind.family in _SAFE_GUESSES else "", guessed=True)
    if kind.guessed and kind.family == "pilaf" and _WITH_RICE.search(recipe.title):
        kind = replace(kinds()["stir_fry"], noun="", guessed=True)
    if kind.family == "curry" and recipe.steps and not recipe.form and _is_dry(recipe, grams):
        kind = kinds()["stir_fry"]
    if kind.mode is Mode.SWEET and not sweet and course is not Course.DESSERT:
        spiced = savory or any(job(food) == "heat" or food.role in ("seed_spice", "lentil") for food in grams)
        if spiced and (kind.savory or not floury):
            kind = replace(kinds()[kind.savory or "sauce"], guessed=True)
        elif floury and (spiced or roles.isdisjoint(_SUGARS)):
            kind = replace(kind, mode=Mode.BREAD)
    if side := _side_dish(kind, grams):
        kind = replace(kinds()[side], noun="", guessed=True)
    return replace(kind, mode=Mode.SWEET if kind.mode is Mode.BREAD and sweet else kind.mode, course=course)


def main_foods(recipe: Recipe) -> list[Food]:
    """The main protein first, then what the title names, then the heaviest vegetables and fruit."""
    grams = {
        food: weight for food, weight in weights(recipe).items() if job(food) in SUBSTANCE or job(food) == "sausage"
    }
    titled = [mention.food for mention in mentions(recipe.title)]

    def is_titled(food: Food) -> bool:
        return any(food.is_a(other.name) or other.is_a(food.name) for other in titled if other.name != "vegetable")

    def importance(food: Food) -> float:
        swollen = grams[food] * (2.5 if food.role in ("lentil", "dried_bean") else 1) or 60
        worth = 5 if job(food) in PROTEINS[:3] else 3 if job(food) in PROTEINS else 0.4 if food.role == "tomato" else 1
        leads = job(food) in PROTEINS and swollen >= _LEAST_MAIN_PROTEIN
        return swollen * worth * (4 if is_titled(food) else 1) * (20 if leads else 1)

    ranked = sorted(
        (food for food in grams if not 0 < grams[food] < _LEAST_MAIN or is_titled(food)),
        key=lambda food: -importance(food),
    )
    least = _MAIN_SHARE * sum(grams.values())
    return [food for food in ranked if food is ranked[0] or is_titled(food) or grams[food] > least]


def is_titled(food: Food, recipe: Recipe) -> bool:
    title = recipe.title.lower()
    if food.role == "brew":
        return bool(re.search(r"coffee|espresso|mocha|cappuccino|latte|\btea\b", title))
    words = (food.short.split()[0], food.name.removeprefix("dried ").split()[0])
    return any(word.rstrip("s").lower() in title for word in words)
