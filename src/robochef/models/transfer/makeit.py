"""Make this Italian, or vegan: the same dish in another style."""

import re
from dataclasses import replace

from robochef.core.errors import Refusal
from robochef.core.kitchen.titles import with_diet
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.core.requests import MakeitRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine, Method
from robochef.models.bundle import Bundle
from robochef.models.cook.order import fresh_seed
from robochef.models.style.cuisines import CUISINES, Dish
from robochef.models.transfer.claims import claimed_diets, honest_title
from robochef.models.transfer.cuisine.restyle import HOME_COOKING, Task
from robochef.models.transfer.diet.diets import keep_to
from robochef.models.transfer.dishes import is_dry_mix, kind_of
from robochef.models.transfer.edits import Unfit, weights
from robochef.models.transfer.goal import read_goal
from robochef.models.transfer.plan.proportions import servings_for
from robochef.models.transfer.plan.replan import close_families, replans
from robochef.models.transfer.source.keeping import ready_for_change
from robochef.models.transfer.verdict import deliver, rules_for, starting_point
from robochef.models.transfer.ways import PASSABLE, TELLING, adapt, allowed_mains, in_cuisine, noted

# The reading at which a dish is in a cuisine already.
ALREADY = 0.85
# A recipe with fewer telling foods is in the cuisine by name only.
ENOUGH_TELLING = 2
_FOR_A_PET = re.compile(r"(?i)(?<!hot )(?<!corn )\b(?:dog(?:g?ie|gy)?|cat|kitty|pet) (?:treats?|food|biscuits?)\b")
_FOR_A_BABY = re.compile(r"(?i)\bbaby (?:food|pur[eé]e|cereal)|\bfor (?:a )?bab(?:y|ies)\b|\binfants?\b|\bteething")


def makeit(bundle: Bundle, request: MakeitRequest, use_autoencoder: bool = True) -> Recipe:
    goal = read_goal(request.style)
    recipe = starting_point(request.recipe, request.servings)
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
        if _FOR_A_PET.search(recipe.title):
            raise Refusal("This is pet food, and the onion, garlic, raisins or salt that I would add can poison a pet.")
        if _FOR_A_BABY.search(recipe.title):
            raise Refusal("This is baby food, and the honey, nuts, salt or chile that I would add aren't safe in it.")
        if claimed := claimed_diets(recipe):
            task = replace(task, rules=rules | Restrictions.of(claimed))
            notes.append(f"I kept it {join_words(claimed)}, as the original is.")
        result = _in_cuisine(task, keeps_servings=bool(request.servings or recipe.form))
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


def _is_already(task: Task) -> bool:
    cuisines, recipe = task.goal.cuisines, task.recipe
    if len(cuisines) > 1 or task.goal.nudge:
        return False
    if recipe.cuisine:
        return recipe.cuisine is cuisines[0]
    reading = task.bundle.style.encode([Dish(list(weights(recipe)), recipe.steps)]).reading[0]
    says_so = cuisines[0].label.lower() in recipe.title.lower()
    # Butter, flour and cream read as French or British in any dish.
    if cuisines[0] in (Cuisine.FRENCH, Cuisine.BRITISH) and not says_so and _telling(task) < ENOUGH_TELLING:
        return False
    return _is_likeliest(task) and bool(reading[CUISINES.index(cuisines[0])] > (PASSABLE if says_so else ALREADY))


def _is_likeliest(task: Task) -> bool:
    """Whether the classifier takes the recipe, as it is written, for the goal's."""
    recipe = task.recipe
    written = (list(weights(recipe)), [line.text for line in recipe.lines], recipe.title)
    return (CUISINES[int(task.bundle.classifier.read([written]).cuisine[0].argmax())],) == task.goal.cuisines


def _telling(task: Task) -> int:
    return sum(task.bundle.style.lift(food, task.goal.cuisines[0]) > TELLING for food in weights(task.recipe))


def _is_bland(task: Task) -> bool:
    """A cook's savory dish that has few of the cuisine's own foods, and could take more."""
    cuisine = task.goal.cuisines[0]
    if task.recipe.form or not task.kind.is_savory or cuisine in HOME_COOKING:
        return False
    nudged = replace(task, goal=replace(task.goal, nudge=True))
    return _telling(task) < ENOUGH_TELLING and bool((kept := adapt(nudged)) and not kept.is_faulty)


def _reading(bundle: Bundle, recipe: Recipe) -> str:
    reading = bundle.style.encode([Dish(list(weights(recipe)))]).reading[0]
    first, second = (-reading).argsort(kind="stable")[:2]
    shown = [first, second] if reading[second] >= 0.15 else [first]
    return " and ".join(f"{reading[index]:.0%} {CUISINES[index].label}" for index in shown)


def _in_diet(task: Task) -> Recipe:
    try:
        return keep_to(task.bundle, task.recipe, task.kind, task.rules)
    except Unfit as unfit:
        mains = allowed_mains(task)
        if (mains or not task.kind.is_savory) and (planned := next(replans(task, mains, close_families(task)), None)):
            return noted(planned, f"I planned this afresh, because {unfit}.")
        raise Refusal(f"I know no honest version of this dish that keeps to that: {unfit}.") from None


def _at_its_old_size(task: Task, result: Recipe) -> Recipe:
    """A pasted recipe's servings are often a guess, and a plan for that many could be double or half the dish."""
    if not result.form or is_dry_mix(task.recipe) or (count := servings_for(task.recipe, result)) == result.servings:
        return result
    again = in_cuisine(replace(task, recipe=task.recipe.model_copy(update={"servings": count})))
    return again if again and again.form else result


def _in_cuisine(task: Task, keeps_servings: bool) -> Recipe:
    try:
        task = replace(task, recipe=ready_for_change(task.recipe))
    except Unfit as unfit:
        raise Refusal(f"I won't change this recipe: {unfit}.") from None
    if result := in_cuisine(task):
        return result if keeps_servings else _at_its_old_size(task, result)
    if is_dry_mix(task.recipe):
        raise Refusal(f"This is a dry mix, not a dish. I can make a recipe that uses it {task.goal.label}.")
    is_common_baking = not task.kind.is_savory and not task.claimed_by(list(weights(task.recipe)))
    if _is_likeliest(task) or (is_common_baking and task.goal.cuisines == (Cuisine.AMERICAN,)):
        return noted(_in_diet(task), f"This is {task.goal.label} already.")
    raise Refusal(f"I know no {task.goal.label} version of this that would still be the same dish.")
