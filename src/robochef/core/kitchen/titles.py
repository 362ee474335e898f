"""A dish's title: the form's pattern, led by the seeds."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from robochef.core.arithmetic.number import inflect
from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.form import PLAIN
from robochef.core.kitchen.script import narrow
from robochef.core.kitchen.selectors import every_case
from robochef.core.kitchen.template import Blank, fill, parse
from robochef.core.kitchen.wording import plain_name
from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import Mention, mentions
from robochef.core.prose import capitalise, join_words
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine, Diet
from robochef.core.unlisted import MADE_ROLES

# Foods that say nothing about a dish's cuisine, and seeds that say too little to be added to its title.
_PLAIN_ROLES = frozenset(
    {"oil", "solid_fat", "butter", "flour", "starch", "salt", "pepper", "water", "ice", "stock", "stock_cube", "sugar"}
    | {"milk", "leavener", "yeast", "egg", "egg_part", "additive", "crumb", "canned_milk", "setting", "infusion"}
)
_UNREMARKABLE = _PLAIN_ROLES | {
    "sheet_pasta",
    "other_flour",
    "cornmeal",
    "bread",
    "cream",
    "cereal",
    "pastry",
    "dough",
    "wrapper",
    "bun",
    "mayonnaise",
    "wine",
    "finishing_oil",
    "vinegar",
    "salty_sauce",
}
_FORM_OF = re.compile(
    r"^(?:dried|ground|fresh|canned|cooked|frozen) (?!beans)"
    r"| (?:juice(?: concentrate)?|zest|extract|powder|seasoning|paste)$"
    r"|(?<=maple) syrup$|(?<=blossom) water$|(?<=cinnamon) sticks?$|(?<=cardamom) pods?$|(?<=vanilla) beans?$"
)
_SMALL_WORDS = frozenset(
    {"a", "al", "alla", "and", "au", "con", "de", "di", "e", "en", "in", "la", "of", "on", "the", "with"}
)
_SAID_IN_A_TITLE = (Diet.VEGAN, Diet.VEGETARIAN, Diet.GLUTEN_FREE, Diet.DAIRY_FREE)
_TITLED = {
    "chipotle in adobo": "chipotle",
    "chipotle powder": "chipotle",
    "red curry paste": "red curry",
    "cajun seasoning": "Cajun spices",
    "taco seasoning": "taco spices",
    "italian seasoning": "Italian herbs",
}
_CITRUS = frozenset({"citrus_juice", "zest", "sour_citrus"})
LARGELY = 0.2
# The part of its usual dose at which a seasoning is tasted.
FEATURED = 0.6
# The grams of a spice that a title can speak of.
A_TASTE = 0.45
MOST_FOODS = 4
TELLING_FOODS = 2
# Cuisines that go without saying in a title.
_HOMELY = frozenset({Cuisine.AMERICAN, Cuisine.BRITISH})


def title_case(text: str) -> str:
    def word(found: re.Match[str]) -> str:
        return found[0] if found.start() and found[0] in _SMALL_WORDS else capitalise(found[0])

    return re.sub(r"[^\s(-]+", word, " ".join(text.split()))


def with_diet(title: str, rules: Restrictions) -> str:
    """ "Vegan Shepherd's Pie". An allergen is not named, so that its word is nowhere in the recipe."""
    diet = next((diet for diet in _SAID_IN_A_TITLE if diet in rules.words), None)
    if diet is None or diet.label in title.lower() or "vegan" in title.lower():
        return title
    return f"{title_case(diet.label)} {title}"


def _earns_its_cuisine(dish: Dish, cuisine: Cuisine) -> bool:
    """A title says "Greek" only if the dish has several foods that the form picks for that cuisine and not for none."""

    def is_picked(item: Item, name: str) -> bool:
        return any(item.food.name in picks for picks in every_case(item.slot.pick, name))

    telling = (item for item in dish if item.food.role not in _PLAIN_ROLES and is_picked(item, cuisine))
    return cuisine not in _HOMELY and sum(not is_picked(item, PLAIN) for item in telling) >= TELLING_FOODS


def _stems(text: str) -> set[str]:
    """Enough of each word to match its plural. Colors match too much."""
    words = set(re.findall(r"\w{3,}", text.lower())) - {"red", "green", "black", "white"}
    return {re.sub(r"(?:ie[sd]|(?<=[al])ves|es|s|y|e|f)$", "", word) for word in words}


def _is_a_token(item: Item) -> bool:
    return item.food.aisle == "spices" and item.grams < max(A_TASTE, FEATURED / 2 * (item.food.dose or 0)) * (
        item.food.name != "saffron"
    )


def _is_worth_adding(item: Item) -> bool:
    """Whether a seed features: a pinch of it, or a spoonful over the top, doesn't earn a place in the title."""
    food = item.food
    if (
        _is_a_token(item)
        or item.grams < FEATURED * min(food.dose or 0, 30)
        or (item.slot.side and item.grams < 60 and food.role not in {"nut", "seed"})
    ):
        return False
    is_base = (item.food.name in {"onion", "garlic", "rice"} or item.food.role == "dried_herb") and not item.slot.star
    return item.seeded and not ((item.slot.quiet and not item.guest) or is_base or item.food.role in _UNREMARKABLE)


