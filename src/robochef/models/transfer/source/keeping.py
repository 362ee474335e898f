"""A changed recipe keeps none of its source's promises of long life, and no cure or ferment loses what guards it."""

import re
from collections.abc import Callable

from robochef.core.checker.hazards import is_canned, is_raw_flesh
from robochef.core.checker.strength import salt_in
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.source.canning import in_clean_jars, without_canning
from robochef.models.transfer.text.references import sentences

_FEW_DAYS = "3 days"
_COUNT = r"(?:\d+(?: 1/2)?|one|two|three|four|five|six|seven|eight|nine|ten|twelve)"
_SPAN = re.compile(
    rf"(?i)\b(?:(?:(?:a )?(?:couple(?: of)?|few|good|number of)|several|many|an?|{_COUNT}(?:(?: ?[-–] ?| to "
    rf"| or ){_COUNT})?)[ -]?"
    r"(?:more )?)?(?<![a-z])(?P<unit>day|week|fortnight|month|year)s?\b(?: or (?:two|so|more|longer))?"
    r"|\bindefinitely|\bforever"
    r"|\b(?:a (?:very )?long time|all winter)"
)
_SHORT = re.compile(
    r"(?i)(?:(?:.* |.*[-–])?(?:[1-4]|one|two|three|four|an?|few|couple(?: of)?)[ -]?(?:more )?)?days?\b"
)
_KEEPS = re.compile(
    r"(?i)\b(?:ke(?:ep|pt)\w*|stor(?:e[ds]?|ing|age)|lasts?|ahead|advance|within|up ?to|shelf|good for|stays?|holds?"
    r"|refrigerat\w+|fridge|chill\w*|preserved?)\b"
)
_NOT_KEEPING = re.compile(
    r"(?i)\b(?:bab(?:y|ies)|toddlers?|old|ago|feed|fed|every|each|per|times? a|new|of the)\b \w* ?$"
)
_FROZEN = re.compile(r"(?i)\bfr(?:eez|ozen)")
_CHILLED = re.compile(r"(?i)\b(?:refrigerat|fridge|chill(?!i))")
_SHELF = re.compile(
    r"(?i)\b(?:at (?:\w+ )?room temp\w*|in (?:an? |the |your )?(?:(?:cool|dark|dry),? (?:and )?){1,3}(?:place|area"
    r"|spot|location"
    r"|cupboard|pantry|room)|in (?:an? |the |your )(?:pantry|cupboard|cellar)|on (?:the|a|your) (?:counter(?:top)?"
    r"|shelf))"
)
_NO_FRIDGE = re.compile(
    r"(?i)(?:no need (?:to|for)|need not be|(?:not|n't) (?:need|require|have)(?: to be| to)?|without) refrigerat"
)
_STORED = re.compile(r"(?i)\b(?:stor(?:e[ds]?|ing)|keeps|will keep|kept)\b")
# What is too dry or too sweet to spoil, whatever seasons it.
_DRY = re.compile(
    r"(?i)\b(?:cookies?|biscotti|shortbread|granola|crackers?|brittle|toffee|cand(?:y|ies)|caramels|bark|meringues?"
    r"|praline"
    r"|nuts|pecans|almonds|walnuts|croutons|crumbs|chips|popcorn|spice \w+|rub|powder|seasoning|podi|clusters"
    r"|crisps|wafers"
    r"|gingersnaps|rusks?|dry (?:mix\w*|ingredients))\b"
)
_FROZEN_DISH = re.compile(r"(?i)ice.cream|sorbet|sherbet|gelato|granita|semifreddo|\bpops\b|popsicle|kulfi|frozen")
_BAKED = re.compile(r"(?i)\b(?:bake[ds]?|baking sheet)\b")
_COOKED = re.compile(r"(?i)\b(?:bake|roast|grill|braise|fry|sear|steam|cook)\b")
_TITLE_TAIL = re.compile(r"(?i) (?:with|in)\b.*")
_DRIES = re.compile(r"(?i)\bjerky\b|\bbiltong\b|\bpemmican\b|dehydrat|\bcold.smok|\bgravl?a[dv]?l?ax\b")
_CURES = re.compile(r"(?i)\bcur(?:e|ing)\b|\bcured (?:fish|salmon|meat)\b")
_FERMENTS = re.compile(
    r"(?i)\bferment(?:s|ing|ation|er)?\b|\bairlock\b|\bday [3-9]\b|(?:third|fourth|fifth|seventh) days?\b"
)
_A_FERMENT = re.compile(
    r"(?i)^(?!.* (?:with|and) ).*\b(?:kim ?chi|kim ?chee|sauerkraut|kombucha|kvass|kanji|fermented \w+|preserved \w+)$"
)
_SEALED_HOT = re.compile(
    r"(?i)\bprocess|\bcanner|water.bath|\bseal (?:at once|while hot|immediately)|\bhot,? (?:\w+ )?jars|head ?space"
)
_STARCHES = frozenset({"flour", "other_flour", "rice", "grain", "lentil", "oats"})
_STANDS = re.compile(
    r"(?i)\b(?:stand|sit|ferment|steep|infuse|age|mature|ripen|macerate|leave|set aside|shak(?:e|ing)|soak|rest)\b"
)
_DAYS = re.compile(rf"(?i)\b(?:{_COUNT}|few|several|of) (?:more )?days\b|\b(?:weeks?|months?)\b")
# The share of each safeguard that must be left, and the most water that a food which can't spoil holds.
_LEAST_LEFT, _DRY_WATER = 0.9, 0.25
# The share of spirits at which a drink keeps.
_STRONG = 0.4
_SAFEGUARDS: dict[str, Callable[[Food], float]] = {
    "curing salt": lambda food: food.name == "curing salt",
    "salt": salt_in,
    "acid": lambda food: food.acid,
    "alcohol": lambda food: food.role == "spirit",
    "sugar": lambda food: food.nutrients.sugar_g / 100 if food.nutrients else 0,
}
_FILLED = re.compile(
    r"(?i)\b(?:jars?|bottles?|containers?|pints|brine|pickling liquid)\b|\bpour\b[^.]*\b(?:hot|boiling)\b"
)
_TO_THE_FRIDGE = f"Cool, cover and refrigerate. Use within {_FEW_DAYS}, or freeze in tubs for up to 3 months."
_WHY = "the original's {} only for its own acid, salt and sugar"


