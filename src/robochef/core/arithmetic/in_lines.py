"""Scaling and converting an ingredient line in place, so that the cook's wording survives."""

import re
from collections.abc import Sequence
from dataclasses import replace

from robochef.core.arithmetic.amounts import Amount, round_count
from robochef.core.arithmetic.conditions import convert_conditions
from robochef.core.arithmetic.measures import can_size
from robochef.core.arithmetic.number import inflect
from robochef.core.arithmetic.restating import Edit, Restater, apply_edits, join_parts, system_of, weigh_sticks
from robochef.core.lexicon import Food
from robochef.core.lines.amounts import Amount as Written
from robochef.core.lines.amounts import Role, line_amounts
from robochef.core.naming.matcher import Mention, mentions
from robochef.core.terms import Units

_PACK = re.compile(r"\.?\)? (can|tin|jar|bottle|package|pack|packet|bag|box|carton|tub|pot)\b", re.IGNORECASE)
_CAN = re.compile(r"\b(?:can|tin)s?\b", re.IGNORECASE)


def restate_line(text: str, food: Food | None, restater: Restater) -> str:
    """`food` is the line's own, which need not be the first that it mentions."""
    amounts = join_parts(text, line_amounts(text))
    named = mentions(text)
    edits: list[Edit] = []
    for written in amounts:
        mention = _mention(written, named)
        if written.role is Role.SIZE:
            edits += _pack_size(text, written, food, restater.units)
        elif written.role is Role.SAME and written.measured:
            edits.append(replace(restater, units=None).measure(text, written, food))
        elif written.role is Role.MAIN:
            edits += _main(text, written, amounts, food, mention, restater)
        elif written.measured:
            other = mention.food if mention and written.role is Role.OTHER and mention.start > written.start else food
            edits.append(restater.measure(text, written, other))
        else:
            edits += restater.count(text, written, mention if mention and mention.start > written.start else None)
    # Of two edits at one place, the first made is the one that counts.
    unique = {edit.start: edit for edit in reversed(edits)}
    return convert_conditions(apply_edits(text, unique.values()), restater.units)


def _mention(written: Written, named: Sequence[Mention]) -> Mention | None:
    """The food that follows an amount or, where the amount comes last, the first of the line."""
    return next((mention for mention in named if mention.start >= written.number_end), named[0] if named else None)


def _main(
    text: str, main: Written, amounts: Sequence[Written], food: Food | None, mention: Mention | None, restater: Restater
) -> list[Edit]:
    if restater.units is Units.METRIC:
        main = weigh_sticks(main, food)
    if not main.measured:
        return restater.count(text, main, mention)
    if (pack := _PACK.match(text, main.end)) and not main.start:
        return _several_packs(text, main, pack, food, restater)
    wanted = (
        same for same in amounts if same.role is Role.SAME and restater.units and system_of(same.unit) is restater.units
    )
    if system_of(main.unit) is not restater.units and (same := next(wanted, None)):
        # The cook's own figure beats ours, so the two change places: "120 g (1 cup) flour".
        scaler = replace(restater, units=None)
        first, second = (scaler.measure(text, written, food) for written in (main, same))
        return [first._replace(text=second.text), second._replace(text=first.text)]
    return [restater.measure(text, main, food)]


def _several_packs(text: str, main: Written, pack: re.Match[str], food: Food | None, restater: Restater) -> list[Edit]:
    """ "400g can tomatoes" doubled is two cans, and not a can of 800 g."""
    size = apply_edits(text[: main.end], _pack_size(text, main, food, restater.units))
    count = round_count(restater.factor, whole=False, packs=True)
    if count == 1:
        return [Edit(0, main.end, size)]
    noun = Edit(*pack.span(1), inflect(pack[1], many=count > 1))
    return [Edit(0, main.end, f"{Amount(count, None).number} x {size}"), noun]


def _pack_size(text: str, written: Written, food: Food | None, units: Units | None) -> list[Edit]:
    unit = written.unit
    if not units or not unit or system_of(unit) in (None, units):
        return []
    around = text[max(0, written.start - 12) : written.end + 12]
    if any(system_of(other.unit) is units for other in line_amounts(around)):
        return []
    grams = written.quantity * (unit.grams or unit.ml or 0)
    if _CAN.search(text) and 50 < grams < 850 and not written.quantity_max:
        size = can_size(food, grams, units)
        return [Edit(written.start, written.end, size.write() if units is Units.METRIC else f"{size.quantity:g}-ounce")]
    edit = Restater(units=units).measure(
        text, written, food if food and food.liquid and units is Units.METRIC else None
    )
    # A size that stands before its noun: "2 x 5-ounce steaks".
    before_noun = units is Units.US and text[written.end : written.end + 1] == " "
    return [edit._replace(text=re.sub(r" (ounce|pound|cup)s?$", r"-\1", edit.text)) if before_noun else edit]
