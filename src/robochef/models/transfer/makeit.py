"""Make this Italian, or vegan: the same dish in another style."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from itertools import chain, islice

from robochef.core.analysis import build_recipe
from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.titles import with_diet
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import find_food
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.requests import MakeitRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine, Method
from robochef.models.bundle import Bundle
from robochef.models.cook.order import fresh_seed
from robochef.models.style.cuisines import CUISINES, Dish
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.claims import claimed_diets, honest_title
from robochef.models.transfer.diets import Replacer, keep_to
from robochef.models.transfer.dishes import CONDIMENTS, is_at_home, is_dry_mix, kind_of, main_foods
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.goal import read_goal
from robochef.models.transfer.replan import close_families, differences, replans
from robochef.models.transfer.restyle import HOME_COOKING, Task
from robochef.models.transfer.sameness import Likeness
from robochef.models.transfer.seasoning import Plan
from robochef.models.transfer.verdict import deliver, new_faults, rules_for, starting_point

# The reading at which a dish is in a cuisine already, at which the cook's method with new seasonings is enough, and
# at which a planned dish needs no more of them.
ALREADY, CONVINCING, PLAINLY = 0.85, 0.7, 0.8
# A second choice that reads at least this well ends the search, which tries at most this many new plans.
PASSABLE, MOST_PLANS = 0.3, 2
# A planned dish needs one food that is this many times commoner in the cuisine than in the average one.
TELLING = 5.0
# A recipe with fewer such foods is in the cuisine by name only.
ENOUGH_TELLING = 2
# A method survives the loss of this many foods, and this many swaps in all.
MOST_REMOVED, MOST_SWAPS = 3, 6
MOST_TRIED_REMOVALS = 10
LONG_METHOD = 1200
# What a savory dish with no meat, pulse or vegetable can still be about.
_BASE_ROLES = ("egg", "yogurt", "sour_cream", "soft_cheese", "nut_butter", "canned_tomato", "onion")
_FLAVOR_ROLES = ("cocoa", "nut", "coconut", "sour_citrus", "sweet_citrus", "berry", "oats")
_PLAIN_DISHES = ("stir_fry", "skillet", "curry", "stew", "braise", "pasta", "noodles", "soup")
_NEXT_AMOUNT = re.compile(r", (?=\d)")
_TEMPERING = re.compile(r"(?i)\b(?:splutter|crackle|tadka|tempering|whistles)\b")


def makeit(bundle: Bundle, request: MakeitRequest, use_autoencoder: bool = True) -> Recipe:
    goal = read_goal(request.style)
    recipe = starting_point(request.recipe, request.servings)
    if goal.cuisines:
        recipe = _one_food_a_line(recipe)
    rules = rules_for(recipe, request, goal.rules)
    if request.method is Method.PAPER:
        from robochef.models.transfer.paper import paper_transfer

        return paper_transfer(bundle, recipe, goal, rules)
    task = Task(bundle, recipe, kind_of(bundle, recipe), goal, rules, fresh_seed(request.seed), use_autoencoder)
    notes = []
    if goal.cuisines and _is_already(task):
        is_bland = _is_bland(task)
        notes.append(f"This is {goal.label} already{', but mildly, so I added to it' if is_bland else ''}.")
        task = replace(task, goal=replace(goal, nudge=True) if is_bland else replace(goal, cuisines=()))
    if task.goal.cuisines:
        if is_dry_mix(recipe):
            raise Refusal(f"This is a dry mix, not a dish. I can make a recipe that uses it {goal.label}.")
        if claimed := claimed_diets(recipe):
            task = replace(task, rules=rules | Restrictions.of(claimed))
            notes.append(f"I kept it {join_words(claimed)}, as the original is.")
        result = _in_cuisine(task)
        result = result.model_copy(update={"title": honest_title(result)})
        notes.append(f"Style reading: {_reading(bundle, recipe)} before, {_reading(bundle, result)} after.")
    else:
        result = _in_diet(task)
        if not (result.changes or notes or result.unknown):
            notes.append("This keeps to that already, so I changed nothing.")
    try:
        result = deliver(recipe, result, task.rules, request.units, notes)
    except Refusal:
        # In a recipe that was gluten-free all along, a step's "pasta" is no breach.
        if not all(map(task.rules.allows, weights(result))):
            raise
        result = deliver(recipe, result, rules, request.units, notes)
    title = with_diet(result.title, goal.rules) if result.changes and not result.unknown else result.title
    return result.model_copy(update={"seed": task.seed, "title": title})


def _one_food_a_line(recipe: Recipe) -> Recipe:
    """A list that was pasted as a paragraph hides most of its foods as asides, where no swap would reach them."""
    texts = [line.text for line in recipe.lines]
    parts = [found if len(found := _NEXT_AMOUNT.split(text)) > 3 else [text] for text in texts]
    if len(texts) == sum(map(len, parts)):
        return recipe
    split = build_recipe(recipe.title, [text for found in parts for text in found], recipe.steps)
    return recipe.model_copy(update={"ingredients": split.ingredients})


def _is_already(task: Task) -> bool:
    cuisines, recipe = task.goal.cuisines, task.recipe
    if len(cuisines) > 1 or task.goal.nudge:
        return False
    if recipe.cuisine:
        return recipe.cuisine is cuisines[0]
    reading = task.bundle.style.encode([Dish(list(weights(recipe)), recipe.steps)]).reading[0]
    says_so = cuisines[0].label.lower() in recipe.title.lower()
    return _is_likeliest(task) and bool(reading[CUISINES.index(cuisines[0])] > (PASSABLE if says_so else ALREADY))


def _is_likeliest(task: Task) -> bool:
    """Whether the classifier takes the recipe, as it is written, for the goal's."""
    recipe = task.recipe
    written = (list(weights(recipe)), [line.text for line in recipe.lines], recipe.title)
    return (CUISINES[int(task.bundle.classifier.read([written]).cuisine[0].argmax())],) == task.goal.cuisines


