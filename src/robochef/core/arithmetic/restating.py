"""Restating one written amount: scaled, converted, rounded to what can be measured, and spelt as the cook spelt it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from robochef.core.arithmetic.amounts import (
    EXACT,
    METRIC_UNITS,
    SPOON_LIMIT,
    SPOONS,
    Amount,
    round_count,
    round_metric,
    round_to,
    round_volume,
    round_weight,
)
from robochef.core.arithmetic.measures import by_volume, is_used_whole, tolerance
from robochef.core.arithmetic.number import inflect
from robochef.core.lexicon import Food
from robochef.core.lines.amounts import Amount as Written
from robochef.core.naming.matcher import Mention
from robochef.core.terms import Units
from robochef.core.units import UNITS, Unit, find_unit, grams_per_ml, to_grams

# What is never split: nobody measures half a pinch or half a sprig.
_WHOLE_UNITS = frozenset(
    {"pinch", "dash", "drop", "clove", "sprig", "leaf", "slice", "strip", "pod", "fillet", "piece"}
)
_THINGS = [unit for unit in UNITS.values() if not (unit.grams or unit.ml) and unit.name not in ("inch", "cm")]
_COUNTED_UNIT = re.compile(
    rf"(?<![\w-])(?:{'|'.join(f'{unit.plural}|{unit.singular}' for unit in _THINGS)}|tins?|pack(?:et)?s?)(?![\w-])",
    re.IGNORECASE,
)
_HEAD_NOUN = re.compile(r"[^,;(]{0,60}?\b([A-Za-z]+)(?= ?(?:$|[,;(.])| (?:of|for|with|in|and|on)\b)")
_JOINED = re.compile(r"\.? ?(?:plus|and|\+|&)? ?")


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    pieces, position = [], 0
    for edit in sorted(edits):
        if edit.start >= position:
            pieces += [text[position : edit.start], edit.text]
            position = edit.end
    return "".join(pieces) + text[position:]


def system_of(unit: Unit | None) -> Units | None:
    """None for spoons and counts, which both systems use."""
    if unit is None or unit.name in SPOONS or not (unit.grams or unit.ml):
        return None
    return Units.METRIC if unit.name in METRIC_UNITS else Units.US


def _size(unit: Unit | None) -> float:
    return (unit.grams or unit.ml or 1) if unit else 1


def join_parts(text: str, amounts: Sequence[Written]) -> list[Written]:
    """Make one amount of "3/4 cup plus 2 tablespoons" and of "1 lb 2 oz"."""
    joined: list[Written] = []
    for amount in amounts:
        last = joined[-1] if joined else None
        if last and last.unit and amount.unit and _JOINED.fullmatch(text, last.end, amount.start):
            alike = (last.unit.ml and amount.unit.ml) or (last.unit.grams and amount.unit.grams)
            part = amount.quantity * _size(amount.unit) / _size(last.unit)
            if alike and part < min(1, last.quantity * 0.8) and system_of(amount.unit) in (None, system_of(last.unit)):
                joined[-1] = replace(last, end=amount.end, quantity=last.quantity + part)
                continue
        joined.append(amount)
    return joined


@dataclass(frozen=True)
class Restater:
    """`units` is the system to convert to, if any. `native` is the recipe's own, which a heap of spoons turns into."""

    factor: float = 1.0
    units: Units | None = None
    native: Units = Units.US

    def measure(self, text: str, written: Written, food: Food | None) -> Edit:
        """The edit for a weight or a volume."""
        unit, quantity = written.unit, written.quantity_max or written.quantity
        assert unit
        if unit.name == "oz" and food and food.liquid and self.units is Units.METRIC:
            unit = UNITS["fl oz"]
        system = self.units or system_of(unit) or self.native
        spoonful = unit.name in SPOONS and (system is Units.US or quantity * _size(unit) <= SPOON_LIMIT * 1.25)
        if not quantity or (self.factor == 1 and (not self.units or spoonful or system is system_of(unit))):
            return Edit(written.start, written.end, text[written.start : written.end])
        new = _rounded(quantity * self.factor, unit, food, system)
        spelling = text[written.number_end : written.end]
        if written.quantity_max:
            few = new.unit == "cup" and new.quantity * written.quantity / quantity < 0.24
            new = Amount(round(new.quantity * 16), "tbsp") if few else Amount(new.quantity - new.spoons / 16, new.unit)
        words = _spell(new, spelling)
        if written.quantity_max:
            steps = (50, 25, 10, 5, 1) if new.unit in ("g", "ml") else (1, 1 / 2, 1 / 4, 1 / 3, 1 / 8)
            low = round_to(new.quantity * written.quantity / quantity or new.quantity, steps, EXACT)
            words = f"{Amount(low, new.unit).number} to {words}" if low < new.quantity else words
        if new.unit in ("pinch", "dash"):
            words += "" if re.match(r"\.? of\b|\W*$|[,)]", text[written.end : written.end + 5]) else " of"
        # The full stop of "2 tbsp. oil" goes with its abbreviation.
        dotted = len(spelling) < 6 and re.match(r"\. [a-z(]", text[written.end : written.end + 3])
        return Edit(written.start, written.end + bool(dotted), words)

    def count(self, text: str, written: Written, named: Mention | None, whole: bool = False) -> list[Edit]:
        """The edits for so many pieces, cloves or cans, with the noun put in the right number."""
        if self.factor == 1 or not written.quantity:
            return []
        unit, food = written.unit, named.food if named else None
        noun = None if unit else _noun(text, written, named)
        counted = unit or (find_unit(text[slice(*noun)]) if noun else None)
        whole = whole or (counted.name in _WHOLE_UNITS if counted else bool(food and is_used_whole(food)))
        packs = bool(counted and (counted.container or counted.name == "stick") and not whole)
        ends = [written.quantity, *filter(None, [written.quantity_max])]
        counts = sorted({round_count(end * self.factor, whole, packs) for end in ends})
        if counts == ends:
            return []
        number = " to ".join(Amount(count, None).number for count in counts)
        # "1/2 14-ounce can" would run two numbers together.
        number += " x" if "/" in number and re.match(r" \d", text[written.number_end :]) else ""
        edits = [Edit(written.start, written.number_end, number)]
        if (many := counts[-1] > 1) == (ends[-1] > 1):
            return edits
        if unit and not written.is_length:
            edits.append(Edit(written.number_end, written.end, f" {unit.plural if many else unit.singular}"))
        elif noun:
            edits.append(Edit(*noun, inflect(text[slice(*noun)], many, food)))
        return edits


