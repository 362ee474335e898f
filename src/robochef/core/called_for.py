"""Of the foods that only a cook's steps name, those that the dish can't be made without.

Diets and allergens count them all. A list is at fault only for these: not for a greased pan, a side dish, a variation,
or the juice of a listed lemon.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import Mention, mentions
from robochef.core.naming.words import words
from robochef.core.recipe import Recipe
from robochef.core.unlisted import MADE_ROLES, both_numbers, unlisted_mentions

ALWAYS_AT_HAND = frozenset({"water", "ice", "salt", "pepper"})
_SENTENCE_END = re.compile(r"[.!?](?:\s|$)")
_ASIDE = re.compile(
    r"(?i)\b(?:if (?:desired|you|using|needed|necessary)|optional\w*|you (?:can|may|could)|substitut\w+|instead|such as"
    r"|(?:can|may) (?:also )?be|we (?:used|like)|in place of|replace|omit|(?:pie|baking) weights|for another use|I)\b"
)
_FOOTNOTE = re.compile(r"(?i)^\W*\*|\b(?:variations?|notes?|tips?|option(?:al|s)?) ?\d?:")
_NOT_IN_THE_DISH = re.compile(
    r"(?i)\b(?:serv(?:e[ds]?|ing)|goes|good|great|delicious|accompan\w+|enjoy|eat|use[ds]?)\b.*\b(?:with|over"
    r"|on|as|by|for)\b"
    r"|(?:this is|these are) your|\b(?:discard\w*|remove any|than an?|colou?r of|golden|known as|called"
    r"|recipe)\b|\([^)]*$"
    r"|\b(?:to make|for) (?:the |an? )?(?:\w+ )?$|\b(?:along with|meal)\b.*(?-i:[A-Z])"
)
_GREASES = re.compile(
    r"(?i)\b(?:grates?|grill|rack|dish|tins?|sheets?|trays?|molds?|ramekins?|foil|paper|surface|board|hands|bowl"
    r"|(?:baking|cake|loaf|bundt|muffin|springform|tube|inch) pans?)\b|\b(?:grease|spray|oil|butter"
    r"|flour)\w* (?:an?|the|\d)"
)
_FOR_A_PAN = frozenset({"oil", "butter", "solid_fat", "flour"})
_A_VERB = re.compile(r"(?i)pulse|mince|toast|roll|pickle|(?:flour|butter|oil)ed|specks?|grit|sprinkles")
_OR = re.compile(r"(?i)(?:\bor|/) ?(?:\w+ )?$")
_OR_AFTER = re.compile(r"(?i),? ?(?:or\b|/)")
_OWN_MAKE = re.compile(r"(?i)\b(?:this is your|these are your|to (?:make|prepare)|for the) [^.,:!]{1,80}")
_QUALIFIES = re.compile(r"[-/]| (?:mixture|base|shapes?|mat|rind|sandwich\w*|cups?|cookies|recipe)\b")
_REACH = 200


class Call(NamedTuple):
    """A step's mention of a food that the list lacks."""

    step: int
    mention: Mention


def called_for(recipe: Recipe) -> Iterator[Call]:
    listed = [lexicon()[name] for name in recipe.foods]
    said = both_numbers(" ".join(line.text for line in recipe.lines))
    own_makes = " ".join(_OWN_MAKE.findall(" ".join(recipe.steps))).lower()
    for number, mention in unlisted_mentions(recipe.title, recipe.ingredients, recipe.steps):
        if number >= len(recipe.steps) or mention.food.role in ALWAYS_AT_HAND:
            continue
        step = recipe.steps[number]
        name = step[mention.start : mention.end]
        is_listed = said.issuperset(words(name)) or any(comes_of(mention.food, food) for food in listed)
        is_made = mention.food.role in MADE_ROLES - {"stock"} and not re.search(
            r"\d \w+\.? (?:of )?$", step[max(0, mention.start - 20) : mention.start]
        )
        is_made |= name.lower() in own_makes or bool(_QUALIFIES.match(step, mention.end))
        if not (is_listed or is_made or _A_VERB.fullmatch(name) or _is_spare(step, mention, listed)):
            yield Call(number, mention)


def comes_of(named: Food, listed: Food) -> bool:
    """Whether one is the other's juice, yolk or fat, or the same thing cooked, dried or ground."""
    if not (named.allergens <= listed.allergens and named.facts <= listed.facts):
        return False
    if named.generic and named.aisle == listed.aisle:
        return True
    return any(
        not lexicon()[name].generic or name in (named.name, listed.name) for name in named.sources & listed.sources
    ) or (listed.short.lower() in named.plural.lower() or named.short.lower() in listed.plural.lower())


def _is_spare(step: str, mention: Mention, listed: list[Food]) -> bool:
    before = _SENTENCE_END.split(step[max(0, mention.start - _REACH) : mention.start])[-1]
    after = _SENTENCE_END.split(step[mention.end : mention.end + _REACH])[0]
    if (
        _FOOTNOTE.search(step, 0, mention.start)
        or _ASIDE.search(f"{before} {after}")
        or _NOT_IN_THE_DISH.search(before)
    ):
        return True
    name = step[mention.start : mention.end]
    if "spray" in name or (
        mention.food.role in _FOR_A_PAN
        and _GREASES.search(f"{before[-50:]}{name}{after[:30]}")
        and not re.match(r"(?i)\W*(?:in |add|mix|combine|melt|heat|beat|sift|whisk|stir)", before)
    ):
        return True
    if _OR.search(before[-30:]):
        return True
    return bool(_OR_AFTER.match(after)) and any(
        other.food in listed or any(comes_of(other.food, food) for food in listed) for other in mentions(after[:40])[:1]
    )
