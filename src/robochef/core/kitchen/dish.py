"""A form with foods in its slots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from robochef.core.kitchen.form import PLAIN, Form, Slot
from robochef.core.kitchen.guests import Guest, Host
from robochef.core.kitchen.selectors import EMPTY, Condition, Depends, fits, selectors, settle
from robochef.core.lexicon import Food
from robochef.core.terms import Course, Cuisine

_MEALS = frozenset({Course.MAIN, Course.SIDE, Course.SOUP, Course.APPETIZER})
_SAVORY = (
    "garlic",
    "chive",
    "any onion",
    "any scallion",
    "any hard_cheese",
    "any melting_cheese",
    "any deli",
    "any cured",
)


class Unworkable(Exception):
    """These foods don't make this dish. The message says why."""


@dataclass(slots=True, eq=False)
class Item:
    """One food in one slot."""

    slot: Slot
    food: Food
    seeded: bool = False
    grams: float = 0.0
    # The dried beans that are boiled first, where the form expects a can.
    dried: Food | None = None
    guest: Guest | None = None

    @property
    def acts_as(self) -> Food:
        """The food by which the form's cases and conditions know it."""
        return (self.guest and self.guest.replaced) or self.food

    @property
    def joins(self) -> bool:
        """It only goes in with the slot's own food, and changes nothing about how the dish is made."""
        return bool(self.guest and self.guest.host)

    @property
    def featured(self) -> bool:
        return self.slot.twist or bool(self.guest and self.guest.featured)


@dataclass(slots=True)
class Dish:
    form: Form
    cuisine: Cuisine | None
    course: Course
    filled: dict[str, list[Item]] = field(default_factory=dict)
    # How many times the form's own amounts this dish is, and how many that serves.
    factor: float = 1.0
    servings: int = 4
    # A cuisine that the form has no version of, and whose flavors the dish was given.
    accent: Cuisine | None = None
    # What the title calls a wild dish's twist.
    twist: str | None = None

    def __iter__(self) -> Iterator[Item]:
        return (item for items in self.filled.values() for item in items)

    def items(self, slot: str) -> list[Item]:
        return self.filled.get(slot, [])

    def put(self, item: Item) -> None:
        self.filled.setdefault(item.slot.name, []).append(item)

    @property
    def foods(self) -> list[Food]:
        return list({item.food: None for items in self.filled.values() for item in items})

    @property
    def savory(self) -> bool:
        return self.course in _MEALS or any(fits(item.food, _SAVORY) for item in self)

    def can_host(self, host: Host, slot: Slot) -> bool:
        return not (host.sweet and self.savory) and any(fits(item.food, host.foods) for item in self.items(slot.name))

    def lookup(self, subject: str) -> Sequence[str]:
        if subject == "cuisine":
            return (self.cuisine or PLAIN,)
        if subject == "course":
            return (self.course,)
        return [key for item in self.items(subject) if not item.joins for key in selectors(item.acts_as)] or EMPTY

    def meets(self, conditions: Sequence[Condition]) -> bool:
        return not conditions or all(condition.holds(self.lookup(condition.subject)) for condition in conditions)

    def settle(self, value: Any, food: Food | None = None) -> Any:
        return settle(value, self.lookup, selectors(food) if food else ()) if isinstance(value, Depends) else value
