"""Whole sauces and toppings, in each cuisine's way and within a diet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from robochef.core.arithmetic.measures import write_amount, write_ingredient
from robochef.core.arithmetic.number import inflect
from robochef.core.arithmetic.scaling import units_of
from robochef.core.datafiles import read_yaml
from robochef.core.lexicon import Food
from robochef.core.prose import join_words
from robochef.core.recipe import Change, Ingredient, Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import job
from robochef.models.transfer.cuisine.palettes import Kit, Seasoning, read_kit, sweet_entries
from robochef.models.transfer.dishes import DATA
from robochef.models.transfer.edits import allowed_version, weights
from robochef.models.transfer.text.lines import preparation_of
from robochef.models.transfer.text.steps import step_name

# A diet may take this share of a component's weight away, but never its first food.
_SPARE_SHARE = 0.2
_PLAIN_NAMES = {"icing": "glaze", "frosting": ""}


@dataclass(frozen=True, slots=True)
class Component:
    """data/components.yaml explains the kinds. Only one that is made apart has a name and a method."""

    kind: str
    foods: Kit
    name: str = ""
    method: str = ""

    @property
    def grams(self) -> float:
        return sum(item.grams for item in self.foods)

    def scaled(self, factor: float) -> "Component":
        return replace(self, foods=tuple(item._replace(grams=item.grams * factor) for item in self.foods))

    def without(self, foods: Sequence[Food]) -> "Component":
        return replace(self, foods=tuple(item for item in self.foods if item.food not in foods))

    def lines(self, recipe: Recipe, heading: str | None) -> list[Ingredient]:
        units = units_of(recipe)
        return [write_ingredient(item.food, item.grams, units, preparation_of(item), heading) for item in self.foods]

    def added_to(self, recipe: Recipe, steps: list[str], heading: str, why: str) -> Recipe:
        changes = [Change(new=item.food.name, why=why) for item in self.foods if item.food.name not in recipe.foods]
        lines = [*recipe.ingredients, *self.lines(recipe, heading)]
        return recipe.model_copy(update={"ingredients": lines, "steps": steps, "changes": [*recipe.changes, *changes]})

    def words(self, recipe: Recipe, on_top: bool = False) -> list[str]:
        """The foods as a step names them, with the amount of any that the recipe also uses elsewhere."""
        had = list(weights(recipe))
        company = [*had, *(item.food for item in self.foods)]

        def said(item: Seasoning) -> str:
            name, amount = step_name(item.food, company), write_amount(item.food, item.grams, units_of(recipe))
            if amount in ("1", "1/2") or amount.startswith(("1 small", "1 large")) or item.food.name == "mango":
                name = inflect(name, many=False, food=item.food)
            if not any(item.food.is_a(other.name) or other.is_a(item.food.name) for other in had):
                return name
            return f"{amount} {'of ' * amount.startswith('a ')}{name}"

        return [said(item) for item in self.foods if item.finish is on_top]


def listed(words: Sequence[str]) -> str:
    """ "The yogurt, dill and 1 clove garlic": what has no amount comes first, under one article."""
    measured = [word for word in words if word[0].isdigit() or word.startswith("a ")]
    plain = [word for word in words if word not in measured]
    return "the " * bool(plain) + join_words([*plain, *measured])


@cache
def component_entries() -> dict[str, Any]:
    entries: dict[str, Any] = read_yaml(DATA / "components.yaml")
    return entries


@cache
def _component(cuisine: Cuisine, kind: str) -> Component:
    entry = (component_entries()[cuisine] | sweet_entries()[cuisine]["toppings"])[kind]
    kind = kind.split()[0]
    if isinstance(entry, str):
        return Component(kind, read_kit(entry))
    name, method, foods = entry
    return Component(kind, read_kit(foods), name, component_entries()["methods"][method])


def component(cuisine: Cuisine, kind: str, rules: Restrictions) -> Component | None:
    """With stand-ins for what the rules forbid. A name such as tzatziki would then promise too much."""
    whole = _component(cuisine, kind)
    versions = [allowed_version(item.food, rules) for item in whole.foods]
    kept = tuple(item._replace(food=food) for item, food in zip(whole.foods, versions, strict=True) if food)
    if kept == whole.foods:
        return whole
    lost = [item for item, food in zip(whole.foods, versions, strict=True) if not (food or item.finish)]
    if whole.foods[0] in lost or sum(item.grams for item in lost) > _SPARE_SHARE * whole.grams:
        return None
    is_intact = all(item in kept or item.finish for item in whole.foods)
    return replace(whole, foods=kept, name=whole.name if is_intact else _PLAIN_NAMES.get(whole.kind, "sauce"))


def savory_component(cuisine: Cuisine, kind: str, main: Sequence[Food], rules: Restrictions) -> Component | None:
    """The one of that kind that is for the main food, or for its job, or else the plain one."""
    tastes = [taste for food in main for taste in (*food.lineage, job(food))]
    return component(cuisine, _key_for(component_entries()[cuisine], kind, tastes), rules)


def _key_for(entries: Iterable[str], kind: str, tastes: Sequence[str]) -> str:
    keys = [key for key in entries if key.split()[0] == kind]
    return next((key for taste in tastes for key in keys if taste in key.split()[1:]), kind)


def sweet_component(cuisine: Cuisine, kind: str, tastes: Sequence[str], rules: Restrictions) -> Component | None:
    """The one of that kind that is for the first of these tastes, or else the plain one."""
    return component(cuisine, _key_for(sweet_entries()[cuisine]["toppings"], kind, tastes), rules)
