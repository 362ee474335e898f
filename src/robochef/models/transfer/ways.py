"""The ways to a cuisine, and the choice among them: the cook's own method, or a new plan."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from robochef.core.checker import faults
from robochef.core.checker.hazards import is_raw_flesh, safety_faults
from robochef.core.checker.reading import Reading
from robochef.core.kitchen.forms import forms
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import find_food
from robochef.core.recipe import Recipe
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.cuisine.restyle import HOME_COOKING, Task
from robochef.models.transfer.diet.diets import Replacer, keep_to
from robochef.models.transfer.dishes import CONDIMENTS, is_at_home, is_dry_mix, kind_of, main_foods
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.plan.crossover import cross_over
from robochef.models.transfer.plan.replan import close_families, differences, replans
from robochef.models.transfer.plan.routes import Route
from robochef.models.transfer.plan.sameness import Likeness
from robochef.models.transfer.savory.customs import customs
from robochef.models.transfer.verdict import new_faults

# The readings at which a second choice will do, at which the cook's method with new seasonings is enough, and at
# which a planned dish needs no more of them.
PASSABLE, CONVINCING, PLAINLY = 0.3, 0.6, 0.8
MOST_PLANS = 2
# A telling food is this many times commoner in the cuisine than in the average one.
TELLING = 5.0
# A method survives the loss of this many foods. One of more characters than this has several parts.
MOST_REMOVED, LONG_METHOD = 4, 1400
# A simmered or baked dish keeps its method only if that is this short, and no more foods than this are swapped out.
# Any other takes new seasonings more easily: it may be twice as long, with any number of swaps.
SHORT_METHOD, FEW_SWAPS = 400, 2
# Grams at which a foreign food has body, and the share of a dish's vegetables that a last resort must keep.
BODY, A_GOOD_PART = 60, 0.5
# The dishes that a cuisine is likely to have its own form of.
_OWN_FAMILIES = {
    "world-stew": ("stew", "braise", "curry", "tagine", "dal"),
    "world-soup": ("soup",),
    "world-noodle-soup": ("noodle_soup",),
    "world-pilaf": ("pilaf",),
    "world-saute": ("stir_fry", "vegetables"),
    "world-light-pasta": ("noodles", "pasta"),
}
# What a savory dish with no meat, pulse or vegetable can still be about.
_BASE_ROLES = ("egg", "yogurt", "sour_cream", "soft_cheese", "nut_butter", "canned_tomato", "onion")
_FLAVOR_ROLES = ("cocoa", "nut", "coconut", "sour_citrus", "sweet_citrus", "berry", "oats")
_PLAIN_DISHES = ("stir_fry", "skillet", "curry", "stew", "braise", "pasta", "noodles", "soup")


class Adapted(NamedTuple):
    """The cook's own method in the new cuisine."""

    recipe: Recipe
    # It lost many foods, or had to keep foreign ones.
    is_strained: bool
    is_faulty: bool


def allowed_mains(task: Task) -> list[Food]:
    """The main foods, with a stand-in for any that the rules forbid."""
    replacer = Replacer(task.bundle, task.recipe, task.kind, task.rules)
    found = [food if task.rules.allows(food) else replacer.for_a_new_dish(food) for food in main_foods(task.recipe)]
    grams = weights(task.recipe)
    bases = [food for food in grams if food.role in _BASE_ROLES and task.rules.allows(food) and task.kind.is_savory]
    found += [] if found else sorted(bases, key=lambda food: -grams[food])[:1]
    return list(dict.fromkeys(filter(None, [*found, *([] if task.kind.is_savory else _flavors(task))])))


def _flavors(task: Task) -> list[Food]:
    """What a sweet's title says that it tastes of, such as chocolate or lemon."""
    named = (find_food(word) for word in task.recipe.title.split())
    flavors = (lexicon()["cocoa powder"] if food and food.role == "chocolate" else food for food in named)
    return [food for food in flavors if food and food.role in _FLAVOR_ROLES and task.rules.allows(food)]


def noted(recipe: Recipe, note: str) -> Recipe:
    return recipe.model_copy(update={"notes": [note, *recipe.notes]})


def _adaptations(task: Task) -> Iterator[Adapted]:
    with suppress(Unfit):
        kept = keep_to(task.bundle, task.recipe, task.kind, task.rules) if task.rules else task.recipe
        ready = replace(task, recipe=kept).prepared()
        for plan in ready.plans():
            with suppress(Unfit):
                result = ready.carry_out(plan)
                is_strained = bool(plan.strain) or sum(swap.new is None for swap in plan.swaps) > MOST_REMOVED
                yield Adapted(result, is_strained, bool(new_faults(kept, result, task.rules)))


def adapt(task: Task) -> Adapted | None:
    """Under the best kit that brings no fault."""
    first = None
    for adapted in _adaptations(task):
        if not adapted.is_faulty:
            return adapted
        first = first or adapted
    return first


