"""A dish form: role slots, working amounts and a graph of techniques."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from robochef.core.kitchen.selectors import Condition, every_case, parse_value, selectors
from robochef.core.kitchen.template import blanks, parse
from robochef.core.lexicon import Food
from robochef.core.terms import Course

# In a form's list of cuisines: it can also be cooked in no cuisine at all.
PLAIN = "plain"


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    """One job that a food does in a dish. The fields typed Any may depend on another slot (see `Depends`)."""

    name: str
    # What the sampler chooses from, and what it falls back on when all of that is ruled out.
    pick: Any = None
    otherwise: tuple[str, ...] = ()
    # What a seed may be: all that can be picked, and more.
    accept: frozenset[str] = frozenset()
    reject: frozenset[str] = frozenset()
    # How many foods the sampler puts in, and how many seeds fit.
    count: tuple[int, int] = (1, 1)
    room: int = 1
    # The chance that the slot is filled when no seed asks for it. None: the dish can't do without.
    optional: Any = None
    when: tuple[Condition, ...] = ()
    # Take the food of another slot, or the pick that is related to it: lime zest with lime juice.
    same: str | None = None
    # No diet stand-in works here.
    exact: bool = False
    amount: Any = None
    each: bool = False
    # Shared out evenly among the steps that name it.
    divided: bool = False
    cut: Any = None
    prep: Any = None
    size: Any = None
    # What the dish is about. A seed here suits the form best.
    star: bool = False
    # A seed here goes without saying, like rice in a risotto, and is not added to the title.
    quiet: bool = False
    # Part of a side dish, which is made only to use a seed.
    side: bool = False
    # Part of a wild dish's twist, whose amounts are for four whatever the form serves.
    twist: bool = False

    def takes(self, food: Food) -> bool:
        if self.accept.isdisjoint(selectors(food)) or food.generic:
            return False
        if not self.reject.isdisjoint(selectors(food, stand_in=False)):
            return False
        return not self.exact or food.name in self.accept or self.accept.isdisjoint(food.like)


@dataclass(frozen=True, eq=False)
class Step:
    """A technique, with the form's own values laid over its defaults."""

    technique: str
    when: tuple[Condition, ...]
    written: Mapping[str, Any]

    @cached_property
    def fields(self) -> Mapping[str, Any]:
        return {name: parse_value(value) for name, value in self.written.items()}


@dataclass(frozen=True, slots=True, eq=False)
class Fork:
    """Alternative ways through a part of the dish."""

    paths: tuple[tuple[Step, ...], ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Heading:
    """What is known of a form without loading it, which is enough to name it and to guess how likely it is."""

    name: str
    family: str
    courses: tuple[Course, ...]
    cuisines: tuple[str, ...]
    aka: tuple[str, ...] = ()
    # A plain way to make a meal of few foods, which the usual dishes come before when the larder is full.
    makeshift: bool = False
    # Written for transfers, in every cuisine at once. For a new recipe it is the last resort.
    crossover: bool = False


@dataclass(frozen=True, eq=False)
class Form(Heading):
    title: Any
    slots: Mapping[str, Slot]
    steps: tuple[Step | Fork, ...]
    # The foods and the cuisine that some of its names promise: a margarita has tequila.
    means: Mapping[str, list[str]] = field(default_factory=dict)
    serves: int = 4
    makes: str | None = None
    # A kind of bakeware and its size there, for `serves`.
    pan: tuple[str, str] | None = None
    # Its ratios are chemistry: scale it by whole eggs, and leave its amounts alone.
    baking: bool = False
    # The salt of the finished dish, in per cent of its weight.
    salt: float = 0.62
    vessels: Mapping[str, list[str]] = field(default_factory=dict)

    @cached_property
    def accepts(self) -> frozenset[str]:
        """Every selector that some slot has room for."""
        return frozenset({selector for slot in self.slots.values() if slot.room for selector in slot.accept})

    @cached_property
    def headline(self) -> frozenset[str]:
        """The slots that the title names: lemon is more at home in lemon chicken than in a korma."""
        titles = map(parse, every_case(self.title))
        return frozenset(name for title in titles for blank in blanks(title) for name in blank.names)

    def every_step(self) -> Iterator[Step]:
        for node in self.steps:
            yield from (step for path in node.paths for step in path) if isinstance(node, Fork) else (node,)

    def __repr__(self) -> str:
        return f"Form({self.name!r})"
