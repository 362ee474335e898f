"""The quantity and unit of each food of an ingredient line."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from robochef.core.lines.amounts import Amount, Role
from robochef.core.lines.phrases import AMOUNT, Link, Phrase
from robochef.core.prose import COUNTING_WORDS
from robochef.core.units import SPELLINGS, UNITS, Unit

# Units that can follow the food they count: "2 garlic cloves".
_BESIDE_THE_FOOD = frozenset(
    {"clove", "sprig", "stalk", "rib", "slice", "leaf", "head", "bulb", "bunch", "strip", "wedge", "spear", "stick"}
    | {"loaf", "ear", "floret", "ring", "twist", "can"}
)
# Units that need no number, and can close a line: "salt - a pinch".
_ROUGH = frozenset({"pinch", "dash", "handful", "splash"})
_ENDS_THE_AMOUNT = frozenset({"(", ";", "cut", "for", "into", "in", "with"})
_HOW_MANY = frozenset({"a", "an", *COUNTING_WORDS})
_SIGNS = {Role.MORE: 1, Role.LESS: -1}
_FIRST_AMOUNT = f"{AMOUNT}0"


class Measure(NamedTuple):
    quantity: float | None = None
    quantity_max: float | None = None
    unit: Unit | None = None
    # The line's other amounts of this food: its pack size, or the same again in another unit.
    others: Sequence[Amount] = ()


def first_measure(amounts: list[Amount], phrases: list[Phrase], tokens: list[str]) -> Measure:
    """How much there is of the line's own food."""
    own = _own_amounts(amounts, phrases, tokens)
    if not own:
        return Measure(unit=_counting_unit(None, phrases[0], tokens))
    main, *others = own
    if not (main.unit and main.measured):
        return Measure(main.quantity, main.quantity_max, _counting_unit(main, phrases[0], tokens), others)
    if not others:
        return Measure(main.quantity, main.quantity_max, main.unit)
    # The ounces of "500g/1lb 2oz" add to the pound, and not to the grams.
    extra = sum(
        _SIGNS[amount.role] * amount.quantity * _ratio(amount.unit, main.unit)
        for before, amount in pairwise(own)
        if amount.role in _SIGNS and (before.role is not Role.SAME or amount.start - before.end > 1)
    )
    extra = extra if main.quantity + extra > 0 else 0
    most = next((amount.quantity for amount in others if amount.role is Role.UP_TO), main.quantity_max)
    # "1 teaspoon plus 1 cup" is told in cups.
    unit = next((amount.unit for amount in others if amount.role is Role.MORE), None) if extra > main.quantity else None
    factor = _ratio(main.unit, unit) if unit else 0.0
    unit, factor = (unit, factor) if factor else (main.unit, 1.0)
    return Measure((main.quantity + extra) * factor, most and (most + extra) * factor, unit, others)


def further_measure(amounts: list[Amount], phrase: Phrase, tokens: list[str], first: Measure) -> Measure:
    """A later food has its own amount, or may share the first: "1 cup butter or oil", "1 tsp each salt and sugar"."""
    if phrase.link is Link.ASIDE:
        return Measure()
    own = [amounts[int(token[1:])] for token in tokens[phrase.opening : phrase.start] if token[0] == AMOUNT]
    if own and own[0].role is not Role.SIZE:
        return Measure(own[0].quantity, own[0].quantity_max, own[0].unit, own[1:])
    return first if phrase.link is Link.INSTEAD or "each" in tokens[: phrase.start] else Measure()


def _own_amounts(amounts: list[Amount], phrases: list[Phrase], tokens: list[str]) -> list[Amount]:
    """The main amount and those that go with it, up to the first that belongs to another food."""
    if len(amounts) == len(phrases) == 1:
        return amounts if amounts[0].role is Role.MAIN else []
    food = phrases[0].food
    others = [phrase for phrase in phrases[1:] if not (food and phrase.food and phrase.food.name in food.sources)]
    taken = {token: phrase.link for phrase in others for token in tokens[phrase.opening : phrase.start]}
    own: list[Amount] = []
    for number, amount in enumerate(amounts):
        link = taken.get(f"{AMOUNT}{number}")
        if amount.role is Role.OTHER or (link and not (link is Link.ASIDE and amount.role is Role.SAME)):
            break
        if own and _is_of_the_source(number, tokens):
            break
        if own or amount.role is Role.MAIN:
            own.append(amount)
    return own


def _is_of_the_source(number: int, tokens: list[str]) -> bool:
    """Whether an amount is that of what the food is taken from: "8 slices bacon (from a 1-pound package)"."""
    mark = f"{AMOUNT}{number}"
    before = [word for word in tokens[: tokens.index(mark)] if word != "about"] if mark in tokens else []
    return len(before) > 1 and before[-2] in ("from", "than") and before[-1] in _HOW_MANY


def _ratio(unit: Unit | None, other: Unit) -> float:
    """How many of the other unit one of the first makes, or 0 if they measure different things."""
    if unit and unit.grams and other.grams:
        return unit.grams / other.grams
    if unit and unit.ml and other.ml:
        return unit.ml / other.ml
    return 0.0


def _counting_unit(main: Amount | None, phrase: Phrase, tokens: list[str]) -> Unit | None:
    """The unit of "2 large cans", "pinch of salt" or "3 garlic cloves". In "4 cloves" the word is the food."""
    if main and main.is_length:
        return main.unit
    before = tokens[: phrase.start]
    if main and main.start and _FIRST_AMOUNT in before:
        before = before[before.index(_FIRST_AMOUNT) :]
    for word in before:
        if word in _ENDS_THE_AMOUNT or (word == "," and not phrase.food):
            break
        unit = SPELLINGS.get(word)
        if unit and (len(word) > 1 or word == tokens[0]) and unit.name not in ("inch", "cm"):
            return unit
    food = phrase.food
    if food is None:
        return main.unit if main else None
    if main is None:
        return next((UNITS[word] for word in tokens[phrase.end : phrase.end + 4] if word in _ROUGH), None)
    # A unit may also open or close the name, or follow it. Alone it is the food, and so it is in "cinnamon stick".
    start, end = phrase.start, phrase.end
    for word in (tokens[start], tokens[end - 1], *tokens[end : end + 1]) if end - start > 1 else tokens[end : end + 1]:
        unit = SPELLINGS.get(word)
        if unit and (unit.name in _BESIDE_THE_FOOD or unit.name == food.piece_unit) and unit.name not in food.name:
            return unit
    is_the_food = main.unit and (main.unit.name in food.name or SPELLINGS.get(tokens[start]) is main.unit)
    return None if is_the_food and not (main.unit and main.unit.name == food.piece_unit) else main.unit
