"""Foods that a recipe's steps call for and its ingredient list leaves out: "brush with egg"."""

import re
from collections.abc import Sequence

from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import Mention, key, mentions
from robochef.core.naming.words import other_number, words
from robochef.core.recipe import Ingredient

# A step that names one of these mostly means what the recipe is making: "cool the cookies".
MADE_ROLES = frozenset(
    [
        "bread",
        "bun",
        "flatbread",
        "tortilla",
        "crumb",
        "cracker",
        "cookie",
        "cake",
        "cereal",
        "pastry",
        "dough",
        "wrapper",
        "prepared",
        "mix",
        "candy",
        "sweet_sauce",
        "table_sauce",
        "cooking_sauce",
        "dressing",
        "stock",
        "stock_cube",
        "jam",
        "ice_cream",
        "filled_pasta",
        "puree",
        "paste",
    ]
)
_BROUGHT_IN = re.compile(
    r"\b(?:with|over|on|onto|alongside|or|add|in|into)\s+(?:(?!the\b|each\b|your\b)[\w-]+,?\s+){0,3}$", re.I
)
_POINTS_BACK = re.compile(r"\b(?:the|remaining|reserved|each|your|of|all)\s+(?:[\w-]+\s+)?$", re.IGNORECASE)
_DENIED = re.compile(
    r"\b(?:no|not|without|instead of|like|resembles?|consistency of|texture of|size of)\s+(?:[\w-]+\s+){0,2}$", re.I
)
_REACH = 60


def unlisted_foods(title: str, ingredients: Sequence[Ingredient], steps: Sequence[str]) -> list[Food]:
    """When it is unclear whether a step means a listed food or another, it is taken to mean another."""
    listed = [food for entry in ingredients if (food := lexicon().get(entry.food))]
    covered = {name for food in listed for name in (*food.lineage, *food.like)}
    held = {name for food in listed for name in food.sources}
    shorts = {key(food.short) for food in listed}
    in_lines = _both_numbers(" ".join(entry.text for entry in ingredients if not entry.continues))
    in_title = _both_numbers(title)
    found: dict[Food, None] = {}
    for step in (*steps, *dict.fromkeys(entry.heading for entry in ingredients if entry.heading)):
        for mention in mentions(step):
            food, said = mention.food, words(step[mention.start : mention.end])
            if (
                food.name in covered
                or food.name in held
                or " ".join(said) in shorts
                or _follows(_DENIED, step, mention)
            ):
                continue
            brought_in = _follows(_BROUGHT_IN, step, mention)
            opens_a_sentence = step[: mention.start].rstrip()[-1:] in ("", ".")
            if in_lines.issuperset(said) and (
                _follows(_POINTS_BACK, step, mention) or not (brought_in or opens_a_sentence)
            ):
                continue
            is_made = food.role in MADE_ROLES
            if is_made and (not brought_in or said[-1] in in_title):
                continue
            if food.generic and not brought_in and listed and _has_a_kind(food, listed):
                continue
            found[food] = None
    return list(found)


def _both_numbers(text: str) -> set[str]:
    return {form for word in words(text) for form in (word, *other_number(word))}


def _follows(pattern: re.Pattern[str], step: str, mention: Mention) -> bool:
    return bool(pattern.search(step, max(0, mention.start - _REACH), mention.start))


def _has_a_kind(generic: Food, listed: list[Food]) -> bool:
    """Whether a word for a class, such as "the meat" or "the nuts", can mean one of the listed foods."""
    return any(
        food.role in generic.roles or food.facts & generic.facts or food.allergens & generic.allergens
        for food in listed
    )
