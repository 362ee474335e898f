"""From a filled dish and its plan to a recipe that someone can cook."""

from collections.abc import Mapping

from robochef.core.analysis import analyse
from robochef.core.kitchen.amounts import measure_out
from robochef.core.kitchen.dish import Dish
from robochef.core.kitchen.planner import Plan
from robochef.core.kitchen.script import scaled_count
from robochef.core.kitchen.template import fill, parse
from robochef.core.kitchen.titles import write_title
from robochef.core.kitchen.wording import Writer, uses
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Units

MINUTES_TO_CUT_A_FOOD = 1.5
MINUTES_TO_GATHER = 3
# Past this many times a form's own amounts, one home pan no longer holds the dish.
CROWDED = 2.2


def _minutes_to_prepare(dish: Dish) -> float:
    return MINUTES_TO_GATHER + MINUTES_TO_CUT_A_FOOD * sum(bool(food.cut) and food.perishable for food in dish.foods)


def total_minutes(dish: Dish, plan: Plan) -> int:
    return 5 * max(1, round((plan.minutes + _minutes_to_prepare(dish)) / 5))


def minutes_to_cook(dish: Dish, limit: int) -> float:
    """No plan that is longer than this has a total within the limit."""
    return limit + 2.5 - _minutes_to_prepare(dish)


def write_up(
    dish: Dish, plan: Plan, guess: Mapping[Food, float], servings: int | None, units: Units, rules: Restrictions
) -> Recipe:
    used = set(uses(plan))
    dish.filled = {slot: [item for item in items if item in used] for slot, items in dish.filled.items()}
    serves = dish.servings
    measure_out(dish, guess, units)
    writer = Writer(dish, plan, units, rules)
    makes = fill(parse(dish.form.makes or ""), lambda blank: scaled_count(dish, blank))
    notes = []
    if servings and serves != servings:
        notes.append(f"This doesn't bake well in a smaller batch, so it serves {serves}.")
    if dish.factor > CROWDED and not dish.form.pan:
        notes.append("This is a big batch: spread it over several pans or cook it in rounds, and go by the cues.")
    recipe = Recipe(
        title=write_title(dish, rules),
        cuisine=dish.accent or dish.cuisine,
        course=dish.course,
        servings=serves,
        ingredients=writer.lines,
        steps=writer.steps(),
        minutes=total_minutes(dish, plan),
        makes="".join(makes or []) or None,
        form=dish.form.name,
        units=units,
        notes=notes,
        restrictions=rules.words,
    )
    return analyse(recipe)
