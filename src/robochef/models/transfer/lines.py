"""Rewriting the ingredient list."""

import re
from collections.abc import Iterator, Mapping

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.kitchen.wording import join_words
from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Ingredient, Recipe
from robochef.core.terms import Units
from robochef.models.transfer.edits import Swap, weights

_PURPOSE = re.compile(r"\bfor (?:deep[ -])?(?:\w+ing|garnish)\b|\bto (?:serve|taste)\b|\bdivided\b|\boptional\b")
_STATE = re.compile(r"\b(?:softened|melted|chilled|cold|warmed|at room temperature)\b")
_CUT = re.compile(r"\b(?:(?:finely|thinly|roughly|coarsely) )?(?:chopped|minced|diced|sliced|grated|shredded)\b")
_PLAIN_AS_BOUGHT = frozenset({"oil", "stock", "milk", "egg_part", "mince", "sausage", "cured"})


def usual_preparation(food: Food) -> str:
    return join_words([part for part in (food.trim, food.cut) if part])


def _preparation(entry: Ingredient, old: Food, new: Food) -> str:
    """What the cook asked for, where it suits the new food, and else what that food usually needs."""
    said = entry.text.lower()
    if new.role in ("butter", "solid_fat", "soft_cheese", "milk") and (state := _STATE.search(said)):
        return state[0]
    cut = _CUT.search(said)
    if old.role == new.role or {old.role, new.role} == {"nut", "seed"}:
        return cut[0] if cut and new.role != "seed" and not new.liquid else "" if new.role != "soft_herb" else new.cut
    return "" if new.role in _PLAIN_AS_BOUGHT else usual_preparation(new)


def _restated(entry: Ingredient, old: Food, new: Food, grams: float | None, units: Units) -> Ingredient:
    purpose = [found[0] for found in _PURPOSE.finditer(entry.text.lower())]
    after = ", ".join(filter(None, [_preparation(entry, old, new), *purpose]))
    if grams:
        written = write_ingredient(new, grams, units, after, entry.heading)
    else:
        text = f"{new.listed}, {after if purpose else 'as needed'}"
        written = Ingredient(text=text, food=new.name, heading=entry.heading)
    return written.model_copy(update={"optional": entry.optional})


def _lines(recipe: Recipe) -> list[list[Ingredient]]:
    lines: list[list[Ingredient]] = []
    for entry in recipe.ingredients:
        if entry.continues and lines:
            lines[-1].append(entry)
        else:
            lines.append([entry])
    return lines


def swap_lines(recipe: Recipe, swaps: Mapping[Food, Swap], units: Units) -> Iterator[Ingredient]:
    """A line that names a swapped food is written afresh, with one line for each food that it still calls for."""
    totals, foods = weights(recipe), lexicon()
    unmeasured = {food: swap.grams for food, swap in swaps.items() if not totals.get(food)}
    for line in _lines(recipe):
        if not any(foods.get(entry.food) in swaps for entry in line):
            yield from line
            continue
        for entry in line:
            old = foods.get(entry.food)
            if entry.alternative or entry.aside:
                continue
            if old is None:
                yield entry.model_copy(update={"continues": False})
            elif old not in swaps:
                yield _restated(entry, old, old, entry.grams, units)
            elif new := swaps[old].new:
                share = (swaps[old].grams or 0) * (entry.grams or 0) / (totals[old] or 1)
                yield _restated(entry, old, new, share or unmeasured.pop(old, None), units)
