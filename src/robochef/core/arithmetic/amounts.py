"""Rounding a bare weight, volume or count to what cups, spoons and scales can measure."""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from robochef.core.terms import Units
from robochef.core.units import GRAMS_PER_OUNCE, ML_PER_CUP, UNITS

# How far a round figure may be from the true one: for what a bake's structure rests on, and for the rest.
EXACT, LOOSE = 0.05, 0.12
METRIC_UNITS = frozenset({"mg", "g", "kg", "ml", "cl", "dl", "l"})
SPOONS = frozenset({"tsp", "tbsp", "dessertspoon"})
TEASPOON = ML_PER_CUP / 48
TABLESPOON = 3 * TEASPOON
# A metric cook uses spoons up to this many ml.
SPOON_LIMIT = 3.3 * TABLESPOON

_SHORT = {"g": "g", "kg": "kg", "ml": "ml"}
_ABBREVIATED = frozenset({"tsp", "tbsp", "oz", "lb", "l"})


class Amount(NamedTuple):
    quantity: float
    unit: str | None
    # How many tablespoons of `quantity` are measured apart from the cups: "3/4 cup plus 2 tablespoons".
    spoons: int = 0
    # "large" or "small", for a piece that is counted.
    size: str = ""

    @property
    def number(self) -> str:
        if self.unit in METRIC_UNITS:
            return f"{round(self.quantity, 3):.10g}"
        return write_number(self.quantity - self.spoons / 16)

    def write(self, abbreviate: bool = False) -> str:
        if self.unit is None:
            return f"{self.number} {self.size}".rstrip()
        if self.unit == "pinch" and self.quantity == 1:
            return "a pinch"
        unit = UNITS[self.unit]
        word = unit.plural if self.quantity - self.spoons / 16 > 1.01 else unit.singular
        word = self.unit if abbreviate and self.unit in _ABBREVIATED else _SHORT.get(self.unit, word)
        rest = f" plus {Amount(self.spoons, 'tbsp').write(abbreviate)}" if self.spoons else ""
        return f"{self.number} {word}{rest}"


@lru_cache(maxsize=1024)
def write_number(value: float) -> str:
    """A whole number and a kitchen fraction where one is near ("1 1/2"), and else a short decimal."""
    nearest = min((Fraction(round(value * parts), parts) for parts in (8, 3)), key=lambda near: abs(near - value))
    if abs(nearest - value) > 0.02 or (value and not nearest):
        return f"{value:.2g}" if value < 1 else f"{round(value, 1):.10g}"
    whole, part = divmod(nearest, 1)
    return " ".join(str(piece) for piece in (whole, part) if piece) or "0"


def _ladder(unit: str, *quantities: float) -> list[Amount]:
    return [Amount(quantity, unit) for quantity in quantities]


_PLAIN_VOLUMES = [
    *_ladder("tsp", 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1, 1.25, 1.5, 2, 2.5, 4),
    *_ladder("tbsp", 1, 1.5, 2, 3, 6),
    *_ladder("cup", 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 1.25, 4 / 3, 1.5, 1.75, 2, 2.25, 2.5, 2.75, 3),
]
_FINE_VOLUMES = [
    *_ladder("tsp", 3 / 8, 1.75, 2.25, 2.75, 3.5, 5),
    *_ladder("tbsp", 2.5, 3.5, 4.5, 5, 6.5, 7),
    *(Amount(cups + spoons / 16, "cup", spoons) for cups, spoons in ((0.5, 1), (0.5, 2), (0.75, 1), (0.75, 2), (1, 2))),
    *_ladder("cup", 5 / 3, 7 / 3, 8 / 3),
]
_METRIC_SPOONS = [amount for amount in _PLAIN_VOLUMES + _FINE_VOLUMES if amount.unit != "cup" and amount.quantity < 4.5]


def _error(rounded: float, true: float) -> float:
    return abs(rounded - true) / true


def _nearest(amounts: Iterable[Amount], ml: float) -> tuple[float, Amount]:
    return min((_error(amount.quantity * (UNITS[amount.unit or ""].ml or 0), ml), amount) for amount in amounts)


def round_to(value: float, steps: Iterable[float], tolerance: float) -> float:
    """Round to the first of the steps that is within the tolerance, or else to the last. Never to nothing."""
    rounded = value
    for step in steps:
        rounded = max(1, math.floor(value / step + 0.5)) * step
        if _error(rounded, value) <= tolerance:
            break
    return rounded


def round_metric(value: float, unit: str, tolerance: float) -> Amount:
    """Grams or ml, which become kg or liters from a thousand up."""
    fine = (1, 0.5, 0.1) if value < 5 else (1,) if value * tolerance < 2.5 else ()
    rounded = round_to(value, (1000, 100, 50, 25, 10, 5, *fine), tolerance / 2)
    return Amount(rounded / 1000, {"g": "kg", "ml": "l"}[unit]) if rounded >= 1000 else Amount(rounded, unit)


def round_volume(ml: float, units: Units, tolerance: float = LOOSE, liquid: bool = False) -> Amount:
    if ml < TEASPOON / 11:
        return Amount(1, "dash" if liquid else "pinch")
    if units is Units.METRIC and ml > SPOON_LIMIT:
        return round_metric(ml, "ml", tolerance)
    if (cups := ml / ML_PER_CUP) > 3:
        if liquid and cups > 11:
            return Amount(round_to(cups / 4, (1, 1 / 2, 1 / 4), tolerance / 2), "quart")
        return Amount(round_to(cups, (1, 1 / 2, 1 / 4), tolerance / 2), "cup")
    error, amount = _nearest(_PLAIN_VOLUMES, ml)
    if error > tolerance and (tolerance < LOOSE or ml > TEASPOON):
        fine = _FINE_VOLUMES if tolerance < LOOSE else _ladder("tbsp", 2.5, 5)
        error, amount = min((error, amount), _nearest(fine, ml))
    return _nearest(_METRIC_SPOONS, ml)[1] if units is Units.METRIC and amount.unit == "cup" else amount


def round_weight(grams: float, units: Units, tolerance: float = LOOSE) -> Amount:
    if units is Units.METRIC:
        return round_metric(grams, "g", tolerance)
    ounces = grams / GRAMS_PER_OUNCE
    pounds = round_to(ounces / 16, (1, 1 / 2, 1 / 4), tolerance * 0.6)
    if ounces > 15 and (ounces > 32 or _error(pounds * 16, ounces) <= tolerance):
        return Amount(pounds, "lb")
    return Amount(round_to(ounces, (2, 1, 1 / 2, 1 / 4), tolerance * 0.6), "oz")


def round_count(count: float, whole: bool, packs: bool = False) -> float:
    """Pieces of something: whole ones, or halves and quarters where it can be cut and there are few."""
    if packs:
        return round_to(count, (1, 1 / 2, 1 / 4), LOOSE)
    if whole or count > 2.75:
        return round_to(count, (1,), 0)
    return round_to(count, (1 / 4,), 0) if count < 0.35 else round_to(count, (1, 1 / 2), 0.2)
