"""Writing so many grams of a food as a cookbook would: by the piece, the can, the cup or the scale."""

import re

from robochef.core.arithmetic.amounts import (
    EXACT,
    LOOSE,
    SPOON_LIMIT,
    TABLESPOON,
    Amount,
    round_count,
    round_volume,
    round_weight,
    write_number,
)
from robochef.core.arithmetic.number import inflect
from robochef.core.lexicon import Food
from robochef.core.lines import parse_line
from robochef.core.recipe import Ingredient
from robochef.core.terms import Units
from robochef.core.units import GRAMS_PER_OUNCE, grams_per_ml, to_grams

__all__ = ["write_amount", "write_ingredient", "write_number"]

# What a batter, a dough or a pot of grain goes wrong without the right amount of.
_EXACT_ROLES = frozenset(
    {"flour", "other_flour", "cornmeal", "starch", "oats", "sugar", "syrup", "cocoa", "leavener", "yeast", "setting"}
    | {"butter", "solid_fat", "milk", "buttermilk", "water", "rice", "grain", "couscous"}
)
# What nobody uses half of.
_WHOLE_ROLES = frozenset(
    {"egg", "egg_part", "poultry_cut", "poultry_bone_in", "whole_bird", "chop", "steak", "sausage", "cured", "infusion"}
    | {"white_fish", "oily_fish", "bun", "tortilla", "flatbread", "pastry", "wrapper", "sheet_pasta", "scallion"}
)
# A chile this hot is halved, however small it is.
_FIERCE = 0.5
# What a metric cook weighs even when there is only a little.
_WEIGHED_ROLES = frozenset({"butter", "hard_cheese", "melting_cheese", "crumbly_cheese", "chocolate", "nut"})
# What is sold in sizes, so that "1 large onion" can stand for one and a half.
_SIZED_ROLES = frozenset({"onion", "root", "tender_veg", "tomato", "salad_veg", "orchard_fruit"})
_CAN_OUNCES = (2, 3, 4, 4.5, 5, 6, 7, 8, 10, 10.5, 12, 13.5, 14, 14.5, 15, 16, 20, 21, 28)
_CUT = re.compile(r"(?:\w+ and )?(?:\w+ly )?(?:chopped|minced|diced|sliced|grated|shredded|crumbled|cubed|torn)")
_SMALL = frozenset({"pinch", "dash"})


def tolerance(food: Food | None) -> float:
    return EXACT if food is None or food.role in _EXACT_ROLES else LOOSE


def is_used_whole(food: Food) -> bool:
    return food.role in _WHOLE_ROLES or (0 < (food.piece or 0) < 12 and food.heat < _FIERCE)


def by_volume(food: Food | None, ml: float, units: Units, within: float) -> Amount:
    """Cups and spoons. A metric cook keeps the spoons, pours liquids by the ml and weighs the rest."""
    if units is Units.METRIC and food and not food.liquid:
        limit = TABLESPOON * 1.4 if food.role in _WEIGHED_ROLES else SPOON_LIMIT
        if ml > limit:
            return round_weight(ml * grams_per_ml(food), units, within)
    return round_volume(ml, units, within, liquid=bool(food and food.liquid))


def _loose(food: Food, grams: float, units: Units) -> Amount:
    """An amount of the food that is neither counted nor canned."""
    scooped = (
        food.measure in {"volume", "can"}
        or (food.measure == "count" and grams <= 300)
        or grams < (20 if units is Units.US else 5)
    )
    # A spoonful of ginger is grated, but a knob of it is weighed.
    knob = food.role == "aromatic" and grams > 22
    if food.liquid or (food.cup and scooped and not knob) or grams < 5:
        return by_volume(food, grams / grams_per_ml(food), units, tolerance(food))
    return round_weight(grams, units, tolerance(food))


