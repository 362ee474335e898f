"""Reading one ingredient line."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from robochef.core.errors import Refusal
from robochef.core.lexicon import Food
from robochef.core.lines.amounts import Amount, Role, line_amounts
from robochef.core.lines.phrases import AMOUNT, Link, Phrase, brackets_last, read_phrases
from robochef.core.lines.qualifiers import refine, weigh_claims
from robochef.core.lines.weighing import weigh
from robochef.core.naming.words import wordlists, words
from robochef.core.recipe import Ingredient
from robochef.core.units import SPELLINGS, UNITS, Unit

MAX_LINE_LENGTH = 2000

_OPTIONAL = frozenset({"optional", "optionally", "opt", "optl", "desired"})
_PREPARATION = re.compile(r"(?:[,;]| [-–])\s+(?![^()]{0,200}\))")
_NO_PREPARATION = re.compile(
    r"(?:^|[,;]? )\(?(?:or )?(?:to taste|optional|if desired|as (?:needed|required|desired)|plus |for |about |such as ).*",
    re.IGNORECASE,
)
# Units that can follow the food they count: "2 garlic cloves".
_AFTER_THE_FOOD = frozenset(
    {"clove", "sprig", "stalk", "rib", "slice", "wedge", "leaf", "head", "bulb", "bunch", "strip"}
)


class Measure(NamedTuple):
    quantity: float | None = None
    quantity_max: float | None = None
    unit: Unit | None = None


def parse_line(text: str, heading: str | None = None) -> list[Ingredient]:
    """One entry for each food of the line, its own food first. An entry with no food stands for unknown words."""
    text = text.strip()
    if len(text) > MAX_LINE_LENGTH:
        raise Refusal(f"An ingredient line can hold {MAX_LINE_LENGTH:,} characters, and one holds {len(text):,}.")
    amounts = line_amounts(text)
    tokens = brackets_last(words(_mark_amounts(text, amounts)))
    phrases, leftovers = read_phrases(tokens)
    first = phrases[0] if phrases else Phrase(None, Link.FIRST, 0, len(tokens), len(tokens))
    own = _own_amounts(amounts, phrases, tokens)
    measure = _measure(own, first, tokens)
    food = first.food and refine(first, first.food, tokens, measure.unit, bool(measure.quantity and not measure.unit))
    if food and leftovers:
        food, leftovers = weigh_claims(first, food, tokens, leftovers)
    optional = not _OPTIONAL.isdisjoint(tokens)
    entry = _entry(text, heading, optional, food, measure, own, tokens[: first.start])
    entries = [Ingredient(**entry, preparation=_preparation(text, tokens, first))]
    if len(phrases) > 1 or first.asides:
        entries += _further_entries(entries[0], food, phrases, amounts, tokens, measure)
    if leftovers and all(entry.food for entry in entries):
        entries.append(Ingredient(text=text, heading=heading, optional=optional, continues=True, aside=True))
    return entries


def _mark_amounts(text: str, amounts: Sequence[Amount]) -> str:
    """Put a numbered mark in place of each amount. A unit that counts things stays, as it may be the food: "4 cloves"."""
    pieces, position = [], 0
    for number, amount in enumerate(amounts):
        pieces.append(f"{text[position : amount.start]} {AMOUNT}{number} ")
        position = amount.end if amount.measured or amount.is_length else amount.number_end
    pieces.append(text[position:].removeprefix("-"))
    return "".join(pieces)


def _own_amounts(amounts: list[Amount], phrases: list[Phrase], tokens: list[str]) -> list[Amount]:
    """The amounts of the line's first food, from its main one on."""
    if len(amounts) == 1 and len(phrases) < 2:
        return amounts if amounts[0].role is Role.MAIN else []
    others = {token for phrase in phrases[1:] for token in tokens[phrase.opening : phrase.start]}
    own: list[Amount] = []
    for number, amount in enumerate(amounts):
        if f"{AMOUNT}{number}" in others and phrases[1].link is not Link.ASIDE or amount.role is Role.OTHER:
            break
        if own or amount.role is Role.MAIN:
            own.append(amount)
    return own


def _measure(own: list[Amount], phrase: Phrase, tokens: list[str]) -> Measure:
    main = own[0] if own else None
    if main and main.measured and main.unit:
        extra = sum(_in_units_of(main.unit, more) for more in _additions(own))
        return Measure(main.quantity + extra, main.quantity_max and main.quantity_max + extra, main.unit)
    unit = _counting_unit(main, phrase, tokens)
    return Measure(main.quantity, main.quantity_max, unit) if main else Measure(unit=unit)


