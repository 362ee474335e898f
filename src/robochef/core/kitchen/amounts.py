"""How much of each food a dish takes: the model's proportions, held inside the form's working amounts."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from statistics import median

from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.portions import least_tasted, make_measurable, most_wanted, round_off, take_share
from robochef.core.kitchen.seasoning import AUTO, balance, ease_the_salt, season
from robochef.core.lexicon import Food
from robochef.core.terms import Units
from robochef.core.units import to_grams

# A seed takes this many times the share of a food beside it, or a beet salad would have few beets.
SEED_SHARE = 2.5
BAKE_SERVES = 10
USUAL_DOSE = "0.8-1.3 dose"
_NUMBER = r"\d+ \d+/\d+|\d+/\d+|\d*\.?\d+"
_AMOUNT = re.compile(rf"({_NUMBER})(?:-({_NUMBER}))? *(.*)")


@cache
def parse_amount(text: str) -> tuple[float, float, str]:
    """`1-2 tbsp`, `2` pieces, `0.5 dose`, or `1.75 x rice` by weight."""
    found = _AMOUNT.fullmatch(text)
    if not found:
        raise ValueError(f"Not an amount: {text!r}")
    low, high = (float(sum(map(Fraction, number.split()))) for number in (found[1], found[2] or found[1]))
    return low, high, found[3]


def _is_spiced_like_a_bake(dish: Dish, item: Item) -> bool:
    """The spice that is written for a whole cake would swamp four glasses of fool."""
    strong = item.food.aisle == "spices" or item.food.role == "woody_herb"
    return item.featured and strong and not (dish.savory or dish.form.baking)


def _working_range(dish: Dish, item: Item) -> tuple[float, float]:
    """In grams, if the food had the slot to itself."""
    food, amount, factor = item.acts_as, item.slot.amount, dish.factor
    if item.guest and item.guest.rule.amount:
        food, amount = item.food, item.guest.rule.amount
        factor *= min(1, dish.form.serves / (BAKE_SERVES if _is_spiced_like_a_bake(dish, item) else 4))
    elif item.slot.twist:
        factor *= min(dish.form.serves / 4, 1.5 if dish.form.serves >= 8 else 1)
    low, high, unit = parse_amount(str(dish.settle(amount, food) or USUAL_DOSE))
    if unit.startswith("x "):
        one: float | None = sum(other.grams for other in dish.items(unit.removeprefix("x ")))
    elif unit == "dose":
        one = food.dose and food.dose * factor
    else:
        one = to_grams(food, factor, unit or food.piece_unit)
    if not one:
        raise Unworkable(f"{food.name} ({item.slot.name}) can't be measured in {unit or 'pieces'}")
    return low * one, high * one


def _share(dish: Dish, item: Item, guess: Mapping[Food, float]) -> float:
    if item.joins or item.slot.each or dish.settle(item.slot.amount, item.acts_as) is None:
        return 1.0

    def weight(other: Item) -> float:
        return math.exp(guess[other.food] / 2) * (SEED_SHARE if other.seeded else 1)

    return weight(item) / sum(weight(other) for other in dish.items(item.slot.name) if not other.joins)


def _follows(dish: Dish, item: Item) -> bool:
    return not (item.guest and item.guest.rule.amount) and " x " in str(dish.settle(item.slot.amount, item.acts_as))


def measure_out(dish: Dish, guess: Mapping[Food, float], units: Units) -> None:
    """Give every item its grams. `guess` holds the amount model's log grams, up to a shared constant."""
    shares = {item: item.guest.rule.share for item in dish if item.guest and item.guest.rule.share}
    items = [item for item in dish if item.slot.amount != AUTO and item not in shares]
    leaders = [item for item in items if not _follows(dish, item)]
    ranges = {item: [grams * _share(dish, item, guess) for grams in _working_range(dish, item)] for item in leaders}
    usual: dict[Food, float] = {}
    for item, (low, high) in ranges.items():
        usual[item.food] = usual.get(item.food, 0) + (low + high) / 2
    scale = median(math.log(grams) - guess[food] for food, grams in usual.items())
    for item, (low, high) in ranges.items():
        middle = (low + high) / 2
        learned = math.exp(guess[item.food] + scale) * middle / usual[item.food]
        item.grams = min(high, max(middle if item.seeded else low, learned))
        item.grams = min(most_wanted(dish, item), max(item.grams, least_tasted(dish, item)))
    if not dish.form.baking:
        balance(dish)
    ease_the_salt(dish)
    for item in leaders:
        round_off(dish, item, units)
    for item in items:
        if item not in ranges:
            item.grams = sum(_working_range(dish, item)) / 2 * _share(dish, item, guess)
            make_measurable(item, units)
    for item, share in shares.items():
        take_share(dish, item, share, units)
    season(dish)
