"""Words that stand apart from a food's name and change which food it is, or put it in doubt."""

from robochef.core.lexicon import Food
from robochef.core.lines.ellipsis import covers
from robochef.core.lines.measure import Measure
from robochef.core.lines.phrases import Phrase
from robochef.core.naming.matcher import name_index
from robochef.core.restrictions import Restrictions

# The forms that a food is bought in, by the words for them.
_FORMS = {"dried": "dried", "dry": "dried", "cooked": "cooked", "ground": "ground"} | dict.fromkeys(
    ("canned", "tinned", "can", "cans", "tin", "tins"), "canned"
)
_OF_FRESH_HERBS = frozenset(
    {"fresh", "freshly", "chopped", "minced", "grated", "snipped", "leaves", "peeled", "sliced"}
)
_SOLD_DRY = frozenset({"soft_herb", "woody_herb"})
_SPOONS = frozenset({"tsp", "pinch", "dash"})
_BULKY_GRAMS = 150
_PACKETS = frozenset({"pack", "packs", "packet", "packets", "sachet", "sachets"})


def refine(phrase: Phrase, tokens: list[str], measure: Measure) -> Food | None:
    """The food that the whole line means: "dried Greek oregano", "1 can tomatoes", "2 peppers"."""
    food = phrase.food
    if food is None:
        return None
    names, name = name_index().names, " ".join(tokens[phrase.start : phrase.end])
    if names.get(name) is not food:
        # The name was pieced together, or a part follows it.
        name = food.name
    if name in ("pepper", "peppers") and (_is_counted(measure) or _is_bulky(measure)):
        return name_index().food("bell pepper")
    if name.endswith("jelly") and not _PACKETS.isdisjoint(tokens):
        # Jam comes in jars. A British packet of jelly is gelatin.
        return name_index().food("flavored gelatin")
    before = tokens[phrase.opening : phrase.start]
    for word in (before[::-1] if "or" not in before else []) + _implied(food, name, tokens, measure):
        better = names.get(f"{word} {name}")
        if not better and (form := _FORMS.get(word)):
            better = names.get(f"{form} {name}") or names.get(f"{form} {food.name}")
        if isinstance(better, Food) and covers(better, food):
            return better
    return food


def _implied(food: Food, name: str, tokens: list[str], measure: Measure) -> list[str]:
    """The words that a line leaves unsaid. Beans that are soaked are dried, and so is a teaspoon of thyme."""
    role, unit = food.roles[0], measure.unit.name if measure.unit else None
    if role == "canned_bean" and "soaked" in tokens:
        return ["dried"]
    if unit == "can":
        return ["canned"]
    if unit in _SPOONS and _OF_FRESH_HERBS.isdisjoint(tokens):
        if name in ("ginger", "coriander", "red pepper"):
            return ["ground"]
        return ["dried"] if role in _SOLD_DRY else []
    return ["whole"] if role == "poultry_cut" and food.generic and _is_counted(measure) else []


def _is_counted(measure: Measure) -> bool:
    return measure.quantity is not None and measure.unit is None


def _is_bulky(measure: Measure) -> bool:
    """Whether this weighs more than any spice would, by its own unit or by its pack's."""
    amounts = [(measure.quantity or 0, measure.unit), *((other.quantity, other.unit) for other in measure.others)]
    return any(unit and quantity * (unit.grams or 0) >= _BULKY_GRAMS for quantity, unit in amounts)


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
