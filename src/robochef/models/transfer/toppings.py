"""A sauce or a topping that is made apart from the dish, and so needs nothing of the cook's method."""

import re
from collections.abc import Sequence
from dataclasses import replace

from robochef.core.prose import capitalise
from robochef.core.recipe import Change, Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.components import Component, listed
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import weights
from robochef.models.transfer.method_text import MethodText

_DIPPED = ("breaded", "fritters", "burger", "sandwich", "dumplings", "quesadilla", "tacos", "meatballs")
_RELISHED = ("grill", "roast", "skillet", "steamed", "eggs", "hash", "vegetables", "stuffed", "bowl", "savory_pie")
_FROM_THE_HAND = ("cookies", "bars", "brownies", "muffins", "scones", "quick_bread", "yeast_bread", "cornbread")
_WITH_A_DOLLOP = ("pie", "crumble", "compote")
_SAUCY = frozenset(
    {"canned_tomato", "cream", "coconut_milk", "cooking_sauce", "stock", "sour_cream", "table_sauce", "thick_sauce"}
    | {"dressing", "mayonnaise", "jam", "wine", "juice", "beer", "soda"}
)
# Grams a serving of those, past which a dish has a sauce already.
_SAUCED = 25
# A sweet that is only a part of another, or that nothing would stay on.
_A_PART = re.compile(
    r"(?i)\b(?:frosting|icing|buttercream|glaze|ganache|filling|topping|crust|pastry|dough|shell|batter|sauce|syrup|jam"
    r"|jelly|preserves|curd|marmalade|coulis|butter|spread|dip|relish|whipped cream|pops|popsicles|shots|granola|candy"
    r"|fudge|truffles|brittle|toffee|bark|balls|nuts|pecans|almonds|walnuts|popcorn|mix)"
    r"(?: recipe| [ivx]+)?\s*(?:$|[-(|])"
)
_TOPPED = re.compile(
    r"(?i)\bfrost|\bicing\b(?! sugar)|\bglaze|ganache|meringue|whipped (?:cream|topping)|\bdrizzle|\bdip\b|\bsandwich"
    r"|\b(?:serve|top)\b[^.]*\b(?:sauce|syrup|compote|ice cream)"
)
_BARE_TOP = re.compile(r"(?i)torch|br[uû]l[eé]e|\broll\b[^.]*\bin\b[^.]*\bsugar")
_TAKES_A_WHILE = re.compile(
    r"(?i)\b(?:bake|roast|simmer|marinate|chill|refrigerate|braise|smoke)\b.*\b(?:\d\d min|hours?\b)"
)
# Grams of dish that a topping is made for, and the most that is worth making.
_FOR_FOUR, _MOST = {True: 900, False: 650}, 2.0


def topping_kind(recipe: Recipe, kind: Kind, brought: Sequence[Component]) -> str | None:
    """The kind of component that suits the dish, or "scatter" for the bits of an icing alone."""
    method = " ".join(recipe.steps)
    if kind.is_savory:
        wet = sum(grams for food, grams in weights(recipe).items() if food.role in _SAUCY)
        is_sauced = wet > _SAUCED * max(2, recipe.servings)
        if any(new.method for new in brought) or ((brought or is_sauced) and kind.family not in ("burger", "sandwich")):
            return None
        return "dip" if kind.family in _DIPPED else "relish" if kind.family in _RELISHED else None
    name = re.split(r"(?i) (?:with|in) ", recipe.title)[0]
    if kind.mode is not Mode.SWEET or _A_PART.search(name) or kind.family in ("candy", "granola"):
        return None
    if _BARE_TOP.search(method):
        return None
    if _TOPPED.search(method) or any(food.role == "sweet_sauce" for food in weights(recipe)):
        return "scatter"
    if kind.family in _FROM_THE_HAND:
        return "icing"
    return "dollop" if kind.family in _WITH_A_DOLLOP else "syrup"


def _sized(new: Component, recipe: Recipe, kind: Kind) -> Component:
    """For the size of the dish, and with no more nuts where it has its own."""
    grams = weights(recipe)
    eaten = sum(weight for food, weight in grams.items() if food.role not in ("oil", "water"))
    has_nuts = any(food.role == "nut" for food in grams)
    spare = [
        item.food
        for item in new.foods
        if item.finish and (item.food in grams or (has_nuts and item.food.role == "nut"))
    ]
    factor = min(max(round(2 * (eaten / _FOR_FOUR[kind.is_savory]) ** 0.8) / 2, 0.5), _MOST)
    return new.without(spare).scaled(factor)


def _topped(on_top: str, new: Component) -> str:
    """ "Scatter" is no word for a paste."""
    is_spooned = any(item.finish and item.food.role in ("jam", "table_sauce") for item in new.foods)
    return f"{'top' if is_spooned else 'sprinkle'} with {on_top}" if on_top else ""


def _finish_sweet(method: MethodText, new: Component, work: str, on_top: str) -> None:
    then = f", then {on_top}" * bool(on_top)
    if not work:
        method.to_finish(on_top)
    elif new.kind == "icing":
        method.last_step(f"For the {new.name}, {work}. Once the baking has cooled, drizzle it over the top{then}.")
    else:
        serve = "spoon some over each serving" if new.kind == "syrup" else "put a spoonful beside each serving"
        cool = " Let it cool." * (method.sets and "saucepan" in work)
        method.last_step(f"For the {new.name}, {work}.{cool} To serve, {serve}{then}.")


def _finish_savory(method: MethodText, new: Component, work: str, on_top: str) -> None:
    waits = [number for number, step in enumerate(method.steps[:-1]) if _TAKES_A_WHILE.search(step[-1])]
    said = f"make the {new.name}: {work}."
    method.steps.insert(waits[-1] + 1 if waits else 0, [f"Meanwhile, {said}" if waits else capitalise(said)])
    is_filled = any(job(food) == "bread" for food in weights(method.recipe)) and method.kind.family in (
        "burger",
        "tacos",
    )
    if new.kind == "dip" and not is_filled:
        method.last_step(f"Pass the {new.name} at the table.", join=True)
    else:
        where = "into each one" if is_filled else "over the top"
        method.to_finish(f"spoon the {new.name} {where}{f' and {on_top}' * bool(on_top)}")


def add_topping(recipe: Recipe, new: Component, kind: Kind, label: str, only_scatter: bool = False) -> Recipe:
    new = _sized(new, recipe, kind)
    new = replace(new, foods=tuple(item for item in new.foods if item.finish)) if only_scatter else new
    if not (new.foods and recipe.steps):
        return recipe
    mixed, scattered = new.words(recipe), new.words(recipe, on_top=True)
    method, work = MethodText(recipe, kind, {}), new.method.format(listed(mixed)) if mixed else ""
    (_finish_savory if kind.is_savory else _finish_sweet)(method, new, work, _topped(listed(scattered), new))
    why = f"a {label} topping" if only_scatter else f"for the {new.name}, which makes it {label}"
    return recipe.model_copy(
        update={
            "ingredients": [
                *recipe.ingredients,
                *new.lines(recipe, "To finish" if only_scatter else f"For the {new.name}"),
            ],
            "steps": [" ".join(step) for step in method.steps],
            "changes": [
                *recipe.changes,
                *(Change(new=i.food.name, why=why) for i in new.foods if i.food.name not in recipe.foods),
            ],
        }
    )