def _additions(own: list[Amount]) -> list[Amount]:
    """What adds to the main amount. The ounces of "500g/1lb 2oz" add to its restatement instead."""
    found = []
    for before, amount in zip(own, own[1:], strict=False):
        if amount.role is Role.MORE and (before.role is not Role.SAME or amount.start - before.end > 1):
            found.append(amount)
    return found


def _in_units_of(unit: Unit, amount: Amount) -> float:
    if amount.unit and amount.unit.grams and unit.grams:
        return amount.quantity * amount.unit.grams / unit.grams
    if amount.unit and amount.unit.ml and unit.ml:
        return amount.quantity * amount.unit.ml / unit.ml
    return 0.0


def _counting_unit(main: Amount | None, phrase: Phrase, tokens: list[str]) -> Unit | None:
    """The unit of "2 large cans", "pinch of salt" or "3 garlic cloves". In "4 cloves" the word is the food."""
    if main and main.is_length:
        return main.unit
    for word in tokens[: phrase.start]:
        unit = SPELLINGS.get(word)
        if unit and (len(word) > 1 or word == tokens[0]) and unit.name not in ("inch", "cm"):
            return unit
    if main and main.unit and (phrase.start == 0 or SPELLINGS.get(tokens[phrase.start]) is not main.unit):
        return main.unit
    food = phrase.food
    if food and main:
        for word in tokens[max(phrase.start + 1, phrase.end - 1) : phrase.end + 1]:
            unit = SPELLINGS.get(word)
            if unit and (unit.name == food.piece_unit or (unit.name in _AFTER_THE_FOOD and word not in food.plural)):
                if not food.name.endswith(unit.name):
                    return unit
    elif food and len(tokens) > phrase.end and tokens[-1] in ("pinch", "dash", "handful"):
        return UNITS[tokens[-1]]
    return None


def _entry(
    text: str,
    heading: str | None,
    optional: bool,
    food: Food | None,
    measure: Measure,
    own: list[Amount],
    described: list[str],
) -> dict:
    quantity, most, unit = measure
    grams = weigh(food, quantity or 1, unit, own[1:], described) if quantity or (unit and quantity is None) else None
    return {
        "text": text,
        "food": food and food.name,
        "quantity": quantity,
        "quantity_max": most,
        "unit": unit and unit.name,
        "grams": grams and round(grams, 2),
        "optional": optional,
        "heading": heading,
    }


def _further_entries(
    first: Ingredient,
    own_food: Food | None,
    phrases: list[Phrase],
    amounts: list[Amount],
    tokens: list[str],
    measure: Measure,
) -> list[Ingredient]:
    entries = []
    seen = set(own_food.lineage) if own_food else set()
    for phrase in phrases[1:]:
        described = tokens[phrase.opening : phrase.start]
        own = [amounts[int(token[1:])] for token in described if token[0] == AMOUNT][:2]
        if own:
            its = Measure(own[0].quantity, own[0].quantity_max, own[0].unit)
        else:
            its = (
                measure if phrase.link is Link.INSTEAD or (phrase.link is Link.ALSO and "each" in tokens) else Measure()
            )
        food = phrase.food and refine(phrase, phrase.food, tokens, its.unit, False)
        if food and (food.name in seen if phrase.link is Link.ASIDE or not own else food is own_food):
            continue
        aside = phrase.link is Link.ASIDE
        entry = _entry(first.text, first.heading, first.optional, food, Measure() if aside else its, own, described)
        entries.append(Ingredient(**entry, continues=True, alternative=phrase.link is Link.INSTEAD, aside=aside))
        seen.update(food.lineage if food else ())
    held = seen | (own_food.sources if own_food else frozenset())
    for food in dict.fromkeys(food for phrase in phrases for food in phrase.asides):
        if food.name not in held:
            entries.append(
                Ingredient(
                    text=first.text,
                    food=food.name,
                    heading=first.heading,
                    optional=first.optional,
                    continues=True,
                    aside=True,
                )
            )
    return entries


def _preparation(text: str, tokens: list[str], phrase: Phrase) -> str | None:
    """How the cook is to get the food ready: the words for it before its name, and what follows the next comma."""
    steps = wordlists().preparation
    parts = [" ".join(word for word in tokens[: phrase.start] if word in steps)]
    if phrase.end < len(tokens) and not steps.isdisjoint(tokens[phrase.end :]):
        after = _PREPARATION.split(text, maxsplit=1 + tokens[: phrase.end].count(","))[1:]
        parts += [_NO_PREPARATION.sub("", after[-1]).strip(" ,;.")] if after else []
    return ", ".join(filter(None, parts)) or None
