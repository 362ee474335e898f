"""From a filled draft to a checked recipe."""

import math

from robochef.core.checker import faults
from robochef.core.kitchen.batch_size import size_batch
from robochef.core.kitchen.dish import Dish, Unworkable
from robochef.core.kitchen.planner import Plan, plan, routes
from robochef.core.kitchen.writeup import minutes_to_cook, total_minutes, write_up
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.terms import Course, Units
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import stature
from robochef.models.cook.filling import Draft
from robochef.models.cook.order import Order

# How strongly the action model's mean log-likelihood counts against chance when there are several ways to cook.
USUAL_WAY = 3.0


def _choose_plan(bundle: Bundle, order: Order, dish: Dish) -> Plan:
    plans, failure = [], Unworkable("it takes too long")
    limit = order.request.max_minutes
    for route in routes(dish.form):
        try:
            plans.append(plan(dish, route, minutes_to_cook(dish, limit) if limit else math.inf))
        except Unworkable as error:
            failure = error
    if limit:
        plans = [way for way in plans if total_minutes(dish, way) <= limit]
    if len(plans) > 1:
        return max(plans, key=lambda way: USUAL_WAY * bundle.actions.score(way.actions) + order.rng.gumbel())
    if not plans:
        raise failure
    return plans[0]


def _is_filling(food: Food) -> bool:
    """Whether a cook uses the food by the handful, and not by the spoon."""
    return stature(food) > 0 or not (food.liquid or food.staple or food.role == "cured" or (food.dose or 100) < 60)


def finish(bundle: Bundle, order: Order, draft: Draft) -> Recipe:
    """Plan, measure, write and check. Raises Unworkable for a draft that fails at any of them."""
    dish, request, rules = draft.dish, order.request, order.larder.rules
    filling = any(_is_filling(item.food) or (item.slot.star and item.food.role == "flour") for item in dish)
    if request.only and dish.course in (Course.MAIN, Course.SOUP) and not filling:
        raise Unworkable("there is nothing in it but seasoning")
    leafy = any(_is_filling(food) and "meat" not in food.facts for food in dish.foods)
    if dish.course is Course.SALAD and not (leafy or (request.only and dish.form.makeshift)):
        raise Unworkable("there is no salad in it")
    size_batch(dish, request.servings)
    chosen = _choose_plan(bundle, order, dish)
    guess = dict(zip(dish.foods, bundle.amounts.predict(dish.foods, draft.offer.context).tolist(), strict=True))
    recipe = write_up(dish, chosen, guess, request.servings, request.units or Units.US, rules)
    if found := faults(recipe, rules, [berth.seed for berth in draft.offer.placement.berths]):
        raise Unworkable(found[0].message)
    return recipe.model_copy(update={"checked": True, "seed": order.seed})