def _counted(food: Food, grams: float) -> Amount | None:
    if food.measure != "count" or not food.piece:
        return None
    count = grams / food.piece
    whole = is_used_whole(food)
    heap = (count > 24 and food.role != "egg" and grams > 100) or (
        count > 6 and food.aisle == "produce" and grams > 300
    )
    if heap or (count < 0.35 and not whole and food.cup and food.heat < _FIERCE):
        return None
    if food.role in _SIZED_ROLES and food.piece >= 60 and not food.piece_unit and not food.listed.startswith("baby"):
        for size, least, most in (("small", 0.58, 0.8), ("large", 1.2, 1.65)):
            if least < count < most:
                return Amount(1, None, size=size)
    # Half a chile is an amount, but one and a half is a fuss. Nor does anyone count out eleven leaves.
    rounded = round_count(count, whole or (count > 1 and food.piece < 60))
    return Amount(5 * round(count / 5) if count > 8.5 and food.piece < 2 else rounded, food.piece_unit)


def _canned(food: Food, grams: float) -> Amount | None:
    if food.measure != "can" or "can" not in food.weights:
        return None
    cans = grams / food.weights["can"]
    whole = max(1, round(cans))
    if abs(whole - cans) <= 0.2 * whole + 0.05:
        return Amount(whole, "can")
    # A can of beans is two-fifths brine, so its weight says little about cups.
    return Amount(round(2 * cans) / 2, "can") if food.role == "canned_bean" and cans > 0.3 else None


def measure(food: Food, grams: float, units: Units) -> Amount:
    """The nearest amount that a person can measure, in the way that this food is usually measured."""
    grams = max(grams, 0.01)
    return _counted(food, grams) or _canned(food, grams) or _loose(food, grams, units)


def write_amount(food: Food, grams: float, units: Units) -> str:
    """The amount alone, for a step: "2 tablespoons", "3 cloves", "2"."""
    return measure(food, grams, units).write()


def can_size(food: Food | None, grams: float, units: Units) -> Amount:
    """The size that is printed on such a can in the shops."""
    # A can of milk is labelled by its volume, and a can of anything thicker by its weight.
    liquid = bool(food and food.liquid and grams_per_ml(food) < 1.15)
    if units is Units.US:
        stated = grams / (to_grams(food, 1, "fl oz" if liquid else "oz") or GRAMS_PER_OUNCE)
        return Amount(min(_CAN_OUNCES, key=lambda ounces: abs(ounces - stated)), "oz")
    size = next((usual for usual in (200, 400, 800) if abs(usual - grams) <= 0.1 * usual), 5 * round(grams / 5))
    return Amount(size, "ml" if liquid else "g")


def _write_cans(food: Food, cans: Amount, units: Units) -> tuple[str, float | None]:
    size = can_size(food, food.weights["can"], units)
    label = f"({size.quantity:g}-ounce)" if units is Units.US else f"x {size.write()}"
    text = f"{cans.number} {label} {'cans' if cans.quantity > 1 else 'can'} {food.listed.removeprefix('canned ')}"
    return text, to_grams(food, cans.quantity * size.quantity, size.unit)


def write_ingredient(
    food: Food, grams: float, units: Units, preparation: str = "", heading: str | None = None
) -> Ingredient:
    """A line that a person can measure and shop for. Its `grams` is that of the rounded amount."""
    amount = measure(food, grams, units)
    weight = to_grams(food, amount.quantity, amount.unit)
    name, after = food.listed, preparation
    if amount.unit == "can":
        text, weight = _write_cans(food, amount, units)
    else:
        part_of_one = food.measure == "count" and amount.unit != food.piece_unit and grams < (food.piece or 0)
        if part_of_one or (amount.unit is None and amount.quantity <= 1):
            noun, bracket, remark = name.partition(" (")
            name = inflect(noun, many=False, food=food) + bracket + remark
        # Without its can, "200 g kidney beans" could be taken for dried ones.
        if food.measure == "can" and food.role.startswith("canned") and not re.search("canned|cooked|milk", name):
            name = f"canned {name}"
        # A cup holds the food as it is once cut. "Diced tomatoes", though, are bought in a can.
        if amount.unit in {"tsp", "tbsp", "cup"} and _CUT.fullmatch(preparation) and food.role != "tomato":
            name, after = f"{preparation.removeprefix('peeled and ')} {name}", ""
        text = f"{amount.write()} {'of ' if amount.unit in _SMALL else ''}{name}"
        weight = parse_line(text)[0].grams if amount.size else weight
    return Ingredient(
        text=f"{text}, {after}" if after else text,
        food=food.name,
        quantity=amount.quantity,
        unit=amount.unit,
        grams=weight and round(weight, 2),
        preparation=preparation or None,
        heading=heading,
    )