def _noun(text: str, written: Written, named: Mention | None) -> tuple[int, int] | None:
    """What a count counts: the cans of "2 (14 oz) cans tomatoes", the cloves of "2 garlic cloves", or else the food."""
    if named is None or named.start < written.end:
        words = _HEAD_NOUN.match(text, written.end)
        return words.span(1) if words else None
    unit = _COUNTED_UNIT.search(text, written.end, named.start) or _COUNTED_UNIT.match(text, named.end + 1)
    return unit.span() if unit else (named.start, named.end)


def _rounded(quantity: float, unit: Unit, food: Food | None, system: Units) -> Amount:
    within, size = EXACT if unit.name == "tsp" else tolerance(food), quantity * _size(unit)
    if system is system_of(unit):
        if system is Units.METRIC:
            return round_metric(size, "g" if unit.grams else "ml", 0 if size % 5 < 1e-6 else within)
        clean = quantity * 4 % 1 < 1e-6
        if clean and (unit.name in ("fl oz", "pint", "quart", "gallon") and quantity >= 1):
            return Amount(quantity, unit.name)
        if unit.grams:
            return round_weight(size, system, EXACT / 10 if quantity % 1 < 1e-6 and size < 454 else EXACT)
    if system is Units.METRIC and unit.name == "tbsp" and quantity == 4 and (food is None or food.liquid):
        return Amount(4, "tbsp")
    if unit.ml:
        if food and (food.cup or food.liquid):
            return by_volume(food, size, system, within)
        return round_volume(size, system, within)
    scooped = food and food.cup and (food.measure == "volume" or food.liquid or size < 20)
    if system is Units.US and scooped:
        return by_volume(food, size / grams_per_ml(food), system, within)
    return round_weight(size, system, within)


def _spell(amount: Amount, spelling: str) -> str:
    """Write an amount in the manner of the unit that it replaces: "200g", "2 tbsp", "2 tablespoons", "15-ounce"."""
    word = spelling.strip(" -").lower()
    if spelling.startswith("-") and amount.unit and amount.unit not in ("g", "kg", "ml"):
        return f"{amount.number}-{UNITS[amount.unit].singular}"
    words = amount.write(abbreviate=len(word) < 5 and word not in ("cup", "cups", "g", "kg", "ml", "gram"))
    return words.replace(" ", "") if spelling[:1].isalpha() and amount.unit in ("g", "kg", "ml") else words


def weigh_sticks(written: Written, food: Food | None) -> Written:
    """Butter comes in sticks only where it is measured in cups."""
    grams = to_grams(food, 1, "stick") if food and food.role == "butter" else None
    if not grams or written.unit is not UNITS["stick"]:
        return written
    ounces = grams / _size(UNITS["oz"])
    most = written.quantity_max and written.quantity_max * ounces
    return replace(written, quantity=written.quantity * ounces, quantity_max=most, unit=UNITS["oz"])
