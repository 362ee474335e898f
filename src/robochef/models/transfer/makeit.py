"""Make this Italian, or vegan: the same dish in another style."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from robochef.core.errors import Refusal
from robochef.core.formats.reader import read_recipe
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.requests import MakeitRequest
from robochef.core.terms import Method
from robochef.models.bundle import Bundle
from robochef.models.cook.order import fresh_seed
from robochef.models.style.cuisines import CUISINES, Dish
from robochef.models.transfer.diets import Replacer, keep_to
from robochef.models.transfer.dishes import kind_of, main_foods
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.goal import read_goal
from robochef.models.transfer.replan import differences, replan
from robochef.models.transfer.restyle import Task
from robochef.models.transfer.titles import with_diet
from robochef.models.transfer.verdict import deliver, new_faults, rules_for, starting_point

# The reading at which a dish is in a cuisine already, and at which a result is plainly in it.
ALREADY, CONVINCING = 0.85, 0.7
# A method survives the loss of this many foods, and this many swaps in all.
MOST_REMOVED, MOST_SWAPS = 3, 8
_TEMPERING = re.compile(r"(?i)\b(?:splutter|crackle|tadka|tempering|whistles)\b")


def makeit(bundle: Bundle, request: MakeitRequest, use_autoencoder: bool = True) -> Recipe:
    goal = read_goal(request.style)
    recipe = starting_point(read_recipe(request.recipe))
    rules = rules_for(recipe, request, goal.rules)
    if request.method is Method.PAPER:
        from robochef.models.transfer.paper import paper_transfer

        return paper_transfer(bundle, recipe, goal, rules)
    task = Task(bundle, recipe, kind_of(bundle, recipe), goal, rules, fresh_seed(request.seed), use_autoencoder)
    notes = []
    if goal.cuisines and _is_already(task):
        notes.append(f"This is {goal.label} already.")
        task = replace(task, goal=replace(goal, cuisines=()))
    if task.goal.cuisines:
        result = _in_cuisine(task)
        notes.append(f"Style reading: {_reading(bundle, recipe)} before, {_reading(bundle, result)} after.")
    else:
        result = _in_diet(task)
        if not (result.changes or notes or result.unknown):
            notes.append("This keeps to that already, so I changed nothing.")
    title = with_diet(result.title, goal.rules) if result.changes and not result.unknown else result.title
    return deliver(recipe, result.model_copy(update={"seed": task.seed, "title": title}), rules, request.units, notes)


def _is_already(task: Task) -> bool:
    cuisines, recipe = task.goal.cuisines, task.recipe
    if len(cuisines) > 1 or task.goal.nudge:
        return False
    if recipe.cuisine:
        return recipe.cuisine is cuisines[0]
    reading = task.bundle.style.encode([Dish(list(weights(recipe)), recipe.steps)]).reading[0]
    return bool(reading[CUISINES.index(cuisines[0])] > ALREADY)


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
        planned = replan(task, mains, task.recipe.cuisine) if task.recipe.cuisine and mains else None
        if planned := planned or (replan(task, mains, None) if mains or not task.kind.is_savory else None):
            return _noted(planned, f"I planned this afresh, because {unfit}.")
        raise Refusal(f"I know no honest version of this dish that keeps to that: {unfit}.") from None


def _allowed_mains(task: Task) -> list[Food]:
    """The main foods, with a stand-in for any that the rules forbid."""
    replacer = Replacer(task.bundle, task.recipe, task.kind, task.rules)
    found = (food if task.rules.allows(food) else replacer.for_a_new_dish(food) for food in main_foods(task.recipe))
    return list(dict.fromkeys(filter(None, found)))


def _noted(recipe: Recipe, note: str) -> Recipe:
    return recipe.model_copy(update={"notes": [note, *recipe.notes]})


def _adaptations(task: Task, strict: bool) -> Iterator[Recipe]:
    """The cook's own method under each kit that it can carry. If `strict`, only where the result is convincing."""
    with suppress(Unfit):
        task = replace(task, recipe=keep_to(task.bundle, task.recipe, task.kind, task.rules)) if task.rules else task
        for plan, reading in task.plans():
            removed = sum(swap.new is None for swap in plan.swaps)
            strained = plan.strain or removed > MOST_REMOVED or len(plan.swaps) > MOST_SWAPS
            if strict and (strained or (reading < CONVINCING and task.kind.is_savory)):
                continue
            with suppress(Unfit):
                result = task.carry_out(plan)
                if not (strict and new_faults(task.recipe, result, task.rules)):
                    yield result


def _method_travels(task: Task) -> bool:
    at_home = not task.kind.home or any(cuisine in task.kind.home for cuisine in task.goal.cuisines)
    return at_home and not (task.kind.is_savory and _TEMPERING.search(" ".join(task.recipe.steps)))


def _in_cuisine(task: Task) -> Recipe:
    """The cook's method if it convinces, then the cuisine's own form, then a plain form in the cuisine's seasonings."""
    goal = task.goal
    if _method_travels(task) or goal.nudge or len(goal.cuisines) > 1:
        if result := next(_adaptations(task, strict=not goal.nudge), None):
            return result
    mains = _allowed_mains(task)
    if task.kind.is_savory or mains:
        for cuisine in (*reversed(goal.cuisines), None):
            if planned := replan(task, mains, cuisine):
                result = _seasoned(task, planned, is_native=cuisine is not None)
                note = f"I planned this afresh: the old method doesn't carry over to {goal.label} cooking."
                return _noted(result.model_copy(update={"changes": differences(task, result)}), note)
            if (
                cuisine is goal.cuisines[0]
                and _method_travels(task)
                and (result := next(_adaptations(task, strict=False), None))
            ):
                return result
    if result := next(_adaptations(task, strict=False), None):
        return result
    raise Refusal(f"I know no {goal.label} version of this that would still be the same dish.")


def _seasoned(task: Task, planned: Recipe, is_native: bool) -> Recipe:
    """A planned dish with the goal's own seasonings, unless it reads as the goal without them."""
    if is_native and len(task.goal.cuisines) == 1 and task.readings([list(weights(planned))])[0] >= CONVINCING:
        return planned
    kind = replace(kind_of(task.bundle, planned), home=())
    again = replace(task, recipe=planned, kind=kind)
    for result in _adaptations(again, strict=False):
        if not new_faults(planned, result, task.rules):
            return result
    return planned
