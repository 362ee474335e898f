"""What kind of dish a written recipe is, and which of its foods make it that dish."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from pathlib import Path

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.forms import forms
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.core.terms import Course
from robochef.models.bundle import Bundle
from robochef.models.families import family_of
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.transfer.edits import weights

DATA = Path(__file__).parent / "data"
# Less than this share of the dish's substance, and a food is not what the dish is about.
_MAIN_SHARE = 0.15
_SAVORY_ROLES = frozenset({"onion", "scallion", "stock", "stock_cube", "mushroom", "tomato", "hard_cheese", "pepper"})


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
    course: Course = Course.MAIN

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
        )
        for family, entry in read_yaml(DATA / "dishes.yaml").items()
    }


def kind_of(bundle: Bundle, recipe: Recipe) -> Kind:
    """By its form, or else its title, or else the classifier. The foods settle whether it is sweet."""
    grams = weights(recipe)
    seen = bundle.classifier.read([(list(grams), [line.text for line in recipe.lines], recipe.title)])
    likely = [bundle.classifier.families[index] for index in (-seen.family[0]).argsort()]
    course = recipe.course or list(Course)[int(seen.course[0].argmax())]
    named = (
        forms()[recipe.form].family if recipe.form and recipe.form in forms() else family_of(recipe.title, list(grams))
    )
    savory = any(food.role in _SAVORY_ROLES or food.is_a("garlic") or job(food) in PROTEINS[:3] for food in grams)
    sugar = sum(weight for food, weight in grams.items() if food.role in ("sugar", "syrup", "chocolate", "canned_milk"))
    sweet = not savory and (course is Course.DESSERT or sugar > 0.08 * sum(grams.values()) > 0)

    def agrees(kind: Kind) -> bool:
        return not (sweet and kind.is_savory) and not (savory and kind.mode is Mode.SWEET and course is Course.MAIN)

    candidates = [kinds()[family] for family in (named, *likely) if family in kinds()]
    kind = next(filter(agrees, candidates), kinds()["cake" if sweet else "skillet"])
    if kind.mode is Mode.SWEET and course is not Course.DESSERT and not sweet and (savory or not sugar):
        kind = replace(kind, mode=Mode.BREAD if any("flour" in food.role for food in grams) else Mode.DRY)
    return replace(kind, mode=Mode.SWEET if kind.mode is Mode.BREAD and sweet else kind.mode, course=course)


def main_foods(recipe: Recipe) -> list[Food]:
    """The main protein first, then what the title names, then the heaviest vegetables and fruit."""
    grams = {
        food: weight for food, weight in weights(recipe).items() if job(food) in SUBSTANCE or job(food) == "sausage"
    }
    titled = [mention.food for mention in mentions(recipe.title)]

    def is_titled(food: Food) -> bool:
        return any(food.is_a(other.name) or other.is_a(food.name) for other in titled if not other.name == "vegetable")

    def importance(food: Food) -> float:
        swollen = grams[food] * (2.5 if food.role in ("lentil", "dried_bean") else 1) or 60
        worth = 5 if job(food) in PROTEINS[:3] else 3 if job(food) in PROTEINS else 0.4 if food.role == "tomato" else 1
        return swollen * worth * (4 if is_titled(food) else 1)

    ranked = sorted(grams, key=lambda food: -importance(food))
    least = _MAIN_SHARE * sum(grams.values())
    return [food for food in ranked if food is ranked[0] or is_titled(food) or grams[food] > least]
