"""Scaling a whole recipe by its servings or by one of its foods, and converting it between US and metric units."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from robochef.core.analysis import analyse
from robochef.core.arithmetic.amounts import write_number
from robochef.core.arithmetic.conditions import convert_conditions
from robochef.core.arithmetic.in_lines import restate_line
from robochef.core.arithmetic.in_steps import restate_step
from robochef.core.arithmetic.restating import Restater, apply_edits, system_of
from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.lines import parse_line
from robochef.core.lines.amounts import Role, line_amounts
from robochef.core.recipe import Ingredient, Recipe
from robochef.core.terms import Units
from robochef.core.units import UNITS

MAX_FACTOR = 100
_BAKED_IN = re.compile(
    r"\b(?:baking|cake|loaf|springform|pie|tart|muffin|bundt|round|square|inch|cm) (?:pan|tin|dish|plate)|casserole"
)
_PAN_NOTE = re.compile(r"The pan and the times are those for (\d+) servings?\.")
_EGG_NOTE = "The eggs are rounded to whole ones."


def scale(recipe: Recipe, servings: int) -> Recipe:
    return adjust(recipe, servings=servings)


def convert(recipe: Recipe, units: Units) -> Recipe:
    return adjust(recipe, units=units)


def convert_text(text: str, units: Units) -> str:
    """Convert one step: its amounts, temperatures and lengths."""
    return restate_step(text, (), Restater(units=units))


def units_of(recipe: Recipe) -> Units:
    """The system that a recipe is written in."""
    systems = Counter(system_of(UNITS.get(entry.unit or "")) for entry in recipe.lines)
    return recipe.units or (Units.METRIC if systems[Units.METRIC] > systems[Units.US] else Units.US)


def adjust(recipe: Recipe, servings: int | None = None, have: str | None = None, units: Units | None = None) -> Recipe:
    """Scale and convert in one pass, so that each amount is rounded only once."""
    base = max(recipe.servings, 1)
    if servings is not None and servings < 1:
        raise Refusal("A recipe must serve at least one.")
    factor = _factor_for(recipe, have) if have else (servings or base) / base
    if factor == 1 and not units:
        return recipe
    restater = Restater(factor, units, units_of(recipe))
    foods = [food for name in recipe.foods if (food := lexicon().get(name))]
    changed = recipe.model_copy(
        update={
            "servings": max(1, round(base * factor)),
            "ingredients": [entry for line in _lines(recipe) for entry in _restate(line, restater)],
            "steps": [restate_step(step, foods, restater) for step in recipe.steps],
            "makes": recipe.makes and _restate_yield(recipe.makes, restater),
            "units": units or recipe.units,
        }
    )
    return analyse(changed.model_copy(update={"notes": _notes(recipe, changed, factor)}))


def _factor_for(recipe: Recipe, have: str) -> float:
    stated = re.sub(
        r"^(?:i(?:['’]ve| have)?(?: only)?(?: got| have)?|only|just) ", "", have.strip(), flags=re.IGNORECASE
    )
    held = next(iter(parse_line(stated)), None)
    food = lexicon().get(held.food) if held else None
    if not held or not food or not held.quantity:
        raise Refusal(f'I need an amount and a food, such as "300 g flour", and I can\'t read {have[:60]!r} as that.')
    used = [entry for entry in recipe.ingredients if entry.food and not entry.aside]
    same = [entry for entry in used if entry.food == food.name] or [
        entry
        for entry in used
        if (own := lexicon()[entry.food or ""]).is_a(food.name)
        or food.is_a(own.name)
        or own.name.endswith(f" {food.name}")
    ]
    if not same:
        raise Refusal(f"This recipe has no {food.plural}, so I can't scale it to that.")
    if len(kinds := sorted({entry.food or "" for entry in same})) > 1:
        raise Refusal(
            f"This recipe has {' and '.join(kinds)}. Say which one you have {write_number(held.quantity)} of."
        )
    if (
        all(entry.unit == held.unit and entry.quantity for entry in same)
        and not UNITS.get(held.unit or "", UNITS["g"]).container
    ):
        factor = held.quantity / sum(entry.quantity or 0 for entry in same)
    elif held.grams and (needed := sum(entry.grams or 0 for entry in same if entry.quantity)):
        factor = held.grams / needed
    else:
        raise Refusal(f"I can't compare {stated[:60]!r} with the recipe's {same[0].text[:60]!r}.")
    if not 1 / MAX_FACTOR <= factor <= MAX_FACTOR:
        raise Refusal(f"That would change the recipe's size more than {MAX_FACTOR} times over. Check the unit.")
    return factor


def _lines(recipe: Recipe) -> Iterator[list[Ingredient]]:
    line: list[Ingredient] = []
    for entry in recipe.ingredients:
        if line and not entry.continues:
            yield line
            line = []
        line.append(entry)
    if line:
        yield line


def _restate(line: Sequence[Ingredient], restater: Restater) -> list[Ingredient]:
    """The line's entries with their new amounts. The foods stay what they were, whatever the new wording suggests."""
    text = restate_line(line[0].text, lexicon().get(line[0].food), restater)
    if text == line[0].text:
        return list(line)
    parsed = parse_line(text)
    entries = []
    for index, old in enumerate(line):
        new = parsed[index] if index < len(parsed) else old
        grams = new.grams if new is not old and new.food == old.food else old.grams and old.grams * restater.factor
        amount = {"quantity": new.quantity, "quantity_max": new.quantity_max, "unit": new.unit, "grams": grams}
        entries.append(old.model_copy(update={"text": text, **amount}))
    return entries


def _restate_yield(makes: str, restater: Restater) -> str:
    main = next((amount for amount in line_amounts(makes) if amount.role is Role.MAIN), None)
    if main and main.measured:
        makes = apply_edits(makes, [restater.measure(makes, main, None)])
    elif main:
        makes = apply_edits(makes, restater.count(makes, main, None, whole=main.quantity > 2))
    return convert_conditions(makes, restater.units)


def _notes(old: Recipe, new: Recipe, factor: float) -> list[str]:
    if factor == 1:
        return old.notes
    notes = [note for note in old.notes if not _PAN_NOTE.match(note) and not note.startswith(_EGG_NOTE)]
    earlier = next(filter(None, map(_PAN_NOTE.match, old.notes)), None)
    first = int(earlier[1]) if earlier else old.servings
    steps = " ".join(old.steps).lower()
    if not re.search(r"\bbake\b", steps):
        return notes
    ratio = factor * old.servings / max(first, 1)
    if _BAKED_IN.search(steps) and abs(ratio - 1) > 0.1:
        notes.append(
            f"The pan and the times are those for {first} serving{'s' * (first != 1)}. Fill "
            f"{'more or larger pans' if ratio > 1 else 'a smaller pan'} to the same depth, about "
            f"{write_number(round(ratio * 4) / 4 or ratio)} times the area in all, and check for doneness early."
        )
    for before, after in zip(old.ingredients, new.ingredients, strict=True):
        exact = (before.quantity or 0) * factor
        if before.food == "egg" and before.unit is None and exact and abs((after.quantity or 0) - exact) > 0.2 * exact:
            grams = round(exact * (lexicon()["egg"].piece or 0) / 5) * 5
            return [*notes, f"{_EGG_NOTE} For a closer result, beat them and use {grams} g."]
    return notes