def _is_bland(task: Task) -> bool:
    """A cook's savory dish that has few of the cuisine's own foods, and could take more."""
    cuisine = task.goal.cuisines[0]
    if task.recipe.form or not task.kind.is_savory or cuisine in HOME_COOKING:
        return False
    telling = sum(task.bundle.style.lift(food, cuisine) > TELLING for food in weights(task.recipe))
    nudged = replace(task, goal=replace(task.goal, nudge=True))
    return telling < ENOUGH_TELLING and next(_adaptations(nudged, Care.SOUND), None) is not None


def _reading(bundle: Bundle, recipe: Recipe) -> str:
    reading = bundle.style.encode([Dish(list(weights(recipe)))]).reading[0]
    first, second = (-reading).argsort(kind="stable")[:2]
    shown = [first, second] if reading[second] >= 0.15 else [first]
    return " and ".join(f"{reading[index]:.0%} {CUISINES[index].label}" for index in shown)


def _in_diet(task: Task) -> Recipe:
    try:
        return keep_to(task.bundle, task.recipe, task.kind, task.rules)
    except Unfit as unfit:
        mains = _allowed_mains(task)
        if (mains or not task.kind.is_savory) and (planned := next(replans(task, mains, close_families(task)), None)):
            return _noted(planned, f"I planned this afresh, because {unfit}.")
        raise Refusal(f"I know no honest version of this dish that keeps to that: {unfit}.") from None


def _allowed_mains(task: Task) -> list[Food]:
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


def _noted(recipe: Recipe, note: str) -> Recipe:
    return recipe.model_copy(update={"notes": [note, *recipe.notes]})


class Care(IntEnum):
    """How much is asked of the cook's method under new seasonings."""

    # Only that the steps can be rewritten.
    ANYHOW = 0
    # And that no part of the cooking is lost, and no fault gained.
    SOUND = 1
    # And that the swaps are few and like for like, and the result reads as the goal.
    CONVINCING = 2


def _adaptations(task: Task, care: Care) -> Iterator[Recipe]:
    """The cook's own method under each kit that it can carry."""
    with suppress(Unfit):
        task = replace(task, recipe=keep_to(task.bundle, task.recipe, task.kind, task.rules)) if task.rules else task
        ranked = list(task.plans())
        plans = chain(ranked, _lesser_plans(task, ranked[0][0]) if ranked and care is Care.ANYHOW else ())
        for plan, reading in plans:
            removed = sum(swap.new is None for swap in plan.swaps)
            strained = (
                plan.strain
                or removed > MOST_REMOVED
                or len(plan.swaps) > MOST_SWAPS
                or (removed > 1 and _is_long(task.recipe))
            )
            if care is Care.CONVINCING and (strained or _unconvincing(task, plan, reading)):
                continue
            with suppress(Unfit):
                result = task.carry_out(plan, careful=care >= Care.SOUND)
                if not (care >= Care.SOUND and new_faults(task.recipe, result, task.rules)):
                    yield result


