"""Titles that fit the changed dish."""

import re
from collections.abc import Sequence

from robochef.core.arithmetic.number import inflect
from robochef.core.kitchen.titles import _title_case as title_case
from robochef.core.kitchen.wording import join_words
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.core.unlisted import MADE_ROLES
from robochef.models.style.jobs import BASE, SUBSTANCE, job
from robochef.models.transfer.dishes import Kind, main_foods
from robochef.models.transfer.edits import weights
from robochef.models.transfer.steps import Rewriter

_FORM_OF = re.compile(
    r"^(?:dried|ground|fresh|canned|cooked|red|green) | (?:juice|zest|extract|powder|paste|seasoning)$"
)
_DANGLING = re.compile(
    r"(?i)^(?:and|&|with|in|,|-|\s)+\b|(?:\s+(?:and|&|with|in)|[\s,-])+$|(?<=with )(?:and|&) |(?:and|&) (?=with\b)"
)
_METHOD = re.compile(
    r"(?i)\b(?:(?:pan|oven|slow|deep)[ -])?(?:baked|roasted|roast|grilled|seared|fried|braised|steamed|poached|stuffed"
    r"|glazed|crispy|broiled|mashed|scrambled|saut[eé]ed|breaded|smoked|chilled|frozen|cooker)\b"
)
_NOUN = re.compile(
    r"(?i)\b(?:soup|stew|salad|slaw|coleslaw|burgers?|sliders|meatballs|meat ?loaf|skewers|kebabs|kabobs|wings|chops|ribs"
    r"|steaks?|sandwich(?:es)?|wraps?|pizzas?|casserole|bake|pot pie|pie|tarts?|quiche|omelett?e|frittata|fritters|cakes?"
    r"|patties|dip|spread|sauce|dressing|vinaigrette|pancakes|waffles|crepes|muffins|cupcakes|scones|biscuits|bread|rolls"
    r"|cheesecake|cookies|shortbread|brownies|bars|squares|crisp|crumble|cobbler|(?:rice |bread )?pudding|custard|mousse"
    r"|ice cream|sorbet|fudge|truffles|smoothie|punch|lemonade|tea|granola|oatmeal|rice|noodles|pasta|fries|stuffing"
    r"|frosting|candy|jam|loaf|dumplings)\b"
)
_TAIL = re.compile(r"(?i)\s(?:with|in|over|on|recipe|[-–(])\s?")


def _plain(food: Food) -> str:
    return _FORM_OF.sub("", food.short if len(food.short.split()) > 1 or food.short not in _CLASSES else food.plural)


_CLASSES = frozenset({"oil", "vinegar", "wine", "cheese", "chiles", "stock", "sugar", "mustard", "fish"})


def swap_words(text: str, rewriter: Rewriter) -> str:
    """A title or a heading, with each swapped food under its new name."""
    changed = text
    for found, start, end in reversed(mentions(text)):
        meant = rewriter.finder.foods(text[start:end])
        if meant and any(food not in rewriter.swaps for food in meant) and found not in rewriter.swaps:
            continue
        new = rewriter.swaps[meant[0]].new if meant and meant[0] in rewriter.swaps else None
        if not meant and (found.role in MADE_ROLES or (new := rewriter.unlisted(found)) is found):
            continue
        name = ""
        if new:
            many = text[start:end].lower().endswith("s")
            name = title_case(
                inflect(new.plural if new.like and job(new) not in SUBSTANCE else _plain(new), many=False, food=new)
                if not many
                else new.plural
            )
        changed = changed[:start] + name + changed[end:]
    return text if changed == text else _DANGLING.sub("", " ".join(changed.split()))


def restyled_title(before: Recipe, after: Recipe, kind: Kind, label: str, accents: Sequence[Food]) -> str:
    """ "Thai-Style Grilled Chicken with Lemongrass and Lime": the method, the foods and the noun of the old title."""
    head = _TAIL.split(before.title, maxsplit=1)[0]
    nouns = _NOUN.findall(head)
    noun = nouns[-1].lower() if nouns else kind.noun if kind.family not in ("pilaf", "noodles", "pasta") else ""
    foods = weights(after)
    kept = [
        head[start:end]
        for found, start, end in mentions(head)
        if job(found) in SUBSTANCE | {BASE, "sausage", "grain", "noodles"}
        and (found.role not in MADE_ROLES and found.role not in ("salt", "pepper", "sugar", "milk"))
        and any(food.is_a(found.name) for food in foods)
        and head[start:end].lower() not in noun
    ]
    if not kept:
        starches = [food for food in foods if job(food) in ("grain", "noodles")] if not noun else []
        chosen = [*main_foods(after)[:1], *starches[:1]]
        kept = [inflect(_plain(food), many=False, food=food) if noun or starches else _plain(food) for food in chosen]
    kept = list(dict.fromkeys(name.lower() for name in kept))[:2]
    subject = (
        " ".join(kept)
        if noun or any(job(m.food) in ("grain", "noodles") for m in mentions(" ".join(kept)))
        else join_words(kept)
    )
    method = _METHOD.search(head)
    named = " ".join(filter(None, [method and method[0].lower(), subject, noun])) or "dish"
    flavors = list(dict.fromkeys(name for food in accents if (name := _plain(food)).lower() not in named.lower()))[:2]
    return title_case(f"{label}-style {named}{' with ' + join_words(flavors) if flavors else ''}")