class _Names(NamedTuple):
    """Some foods as they stand before a noun, and as the noun: "Scallop Salad", but "Seared Scallops with Leeks"."""

    before_a_noun: str
    as_the_noun: str


def _spell_out(pieces: list[str | _Names]) -> str:
    text = ""
    for piece in reversed(pieces):
        if isinstance(piece, _Names):
            piece = piece.as_the_noun if re.match(r" *$| (?:with|in|en|al|alla|on) ", text) else piece.before_a_noun
        text = piece + text
    return text


def has_a_nation(title: str) -> bool:
    return any(cuisine.label in title for cuisine in Cuisine)


def _with(title: str, seeds: list[str], featured: list[str]) -> str:
    """End the title with these foods, each said once, and with no more than four foods in all."""
    head, _, tail = title.partition(" with ")
    names: list[str] = []
    for name in filter(None, (*re.split(r", | and ", tail), *seeds)):
        *kind, noun = name.lower().split()
        twin = next((n for n, other in enumerate(names) if other.lower().split()[-1] == noun), None)
        if twin is None:
            names.append(name)
        elif kind and " " not in names[twin]:
            names[twin] = name
        elif kind and noun == "peppers":
            names[twin] = "sweet peppers"
        elif kind and names[twin].lower() != name.lower():
            names.append(name)
    featured = [name for name in featured if name.lower() not in title.lower()]
    room = min(3, max(1, MOST_FOODS - len(mentions(head))), 2 if featured else 3)
    names = names[: max(0, room - len(featured))] + featured
    return f"{head} with {join_words(names)}" if names else head


def write_title(dish: Dish, rules: Restrictions) -> str:
    def name(item: Item, *, plural: bool) -> str:
        text = _FORM_OF.sub("", plain_name(item.food, rules))
        return text if plural and item.food.role not in _CITRUS else inflect(text, many=False, food=item.food)

    def answer(blank: Blank, *, tokens: bool = False) -> list[str | _Names] | None:
        if blank.names == ("cuisine",):
            if dish.accent:
                return None if dish.accent in _HOMELY else [dish.accent.label]
            return [dish.cuisine.label] if dish.cuisine and _earns_its_cuisine(dish, dish.cuisine) else None
        items = narrow([item for slot in blank.names for item in dish.items(slot) if not item.joins], blank)
        items = [item for item in items if tokens or "if" in blank.modifiers or not _is_a_token(item)]
        items.sort(key=lambda item: not item.seeded)
        most = 1 if "1" in blank.modifiers else 2
        one, many = (
            join_words(list(dict.fromkeys(name(item, plural=plural) for item in items))[:most])
            for plural in ("plural" in blank.modifiers, True)
        )
        return [_Names(one, many)] if items else None

    pattern = parse(dish.settle(dish.form.title))
    pieces = fill(pattern, answer) or fill(pattern, partial(answer, tokens=True))
    if not pieces:
        raise Unworkable("a blank is empty in the title")
    # A blank can repeat the pattern's own word: "Mustard Mustard Dressing".
    title = re.sub(r"\b(\w+)(?: and)? \1\b", r"\1", _spell_out(pieces), flags=re.IGNORECASE)
    # Whatever the pattern left unsaid of the seeds comes last: "... with Spinach and Lime".
    told = {key for item in dish if (key := name(item, plural=False).lower()) in title.lower()}
    untold = [
        _TITLED.get(item.food.name) or name(item, plural=True)
        for item in sorted(dish, key=lambda item: -item.grams)
        if _is_worth_adding(item) and _stems(name(item, plural=False)).isdisjoint(_stems(title))
    ]
    extra = list(dict.fromkeys(untold))[: max(0, min(2, MOST_FOODS - len(told)))]
    featured = [_TITLED.get(item.food.name) or name(item, plural=True) for item in dish if item.featured]
    if dish.accent and dish.accent not in _HOMELY and not has_a_nation(title):
        title, featured = f"{dish.accent.label}-Style {title}", featured[:1]
    featured = [dish.twist] if dish.twist else featured
    title = _with(title, extra[: max(0, MOST_FOODS - len(told) - len(featured))], featured)
    # Two blanks in a row can give "Leek and Potato and Ham".
    title = title_case(" with ".join(re.sub(r" and (?=.* and )", ", ", part) for part in title.split(" with ")))
    return _true_to(dish, title, rules)