def _is_unsound(task: Task) -> bool:
    """Whether the method is one that no change of seasoning makes right: it tempers spices, or leaves meat raw."""
    recipe = task.recipe
    leaves_raw = any(fault.food and is_raw_flesh(fault.food) for fault in safety_faults(Reading(recipe)))
    return bool(recipe.steps) and (leaves_raw or Route(recipe, task.kind).is_tempered)


def _is_a_plain_curry(task: Task) -> bool:
    """Without its spices, a short curry in tomatoes is anyone's stew."""
    is_short = sum(map(len, task.recipe.steps)) <= SHORT_METHOD
    return task.kind.family == "curry" and is_short and Route(task.recipe, task.kind).is_red


def _method_travels(task: Task) -> bool:
    # A stir-fry is only a skillet dish in another pan.
    at_home = is_at_home(task.kind, task.goal.cuisines) or task.kind.family == "stir_fry" or _is_a_plain_curry(task)
    return at_home and sum(map(len, task.recipe.steps)) < LONG_METHOD and not _is_unsound(task)


def _reading(task: Task, recipe: Recipe) -> float:
    return task.readings([list(weights(recipe))])[0]


def _convinces(task: Task, kept: Adapted) -> bool:
    cuisines = task.goal.cuisines
    reads_well = cuisines[-1] in HOME_COOKING or _reading(task, kept.recipe) >= CONVINCING
    return reads_well and not (kept.is_strained or kept.is_faulty) and (len(cuisines) > 1 or _method_travels(task))


def in_cuisine(task: Task) -> Recipe | None:
    """A new plan where that is surer, or the first way that reads well enough, or else the one that reads best."""
    if is_dry_mix(task.recipe):
        return _as_a_blend(task)
    kept = cache(lambda: adapt(task))
    if planned := _planned_first(task, kept):
        return planned
    tried = []
    for result in _ways(task, kept()):
        if not task.kind.is_savory or task.goal.nudge:
            return result
        tried.append((_reading(task, result), result))
        if tried[-1][0] >= PASSABLE:
            break
    reading, best = max(tried, key=lambda pair: pair[0], default=(0.0, None))
    if best and (len(task.goal.cuisines) > 1 or (best.form and reading >= PASSABLE)):
        return best
    route = Route(_under_rules(task), task.kind)
    if best and not (route.is_tempered or (route.form and reading < PASSABLE)):
        return best
    return _nearest(task, route, or_any=not best) or best


def _as_a_blend(task: Task) -> Recipe | None:
    """A seasoning mix is made by the jar, whatever number it was said to serve."""
    jar = task.recipe.model_copy(update={"servings": forms()["world-spice-mix"].serves})
    route = Route(jar, task.kind)
    blend = cross_over(replace(task, recipe=jar), Likeness(jar, heart_only=True), route, 0) if route.form else None
    return blend and _as_new_plan(task, blend)


def _nearest(task: Task, route: Route, or_any: bool) -> Recipe | None:
    """The heart of the dish in a crossover form, without the foods that have no place there."""
    loosely = cross_over(task, Likeness(route.recipe, heart_only=True), route, A_GOOD_PART)
    nearest = _as_new_plan(task, loosely) if loosely else next(_plans(task, None), None) if or_any else None
    return nearest and noted(nearest, "This is the nearest dish that I know, and not quite yours.")


def _keeps_a_stranger(task: Task, recipe: Recipe) -> bool:
    """Whether a food with body is still there that the cuisine's cooks would not have."""
    own, main = customs(task.goal.cuisines[-1]), main_foods(recipe)[:1]
    others = ((food, grams) for food, grams in weights(recipe).items() if food not in main or food.role == "mince")
    return any(
        grams > BODY and (own.is_shunned(food) or (food.role == "pickle" and task.seasoner.is_foreign(food)))
        for food, grams in others
    )


def _still_standing(task: Task, route: Route, adapted: Callable[[], Adapted | None]) -> Recipe | None:
    """The cook's own method, where it plainly still makes sense for a dish that could be planned afresh."""
    slots = forms()[route.form or ""].slots
    is_its_sauce = "spice" in slots and ("flour" in slots or route.is_creamy or route.is_cheesy or route.is_red)
    is_forgiving = not is_its_sauce or route.form == "world-savory-sauce" or _is_a_plain_curry(task)
    is_simple = sum(map(len, task.recipe.steps)) <= SHORT_METHOD * (1 + is_forgiving) and not route.has_parts
    if (is_its_sauce and (route.is_creamy or route.is_cheesy)) or not (is_simple and _method_travels(task)):
        return None
    if not (kept := adapted()) or not _convinces(task, kept) or faults(kept.recipe, task.rules):
        return None
    swaps = sum(change.old is not None for change in kept.recipe.changes)
    return kept.recipe if (is_forgiving or swaps <= FEW_SWAPS) and not _keeps_a_stranger(task, kept.recipe) else None


def _names_an_unknown(recipe: Recipe) -> bool:
    """A new plan would leave out a food that the lexicon lacks, and that the title is about."""
    names = (re.findall(r"[a-z]{4,}", re.split(r"[,(]", line.lower())[0])[-1:] for line in recipe.unknown)
    head = recipe.title.lower().split(" with ")[0]
    return any(word.removesuffix("s") in head and not find_food(word) for name in names for word in name)


