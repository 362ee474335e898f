"""How much of each food a dish takes: the model's proportions, held inside the form's working amounts."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from statistics import median

from robochef.core.arithmetic.measures import measure, write_ingredient
from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.seasoning import AUTO, balance, season
from robochef.core.lexicon import Food
from robochef.core.terms import Course, Units
from robochef.core.units import to_grams

# A seed takes this many times the share of a food beside it, or a beet salad would have few beets.
SEED_SHARE = 2.5
# Grams, for four.
_TASTED = {"citrus_juice": 30, "juice": 60, "liqueur": 40}
_CONCENTRATED = frozenset({Course.SAUCE, Course.DRINK})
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


def _working_range(dish: Dish, item: Item) -> tuple[float, float]:
    """In grams, if the food had the slot to itself."""
    food, amount, factor = item.acts_as, item.slot.amount, dish.factor
    if item.guest and item.guest.rule.amount:
        food, amount = item.food, item.guest.rule.amount
        factor *= min(1, dish.form.serves / 4)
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


def _featured_grams(dish: Dish, item: Item) -> float:
    """The least of a seed that can be tasted. A bake's ratios leave no room for more, and nor does a small sauce."""
    if not item.seeded or item.joins or item.slot.side or dish.course in _CONCENTRATED:
        return 0.0
    least = _TASTED.get(item.food.role, 0) * dish.factor * (not dish.form.baking or item.food.role == "liqueur")
    return min(least, 2.5 * item.grams)


def _whole_pieces(dish: Dish, item: Item, units: Units) -> None:
    """Nobody wants half a slice, a can and a half, or half of the one apple that they asked to use."""
    amount = measure(item.food, item.grams, units)
    counted = amount.unit in {None, "can", "slice"} and not amount.size and not item.food.heat
    if counted and amount.quantity % 1 and (amount.quantity > 1 or amount.unit == "slice" or _is_one_fruit(item)):
        up = item.seeded or item.slot.star or amount.quantity < 1
        if not (dish.form.baking and item.slot.star):
            item.grams *= (math.ceil if up else math.floor)(amount.quantity) / amount.quantity


def _is_one_fruit(item: Item) -> bool:
    return item.seeded and item.food.role in {"orchard_fruit", "stone_fruit", "banana"}


def _take_share(dish: Dish, item: Item, share: float, units: Units) -> None:
    """The guest replaces part of its host, and the two weigh what the host did."""
    host = max(dish.items(item.slot.name), key=lambda other: other.grams * (not other.joins))
    whole = host.grams
    if units is Units.US and host.food.cup and item.food.cup and host.food.measure == item.food.measure == "volume":
        # Cup for cup, in the measure that leaves both amounts round.
        cups = whole / host.food.cup
        step = 1 / 3 if abs(cups * 4 - round(cups * 4)) > 0.2 else 1 / 4
        if steps := round(cups * share / step):
            host.grams, item.grams = (cups - steps * step) * host.food.cup, steps * step * item.food.cup
            return
    host.grams *= 1 - share
    _measurable(host, units)
    item.grams = whole - host.grams
    if item.grams < 0.4 * share * whole:
        raise Unworkable(f"there is too little {host.food.name} to share with the {item.food.name}")
    _measurable(item, units)


def _measurable(item: Item, units: Units) -> None:
    item.grams = write_ingredient(item.food, item.grams, units).grams or item.grams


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
        item.grams = max(item.grams, _featured_grams(dish, item))
    if not dish.form.baking:
        balance(dish)
    for item in leaders:
        _whole_pieces(dish, item, units)
        _measurable(item, units)
    for item in items:
        if item not in ranges:
            item.grams = sum(_working_range(dish, item)) / 2 * _share(dish, item, guess)
            _measurable(item, units)
    for item, share in shares.items():
        _take_share(dish, item, share, units)
    season(dish)
