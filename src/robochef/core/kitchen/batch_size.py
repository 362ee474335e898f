"""Fitting a form to the number of people: whole eggs in a bake, and a pan that holds it."""

import math

from robochef.core.arithmetic.measures import write_number
from robochef.core.kitchen.amounts import parse_amount
from robochef.core.kitchen.dish import Dish
from robochef.core.kitchen.forms import shared
from robochef.core.lexicon import Food

# A batch within this ratio of what was asked for still serves that many.
NEAR = 1.5


def _pans(dish: Dish) -> dict[str, float]:
    """Each pan of the form's kind, with what it holds as a multiple of the form's own amounts."""
    if not dish.form.pan:
        return {}
    kind, size = dish.form.pan
    holds = shared("bakeware")[kind]["sizes"]
    return {name: capacity / holds[size] for name, capacity in holds.items()}


def _is_egg(food: Food) -> bool:
    return food.role in {"egg", "egg_part"}


def size_batch(dish: Dish, servings: int | None) -> None:
    form = dish.form
    asked = servings or form.serves
    factor = asked / form.serves
    if form.baking and factor != 1:
        factor = max(factor, 0.8 * min(_pans(dish).values(), default=0))
        amounts = [
            parse_amount(str(dish.settle(i.slot.amount, i.acts_as))) for i in dish if _is_egg(i.acts_as) and not i.joins
        ]
        if eggs := max((count for count, _, unit in amounts if not unit), default=0):
            factor = max(1, round(eggs * factor)) / eggs
    dish.factor = factor
    serves = form.serves * factor
    dish.servings = asked if serves <= asked * NEAR else round(serves)


def pan_names(dish: Dish) -> tuple[str, str]:
    """The pan that keeps the depth, and so the baking time, as it is first named and as it is named after."""
    pans = _pans(dish)
    count = max(1, math.ceil(dish.factor / max(pans.values()) / 1.25))
    size = min(pans, key=lambda name: abs(math.log(pans[name] * count / dish.factor)))
    kind = shared("bakeware")[dish.form.pan[0]] if dish.form.pan else {}
    name, short = kind["name"], kind["short"]
    if count == 1:
        return f"{'an' if size.startswith(('8', '11')) else 'a'} {size} {name}", f"the {short}"
    ending = "es" if short.endswith("sh") else "s"
    number = {2: "two", 3: "three", 4: "four"}.get(count, f"{write_number(count)} x")
    return f"{number} {size} {name}{ending}", f"the {short}{ending}"