def _planned_first(task: Task, adapted: Callable[[], Adapted | None]) -> Recipe | None:
    """Swapping seasonings seldom rebuilds a sauce, or holds through a long method."""
    if task.goal.nudge or len(task.goal.cuisines) > 1:
        return None
    source = _under_rules(task)
    route = Route(source, task.kind)
    if not route.form or (_names_an_unknown(task.recipe) and _is_sound(task, adapted())):
        return None
    if standing := _still_standing(task, route, adapted):
        return standing
    planned = _own_form(task, source, route) or cross_over(task, Likeness(source), route)
    return planned and _as_new_plan(task, planned)


def _is_sound(task: Task, kept: Adapted | None) -> bool:
    return bool(kept and not (kept.is_faulty or kept.is_strained) and not _is_unsound(task))


def _own_form(task: Task, source: Recipe, route: Route) -> Recipe | None:
    """The cuisine's own dish of the same kind, if it takes all the foods and needs no more seasoning."""
    if route.form not in _OWN_FAMILIES or route.is_cheesy or route.is_creamy or not main_foods(source):
        return None
    likeness = Likeness(source, strictly=True)
    planned = next(replans(task, allowed_mains(task), _OWN_FAMILIES[route.form], likeness, native_only=True), None)
    return (
        planned if planned and likeness.is_named_by(planned.title) and _reading(task, planned) >= CONVINCING else None
    )


def _ways(task: Task, kept: Adapted | None) -> Iterator[Recipe]:
    """The cook's method if it convinces, the cuisine's own way with the same dish, and then ever poorer choices."""
    if kept and (task.goal.nudge or not task.kind.is_savory or _convinces(task, kept)):
        yield kept.recipe
    is_plannable = _is_plannable(task, allowed_mains(task))
    is_sound = _is_sound(task, kept)
    likeness = Likeness(_under_rules(task), strictly=is_sound)
    if is_plannable:
        # A form that knows nothing of the cuisine would only get the seasonings that the cook's method can have.
        yield from _plans(task, likeness, native_only=is_sound)
    if kept and not kept.is_faulty:
        yield kept.recipe
    if is_plannable:
        yield from _plans(task, Likeness(_under_rules(task), heart_only=True))
    if kept:
        yield kept.recipe


def _plans(task: Task, likeness: Likeness | None, native_only: bool = False) -> Iterator[Recipe]:
    """A sweet or a bread is its own batter, so no other is the same dish."""
    found = replans(task, allowed_mains(task), close_families(task), likeness, native_only)
    for planned in islice(found, MOST_PLANS * task.kind.is_savory):
        result = _afresh(task, planned)
        if not likeness or likeness.is_named_by(result.title):
            yield result


def _is_plannable(task: Task, mains: list[Food]) -> bool:
    """A dish with a name of its own is more than its foods, and no form knows what a condiment or a puree is for."""
    if task.kind.family in CONDIMENTS or any(food.role == "puree" for food in mains):
        return False
    is_meaty = any(job(food) in PROTEINS[:3] for food in mains)
    return not task.kind.guessed or (is_meaty and task.kind.family in _PLAIN_DISHES)


def _under_rules(task: Task) -> Recipe:
    with suppress(Unfit):
        return keep_to(task.bundle, task.recipe, task.kind, task.rules) if task.rules else task.recipe
    return task.recipe


def _afresh(task: Task, planned: Recipe) -> Recipe:
    """A plain form gets the goal's seasonings. The cuisine's own gets a few more if it needs them."""
    goal, foods, result = task.goal, list(weights(planned)), planned
    is_native = (planned.cuisine,) == goal.cuisines
    is_telling = any(task.bundle.style.lift(food, goal.cuisines[-1]) > TELLING for food in foods)
    is_plain_cooking = goal.cuisines[-1] in (Cuisine.AMERICAN, Cuisine.BRITISH)
    lacks_kimchi = goal.cuisines[-1] is Cuisine.KOREAN and all(food.role != "pickle" for food in foods)
    is_plain = is_telling and not lacks_kimchi and task.readings([foods])[0] >= PLAINLY
    if not (is_native and (is_plain_cooking or is_plain)):
        again = replace(task, recipe=planned, kind=kind_of(task.bundle, planned), goal=replace(goal, nudge=is_native))
        result = kept.recipe if (kept := adapt(again)) and not kept.is_faulty else planned
    title = planned.title if is_native else result.title
    if goal.label not in title and len(forms()[planned.form or ""].cuisines) > 1:
        title = f"{goal.label}-Style {title}"
    return _as_new_plan(task, result.model_copy(update={"title": title}))


def _as_new_plan(task: Task, planned: Recipe) -> Recipe:
    note = f"I planned this afresh: the old method doesn't carry over to {task.goal.label} cooking."
    return noted(planned.model_copy(update={"changes": differences(task, planned)}), note)
