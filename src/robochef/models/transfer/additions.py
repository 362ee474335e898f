"""Giving each added food a line and a place in the cook's method."""

import re
from collections.abc import Sequence
from dataclasses import replace

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.arithmetic.scaling import units_of
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.companions import SEASONINGS
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.edits import Addition
from robochef.models.transfer.folding import fold_in
from robochef.models.transfer.lines import preparation_of
from robochef.models.transfer.method_text import (
    COOKED_WHOLE,
    LONG_ROAST,
    SIMMERS,
    MethodText,
    is_damp,
    is_delicate,
)


def add_foods(recipe: Recipe, additions: Sequence[Addition], kind: Kind) -> Recipe:
    """A food that the method has no place for is not added."""
    heading = "To add" if any(entry.heading for entry in recipe.ingredients) else None
    units = units_of(recipe)
    lines = {
        item.food: write_ingredient(item.food, item.grams, units, preparation_of(item), heading) for item in additions
    }
    method = MethodText(recipe, _as_cooked(kind, recipe), lines)
    left = [item.food for item in additions if is_damp(item.food)] if method.is_dry_store() else []
    if recipe.steps:
        place = _place if kind.is_savory else fold_in
        left += place(method, [item for item in additions if item.food not in left])
    placed = [item for item in additions if item.food not in left]
    return recipe.model_copy(
        update={
            "ingredients": [*recipe.ingredients, *(lines[item.food] for item in placed)],
            "steps": [" ".join(step) for step in method.steps],
            "changes": [*recipe.changes, *(item.change for item in placed)],
        }
    )


def _as_cooked(kind: Kind, recipe: Recipe) -> Kind:
    """Whatever its name says, grilled meat leaves no pot to stir anything into."""
    text, mains = " ".join(recipe.steps), main_foods(recipe)
    is_flesh = bool(mains) and job(mains[0]) in ("meat", "seafood")
    is_mixed = kind.mode is Mode.WET or (kind.mode is Mode.COLD and kind.family not in ("salad", "sandwich", "toast"))
    if is_mixed and is_flesh and COOKED_WHOLE.search(text) and not SIMMERS.search(text):
        return replace(kind, mode=Mode.DRY)
    return kind


def _goes_on_top(food: Food, kind: Kind) -> bool:
    """Even a closed dish can take herbs on the plate."""
    return kind.family == "baked_pasta" and food.role in ("soft_herb", "scallion")


def _place(method: MethodText, additions: Sequence[Addition]) -> list[Food]:
    kind = method.kind
    topping = [item.food for item in additions if item.finish and (not kind.closed or _goes_on_top(item.food, kind))]
    cooked = [item.food for item in additions if item.food not in topping]
    stirred: list[Food] = []
    if kind.mode is Mode.WET and SIMMERS.search(method.text) and not re.search(r"(?i)\b(?:bake|oven)\b", method.text):
        topping += [food for food in cooked if is_delicate(food)]
        cooked = [food for food in cooked if food not in topping]
    mains = main_foods(method.recipe)
    is_rubbed = kind.mode is Mode.DRY and mains and job(mains[0]) in ("meat", "seafood")
    may_fry = kind.mode in (Mode.WET, Mode.DRY) and not is_rubbed
    base = [food for food in cooked if food.role in ("aromatic", *SEASONINGS) and not food.is_a("miso")]
    if method.has_any(("aromatic", "onion", *SEASONINGS)):
        # Spices can join the cook's own, but garlic and ginger would go in raw with them.
        base = [] if method.has_any(("aromatic",)) else [food for food in base if food.role == "aromatic"]
    if may_fry and base and method.fry(base):
        cooked = [food for food in cooked if food not in base]
    left = method.join(cooked)
    if kind.is_savory:
        is_cooked = kind.mode is not Mode.COLD
        is_cooked = is_cooked or bool(LONG_ROAST.search(method.text))
        topping += [food for food in left if job(food) == "cheese" or (is_cooked and is_delicate(food))]
        left = [food for food in left if food not in topping]
    if not left or (may_fry and method.fry(left)):
        left = []
    elif kind.mode is Mode.DRY:
        left = [] if mains and method.season_first(left, mains[0]) else left
    elif kind.mode is Mode.WET and not method.simmer(left):
        stirred = [
            food for food in left if food.role in ("salty_sauce", "citrus_juice", "vinegar") or food.is_a("miso")
        ]
        left = [food for food in left if food not in stirred]
    elif kind.mode is Mode.WET:
        left = []
    elif kind.mode is Mode.COLD and kind.family not in ("sandwich", "toast"):
        stirred, left = left, []
    if method.sets:
        # Raw ginger keeps gelatin from setting, and is no garnish.
        left += [food for food in (*stirred, *topping) if food.role == "aromatic"]
        stirred = [food for food in stirred if food not in left]
        topping = [food for food in topping if food.role != "aromatic"]
        stirred = [] if stirred and method.before_it_sets(stirred) else stirred
    if stirred or topping:
        method.hold_back([*stirred, *topping])
        method.finish(stirred, topping)
    return [food for food in left if food not in topping]
