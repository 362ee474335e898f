"""Making times and signs of doneness follow the food."""

import re
from collections.abc import Sequence

from robochef.core.checker.hazards import is_raw_flesh
from robochef.core.kitchen.timing import Span
from robochef.core.lexicon import Food
from robochef.models.style.jobs import job
from robochef.models.transfer.text.references import Finder

_TIME = re.compile(
    r"(?:about |approximately )?(?P<low>\d+(?: 1/2|\.\d)?)"
    r"(?:(?: to | ?[-–] ?| or )(?P<high>\d+(?: 1/2|\.\d)?))?(?: more)? ?"
    r"(?P<unit>min(?:ute)?s?|hours?|hrs?)\b"
)
_FLESH_SIGNS = (
    r"pink|juices run|thermometer|internal temp|opaque|flakes? (?:easily|with)|easily flake|(?:off|from) the bone"
    r"|rendered|medium.rare|desired doneness|\b1[3-8]\d ?(?:°|º|degrees) ?F\b|\b[5-8]\d ?(?:°|º|degrees) ?C\b"
    r"|shells? (?:have )?open|(?:not|n't) open|unopened|curl"
)
_FLESH_CUE = re.compile(
    rf"\b(?:until|till|to(?= (?:your )?desired)) (?:(?!, about|, \d)[^;(])*?(?:{_FLESH_SIGNS})"
    r"(?:(?!, about|, \d|,? then\b|, and |\.$)[^;])*",
    re.IGNORECASE,
)
_FLESH_ONLY = re.compile(
    rf"{_FLESH_SIGNS}|\bbones?\b|giblets|membrane|\b(?:drain|discard|pour (?:off|most)|skim|spoon off|trim)\b"
    r"[^.]*\b(?:fat|grease)\b|\bmallet\b|\b(?:bash|pound|flatten)\b[^.]*\b(?:rolling pin|thick(?:ness)?)\b"
    r"|(?:sheets|pieces) of [\w ]{0,12}(?:plastic|wax|cling)"
    r"|raw (?:meat|chicken|fish)|\b(?:remove|discard|score|cut off|leav(?:e|ing))[^.]* (?:skin|casings?|shells?)\b",
    re.IGNORECASE,
)
_CORE_TEMPERATURE = re.compile(r" \((?:1[3-8]\d ?°F|[5-8]\d ?°C)[^()]*\)")
_DEGREES = r"\d+ ?(?:°|º|degrees)(?: ?[FC]\b)?(?: \([^()]*\))?"
_FLESH_WORDS = (
    (re.compile(r",? ?\(?skin[ -]sides? (?:up|down)\)?,?"), ""),
    (re.compile(rf",? (?:or )?to (?:an? )?(?:minimum )?(?:internal|core) temperature of (?:at least )?{_DEGREES}"), ""),
    (re.compile(r",? and (?:the |its )?(?:juices run clear|fat (?:runs out|renders|has rendered))"), ""),
    (re.compile(r"(?<=sear the )skin|(?<=until the )skin|(?<=over the )skin|(?<=the )skin(?= is)"), "outside"),
    (re.compile(r" through the skin(?: and fat)?| and under the skin"), ""),
    (re.compile(r"\b(?:bacon |pan )?(?:drippings|grease(?= [a-z]+ the (?:pan|skillet)|[.,;]))"), "oil"),
    (re.compile(r",? (?:across|against) the grain"), ""),
    (
        re.compile(
            r",? for (?:rare to |medium to )?(?:medium.)?(?:rare|medium|well.done)(?: (?:meat|steaks?|beef|lamb))?"
        ),
        "",
    ),
    (re.compile(r" \([^()]*(?:pink|raw|juices run)[^()]*\)"), ""),
)
_METHODS = (
    ("roast", re.compile(r"\b(?:bake|roast|oven)\b", re.IGNORECASE)),
    ("simmer", re.compile(r"\b(?:simmer\w*|boil\w*|braise|poach|stew|steam|covered|cover and cook)\b", re.IGNORECASE)),
    ("saute", re.compile(r"\b(?:cook|fry|saut[eé]|sear|brown|grill|broil)\b", re.IGNORECASE)),
)
_WAITS = re.compile(r"(?i)^[^,;]*\b(?:marinate|refrigerate|rest|stand|cool|chill|preheat)\b")
_EACH_SIDE = re.compile(r"\b(?:per|each|a) side\b")
_CUTS_UP = re.compile(
    r"(?i)(?:meanwhile, |then )?(?:\w+ly )?(?:chop|cut|slice|dice|cube)\b(?!.*\b(?:add|cook|place|stir)\b)"
)
_SLOW_COOKER = re.compile(r"(?i)\bon (?:low|high)\b|slow cooker|crock|(?<![\d.])[4-9] hours|\b1\d hours")
_SLOW, _BRAISED = 30, 35
# A pot or an oven needs this long for its sauce and vegetables, whatever else is in it.
_LEAST_MINUTES = {"simmer": 30, "roast": 25, "saute": 0}