def kept_safely(before: Recipe, after: Recipe) -> Recipe:
    """The changed recipe, with short keeping. Raises Unfit if it is a cure or a ferment that is no longer safe."""
    was_canned = is_canned(before.steps)
    if not (after.changes or (was_canned and not is_canned(after.steps))):
        return after
    process = None if before.form else _process(before)
    if after.form != before.form:
        if process in ("cured", "dried", "fermented"):
            raise Unfit(f"it is {process}, and no other method makes the same dish")
        return after
    if process:
        _check_safeguards(before, after, process)
        after = _put_away(after, process)
    if was_canned and not process:
        steps = _shortened(without_canning(after), False)
        last = max((at for at, step in enumerate(steps) if _FILLED.search(step)), default=len(steps) - 1)
        last = max(at for at, step in enumerate(steps) if at == last or re.search(r"\bBake\b", step))
        steps[last] += f" {_TO_THE_FRIDGE}"
        note = f"Don't can this or keep it on a shelf: {_WHY.format('canning is safe')}. I chill it instead."
    elif (steps := _shortened(after, bool(process))) != after.steps:
        note = f"I changed how it is kept: {_WHY.format('advice holds')}."
    else:
        return after
    return after.model_copy(update={"steps": steps, "notes": [note, *after.notes]})


