"""Several recipes that belong together: a meal plan, and a brainstorm's candidates."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from robochef.core.arithmetic.shopping import shopping_list
from robochef.core.errors import Refusal
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.seeds import read_seeds
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.requests import BrainstormRequest, Cooking, MealPlanRequest, RecipeRequest
from robochef.core.results import RecipeSet
from robochef.core.terms import Course, Cuisine
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import centerpiece, companions, lifts, stature
from robochef.models.cook.invent import cook, left_out
from robochef.models.cook.order import Order, take_order
from robochef.models.vocabulary import Context

CANDIDATES = 3
FOODS_A_MEAL, FOODS_A_CANDIDATE = 4, 6
WEEKNIGHT_MINUTES = 75
# Below this lift, a person's idea would spoil the dish, and waits for another candidate.
STRANGER = -1.5


def _base_order(bundle: Bundle, request: Cooking) -> Order:
    return take_order(bundle, RecipeRequest(**{name: getattr(request, name) for name in Cooking.model_fields}))


def _next_dish(bundle: Bundle, base: Order, seeds: Sequence[Food], earlier: list[Recipe], **changes: Any) -> Recipe:
    """A dish unlike the earlier ones. If the seeds can't make one, do without them."""
    request = base.request.model_copy(update={"unlike": [recipe.form for recipe in earlier], **changes})
    order = replace(base, request=request, notes=())
    # Under kosher, the leading seed decides between a meat dish and one that may hold milk.
    rules = base.larder.rules.around(seeds[:1])
    seeded = replace(order, seeds=tuple(filter(rules.allows, seeds)), larder=replace(base.larder, rules=rules))
    recipe = cook(bundle, seeded) or cook(bundle, order)
    if recipe is None:
        raise Refusal("I have no dish that keeps to all of that. Try another course or cuisine, or allow more time.")
    # What one dish leaves out, another may use, so that is told once for the whole set.
    return recipe.model_copy(update={"seed": None, "notes": [n for n in recipe.notes if not n.startswith("Left out")]})


def _usable(base: Order, foods: Sequence[Food]) -> list[Food]:
    return [food for food in foods if base.larder.rules.around([food]).allows(food)]


def _unused(foods: Sequence[Food], recipes: list[Recipe]) -> list[str]:
    missing = left_out(foods, recipes)
    return [f"Not used: {join_words([food.plural for food in missing])}."] if missing else []


def _foods(recipes: Sequence[Recipe]) -> list[Food]:
    return list(dict.fromkeys(lexicon()[name] for recipe in recipes for name in recipe.foods))


def _centerpieces(recipes: Sequence[Recipe]) -> tuple[Food, ...]:
    """What the recipes are built on, by the animal and not the cut: chicken for a chicken thigh."""
    kinds = ([lexicon()[name] for name in food.lineage] for food in _foods(recipes) if stature(food) == 3)
    return tuple(next((kind for kind in line[:-1] if kind.generic), line[0]) for line in kinds)


def meal_plan(bundle: Bundle, request: MealPlanRequest) -> RecipeSet:
    """Each day starts from what is still to be used up, and leans to the perishables that other days have opened."""
    base, had = _base_order(bundle, request), read_seeds(request.ingredients)
    usable = _usable(base, had.foods)
    course, limit = request.course or Course.MAIN, request.max_minutes or WEEKNIGHT_MINUTES
    meals: list[Recipe] = []
    tried: list[Food] = []
    for day in range(request.days):
        waiting = left_out(usable, meals)
        leads, seeds = [food for food in waiting if food not in tried], []
        if leads:
            tried.append(centerpiece(leads, base.rng))
            share = min(FOODS_A_MEAL, 1 + -(-len(waiting) // (request.days - day)))
            seeds = companions(bundle, tried[-1:], waiting, Context(course=course), share, base.rng)
        opened = [food for food in _foods(meals) if food.perishable and stature(food) < 2 and not food.staple]
        order = replace(base, prefer=(*waiting, *opened[-8:]), tired_of=_centerpieces(meals[-2:]))
        meals.append(_next_dish(bundle, order, seeds, meals, course=course, max_minutes=limit))
    notes = [*had.notes, *base.notes, *_unused(had.foods, meals)]
    return RecipeSet(recipes=meals, shopping=shopping_list(meals, request.units), notes=notes)


def _fair_share(bundle: Bundle, base: Order, ideas: list[list[Food]], earlier: list[Recipe]) -> list[Food]:
    """People take turns, those whom the earlier candidates served least going first. Each adds what fits best.

    No candidate takes every idea of a larger group, or all three would be the same dish.
    """
    fresh = [left_out(foods, earlier) for foods in ideas]
    turns = sorted(base.rng.permutation(len(ideas)).tolist(), key=lambda n: len(ideas[n]) - len(fresh[n]))
    most = min(FOODS_A_CANDIDATE, max(3, math.ceil(0.6 * len({food for foods in ideas for food in foods}))))
    context = Context(course=base.request.course)
    group: list[Food] = []
    for person in turns * 2:
        has_meat = any(stature(food) == 3 for food in group)
        own = [f for f in fresh[person] or ideas[person] if f not in group and not (has_meat and stature(f) == 3)]
        if own and not group:
            group.append(centerpiece(own, base.rng))
        elif own and len(group) < most and (lifted := lifts(bundle, group, own, context)).max() > STRANGER:
            group.append(own[int(lifted.argmax())])
    return group


def _next_cuisine(request: BrainstormRequest, earlier: list[Recipe]) -> Cuisine | None:
    """Each suggestion gets a candidate. A lone one gets two, and then the cook is free."""
    wanted = request.cuisines * 2 if len(request.cuisines) == 1 else request.cuisines
    return request.cuisine or (wanted[len(earlier)] if len(earlier) < len(wanted) else None)


def brainstorm(bundle: Bundle, request: BrainstormRequest) -> RecipeSet:
    base = _base_order(bundle, request)
    offered = [read_seeds(items).foods for items in request.ideas]
    ideas = [usable for foods in offered if (usable := _usable(base, foods))]
    everything = list(dict.fromkeys(food for foods in offered for food in foods))
    savory = not ideas or any(stature(food) >= 2 for foods in ideas for food in foods)
    course = request.course or (Course.MAIN if savory else None)
    candidates: list[Recipe] = []
    for _ in range(CANDIDATES):
        seeds = _fair_share(bundle, base, ideas, candidates)
        order = replace(base, prefer=tuple(left_out(everything, candidates)), tired_of=_centerpieces(candidates))
        cuisine = _next_cuisine(request, candidates)
        candidates.append(_next_dish(bundle, order, seeds, candidates, course=course, cuisine=cuisine))
    return RecipeSet(recipes=candidates, notes=_unused(everything, candidates))
