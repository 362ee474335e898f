"""Rewriting the ingredient list."""

import re
from collections.abc import Iterator, Mapping

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.lexicon import Food, lexicon
from robochef.core.prose import join_words
from robochef.core.recipe import Ingredient, Recipe
from robochef.core.terms import Units
from robochef.models.style.jobs import job
from robochef.models.transfer.cuisine.palettes import Seasoning
from robochef.models.transfer.edits import Addition, Swap, weights
from robochef.models.transfer.source.listing import written_lines

_PURPOSE = re.compile(r"\bfor (?:deep[ -])?(?:\w+ing|garnish)\b|\bto (?:serve|taste)\b|\bdivided\b|\boptional\b")
_STATE = re.compile(r"\b(?:softened|melted|chilled|cold|warmed|at room temperature)\b")
_CUT = re.compile(
    r"\b(?:(?:finely|thinly|roughly|coarsely) )?(?:chopped|minced|diced|sliced|grated|shredded|cubed|crumbled)\b"
    r"|\bcut into (?:\S+ ){0,2}cubes\b"
)
_IN_ONE_PIECE = frozenset({"poultry_cut", "poultry_bone_in", "steak", "chop", "white_fish", "oily_fish"})
_IN_PIECES = re.compile(r"\b(?:cut|cubed?|cubes|strips|pieces|chunks)\b")
_PLAIN_AS_BOUGHT = frozenset({"oil", "stock", "milk", "egg_part", "mince", "sausage", "cured"})


def usual_preparation(food: Food) -> str:
    return join_words([word for part in (food.trim, food.cut) if part for word in part.split(" and ")])


def preparation_of(item: Addition | Seasoning) -> str:
    food = item.food
    if job(food) == "nut" and item.finish and not item.preparation:
        return "" if "roasted" in food.listed else "toasted and chopped" if food.cut else "toasted"
    return item.preparation or usual_preparation(food)


def _preparation(entry: Ingredient, old: Food, new: Food) -> str:
    """What the cook asked for, where it suits the new food, and else what that food usually needs."""
    said = entry.text.lower()
    if new.role in ("butter", "solid_fat", "soft_cheese", "milk") and (state := _STATE.search(said)):
        return state[0]
    if {old.role, new.role} <= {"cookie", "cracker"} and re.search(r"crumbs|crushed", said):
        return "crushed"
    cut = _CUT.search(said)
    if new.role in ("tofu", "mushroom") and old.role in _IN_ONE_PIECE and not (cut or _IN_PIECES.search(said)):
        return "patted dry and cut into thick slabs" if new.role == "tofu" else new.trim
    if old.role == new.role or {old.role, new.role} == {"nut", "seed"}:
        cut = None if cut and cut[0] in new.listed else cut
        return cut[0] if cut and new.role != "seed" and not new.liquid else "" if new.role != "soft_herb" else new.cut
    return "" if new.role in _PLAIN_AS_BOUGHT else usual_preparation(new)


def _restated(entry: Ingredient, old: Food, new: Food, grams: float | None, units: Units) -> Ingredient:
    is_alike = old is not new and old.role == new.role == "sour_citrus"
    if is_alike and not entry.continues and re.search(rf"\b{old.name}s?\b(?! and| or)", entry.text):
        return entry.model_copy(
            update={"text": entry.text.replace(old.name, new.name), "food": new.name, "grams": grams}
        )
    purpose = [found[0] for found in _PURPOSE.finditer(entry.text.lower())]
    purpose = [said for said in purpose if said != "to taste" or not grams or (entry.grams and old.role == new.role)]
    after = ", ".join(filter(None, [_preparation(entry, old, new), *purpose]))
    if grams:
        written = write_ingredient(new, grams, units, after, entry.heading)
        if (
            new.like
            and new.plural not in new.listed.lower()
            and re.match(r"vegan |plant-based |alcohol-free ", new.plural)
        ):
            written = written.model_copy(update={"text": written.text.replace(new.listed, new.plural)})
        elif new.name == "flax egg":
            written = written.model_copy(
                update={"text": f"{written.quantity:g} {new.plural if grams > 60 else new.name}"}
            )
    else:
        text = f"{new.listed}, {after if purpose else 'as needed'}"
        written = Ingredient(text=text, food=new.name, heading=entry.heading)
    return written.model_copy(update={"optional": entry.optional})


def swap_lines(recipe: Recipe, swaps: Mapping[Food, Swap], units: Units) -> list[Ingredient]:
    """Neighbouring lines of two foods that both become a third, like an egg and a yolk, are made one."""
    lines: list[Ingredient] = []
    last_old = None
    for old, line in _swapped(recipe, swaps, units):
        last = lines[-1] if lines else line
        if old and last_old not in (None, old) and (last.food, last.heading) == (line.food, line.heading):
            new = lexicon()[line.food or ""]
            line = _restated(lines.pop(), new, new, (last.grams or 0) + (line.grams or 0), units)
        if line.grams or line.continues or not any(line.text == other.text for other in lines):
            lines.append(line)
        last_old = old
    return lines


def _swapped(recipe: Recipe, swaps: Mapping[Food, Swap], units: Units) -> Iterator[tuple[Food | None, Ingredient]]:
    """A line that names a swapped food is written afresh, with one line for each food that it still calls for."""
    totals, foods = weights(recipe), lexicon()
    unmeasured = {food: swap.grams for food, swap in swaps.items() if not totals.get(food)}
    for line in written_lines(recipe):
        if not any(foods.get(entry.food) in swaps for entry in line):
            yield from ((None, entry) for entry in line)
            continue
        for entry in line:
            old = foods.get(entry.food)
            if entry.alternative or entry.aside:
                continue
            if old is None:
                yield None, entry.model_copy(update={"continues": False})
            elif old not in swaps:
                yield None, _restated(entry, old, old, entry.grams, units)
            elif new := swaps[old].new:
                share = (swaps[old].grams or 0) * (entry.grams or 0) / (totals[old] or 1)
                yield old, _restated(entry, old, new, share or unmeasured.pop(old, None), units)
