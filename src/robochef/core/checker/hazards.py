"""Food safety: what is raw gets cooked, and nothing is put up to keep."""

import re
from collections.abc import Iterator

from robochef.core.checker.fault import Fault
from robochef.core.checker.reading import Reading
from robochef.core.lexicon import Food

_HEAT = re.compile(
    r"\b(?:bak|roast|grill|broil|fry|fried|saut[eé]|sear|brown(?! sugar| rice)|simmer|boil|poach|steam|brais|cook(?!ie)"
    r"|stew|barbecu|microwav|scrambl|toast|heat(?! the oven|proof))",
    re.IGNORECASE,
)
_BOIL = re.compile(r"\bboil|pressure", re.IGNORECASE)
_MARINADE_SERVED = re.compile(
    r"\b(?:serve|drizzle|spoon|dip)[^.]{0,60}\b(?:reserved|remaining|leftover) marinade", re.IGNORECASE
)
_PRESERVING = re.compile(
    r"\bcanning\b|\bcanner\b|\bsterili[sz]ed? (?:\w+ )?jars?|\bheadspace\b|\bprocess the jars\b"
    r"|\bshelf.stable\b|\bferment[^.]{0,40}\bweeks?\b",
    re.IGNORECASE,
)


def is_raw_flesh(food: Food) -> bool:
    return food.raw == "unsafe" and food.aisle in {"meat", "fish"}


def safety_faults(reading: Reading) -> Iterator[Fault]:
    steps = reading.recipe.steps
    for food in reading.foods:
        if food.raw == "unsafe":
            treatment = _BOIL if food.role == "dried_bean" else _HEAT
            if not any(treatment.search(step) for step in steps[reading.first_step(food) or 0 :]):
                yield Fault("raw", f"no step cooks the {food.plural}", food)
    if any(map(is_raw_flesh, reading.foods)):
        boiled = any("marinade" in step and re.search(r"\bboil|\bsimmer", step, re.IGNORECASE) for step in steps)
        if not boiled and any(map(_MARINADE_SERVED.search, steps)):
            yield Fault("raw", "a marinade that held raw meat is served without being boiled")
    if any(map(_PRESERVING.search, steps)):
        yield Fault("preserving", "it gives canning or preserving advice, which I can't vouch for")
