"""Titles that fit the changed dish."""

import re
from collections.abc import Sequence
from itertools import pairwise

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
from robochef.models.transfer.dishes import Kind, main_foods
from robochef.models.transfer.edits import weights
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
_TAIL = re.compile(r"(?i)\s(?:with|w\.|in|over|on|recipe|[-–(])\s?")
_NOT_THE_DISH = re.compile(
    rf"(?i)^.*'s\b|\b(?:{'|'.join(c.label for c in Cuisine)})\b(?:[ -]style)?|\b[IV]+$|^(?:the|our|my) "
)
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


def restyled_title(
    before: Recipe, after: Recipe, kind: Kind, label: str, accents: Sequence[Food], keeps_name: bool
) -> str:
    """ "Thai-Style Grilled Chicken with Lemongrass and Lime": the old title's method, foods and noun, and no more."""
    head, foods = _TAIL.split(before.title, maxsplit=1)[0].lower(), weights(after)
    named = [
        (start, end)
        for found, start, end in mentions(head)
        if (found.role in ("cake", "cookie", "prepared") and not kind.is_savory)
        or (_is_body(found) and any(food.is_a(found.name) or found.is_a(food.name) for food in foods))
    ]
    nouns = [found.span() for found in _NOUN.finditer(head)]
    joins = [
        (one[1], other[0])
        for one, other in pairwise(named)
        if head[one[1] : other[0]] in (" and ", " & ", ", ", ", and ")
    ]
    spans = [*named, *joins, *nouns[-1:], *(found.span() for found in _METHOD.finditer(head))]
    kept = "".join(letter if any(start <= at < end for start, end in spans) else " " for at, letter in enumerate(head))
    if not named and (subject := main_foods(after)[:1] or [food for food in foods if job(food) in _STARCHES][:1]):
        name = inflect(_plain(subject[0]), many=False, food=subject[0]) if nouns or kind.noun else _plain(subject[0])
        at = nouns[-1][0] if nouns else len(kept)
        kept = f"{kept[:at]} {name} {kept[at:]}"
    elif (
        (mains := main_foods(after))
        and job(mains[0]) in PROTEINS[:3]
        and not any(job(m.food) in PROTEINS[:3] for m in mentions(kept))
    ):
        accents = [mains[0], *accents[:1]]
    ends_in_a_dish = nouns or any(
        job(found.food) in _STARCHES or found.food.role in MADE_ROLES for found in mentions(kept)
    )
    dish = " ".join(dict.fromkeys(f"{kept} {'' if ends_in_a_dish else kind.noun}".split()))
    if "soup" in kind.noun and not re.search("soup|chowder|stew", dish):
        dish += " soup"
    if keeps_name or not dish:
        dish = _NOT_THE_DISH.sub("", _TAIL.split(after.title, maxsplit=1)[0]).strip().lower() or dish or "dish"
    names = (_plain(food) for food in accents)
    flavors = list(dict.fromkeys(name for name in names if name.lower() not in dish and label not in name))[:2]
    return title_case(f"{label}-style {dish}{' with ' + join_words(flavors) if flavors else ''}")


def _is_body(food: Food) -> bool:
    is_plain = food.role in ("salt", "pepper", "sugar", "milk", "buttermilk", "water") or food.role in MADE_ROLES
    return job(food) in SUBSTANCE | {BASE, "sausage", "cured meat", "nut", *_STARCHES} and not is_plain
