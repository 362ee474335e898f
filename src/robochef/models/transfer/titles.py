"""Titles that fit the changed dish."""

import re
from collections.abc import Sequence

from robochef.core.arithmetic.number import inflect
from robochef.core.kitchen.titles import title_case as title_case
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.core.unlisted import MADE_ROLES
from robochef.models.style.jobs import BASE, PROTEINS, SUBSTANCE, job
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.edits import weights
from robochef.models.transfer.goal import Goal
from robochef.models.transfer.names import dish_words, once_each, plain_names
from robochef.models.transfer.steps import ADJECTIVE, Rewriter

_FORM_OF = re.compile(
    r"^(?:dried|ground|fresh|canned|cooked) | (?:juice|zest|extract)$|(?<!chili)(?<!curry)(?<!chile) powder$"
)
_CLASSES = frozenset({"oil", "vinegar", "wine", "cheese", "chiles", "stock", "sugar", "mustard", "fish", "beans"})
_DANGLING = re.compile(
    r"(?i)^(?:(?:and|with|in)\b|[&,\s-])+|(?:\s(?:and|&|with|in)|[\s,-])+$|(?<=with )(?:and|&) |(?:and|&) (?=with\b)"
)
_TWICE = re.compile(r"\b(\w[\w -]{2,30}?)(?: and| &|,)? \1\b")
_METHOD = re.compile(
    r"(?i)\b(?:(?:pan|oven|slow|deep)[ -])?(?:baked|roasted|roast|grilled|seared|fried|braised|steamed|poached|stuffed"
    r"|glazed|crispy|broiled|mashed|scrambled|saut[eé]ed|breaded|chilled|frozen|cooker|flourless|layer|no.bake)\b"
)
_NOUN = re.compile(
    r"(?i)\b(?:soup|stew|chowder|salad|slaw|coleslaw|burgers?|sliders|meatballs|meat ?loaf|skewers|kebabs|kabobs|wings"
    r"|chops|ribs|steaks?|sandwich(?:es)?|wraps?|pizzas?|casserole|bake|pot pie|pie|tarts?|quiche|omelett?e|frittata"
    r"|fritters|cakes?|patties|dip|spread|sauce|dressing|vinaigrette|pancakes?|waffles|crepes|muffins|cupcakes|scones"
    r"|biscuits|bread|rolls|cheesecake|cookies|shortbread|brownies?|bars|squares|crisp|crumble|cobbler|pudding|custard"
    r"|mousse|ice cream|sorbet|fudge|truffles|smoothie|shake|punch|lemonade|tea|granola|oatmeal|rice|noodles|pasta"
    r"|fries"
    r"|stuffing|frosting|candy|jam|loaf|dumplings|doughnuts|toast|martini|cocktail|balls|bites|cups|torte|relish)\b"
)
_TAIL = re.compile(r" (?:with|w\.|in|over|on|topped|served|for) ")
# What a title calls a flavouring, where that is not its short name.
_CALLED = {
    "espresso powder": "coffee",
    "yuja marmalade": "yuja",
    "black sesame seed": "black sesame",
    "sesame seed": "sesame",
    "red curry paste": "red curry",
    "green curry paste": "green curry",
    "chile-lime seasoning": "chile",
    "orange blossom water": "orange blossom",
    "elderflower liqueur": "elderflower",
    "anise liqueur": "anise",
    "ancho chile powder": "ancho",
    "cucumber": "cucumber",
    "flaky salt": "sea salt",
}
_UNTELLING = (
    "butter",
    "sponge cake",
    "cream cheese",
    "ricotta",
    "tomato paste",
    "vanilla extract",
    "ground meat",
    "meat",
    "poultry",
    "garlic powder",
    "rice vinegar",
    "brown sugar",
)
_IN_ANY_SWEET = (
    "amaretti",
    "cinnamon",
    "nutmeg",
    "ginger",
    "orange",
    "lemon",
    "vanilla",
    "vanilla bean paste",
    "cayenne",
)
_SEASONINGS = ("spice", "heat", "sauce", "fresh herb", "acid", "aromatic", "cheese", "ready-made sauce")
# A title this many words long has room for only one flavouring.
_LONG_NAME = 5
_STARCHES = ("grain", "noodles")


