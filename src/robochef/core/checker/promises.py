"""A recipe is what it says: the seeds are in it, the diet holds, and list, title and steps agree."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.checker.fault import Fault
from robochef.core.checker.reading import Named, Reading
from robochef.core.lexicon import Food
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course
from robochef.core.unlisted import MADE_ROLES, unlisted_foods

_ALWAYS_AT_HAND = frozenset({"water", "ice", "salt", "pepper"})
# Words that in a title or a step are as often a shape, a part or a dish as a food.
_LOOSE_WORDS = re.compile(
    r"(?:steak|chop|cutlet|rib|roast|fillet|patt|burger|meatball|chili|curr|grain|green|vegetable|veggie|fruit|spice"
    r"|herb|salad|sauce|scramble|tea|masala|dal|keema|teriyaki|pickle|citrus|slaw|coleslaw|noodle|pasta|syrup|lemonade|broth"
    r"|limeade|hot chocolate|\w+ tea|mochi|porridge)"
    r"(?:y|ie|e)?s?",
    re.IGNORECASE,
)
_EVERYTHING = re.compile(r"\b(?:all|remaining|other|dry|wet|next|rest of)\b[\w ]{0,20}\bingredients|\beverything\b")


def _is_missing(named: Named) -> bool:
    """Whether a title promises a food that isn't listed, as opposed to naming what the recipe makes."""
    return not (named.meant or named.food.role in MADE_ROLES | _ALWAYS_AT_HAND or _LOOSE_WORDS.fullmatch(named.words))


def _is_the_sauce_itself(named: Named, course: Course | None) -> bool:
    """A recipe for "Peach Barbecue Sauce" or "Corn Relish" makes what its title names."""
    return course is Course.SAUCE and named.words.lower().endswith(("sauce", "relish", "oil"))


def promise_faults(reading: Reading, rules: Restrictions, seeds: Sequence[Food]) -> Iterator[Fault]:
    recipe = reading.recipe
    for line in recipe.unknown:
        yield Fault("unknown", f"I don't know all that is in “{line}”")
    for seed in seeds:
        if not any(food.is_a(seed.name) for food in reading.foods):
            yield Fault("seed", f"it has no {seed.plural}", seed)
    promised = [
        named.food for named in reading.title if _is_missing(named) and not _is_the_sauce_itself(named, recipe.course)
    ]
    unlisted = unlisted_foods(recipe.title, recipe.ingredients, recipe.steps)
    for food in dict.fromkeys([*reading.foods, *promised, *unlisted]):
        if reason := rules.why_not(food):
            yield Fault("restriction", reason, food)
    for food in promised:
        yield Fault("title", f"the title says {food.name}, and the list has none", food)
    for food in unlisted:
        if food.role not in _ALWAYS_AT_HAND:
            yield Fault("invented", f"a step calls for {food.plural}, and the list has none", food)
    if recipe.form or not any(_EVERYTHING.search(step) for step in recipe.steps):
        for food in reading.foods:
            if food.role not in _ALWAYS_AT_HAND and reading.first_step(food) is None:
                yield Fault("unused", f"no step uses the {food.plural}", food)