def _put_away(recipe: Recipe, process: str) -> Recipe:
    """A cure or a ferment ends in the refrigerator, not on a shelf."""
    steps = recipe.steps
    if is_canned(steps):
        steps = list(filter(None, map(in_clean_jars, steps)))
        if is_canned(steps) or _SEALED_HOT.search(" ".join(recipe.steps)):
            raise Unfit(f"it is {process} and then canned, which is safe only as it was tested")
    if process == "dried" and not _CHILLED.search(steps[-1]):
        steps = [*steps, f"Keep it refrigerated and use within {_FEW_DAYS}, or freeze it."]
    return recipe.model_copy(update={"steps": steps})


def ready_for_change(recipe: Recipe) -> Recipe:
    """Without the canning, so that no new food is put in at the canner. A cure or a ferment stays as it is."""
    return recipe if is_canned(recipe.steps) and _process(recipe) else without_canning(recipe)


def _process(recipe: Recipe) -> str | None:
    """How the food is preserved, where that is the dish."""
    foods, method = weights(recipe), " ".join(recipe.steps)
    has_flesh = any(map(is_raw_flesh, foods))
    if any(food.name == "curing salt" for food in foods) or (
        has_flesh and _CURES.search(method) and not _COOKED.search(method)
    ):
        return "cured"
    if has_flesh and _DRIES.search(f"{recipe.title} {method}"):
        return "dried"
    is_a_batter = any(food.role in _STARCHES for food in foods) and not _A_FERMENT.search(recipe.title)
    if not is_a_batter and (_FERMENTS.search(method) or (_A_FERMENT.search(recipe.title) and _DAYS.search(method))):
        return "fermented"
    waits = (said for step in recipe.steps for said in sentences(step) if _is_a_wait(said))
    is_sealed = is_canned(recipe.steps) and _SEALED_HOT.search(method)
    return "left to stand for days" if any(waits) and not (_is_dry(recipe) or is_sealed) else None


def _is_a_wait(sentence: str) -> bool:
    is_cold = _CHILLED.search(sentence) or _FROZEN.search(sentence)
    is_put_by = re.search(r"(?i)\bup ?to\b|ahead|advance|\bkeeps\b", sentence)
    is_warm = re.search(r"(?i)room temp|\bferment|\bwarm place|\bsun(?:light)?\b", sentence) and not is_put_by
    return bool(_DAYS.search(sentence) and _STANDS.search(sentence) and (is_warm or not (is_cold or is_put_by)))


def _check_safeguards(before: Recipe, after: Recipe, process: str) -> None:
    old, new = weights(before), weights(after)
    # A fruitcake's fruit stands in spirits, and its other foods never stand.
    is_a_bake = any(food.role in _STARCHES for food in old) and bool(_COOKED.search(" ".join(before.steps)))
    for name, strength in _SAFEGUARDS.items():
        had, has = (sum(grams * strength(food) for food, grams in side.items()) for side in (old, new))
        is_lost = any(strength(food) >= 0.5 and not grams and food not in new for food, grams in old.items())
        # A trace of acid or sugar guards nothing.
        matters = (
            ("salt" in name and had > 1 and (process == "cured" or not is_a_bake))
            or name == "curing salt"
            or (had > 0.03 * sum(old.values()) and (name == "alcohol" or not is_a_bake))
        )
        if is_lost or (matters and has < _LEAST_LEFT * had):
            raise Unfit(f"it is {process}, and with less {name} that could be unsafe")
    if {food for food in old if is_raw_flesh(food)} != {food for food in new if is_raw_flesh(food)}:
        raise Unfit(f"it is {process}, and its salt and times are safe only for its own meat or fish")
    added = {food: grams for food, grams in new.items() if food not in old and not food.like}
    is_diluted = sum(added.values()) > (1 - _LEAST_LEFT) * 2 * sum(old.values())
    spoils = [food for food in added if food.role in ("oil", "butter", "aromatic") or food.perishable]
    if not is_a_bake and (is_diluted or (spoils and process not in ("cured", "dried"))):
        raise Unfit(f"it is {process}, and adding {(spoils or [*added])[0].plural} to that could be unsafe")