def is_everyday(word: str) -> bool:
    """Whether a word for a dish or a method is one that any cuisine would use."""
    return bool(_NOUN.search(word) or _METHOD.search(word) or word.endswith("ed") or word in ("skillet", "sheet pan"))


def _plain(food: Food) -> str:
    return _FORM_OF.sub("", food.plural if food.short in _CLASSES or food.like else food.short)


def _without_forbidden(name: str, rules: Restrictions) -> str:
    """ "Peanut Sauce" is just a sauce once it has none."""
    *before, last = name.split()
    return " ".join([*(word for word in before if not (food := find_food(word)) or rules.allows(food)), last])


def swap_words(text: str, rewriter: Rewriter) -> str:
    """A title or a heading, with each swapped food under its new name."""
    changed = text
    for reference in reversed(rewriter.finder.references(text)):
        found, meant, start, end = reference.named, reference.meant, reference.end - len(reference.name), reference.end
        new = rewriter.becomes(meant[0]) if meant else rewriter.unlisted(found, False)
        is_same = new is (meant[0] if meant else found) and found not in rewriter.swaps
        is_same = is_same and (found.generic or rewriter.rules.allows(found))
        if found.role in MADE_ROLES and not meant and not rewriter.rules.allows(found):
            changed = changed[:start] + _without_forbidden(text[start:end], rewriter.rules) + changed[end:]
        if (
            is_same
            or (new and found.name in new.like and (job(new) == "noodles" or new.role == "chocolate"))
            or (found.role in MADE_ROLES and found not in rewriter.swaps)
        ):
            continue
        is_worth_naming = new and new.role != "flour" and not ADJECTIVE.fullmatch(text[start:end])
        name = _plain(new).removesuffix(" mince") if new and is_worth_naming else ""
        if new and name and not text[start:end].lower().endswith("s") and text[end:].strip():
            name = inflect(name, many=False, food=new)
        changed = changed[:start] + title_case(name) + changed[end:]
    return text if changed == text else _DANGLING.sub("", _TWICE.sub(r"\1", " ".join(changed.split())))


def _names_a_dish(name: str) -> bool:
    made = any(job(food) in (*_STARCHES, "bread") or food.role in MADE_ROLES for food, _, _ in mentions(name))
    return bool(made or _NOUN.search(name) or dish_words().search(name))


def _dish(recipe: Recipe, kind: Kind, cuisine: Cuisine | None, translate: bool) -> str:
    """The title's best name for the dish, with the main food or the noun that it lacks."""
    names = plain_names(recipe.title, cuisine, translate)
    name = max(names, key=lambda name: (_names_a_dish(name), bool(mentions(name))), default="")
    foods = weights(recipe)
    head, *tail = _TAIL.split(name := _without_absent(name, recipe), maxsplit=1)
    ends_in_the_dish = tail and _names_a_dish(tail[0]) and not (_names_a_dish(head) or name.endswith("sauce"))
    name = name if ends_in_the_dish and len(name.split()) < 9 else head
    if name and not kind.is_savory and (not translate or kind.mode is Mode.DRINK):
        return name
    eggs = [food for food in foods if food.role == "egg" and kind.family == "eggs"]
    subjects = eggs or main_foods(recipe) or [food for food in foods if job(food) in _STARCHES]
    is_dish, has_body = _names_a_dish(name), any(_is_body(found.food) for found in mentions(name))
    noun = "" if is_dish or (kind.noun == "skillet" and _METHOD.search(name)) else kind.noun
    if not (has_body or is_dish):
        name = " ".join(found[0] for found in _METHOD.finditer(name))
    if subjects and not has_body and (not is_dish or len(name.split()) == 1):
        subject = _plain(subjects[0]).lower()
        subject = inflect(subject, many=False, food=subjects[0]) if is_dish or noun else subject
        name = f"{subject} {name}" if is_dish and not _METHOD.fullmatch(name) else f"{name} {subject}"
    elif noun and (last := mentions(name)[-1:]) and last[0].end == len(name):
        name = name[: last[0].start] + inflect(name[last[0].start :], many=False, food=last[0].food)
    return f"{name} {noun}".strip() or (plain_names(recipe.title, None, False) or ["dish"])[0]


