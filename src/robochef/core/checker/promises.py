"""A recipe is what it says: the seeds are in it, the diet holds, and list, title and steps agree."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.called_for import ALWAYS_AT_HAND, called_for, comes_of
from robochef.core.checker.fault import Fault
from robochef.core.checker.reading import Named, Reading
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course
from robochef.core.unlisted import MADE_ROLES, unlisted_foods

# Words that in a title or a step are as often a shape, a part or a dish as a food.
_LOOSE_WORDS = re.compile(
    r"(?:steak|chop|cutlet|rib|roast|fillet|patt|burger|meatball|chili|curr|grain|green|vegetable|veggie|fruit|spice"
    r"|herb|salad|sauce|scramble|tea|masala|dal|keema|teriyaki|pickle|citrus|slaw|coleslaw|noodle|pasta|syrup"
    r"|lemonade|broth"
    r"|limeade|hot chocolate|\w+ tea|mochi|porridge)"
    r"(?:y|ie|e)?s?",
    re.IGNORECASE,
)
_DISH_NAMES = re.compile(
    r"(?i)coffee ?cake|savou?ry|\b(?:no|mock|without|for) (?:\w+ed )?\w+|(?<!\bin )\bcream$|lobster sauce|adobo"
    r"|sweet chill?i"
)
_MIXTURES = ("thick_sauce", "hot_sauce", "spice_blend", "pickle", "mayonnaise", "finishing_oil")


def _is_missing(named: Named) -> bool:
    """Whether a title promises a food that isn't listed, as opposed to naming what the recipe makes."""
    return not (named.meant or named.food.role in MADE_ROLES | ALWAYS_AT_HAND or _LOOSE_WORDS.fullmatch(named.words))


def _is_the_sauce_itself(named: Named, course: Course | None) -> bool:
    """A recipe for "Peach Barbecue Sauce" or "Corn Relish" makes what its title names."""
    return course is Course.SAUCE and named.words.lower().endswith(("sauce", "relish", "oil"))


def _is_a_false_promise(food: Food, reading: Reading) -> bool:
    """A cook's title may name what is made of the listed foods, or a dish: "Pickled Onions", "Coffee Cake"."""
    recipe = reading.recipe
    title = _DISH_NAMES.sub("", recipe.title)
    is_named = any(mention.food is food for mention in mentions(title))
    is_made = (
        not recipe.course
        and food.role in _MIXTURES
        and mentions(title)[-1:] == [m for m in mentions(title) if m.food is food][-1:]
    )
    return is_named and not is_made and not any(comes_of(food, listed) for listed in reading.foods)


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
    for food in promised if recipe.form else filter(lambda food: _is_a_false_promise(food, reading), promised):
        yield Fault("title", f"the title says {food.name}, and the list has none", food)
    # Our own steps are held to the letter of the list.
    invented = unlisted if recipe.form or not unlisted else [call.mention.food for call in called_for(recipe)]
    for food in dict.fromkeys(invented):
        if food.role not in ALWAYS_AT_HAND:
            yield Fault("invented", f"a step calls for {food.plural}, and the list has none", food)
    for food in reading.unused():
        yield Fault("unused", f"no step uses the {food.plural}", food)
