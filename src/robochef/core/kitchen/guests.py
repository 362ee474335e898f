"""Guests: foods that get into a dish without a slot of their own, in another food's place or beside it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from robochef.core.kitchen.form import Form, Slot
from robochef.core.kitchen.forms import Raw, shared, ungroup
from robochef.core.kitchen.selectors import every_case, fits, listed_foods, parse_value, selectors
from robochef.core.lexicon import Food, lexicon

# Nothing can be mixed with garlic that is rubbed on toast or tucked into a bird.
_IN_ONE_PIECE = re.compile(r"halved|whole|smashed|peeled|wedges|quartered")


@dataclass(frozen=True, slots=True)
class Host:
    """A job that many forms have, under the same few names."""

    slots: tuple[str, ...]
    foods: frozenset[str]
    families: frozenset[str]
    # The guest must be heated with it.
    heated: bool
    # It is a host only in a dish that isn't savory.
    sweet: bool

    def slots_in(self, form: Form) -> list[Slot]:
        if self.families and form.family not in self.families:
            return []
        named = (form.slots[name] for name in self.slots if name in form.slots)
        return [slot for slot in named if not (slot.side or slot.divided) and self._could_fill(slot)]

    def _could_fill(self, slot: Slot) -> bool:
        if slot.optional == 0 or any(_IN_ONE_PIECE.search(str(case)) for case in (slot.prep, slot.cut)):
            return False
        return any(fits(food, self.foods) for case in every_case(slot.pick) for food in listed_foods(case))


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """One way in for some foods. `amount` and `prep` may depend on the food."""

    seeds: tuple[str, ...]
    accept: frozenset[str]
    reject: frozenset[str]
    families: frozenset[str]
    # The foods whose place it takes, or else the hosts that it goes in with.
    replaces: tuple[Food, ...]
    hosts: tuple[Host, ...]
    share: float | None
    amount: Any
    prep: Any
    # Its `prep` cooks it.
    precooked: bool
    likes: frozenset[str]
    dislikes: frozenset[str]
    # The families that it is kept out of.
    barred: frozenset[str]

    def takes(self, food: Food) -> bool:
        return not food.generic and fits(food, self.accept) and not fits(food, self.reject)

    def suits(self, form: Form) -> bool:
        return (not self.families or form.family in self.families) and form.family not in self.barred

    def goes_with(self, foods: Sequence[Food], leading: Sequence[Food] | None = None) -> bool:
        """It dislikes none of the foods, and likes one of the leading ones, which by default are all of them."""
        liked = not self.likes or any(not self.likes.isdisjoint(_known_as(food)) for food in leading or foods)
        return liked and all(self.dislikes.isdisjoint(_known_as(food)) for food in foods)


def _known_as(food: Food) -> tuple[str, ...]:
    return (*selectors(food), *food.lineage)


@dataclass(frozen=True, slots=True)
class Guest:
    """How one food came into a slot: by which rule, and in place of what or beside what."""

    rule: Rule
    replaced: Food | None = None
    host: Host | None = None
    # A twist or an accent, which the title always names.
    featured: bool = False


def families_in(names: Iterable[str]) -> frozenset[str]:
    sets = shared("guests/hosts")["families"]
    return frozenset(family for name in names for family in (families_in(sets[name]) if name in sets else (name,)))


@cache
def _host(name: str) -> Host:
    raw = shared("guests/hosts")["hosts"][name]
    return Host(
        slots=tuple(raw["slots"]),
        foods=ungroup(*raw["foods"]),
        families=families_in(raw.get("in", ())),
        heated=raw.get("heated", False),
        sweet=raw.get("sweet", False),
    )


def read_rule(raw: Raw) -> Rule:
    return Rule(
        seeds=tuple(raw["seeds"]),
        accept=ungroup(*raw["seeds"]),
        reject=ungroup(*raw.get("but", ())),
        families=families_in(raw.get("in", ())),
        replaces=tuple(lexicon()[name] for name in raw.get("for", ())),
        hosts=tuple(map(_host, raw.get("with", ()))),
        share=raw.get("share"),
        amount=parse_value(raw.get("amount")),
        prep=parse_value(raw.get("prep")),
        precooked=raw.get("precooked", False),
        likes=ungroup(*raw.get("likes", ())),
        dislikes=ungroup(*raw.get("not_with", ())),
        barred=families_in(raw.get("not_in", ())),
    )


@cache
def stand_ins() -> list[Rule]:
    raws: Any = shared("guests/stand-ins")
    return list(map(read_rule, raws))


@cache
def accents(cuisine: str) -> list[Rule]:
    return list(map(read_rule, shared("guests/accents").get(cuisine, ())))


@lru_cache(maxsize=2048)
def _rules_for(seed: Food) -> list[Rule]:
    return [rule for rule in stand_ins() if rule.takes(seed)]


# A form that was widened with side dishes for one request must be free to go afterwards.
_hosted: WeakKeyDictionary[Form, dict[Host, tuple[Slot, ...]]] = WeakKeyDictionary()


def host_slots(host: Host, form: Form) -> tuple[Slot, ...]:
    known = _hosted.setdefault(form, {})
    if host not in known:
        known[host] = tuple(host.slots_in(form))
    return known[host]


def ways_in(form: Form, seed: Food) -> Iterator[tuple[Slot, Guest]]:
    """The slots where a seed could stand in for a food or go in with one, the likeliest first."""
    for rule in _rules_for(seed):
        if not rule.suits(form):
            continue
        for food in rule.replaces:
            if not form.accepts.isdisjoint(selectors(food)):
                alike = seed.role == food.role
                slots = (s for s in form.slots.values() if s.room and (alike or not s.exact) and s.takes(food))
                yield from ((slot, Guest(rule, replaced=food)) for slot in slots if not fits(seed, slot.reject))
        for host in rule.hosts:
            yield from ((slot, Guest(rule, host=host)) for slot in host_slots(host, form))
