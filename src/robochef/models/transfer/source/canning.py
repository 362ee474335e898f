"""Taking the canning out of a method. A tested process holds only for its own acid, salt and sugar."""

import re

from robochef.core.checker.hazards import is_canned, is_raw_flesh
from robochef.core.prose import capitalise
from robochef.core.recipe import Recipe
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.text.references import Finder, sentences

_GEAR = re.compile(
    r"(?i)\b(?:jars?|bottles?|lids|rings|bands|rims?|canner|canning|steril\w+|paraffin|head ?(?:space|room)|water.bath"
    r"|seal(?:s|ed|ing)?|caps?|process(?:ed|ing)?(?=[^.]*\b(?:min|hour|time))|altitudes?|pints|(?:lbs?"
    r"|pounds)\.? (?:of )?pressure)\b"
)
_FILLS = re.compile(
    r"(?i)\b(?:pack|ladle|pour|spoon|fill|transfer|divide|funnel|strain|distribute)\b[^.]*"
    r"\b(?:jars?|bottles?|containers?|glasses|pints)\b"
)
_OF_THE_KETTLE = re.compile(
    r"(?i)\b(?:canner|rack|stockpot|(?:more|enough) (?:boiling |hot )?water|cover (?:the )?jars|water level)\b"
)
# A step that has one of these and no food is about the kettle from there on.
_OPENS_THE_KETTLE = re.compile(r"(?i)\b(?:jars|canner|lids|water.bath|a rack in the bottom)\b")
_KEEPS = re.compile(
    r"(?i)\b(?:stor(?:e[ds]?|ing|age)|keeps?(?! (?:\w+ )?(?:hot|warm|stirring))|label|weeks?|months?|years?)\b"
)
_CLAUSE = re.compile(r"(;\s*|,? and (?:then )?|,? then |, )")
_SEALS = re.compile(
    r"(?i)^\(?(?:\w+ly )?(?:seal|adjust|screw|wipe|cap|tighten|secure|sterili[sz]e|leav(?:e|ing)|allow(?:ing)?"
    r"|invert|label|store|top with (?:\w+ )?lids|put on|cover with (?:\w+ )?(?:lids|paraffin)"
    r"|fill(?:ing)? (?:\w+ ){0,3}to within)\b"
    r"|canner|water.bath|paraffin|\bprocess(?:ed|ing)?\b.*\b(?:min|hour|jars|boiling|according|direct)|^process$"
)
_ROOM_LEFT = re.compile(
    r"(?i),? \(?(?:filling (?:\w+ ){0,2})?(?:leaving|allowing|(?:up )?to within|(?:with|to)(?= \d))\b[^,.;]{0,40}"
    r"(?:head ?(?:space|room)|(?:of|from) (?:the )?(?:top|rim)s?(?: of (?:the |each )?jars?)?)\)?| with lids and rings"
)
_SPECIAL = r"(?:hot|warm|clean|dry|prepared|scalded|sterile|sterili[sz]ed|canning|preserving)"
_SPECIAL_JARS = re.compile(
    rf"(?i)\b(?:{_SPECIAL},? (?:and )?)+((?:[\d/-]+ ?|(?:half|pint|quart|gallon|ounce|cup|glass|mason|ball|jelly"
    rf"|jam|sized?|type"
    rf"|wide|mouth)[ -])*)(?:{_SPECIAL},? )*(?=(?:jars?|bottles?|containers?|glasses|pints)\b)"
)
_IS_PREPARATION = re.compile(r"(?i)\bsterili[sz]e\b(?![^.]*\b(?:pour|pack|fill|ladle|spoon)\b)")
_AFTERTHOUGHT = re.compile(r"(?i)\b(?:room temperature|undisturbed|open(?:ed|ing)|should not|keep hot|cool|thaw)\b")
_COOKS = re.compile(r"(?i)\b(?:cook|simmer|boil|brown|bake|roast|fry|saut[eé])\b")


def without_canning(recipe: Recipe) -> Recipe:
    """The jars are filled and no more. Raises Unfit where the canner is what cooks the food."""
    if not is_canned(recipe.steps):
        return recipe
    finder, steps, is_filled = Finder(recipe), [], False
    for step in recipe.steps:
        kept, at_the_kettle = [], False
        for said in sentences(step):
            has_food = any(food.role not in ("water", "ice") for food in finder.foods(said))
            fills = bool(_FILLS.search(said)) and (has_food or not _OF_THE_KETTLE.search(said))
            if _IS_PREPARATION.search(said):
                continue
            if fills or (has_food and not (is_filled and (_KEEPS.search(said) or _SEALS.search(said)))):
                kept.append(_filling_only(said, finder) if _GEAR.search(said) else said)
                is_filled, at_the_kettle = is_filled or fills, False
                continue
            at_the_kettle = at_the_kettle or bool(_OPENS_THE_KETTLE.search(said))
            is_an_afterthought = is_filled and (_KEEPS.search(said) or _AFTERTHOUGHT.search(said))
            if not (at_the_kettle or is_an_afterthought or _GEAR.search(said)):
                kept.append(said)
        steps.append(" ".join(said for said in kept if said and not is_canned([said])))
    steps = [step for step in steps if step]
    _check_cooked(recipe, steps)
    is_filled = is_filled or any(re.search(r"\bjars?\b", step) for step in steps)
    return recipe.model_copy(update={"steps": steps if is_filled else [*steps, "Spoon into clean jars."]})


def in_clean_jars(step: str) -> str:
    """For a ferment or an infusion, whose jar is where it is made."""
    return " ".join(
        _SPECIAL_JARS.sub(r"clean \1", said) for said in sentences(step) if not _IS_PREPARATION.search(said)
    )


def _filling_only(sentence: str, finder: Finder) -> str:
    sentence = _SPECIAL_JARS.sub(r"clean \1", _ROOM_LEFT.sub("", sentence))
    if not _SEALS.search(sentence) and not any(map(_SEALS.search, _CLAUSE.split(sentence))):
        return sentence
    parts = ["", *_CLAUSE.split(sentence.rstrip("."))]
    kept: list[str] = []
    for joint, clause in zip(parts[::2], parts[1::2], strict=True):
        if not _SEALS.search(clause) or (not _GEAR.search(clause) and finder.foods(clause)):
            kept.append(joint + clause if kept else clause)
        elif _FILLS.search("".join(kept)):
            break
    return capitalise("".join(kept)) + "." if kept else ""


def _check_cooked(recipe: Recipe, steps: list[str]) -> None:
    method = " ".join(steps)
    filling = _FILLS.search(method)
    is_packed_raw = not _COOKS.search(method[: filling.start()] if filling else method)
    is_pressured = re.search(r"(?i)\bpressure\b", " ".join(recipe.steps))
    for food in weights(recipe):
        if (is_raw_flesh(food) and (is_packed_raw or is_pressured)) or (food.role == "dried_bean" and is_pressured):
            raise Unfit(
                f"canning is what cooks its {food.plural}, and a canning time holds only for the recipe as tested"
            )
    if not steps:
        raise Unfit("its method is all canning, and a canning time holds only for the recipe as tested")