def follow(steps: list[list[str]], finder: Finder, old: Food, new: Food, other_flesh: bool) -> None:
    """Change the sentences in place. They still name the old food."""
    loses_flesh = is_raw_flesh(old) and not is_raw_flesh(new)
    if not loses_flesh and (not new.cook or (old.cook, old.done) == (new.cook, new.done)):
        return
    about = _sentences_about(steps, finder, old)
    timed = [(step, at) for step, at in about if _TIME.search(step[at]) and _method(step[at])]
    for step, at in timed:
        step[at] = _retimed(step[at], old, new, last=step is timed[-1][0] and at == timed[-1][1])
    if new.role == "noodle":
        for step, at in about:
            step[at] = step[at].replace("al dente", "just tender")
    if new.role in ("canned_bean", "lentil"):
        for step, at in about:
            if _CUTS_UP.match(step[at]) and finder.foods(step[at]) == [old]:
                step[at] = ""
    if is_raw_flesh(old):
        everywhere = [(step, at) for step in steps for at in range(len(step))]
        for step, at in about if other_flesh else everywhere:
            step[at] = _recued(step[at], finder, old, new)
    if new.raw == "unsafe" and not any(new.done.partition(" (")[0] in step[at] for step, at in about):
        cooking = timed or [(step, at) for step, at in about if _method(step[at])]
        step, at = (cooking or about or [(steps[-1], -1)])[-1]
        step[at] += f" Keep cooking, if need be, until the {new.short} {_is(new)} {new.done}."


def _is(food: Food) -> str:
    return "are" if food.role == "shellfish" or (food.short.endswith("s") and food.plural != food.name) else "is"


def _method(sentence: str) -> str | None:
    if _WAITS.search(sentence):
        return None
    return next((method for method, verbs in _METHODS if verbs.search(sentence)), None)


def _sentences_about(steps: Sequence[list[str]], finder: Finder, food: Food) -> list[tuple[list[str], int]]:
    """Those that name the food, those that follow one and name no other, and any later one that simmers or bakes."""
    found: list[tuple[list[str], int]] = []
    current = False
    for step in steps:
        for at, sentence in enumerate(step):
            named = finder.foods(sentence)
            current = food in named or (current and not named)
            if current or (found and not named and _method(sentence) in ("simmer", "roast")):
                found.append((step, at))
    return found


def _retimed(sentence: str, old: Food, new: Food, last: bool) -> str:
    method, time = _method(sentence) or "", _TIME.search(sentence)
    needed, before = new.cook.get(method), old.cook.get(method)
    # Hours in the pot were for the meat's sake.
    if not is_raw_flesh(new) and is_raw_flesh(old) and time and time["unit"][0] == "h" and method != "saute":
        return (
            sentence
            if _SLOW_COOKER.search(sentence)
            else sentence[: time.start()] + Span.around(_BRAISED).words() + sentence[time.end() :]
        )
    if not (time and needed):
        return sentence
    stated = float((time["high"] or time["low"]).replace(" 1/2", ".5")) * (60 if time["unit"][0] == "h" else 1)
    sides = 2 if _EACH_SIDE.search(sentence) else 1
    least = 0 if job(new) in ("noodles", "grain") else _LEAST_MINUTES[method]
    if (
        last
        and stated * sides < 0.8 * needed
        and needed > 1.2 * (before or 0)
        and (new.raw == "unsafe" or not is_raw_flesh(old))
    ):
        minutes = needed
    # A time far beyond what a quick food needed was for the rest of the dish.
    elif (
        before
        and needed < 0.7 * before
        and (stated <= 2 * before or before >= _SLOW)
        and stated * sides > 1.3 * max(needed, least)
    ):
        minutes = max(needed, least * (not is_raw_flesh(new)))
    else:
        return sentence
    return sentence[: time.start()] + Span.around(minutes / sides).words() + sentence[time.end() :]


def _recued(sentence: str, finder: Finder, old: Food, new: Food) -> str:
    done = new.done if is_raw_flesh(new) or _method(sentence) not in ("simmer", "roast") else "hot all the way through"
    cued, count = _FLESH_CUE.subn(f"until {done or 'hot'}", sentence, count=1)
    if is_raw_flesh(new):
        return "" if not count and "thermometer" in sentence and old.done != new.done else cued
    cued = _CORE_TEMPERATURE.sub("", cued)
    for pattern, replacement in _FLESH_WORDS:
        cued = pattern.sub(replacement, cued)
    if not _FLESH_ONLY.search(cued) or (_TIME.search(cued) and _method(cued) and "thermometer" not in cued):
        return cued
    clauses = re.split(r"(?:;|,? then|,? and(?= (?:drain|discard|remove|pour off)))\s", cued.rstrip("."))
    kept = [part for part in clauses if not _FLESH_ONLY.search(part) or set(finder.foods(part)) - {old}]
    return "; ".join(kept) + "." if kept else ""
