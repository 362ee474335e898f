"""Food safety: what is raw gets cooked, and nothing is put up to keep."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.checker.fault import Fault
from robochef.core.checker.reading import Reading
from robochef.core.lexicon import Food

_HEAT = re.compile(
    r"\b(?:bak|roast|grill|broil|fry|fried|saut[eé]|sear|brown(?! sugar| rice)|simmer|boil|poach|steam|brais|cook(?!ie)"
    r"|stew|barbecu|microwav|scrambl|toast|heat(?! the oven|proof))"
    r"|\bmelt\b[^.]{0,40}\b(?:pan|skillet)\b[^.]{0,20}\b(?:pour|crack|tip) in\b",
    re.IGNORECASE,
)
_BOIL = re.compile(r"\bboil|pressure", re.IGNORECASE)
_MARINADE_SERVED = re.compile(
    r"\b(?:serve|drizzle|spoon|dip)[^.]{0,60}\b(?:reserved|remaining|leftover) marinade", re.IGNORECASE
)
_CANNING = re.compile(
    r"(?i)\bcanning\b(?! (?:or|salt|jars?|funnel|liquids?|juices?|syrup|kettle))|\bcanner\b|\bhead ?(?:space"
    r"|room)\b|\bparaffin\b[^.]{0,60}\b(?:seal|jar)"
    r"|\b(?:seal|cover|top)\w*[^.]{0,60}\bparaffin|\bshelf.stable\b|\b(?:lbs?"
    r"|pounds)\.? (?:of )?pressure[^.]{0,60}\bjars"
    r"|\bsteril\w+,? [^.]{0,40}\b(?:jars?|bottles?|glasses|pints)\b|\b(?:jars|bottles)\b[^.]{0,40}\bsterili[sz]"
    r"|\bprocess (?:the |filled |\w+ )?(?:jars|pints|quarts|half.pints)\b|\bseal (?:the "
    r"|\w+ )?jars\b(?![^.]*(?:refrig|fridge))"
    r"|\bprocess\w*\b[^.]{0,60}\b(?:water.bath|boiling.water|hot.water)|\bhot,? (?:\w+ ){0,2}jars\b"
)
# These mean canning only where there are jars: a custard has a water bath too, and a nut butter is processed.
_WITH_JARS = re.compile(
    r"(?i)(?<!ice )(?<!ice-)\bwater.bath\b|\bprocess(?:ed)? (?:\w+ ){0,2}\d+(?:(?:-| to )\d+)? ?min"
    r"|\bjars\b[^.]{0,30}\bseal\b(?!-)"
)
_JARS = re.compile(r"(?i)\b(?:jars|pints|lids)\b")
_OTHER_USE = re.compile(r"(?i)\b(?:processor|blender|bake|sous.vide)\b")
_LONG_FERMENT = re.compile(r"(?i)\bferment[^.]{0,40}\bweeks?\b")


def is_raw_flesh(food: Food) -> bool:
    return food.raw == "unsafe" and food.aisle in {"meat", "fish"}


def is_canned(steps: Sequence[str]) -> bool:
    """Whether the method seals its food in jars to keep."""
    if any(map(_CANNING.search, steps)):
        return True
    return any(map(_JARS.search, steps)) and any(
        _WITH_JARS.search(step) and not _OTHER_USE.search(step) for step in steps
    )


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
    if is_canned(steps) or any(map(_LONG_FERMENT.search, steps)):
        yield Fault("preserving", "it gives canning or preserving advice, which I can't vouch for")
