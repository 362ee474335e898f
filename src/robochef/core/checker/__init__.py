"""The check that every recipe passes before anyone sees it. It reads the finished text, and trusts no plan."""

from collections.abc import Sequence

from robochef.core.checker.fault import Fault
from robochef.core.checker.hazards import safety_faults
from robochef.core.checker.promises import promise_faults
from robochef.core.checker.reading import Reading
from robochef.core.checker.strength import strength_faults
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions

__all__ = ["Fault", "faults"]


def faults(recipe: Recipe, rules: Restrictions, seeds: Sequence[Food] = ()) -> list[Fault]:
    reading = Reading(recipe)
    return [*promise_faults(reading, rules, seeds), *safety_faults(reading), *strength_faults(reading)]
