"""What each cuisine seasons with, as its own forms show it."""

from collections import Counter
from functools import cache

from robochef.core.kitchen.form import Slot
from robochef.core.kitchen.forms import forms, headings
from robochef.core.kitchen.selectors import every_case, listed_foods
from robochef.core.lexicon import Food
from robochef.core.terms import Cuisine

# The foods by which a cuisine is known, and of them those that do another's job without a change of amount.
_ALIKE = frozenset({"oil", "vinegar", "citrus_juice", "soft_herb"})
_TELLING = _ALIKE | {
    *("woody_herb", "dried_herb", "spice_blend", "ground_spice", "seed_spice", "chile_powder", "paste", "pickle"),
    *("salty_sauce", "thick_sauce", "hot_sauce", "table_sauce", "mustard", "finishing_oil", "wine"),
    *("hard_cheese", "melting_cheese", "crumbly_cheese"),
}


@cache
def _cupboard(cuisine: Cuisine) -> Counter[Food]:
    """How many of the cuisine's own forms pick each seasoning."""
    found: Counter[Food] = Counter()
    for name, heading in headings().items():
        if heading.cuisines[0] == cuisine:
            own = (slot for slot in forms()[name].slots.values() if not (slot.side or slot.name.startswith("grain")))
            cases = (case for slot in own for case in every_case(slot.pick, cuisine))
            found.update({food: 1 for case in cases for food in listed_foods(case) if food.role in _TELLING})
    return found


def is_a_stranger(food: Food, cuisine: Cuisine) -> bool:
    """Whether it is a seasoning that the cuisine has no use for. A diet's stand-in is nobody's."""
    return food.role in _TELLING and not food.like and food not in _cupboard(cuisine)


def counterparts(food: Food, slot: Slot, cuisine: Cuisine) -> list[Food]:
    """What the cuisine would put in this slot instead, the most usual first."""
    usual = (other for other, _ in _cupboard(cuisine).most_common())
    alike = (other for other in usual if other.role == food.role in _ALIKE)
    return [other for other in alike if slot.takes(other) or (food.role == "oil" and not slot.exact)]