def _lesser_plans(task: Task, plan: Plan) -> Iterator[tuple[Plan, float]]:
    """Where a step can't spare a food, that food stays."""
    swaps = [swap for swap in plan.swaps if swap.new]
    for removal in islice((swap for swap in plan.swaps if not swap.new), MOST_TRIED_REMOVALS):
        with suppress(Unfit):
            task.carry_out(replace(plan, swaps=[*swaps, removal]), careful=False)
            swaps.append(removal)
    yield replace(plan, swaps=swaps), 0.0


def _is_long(recipe: Recipe) -> bool:
    """A long method has several parts, and each food that goes leaves a hole in one of them."""
    return sum(map(len, recipe.steps)) > LONG_METHOD


def _unconvincing(task: Task, plan: Plan, reading: float) -> bool:
    """Most sweets belong to no cuisine, so it is enough that one no longer reads as some other's own."""
    if task.kind.is_savory:
        return reading < CONVINCING
    return task.claimed_by(plan.foods(list(weights(task.recipe)))) not in (None, *task.goal.cuisines)


def _method_travels(task: Task) -> bool:
    # A stir-fry is only a skillet dish in another pan.
    at_home = is_at_home(task.kind, task.goal.cuisines) or task.kind.family == "stir_fry"
    return at_home and not (task.kind.is_savory and _TEMPERING.search(" ".join(task.recipe.steps)))


def _in_cuisine(task: Task) -> Recipe:
    """The cook's method if it convinces, or else the first other way that reads well enough."""
    goal = task.goal
    is_fiddly = task.kind.is_savory and _is_long(task.recipe)
    may_keep = (_method_travels(task) and not is_fiddly) or goal.nudge or len(goal.cuisines) > 1
    if may_keep and (kept := next(_adaptations(task, Care.ANYHOW if goal.nudge else Care.CONVINCING), None)):
        return kept
    tried = []
    for result in _second_choices(task):
        tried.append((task.readings([list(weights(result))])[0], result))
        if tried[-1][0] >= PASSABLE:
            return result
    if not tried and _is_likeliest(task):
        return _noted(_in_diet(task), f"This is {goal.label} already.")
    if not tried:
        raise Refusal(f"I know no {goal.label} version of this that would still be the same dish.")
    return max(tried, key=lambda pair: pair[0])[1]


def _second_choices(task: Task) -> Iterator[Recipe]:
    """A new plan that is still the same dish, the cook's method under ever more strain, then a freer plan."""
    mains = _allowed_mains(task)

    def plans(likeness: Likeness | None) -> Iterator[Recipe]:
        # A sweet or a bread is its own batter, so no other is the same dish.
        for planned in islice(replans(task, mains, close_families(task), likeness), MOST_PLANS * task.kind.is_savory):
            result = _afresh(task, planned)
            if not likeness or likeness.is_named_by(result.title):
                yield result

    def faithful() -> Iterator[Recipe]:
        if _is_plannable(task, mains):
            yield from plans(Likeness(_under_rules(task)))
        for care in reversed(Care):
            yield from islice(_adaptations(task, care), 1)
        if _is_plannable(task, mains):
            yield from plans(Likeness(_under_rules(task), heart_only=True))

    found = faithful()
    if first := next(found, None):
        yield from chain([first], found)
    else:
        yield from (_noted(near, "This is the nearest dish that I know, and not quite yours.") for near in plans(None))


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
        result = next(
            (new for new in _adaptations(again, Care.ANYHOW) if not new_faults(planned, new, task.rules)), planned
        )
    title = planned.title if is_native else result.title
    if goal.label not in title and len(forms()[planned.form or ""].cuisines) > 1:
        title = f"{goal.label}-Style {title}"
    note = f"I planned this afresh: the old method doesn't carry over to {goal.label} cooking."
    return _noted(result.model_copy(update={"title": title, "changes": differences(task, result)}), note)
