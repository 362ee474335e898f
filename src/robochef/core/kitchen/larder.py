"""Which foods a request lets a dish use."""

from dataclasses import dataclass, field
from functools import cache

from robochef.core.kitchen.form import Slot
from robochef.core.kitchen.selectors import listed_foods, selectors
from robochef.core.lexicon import Food, lexicon
from robochef.core.restrictions import Restrictions

# What a cook who has the whole food also has.
_PARTS = frozenset({"citrus_juice", "zest", "egg_part", "juice"})


def comes_from(food: Food, had: Food) -> bool:
    """Whether someone who has `had` has this food."""
    return food is had or (food.is_a(had.name) and (had.generic or food.role in _PARTS))


@dataclass(frozen=True, slots=True)
class Larder:
    rules: Restrictions
    # With `only`: the seeds and the cook's pantry, to which nothing but staples may be added.
    only: tuple[Food, ...] | None = None
    _has: dict[Food, bool] = field(default_factory=dict, init=False, repr=False, compare=False)

    def has(self, food: Food) -> bool:
        if food not in self._has:
            at_hand = self.only is None or food.staple or any(comes_from(food, had) for had in self.only)
            self._has[food] = at_hand and self.rules.allows(food)
        return self._has[food]

    def _suits(self, food: Food, slot: Slot) -> bool:
        return self.has(food) and slot.reject.isdisjoint(selectors(food, stand_in=False))

    def choices(self, slot: Slot, picks: list[str]) -> list[Food]:
        """What can fill a slot: its picks, or else their stand-ins, or else its fallbacks."""
        listed = listed_foods(picks)
        found = [food for food in listed if self.has(food)]
        if not found and not slot.exact:
            names = [name for food in listed for name in selectors(food, stand_in=False)]
            others = ([other for other in lexicon().stand_ins(name) if self._suits(other, slot)] for name in names)
            # The lexicon lists the everyday stand-in first.
            found = [suitable[0] for suitable in others if suitable]
        if not found and self.only is not None and slot.optional is None:
            at_hand = (food for food in (*self.only, *_staples()) if slot.takes(food))
            found = [food for food in at_hand if self.has(food)]
        return list(dict.fromkeys(found)) or [food for food in listed_foods(slot.otherwise) if self.has(food)][:1]


@cache
def _staples() -> list[Food]:
    return [food for role in ("oil", "butter", "sugar", "flour") for food in lexicon().with_role(role) if food.staple]