def _barred(title: str, rules: Restrictions) -> Iterator[Mention]:
    """What the title names and the rules keep out. "Peanut Sauce" names the peanut, whatever it is made of."""
    for found in mentions(title):
        if not rules.allows(found.food):
            yield found
            before_the_noun = title[found.start : found.end].rpartition(" ")[0] * (found.food.role in MADE_ROLES)
            for inner, start, end in _barred(before_the_noun, rules):
                yield Mention(inner, found.start + start, found.start + end)


def _true_to(dish: Dish, title: str, rules: Restrictions) -> str:
    """A dish that is named for what the rules keep out, or largely made of its stand-ins, says which diet it keeps."""
    if not rules.allows(lexicon()["butter"]):
        title = re.sub(r"\b(Garlic|Lemon|Herb)[ -]Butter (?=[A-Z])", r"\1 ", title)
        title = re.sub(r"(?:, )?Butter(?:y|ed)(?= )", "", title).lstrip().replace("  ", " ")
    barred = [found.food for found in _barred(title, rules)]
    weight = sum(item.grams for item in dish)
    replaced = [lexicon()[item.food.like[0]] for item in dish if item.food.like and item.grams > LARGELY * weight]
    at_stake = barred + [food for food in replaced if food.role not in {"stock", "frying_cheese"}]
    broken = [diet for diet in _SAID_IN_A_TITLE if diet in rules.words and not all(map(_rule(diet).allows, at_stake))]
    imitated = {name for food in dish.foods for name in food.like}
    # Soy is in some chocolate, but "chocolate" is no word for soy.
    is_chocolate = any(food.role in {"chocolate", "cocoa"} for food in dish.foods) and "chocolate" not in rules.words
    wrong = [food for food in barred if not (is_chocolate and food.role == "chocolate")]
    if not broken and any(food.role not in MADE_ROLES or food.name in imitated for food in wrong):
        raise Unworkable(f"the title {title!r} names what is to be avoided")
    title = _naming_stand_ins(dish, title, rules)
    has_gluten = Diet.GLUTEN_FREE in broken and not all(map(_rule(Diet.GLUTEN_FREE).allows, barred))
    return with_diet(title, _rule(Diet.GLUTEN_FREE) if has_gluten else Restrictions.of(broken))


def _naming_stand_ins(dish: Dish, title: str, rules: Restrictions) -> str:
    """ "Cajun Oat Cream Sauce". Where the stand-in is only "vegan" this or that, the diet's label says so."""
    for barred, start, end in reversed(list(_barred(title, rules))):
        stand_in = next((food for food in dish.foods if barred.name in food.like), None)
        if stand_in and re.fullmatch(rf"(?!vegan)\w+ {barred.name}", stand_in.name):
            title = title[:start] + title_case(stand_in.name) + title[end:]
    return title


def _rule(diet: Diet) -> Restrictions:
    return Restrictions.of([diet])