def _lost_its_dish(old: str, new: str) -> bool:
    """A swap can misread "Hamburger Soup" as naming the can of soup in it."""
    head = _TAIL.split(old.lower())[0]
    words = [*_NOUN.findall(head)[-1:], *(head[a:b] for food, a, b in mentions(head) if job(food) in PROTEINS[:2])]
    return any(word not in new.lower() for word in words)


def restyled_title(
    old: str, recipe: Recipe, kind: Kind, goal: Goal, accents: Sequence[Food], is_foreign: bool, served_with: str
) -> str:
    """ "Thai-Style Grilled Chicken with Lemongrass and Lime": the dish's own name, and what it now tastes of."""
    recipe = recipe.model_copy(update={"title": old}) if _lost_its_dish(old, recipe.title) else recipe
    dish = once_each(_dish(recipe, kind, None if goal.nudge else goal.cuisines[-1], is_foreign and not goal.nudge))
    named = [job(found.food) for found in mentions(dish)]
    mains = [food for food in main_foods(recipe)[:1] if job(food) in PROTEINS[:3] and set(named).isdisjoint(PROTEINS)]
    accents = accents if kind.is_savory else sorted(accents, key=lambda food: _plain(food) in _IN_ANY_SWEET)
    said, flavors = _stems(f"{goal.label} {dish}"), []
    for name in (_flavor_name(food) for food in (*mains, *accents) if food.name not in _UNTELLING):
        if said.isdisjoint(_stems(name)):
            said |= _stems(name)
            flavors.append(name)
    if served_with and served_with not in ("sauce", "glaze"):
        flavors = [*(_flavor_name(food) for food in mains if " and " not in served_with), served_with]
    flavors = [] if _TAIL.search(dish) else flavors[: 1 if len(dish.split()) >= _LONG_NAME else 2]
    return title_case(f"{goal.label}-style {dish}{' with ' + join_words(flavors) if flavors else ''}")


def _flavor_name(food: Food) -> str:
    name = food.like[0] if food.like and job(food) not in PROTEINS else food.name
    return _CALLED.get(name) or re.sub(r"^(?:vegan|gluten-free) ", "", _plain(food))


def _without_absent(name: str, recipe: Recipe) -> str:
    """The name without the seasonings that the dish has lost, or those that took their place."""
    new = {change.new for change in recipe.changes}
    foods = [food for food in weights(recipe) if food.name not in new or job(food) == "cheese"]
    have = {word for food in foods for word in _stems(" ".join((food.name, food.short, *food.sources)))}
    for food, start, end in reversed(mentions(name)):
        is_absent = job(food) in _SEASONINGS and have.isdisjoint(_stems(name[start:end]))
        ends = not name[end:] or _TAIL.match(name, end)
        if is_absent and not dish_words().fullmatch(name[start:end]) and (job(food) == "spice" or not ends):
            name = re.sub(r"(?:and|&) $", "", name[:start]) + name[end:].removeprefix("-")
    return name


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"\w+", text.lower())}


def _is_body(food: Food) -> bool:
    is_plain = food.role in ("salt", "pepper", "sugar", "milk", "buttermilk", "water") or food.role in MADE_ROLES
    return job(food) in SUBSTANCE | {BASE, "sausage", "cured meat", "nut", *_STARCHES} and not is_plain
