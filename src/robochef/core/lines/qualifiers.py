"""Words that stand apart from a food's name and change which food it is, or put it in doubt."""

from robochef.core.lexicon import Food
from robochef.core.lines.ellipsis import covers
from robochef.core.lines.measure import Measure
from robochef.core.lines.phrases import AMOUNT, Phrase
from robochef.core.naming.matcher import name_index
from robochef.core.restrictions import Restrictions

_STATES = {"tinned": "canned", "can": "canned", "cans": "canned", "tin": "canned", "tins": "canned"}
_FORMS = frozenset({"dried", "dry", "canned", "cooked", "ground"})
_OF_FRESH_HERBS = frozenset(
    {"fresh", "freshly", "chopped", "minced", "grated", "snipped", "leaves", "peeled", "sliced"}
)
_SOLD_DRY = frozenset({"soft_herb", "woody_herb"})
_SPOONS = frozenset({"tsp", "pinch", "dash"})


def refine(phrase: Phrase, tokens: list[str], measure: Measure) -> Food | None:
    """The food that the whole line means: "dried Greek oregano", "1 can tomatoes", "2 peppers"."""
    food, unit, index = phrase.food, measure.unit, name_index()
    if food is None:
        return None
    name = " ".join(tokens[phrase.start : phrase.end])
    if index.food(name) is not food:
        # The name was pieced together, or a part follows it.
        name = food.name
    before = [word for word in tokens[phrase.opening : phrase.start] if word[0] != AMOUNT]
    options = [_STATES.get(word, word) for word in reversed(before)] if "or" not in before else []
    if food.role == "canned_bean" and "soaked" in tokens:
        options.append("dried")
    elif unit and unit.name == "can":
        options.append("canned")
    elif unit and unit.name in _SPOONS and _OF_FRESH_HERBS.isdisjoint(tokens):
        if food.role in _SOLD_DRY or name == "ginger":
            options += ("ground", "dried") if name in ("ginger", "coriander") else ("dried",)
        elif name == "red pepper":
            return index.food("red pepper flakes") or food
    elif _is_counted(measure) and name in ("pepper", "peppers"):
        return index.food("bell pepper") or food
    elif food.generic and food.role == "poultry_cut" and (_is_counted(measure) or "whole" in before):
        options.append("whole")
    for word in options:
        better = index.food(f"{word} {name}") or (index.food(f"{word} {food.name}") if word in _FORMS else None)
        if better and covers(better, food):
            return better
    return food


def _is_counted(measure: Measure) -> bool:
    return measure.quantity is not None and measure.unit is None


# What a label claims, by the word of it that is left over: "gluten" of "gluten-free".
_CLAIMS = {
    word: Restrictions(frozenset(rules.split()))
    for rules, spoken in {
        "vegan": "vegan plant",
        "vegetarian": "vegetarian veggie meatless meat",
        "gluten_free": "gluten wheat gf",
        "dairy_free": "dairy nondairy milk",
        "egg": "egg eggless",
        "soy": "soy",
        "tree_nut peanut": "nut",
    }.items()
    for word in spoken.split()
}
_CLAIMS_ALONE = frozenset({"vegan", "plant", "vegetarian", "veggie", "meatless", "gf", "nondairy", "eggless"})


def weigh_claims(phrase: Phrase, food: Food, tokens: list[str], leftovers: list[str]) -> tuple[Food | None, list[str]]:
    """Drop the claims that the food meets anyway. One that it doesn't ("vegan feta") means another, unknown food."""
    claims = [
        word for word in leftovers if word in _CLAIMS and (word in _CLAIMS_ALONE or "free" in tokens or "non" in tokens)
    ]
    unmet = [word for word in claims if not _CLAIMS[word].allows(food)]
    leftovers = [word for word in leftovers if word in unmet or word not in claims]
    before = tokens[: phrase.start]
    is_imitation = any(word in before for word in unmet) and "or" not in before and len(food.allergens) <= 1
    return (None if is_imitation else food), leftovers
