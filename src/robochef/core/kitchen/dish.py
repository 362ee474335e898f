"""A form with foods in its slots."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from robochef.core.kitchen.form import PLAIN, Form, Slot
from robochef.core.kitchen.selectors import EMPTY, Condition, Depends, selectors, settle
from robochef.core.lexicon import Food
from robochef.core.terms import Course, Cuisine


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


@dataclass(slots=True)
class Dish:
    form: Form
    cuisine: Cuisine | None
    course: Course
    filled: dict[str, list[Item]] = field(default_factory=dict)
    # How many times the form's own amounts this dish is, and how many that serves.
    factor: float = 1.0
    servings: int = 4

    def __iter__(self) -> Iterator[Item]:
        return (item for items in self.filled.values() for item in items)

    def items(self, slot: str) -> list[Item]:
        return self.filled.get(slot, [])

    def put(self, item: Item) -> None:
        self.filled.setdefault(item.slot.name, []).append(item)

    @property
    def foods(self) -> list[Food]:
        return list({item.food: None for items in self.filled.values() for item in items})

    def lookup(self, subject: str) -> Sequence[str]:
        if subject == "cuisine":
            return (self.cuisine or PLAIN,)
        if subject == "course":
            return (self.course,)
        return [key for item in self.items(subject) for key in selectors(item.food)] or EMPTY

    def meets(self, conditions: Sequence[Condition]) -> bool:
        return not conditions or all(condition.holds(self.lookup(condition.subject)) for condition in conditions)

    def settle(self, value: Any, food: Food | None = None) -> Any:
        return settle(value, self.lookup, selectors(food) if food else ()) if isinstance(value, Depends) else value
