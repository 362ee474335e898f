"""Giving each added food a line and a place in the cook's method."""

import re
from collections.abc import Sequence

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.arithmetic.scaling import units_of
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import Addition
from robochef.models.transfer.savory.seats import Seating
from robochef.models.transfer.sweet.folding import fold_in
from robochef.models.transfer.text.lines import preparation_of
from robochef.models.transfer.text.method_text import FILLED, MethodText, is_damp, is_wet
from robochef.models.transfer.text.references import sentences

_LONG_ROAST = re.compile(r"(?i)\b(?:bake|roast)\b.*\bhours\b")
_SIEVED = re.compile(r"(?i)\bstrain (?:the )?(?:soup|sauce|stock|broth|mixture)")
_NEEDS_NO_COOKING = ("salty_sauce", "citrus_juice", "vinegar", "mustard", "hot_sauce")


def add_foods(recipe: Recipe, additions: Sequence[Addition], kind: Kind) -> Recipe:
    """A food that the method has no place for is not added."""
    heading = "To add" if any(entry.heading for entry in recipe.ingredients) else None
    units = units_of(recipe)
    lines = {
        item.food: write_ingredient(item.food, item.grams, units, preparation_of(item), heading) for item in additions
    }
    method = MethodText(recipe, kind, lines)
    left = [item.food for item in additions if is_damp(item.food)] if method.is_dry_store() else []
    if kind.mode is Mode.WET and _SIEVED.search(method.text):
        left += [item.food for item in additions if job(item.food) == "vegetable" and item.food.role != "stalk"]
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


def _place(method: MethodText, additions: Sequence[Addition]) -> list[Food]:
    """Write the foods into a savory method, and return those that found no place."""
    kind, seating = method.kind, Seating(method)
    is_sealed = kind.closed and kind.family not in (*FILLED, "sauce", "baked_pasta") and kind.mode is not Mode.COLD
    is_long = kind.mode is Mode.WET or bool(_LONG_ROAST.search(method.text))
    last = [item.food for item in additions if item.finish or (is_long and _is_delicate(item.food))]
    # Nothing can be stirred into a pie or a dumpling, but herbs can go on the plate.
    last = [food for food in last if not is_sealed or job(food) == "fresh herb"]
    last = [] if kind.family == "dressing" else last
    left = seating.seat([item.food for item in additions if item.food not in last])
    method.steps = [sentences(step) for step in seating.flow.steps()]
    if left and kind.family in ("pasta", "noodles") and kind.mode is not Mode.COLD and not seating.cooked:
        method.sizzle(left)
        left = []
    is_stirred = seating.ends_in_a_bowl()
    is_raw = kind.mode is Mode.COLD
    stirred = [food for food in left if is_stirred and (is_raw or food.role in _NEEDS_NO_COOKING)]
    stirred += [food for food in last if is_stirred and (is_wet(food) or kind.closed)]
    # A raw shallot has no place in a hot mash.
    stirred = [food for food in stirred if kind.family != "mash" or food.role != "onion"]
    last = [food for food in last if food not in stirred]
    if method.sets:
        # Raw ginger keeps gelatin from setting.
        stirred = [food for food in stirred if food.role != "aromatic"]
    left = [food for food in left if food not in stirred]
    if stirred or last:
        method.hold_back([*stirred, *last])
    if stirred:
        method.stir_in(stirred)
    if cheese := [food for food in last if food.role == "melting_cheese"]:
        last = [food for food in last if food not in cheese] if method.melt_on(cheese) else last
    if last:
        method.top_with(last)
    return left


def _is_delicate(food: Food) -> bool:
    """Long cooking leaves nothing of it."""
    return food.role in ("soft_herb", "scallion", "citrus_juice", "finishing_oil", "vinegar")
