"""How a form's data speaks of foods: selectors, conditions, and values that depend on a food."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from robochef.core.lexicon import Food, lexicon

ANY = "any "
EMPTY = ("none",)

# Gives the selectors that fit a slot's foods, or the dish's cuisine or course.
Lookup = Callable[[str], Sequence[str]]


@cache
def selectors(food: Food, *, stand_in: bool = True) -> tuple[str, ...]:
    """Every selector that fits the food, the most specific first.

    A food's name also selects its kinds, if they cook the same way: "lemon" is not lemon juice. "any root" selects a
    role. A stand-in answers to the name of the food that it replaces.
    """
    kin = [lexicon()[name] for name in food.lineage]
    alike = [other.name for other in kin if other.role == food.role]
    classes = [other.name for other in kin if other.generic]
    replaced = food.like if stand_in else ()
    return tuple(dict.fromkeys((*alike, *replaced, *(ANY + role for role in food.roles), *classes)))


def fits(food: Food, wanted: Collection[str]) -> bool:
    return any(selector in wanted for selector in selectors(food))


@cache
def _listed(name: str) -> list[Food]:
    found = lexicon().with_role(name.removeprefix(ANY)) if name.startswith(ANY) else [lexicon()[name]]
    return [food for food in found if not food.generic]


def listed_foods(names: Sequence[str]) -> list[Food]:
    """The foods of a `pick` list, where a name is that one food and "any role" is each food of the role."""
    return [food for name in names for food in _listed(name)]


@cache
def split_list(text: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(",") if part.strip())


@dataclass(frozen=True, slots=True)
class Condition:
    """`protein`, `not protein`, `protein = any steak, lamb` or `cuisine = thai`."""

    subject: str
    negated: bool
    wanted: frozenset[str]

    @classmethod
    @cache
    def parse(cls, text: str) -> "Condition":
        subject, _, wanted = text.removeprefix("not ").partition("=")
        return cls(subject.strip(), text.startswith("not "), frozenset(split_list(wanted)))

    def holds(self, found: Sequence[str]) -> bool:
        met = not self.wanted.isdisjoint(found) if self.wanted else found != EMPTY
        return met != self.negated


@dataclass(frozen=True, slots=True)
class Depends:
    """A value that depends on a slot's food, on the cuisine or the course, or (with no `by`) on the food in hand."""

    by: str | None
    cases: dict[str, Any]


def parse_value(raw: Any) -> Any:
    if not isinstance(raw, dict):
        return raw
    cases: dict[str, Any] = {}
    sharing: list[str] = []
    for keys, value in raw.items():
        # YAML reads `{tofu, tempeh: 400 g}` as a key with no value and then another, which are meant to share it.
        sharing += split_list(keys) if keys != "by" else ()
        if value is not None and sharing:
            cases |= dict.fromkeys(sharing, parse_value(value))
            sharing = []
    return Depends(raw.get("by"), cases)


def settle(value: Any, lookup: Lookup, in_hand: Sequence[str] = ()) -> Any:
    """The case of a value that applies; None if none does."""
    while isinstance(value, Depends):
        found = lookup(value.by) if value.by else in_hand
        value = value.cases.get(next((key for key in found if key in value.cases), "default"))
    return value


def every_case(value: Any, cuisine: str | None = None) -> Iterator[Any]:
    """All that a value can settle to, in one cuisine if that is given."""
    if not isinstance(value, Depends):
        yield from () if value is None else (value,)
    elif cuisine and value.by == "cuisine":
        yield from every_case(value.cases.get(cuisine, value.cases.get("default")), cuisine)
    else:
        for case in value.cases.values():
            yield from every_case(case, cuisine)
