"""A sauce or a topping that is made apart from the dish, and so needs nothing of the cook's method."""

import re
from collections.abc import Sequence

from robochef.core.prose import capitalise
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.cuisine.components import Component, listed
from robochef.models.transfer.dishes import Kind
from robochef.models.transfer.edits import weights
from robochef.models.transfer.text.method_text import MethodText

_DIPPED = ("breaded", "fritters", "burger", "sandwich", "dumplings", "quesadilla", "tacos", "meatballs")
_RELISHED = ("grill", "roast", "skillet", "steamed", "eggs", "hash", "vegetables", "stuffed", "bowl", "savory_pie")
_SAUCY = frozenset(
    {"canned_tomato", "cream", "coconut_milk", "cooking_sauce", "stock", "sour_cream", "table_sauce", "thick_sauce"}
    | {"dressing", "mayonnaise", "jam", "wine", "juice", "beer", "soda"}
)
# Grams a serving of those, past which a dish has a sauce already.
_SAUCED = 25
# What is dried, kept or wrapped up has no use for a fresh sauce on top.
_TAKES_NONE = re.compile(
    r"(?i)\b(?:jerky|rubs?|seasoning|brine|marinade|tamales?|souffl[eé]|pickled|burritos?|en cro[uû]te)\b"
)
_CRUMBED = re.compile(r"(?i)\b(?:dip|dredge)\b[^.]*(?:crumb|panko|batter)")
_TAKES_A_WHILE = re.compile(r"(?i)\b(?:bake|roast|simmer|braise)\b.*\b\d\d min")
_TAKES_HOURS = re.compile(r"(?i)\b(?:hours|overnight)\b(?! ahead)")
# A method of fewer characters leaves no time for a sauce once it has begun.
_QUICK = 200
# Grams of dish that a topping is made for, and the most that is worth making.
_FOR_FOUR, _MOST = 900, 2.0


def topping_kind(recipe: Recipe, kind: Kind, brought: Sequence[Component]) -> str | None:
    """The kind of component that suits a savory dish."""
    wet = sum(grams for food, grams in weights(recipe).items() if food.role in _SAUCY)
    is_sauced = bool(brought) or wet > _SAUCED * max(2, recipe.servings)
    if any(new.method for new in brought) or (is_sauced and kind.family not in ("burger", "sandwich")):
        return None
    # A second sauce would only be a rival.
    if any(food.role == "mayonnaise" or re.search("chutney|pesto|aioli", food.name) for food in weights(recipe)):
        return None
    if _TAKES_NONE.search(re.split(r"(?i) with ", recipe.title)[0]):
        return None
    is_crisp = kind.family in _RELISHED and _CRUMBED.search(" ".join(recipe.steps))
    return "dip" if kind.family in _DIPPED or is_crisp else "relish" if kind.family in _RELISHED else None


def _sized(new: Component, recipe: Recipe) -> Component:
    """For the size of the dish, and with no more nuts where it has its own."""
    grams = weights(recipe)
    eaten = sum(weight for food, weight in grams.items() if food.role not in ("oil", "water"))
    has_nuts = any(food.role == "nut" for food in grams)
    spare = [
        item.food
        for item in new.foods
        if item.finish and (item.food in grams or (has_nuts and item.food.role == "nut"))
    ]
    factor = min(max(round(2 * (eaten / _FOR_FOUR) ** 0.8) / 2, 0.5), _MOST)
    return new.without(spare).scaled(factor)


def _topped(on_top: str, new: Component) -> str:
    """ "Scatter" is no word for a paste."""
    is_spooned = any(item.finish and item.food.role in ("jam", "table_sauce") for item in new.foods)
    return f"{'finish' if is_spooned else 'sprinkle'} with {on_top}" if on_top else ""


def _serve(method: MethodText, new: Component, work: str, on_top: str) -> None:
    waits = [number for number, step in enumerate(method.steps[:-1]) if _TAKES_A_WHILE.search(step[-1])]
    said = f"make the {new.name}: {work}."
    if "saucepan" in work and _TAKES_A_WHILE.search(method.steps[-1][-1]):
        method.last_step(f"Meanwhile, {said}")
    elif "saucepan" in work and len(method.text) < _QUICK and not (waits or _TAKES_HOURS.search(method.text)):
        method.steps.insert(0, [capitalise(said), "Keep it warm."])
    elif "saucepan" in work or _TAKES_HOURS.search(
        " ".join(map(" ".join, method.steps[waits[-1] + 1 if waits else 0 :]))
    ):
        is_last = bool(_TAKES_HOURS.search(" ".join(method.steps[-1])))
        method.steps.insert(max(1, len(method.steps) - (not is_last)), [f"Shortly before serving, {said}"])
    else:
        method.steps.insert(waits[-1] + 1 if waits else 0, [f"Meanwhile, {said}" if waits else capitalise(said)])
    is_filled = any(job(food) == "bread" for food in weights(method.recipe)) and method.kind.family in (
        "burger",
        "tacos",
        "sandwich",
    )
    if new.kind != "dip":
        method.to_finish(f"spoon the {new.name} over the top{f' and {on_top}' * bool(on_top)}")
    # A thin dip would soak the bread.
    elif not is_filled or new.foods[0].food.liquid or not method.tuck_in(f"a spoonful of the {new.name}"):
        method.last_step(f"Pass the {new.name} at the table.", join=True)


def add_topping(recipe: Recipe, new: Component, kind: Kind, label: str) -> Recipe:
    new, method = _sized(new, recipe), MethodText(recipe, kind, {})
    scattered = listed(new.words(recipe, on_top=True))
    _serve(method, new, new.method.format(listed(new.words(recipe))), _topped(scattered, new))
    steps = [" ".join(step) for step in method.steps]
    return new.added_to(recipe, steps, f"For the {new.name}", f"for the {new.name}, which makes it {label}")