def _is_dry(recipe: Recipe) -> bool:
    if _DRY.search(" ".join(_TITLE_TAIL.sub("", recipe.title).split()[-2:])) and not any(
        map(is_raw_flesh, weights(recipe))
    ):
        return True
    foods = weights(recipe)
    if sum(grams for food, grams in foods.items() if food.role == "spirit") > _STRONG * sum(foods.values()):
        return not any(food.allergens and food.perishable for food in foods)
    return all(_water(food) < _DRY_WATER for food in foods)


def _water(food: Food) -> float:
    if food.aisle == "spices":
        return 0
    return 1 - (food.nutrients.protein_g + food.nutrients.fat_g + food.nutrients.carbs_g) / 100 if food.nutrients else 1


def _shortened(recipe: Recipe, has_waits: bool) -> list[str]:
    """The waits of a cure or a ferment are its method, and stay."""
    method, is_dry = " ".join(recipe.steps), _is_dry(recipe)
    is_a_bake = bool(_BAKED.search(method)) and any(
        food.role in ("flour", "other_flour", "oats", "mix") for food in weights(recipe)
    )
    is_ice = bool(_FROZEN_DISH.search(recipe.title))
    steps = []
    for step in recipe.steps:
        said = sentences(step)
        for at, sentence in enumerate(said):
            around = " ".join(said[max(0, at - 1) : at + 2])
            is_chilled = bool(_CHILLED.search(around))
            is_frozen = not is_chilled and (is_ice or _FROZEN.search(" ".join(said[at : at + 2])))
            cannot_spoil = (is_dry and "dough" not in around.lower()) or (
                _DRY.search(around) and not (has_waits or is_chilled)
            )
            is_a_wait = has_waits and not (
                _STORED.search(sentence) and not re.search(r"(?i)before|at least|until|ferment|cure", sentence)
            )
            if not (cannot_spoil or is_a_wait or (is_frozen and not _SHELF.search(sentence))):
                said[at] = _briefly(sentence, may_stand=is_a_bake and not has_waits, is_chilled=is_chilled)
        steps.append(step if said == sentences(step) else " ".join(said))
    return steps


def _briefly(sentence: str, may_stand: bool, is_chilled: bool) -> str:
    if _NO_FRIDGE.search(sentence):
        return "Keep it refrigerated."
    if not _KEEPS.search(sentence):
        return sentence

    def span(found: re.Match[str]) -> str:
        before = re.split(r"[;,]|\bor (?!up\b)", sentence[: found.start()])[-1]
        after = re.split(r"[;,]|\b(?:or|and)\b", sentence[found.end() :])[0]
        last_freeze = max((place.end() for place in _FROZEN.finditer(sentence, 0, found.start())), default=0)
        is_frozen = _FROZEN.search(after) or (
            last_freeze and not _CHILLED.search(sentence[last_freeze : found.start()] + after)
        )
        if (
            is_frozen
            or _SHORT.match(found[0])
            or _NOT_KEEPING.search(before)
            or re.match(r"(?i)(?:week|month|year)$", found[0])
        ):
            return found[0]
        return _FEW_DAYS if found["unit"] or before.endswith("for ") else f"for {_FEW_DAYS}"

    brief = _SPAN.sub(span, sentence)
    brief = re.sub(rf"(?:at least )?{_FEW_DAYS},? (?:or|and) (?:up to )?(?={_FEW_DAYS})", "", brief)
    if may_stand:
        return brief
    if brief != sentence or _STORED.search(sentence):
        shelf = _SHELF.search(brief)
        if shelf and not re.search(
            r"(?i)\b(?:bring|serve|let|return|hours?)\b", brief[: shelf.start()] + brief[shelf.end() :][:24]
        ):
            return brief[: shelf.start()] + "in the refrigerator" + brief[shelf.end() :]
    return f"{brief} Keep it refrigerated." if brief != sentence and not is_chilled else brief
