"""Where an added food goes in a sweet, a bread or a drink."""

from collections.abc import Sequence

from robochef.core.lexicon import Food
from robochef.models.style.jobs import job
from robochef.models.transfer.companions import is_wet
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import Addition
from robochef.models.transfer.method_text import FRESH, MethodText


def _goes_on_top(food: Food, kind: Kind) -> bool:
    if kind.mode is Mode.SWEET:
        return is_wet(food) and kind.family not in ("compote", "candy")
    return kind.mode is Mode.DRINK and job(food) == "nut"


def fold_in(method: MethodText, additions: Sequence[Addition]) -> list[Food]:
    """Write the foods into the method, and return those that found no place."""
    kind = method.kind
    topping = [item.food for item in additions if item.finish and (not kind.closed or _goes_on_top(item.food, kind))]
    left = method.join([item.food for item in additions if item.food not in topping])
    stirred: list[Food] = []
    if kind.mode is Mode.DRINK:
        topping += [food for food in left if food.role in FRESH]
        stirred, left = [food for food in left if food not in topping], []
    elif kind.mode is Mode.SWEET:
        topping += [food for food in left if job(food) in ("nut", "zest") or food.role in ("sweet_spice", "cocoa")]
    if stirred or topping:
        method.hold_back([*stirred, *topping])
        method.finish(stirred, topping)
    return [food for food in left if food not in topping]
