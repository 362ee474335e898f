"""Finding each seed a slot in a form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from robochef.core.kitchen.form import Form, Slot
from robochef.core.kitchen.forms import extras, part_lead, shared, with_sides
from robochef.core.kitchen.guests import Guest, ways_in
from robochef.core.kitchen.larder import Larder, comes_from
from robochef.core.kitchen.selectors import every_case, fits, listed_foods, selectors
from robochef.core.lexicon import Food, lexicon

# All in the same units as log-probabilities, to which they are added.
PLACED = 13.0
STAR = 1.9
HEADLINE = 1.3
NEEDED = 0.4
ONLY_ACCEPTED = 1.2
AS_ANOTHER_KIND = 1.5
ON_THE_SIDE = 1.5
LAST_RESORT = 3.5
# For a seed that takes the place of a food, and for one that only goes in with it.
STANDING_IN, JOINING = 2.0, 3.5
BEAM, GUEST_BERTHS = 4, 2


class Berth(NamedTuple):
    """A slot that a seed can take, and the foods that it can be there: chicken may be thighs or breasts."""

    seed: Food
    slot: Slot
    foods: tuple[Food, ...]
    fit: float
    guest: Guest | None = None

    @property
    def joins(self) -> bool:
        return bool(self.guest and self.guest.host)


@dataclass(frozen=True, slots=True)
class Placement:
    berths: tuple[Berth, ...] = ()
    score: float = 0.0

    def in_slot(self, name: str) -> list[Berth]:
        return [berth for berth in self.berths if berth.slot.name == name and not berth.joins]


@lru_cache(maxsize=4096)
def _picks(slot: Slot, cuisine: str) -> tuple[Food, ...]:
    return tuple(dict.fromkeys(food for case in every_case(slot.pick, cuisine) for food in listed_foods(case)))


def _as_if_canned(seed: Food) -> Food | None:
    """Once they have been boiled, dried beans go wherever canned ones do."""
    kin = (lexicon()[name] for name in seed.lineage if seed.role == "dried_bean")
    return next((food for food in kin if food.role == "canned_bean" and not food.generic), None)


@lru_cache(maxsize=2048)
def _selectors_of_kinds(seed: Food) -> frozenset[str]:
    kinds = filter(None, (*lexicon().kinds_of(seed.name), _as_if_canned(seed)))
    return frozenset(selector for food in kinds for selector in selectors(food))


def _berth(seed: Food, slot: Slot, cuisine: str, larder: Larder) -> Berth | None:
    picks = _picks(slot, cuisine)
    kinds = [food for food in picks if food.is_a(seed.name) and larder.has(food)]
    if slot.takes(seed):
        usual = kinds or any(selector == food.name for food in picks for selector in selectors(seed))
        foods, fit = [seed], 0.0 if usual else -ONLY_ACCEPTED
    elif (canned := _as_if_canned(seed)) and slot.takes(canned):
        foods, fit = [canned], -AS_ANOTHER_KIND
    elif kinds:
        near = [food for food in kinds if comes_from(food, seed) or food.role == seed.role]
        foods, fit = near or kinds, 0.0 if near else -AS_ANOTHER_KIND
    else:
        wider = (food for food in lexicon().kinds_of(seed.name) if comes_from(food, seed) and slot.takes(food))
        foods, fit = [food for food in wider if larder.has(food)], -ONLY_ACCEPTED
    # Someone who says "eggs" hopes to see eggs, and not a yolk.
    fit -= AS_ANOTHER_KIND * (seed.role == "egg" and all(food.role == "egg_part" for food in foods))
    fit += STAR * slot.star + NEEDED * (slot.optional is None) - ON_THE_SIDE * slot.side
    return Berth(seed, slot, tuple(foods), fit) if foods else None


def berths(form: Form, seed: Food, cuisine: str, larder: Larder) -> list[Berth]:
    wanted = _selectors_of_kinds(seed)
    slots = (slot for slot in form.slots.values() if slot.room and not slot.accept.isdisjoint(wanted))
    found = (_berth(seed, slot, cuisine, larder) for slot in slots)
    return [
        berth._replace(fit=berth.fit + HEADLINE * (berth.slot.name in form.headline and not berth.slot.star))
        for berth in found
        if berth and _in_cuisine(berth.slot, cuisine)
    ]


def _guest_berths(form: Form, seed: Food, cuisine: str) -> Iterator[Berth]:
    for slot, guest in ways_in(form, seed):
        if not _in_cuisine(slot, cuisine):
            continue
        if guest.replaced:
            yield Berth(seed, slot, (guest.replaced,), STAR / 2 * slot.star - STANDING_IN, guest)
        elif guest.host and any(fits(food, guest.host.foods) for food in _picks(slot, cuisine)):
            yield Berth(seed, slot, (seed,), -JOINING, guest)


def _in_cuisine(slot: Slot, cuisine: str) -> bool:
    return all(condition.holds((cuisine,)) for condition in slot.when if condition.subject == "cuisine")


def _clashes(one: Berth, other: Berth) -> bool:
    """Whether the seed in `other` breaks a condition of `one`'s slot."""
    if other.joins:
        return any(c.subject == other.slot.name and c.negated and not c.wanted for c in one.slot.when)
    if one.slot.same == other.slot.name and not one.slot.pick:
        return True
    conditions = (condition for condition in one.slot.when if condition.subject == other.slot.name)
    return any(not any(condition.holds(selectors(food)) for food in other.foods) for condition in conditions)


def place(form: Form, seeds: Sequence[Food], cuisine: str, larder: Larder, *, guests: bool = False) -> Placement:
    """The best way to seat the seeds, by a beam search. Some may be left without a slot."""
    beam = [Placement()]
    # With `only`, a seed is all that can fill a slot that the dish needs.
    needed = 0.0 if larder.only is None else 2 * STAR
    spare = GUEST_BERTHS if guests else 0
    every = (
        [*berths(form, seed, cuisine, larder), *islice(_guest_berths(form, seed, cuisine), spare)] for seed in seeds
    )
    for options in sorted(filter(None, every), key=len):
        grown = list(beam)
        for placement in beam:
            for berth in options:
                slot, beside = berth.slot, len(placement.in_slot(berth.slot.name))
                if not berth.joins and (beside >= slot.room or (slot.same and not slot.pick)):
                    continue
                if any(_clashes(berth, other) or _clashes(other, berth) for other in placement.berths):
                    continue
                first = 0 if berth.joins else needed if slot.optional is None and not beside else -STAR / 3 * beside
                grown.append(Placement((*placement.berths, berth), placement.score + PLACED + berth.fit + first))
        beam = sorted(grown, key=lambda placement: -placement.score)[:BEAM]
    return beam[0]


def could_take(form: Form, seed: Food) -> bool:
    """A quick look: False means that the seed certainly has no slot here."""
    return not form.accepts.isdisjoint(_selectors_of_kinds(seed))


@lru_cache(maxsize=2048)
def _extras_taking(seed: Food) -> frozenset[str]:
    wanted = _selectors_of_kinds(seed)
    return frozenset(name for name in shared("extras") if not wanted.isdisjoint(part_lead(name).accept))


def _hope(form: Form, seed: Food) -> float:
    if could_take(form, seed):
        return PLACED
    if way := next(ways_in(form, seed), None):
        return PLACED - (JOINING if way[1].host else STANDING_IN)
    return (PLACED - LAST_RESORT - ON_THE_SIDE - ONLY_ACCEPTED) * (not _extras_taking(seed).isdisjoint(extras(form)))


def best_hope(form: Form, seeds: Sequence[Food], left_out: float = 0.0) -> float:
    """A quick guess at the score of `seat`, by which to shortlist forms. `left_out` counts for a seed with no hope."""
    return sum(_hope(form, seed) or left_out for seed in seeds)


def seat(
    form: Form, seeds: Sequence[Food], cuisine: str, larder: Larder, *, guests: bool = True
) -> tuple[Form, Placement]:
    """Place the seeds. One that has no slot comes in as a guest, and failing that as a garnish or a side dish."""
    placement = place(form, seeds, cuisine, larder)
    if guests and len(placement.berths) < len(seeds):
        placement = max(placement, place(form, seeds, cuisine, larder, guests=True), key=lambda way: len(way.berths))
    standing = [seed for seed in seeds if all(berth.seed is not seed for berth in placement.berths)]
    parts = tuple(name for name in extras(form) if any(name in _extras_taking(seed) for seed in standing))
    if not parts:
        return form, placement
    wider = with_sides(form.name, parts)
    better = place(wider, seeds, cuisine, larder, guests=guests)
    gained = len(better.berths) - len(placement.berths)
    return (wider, Placement(better.berths, better.score - LAST_RESORT * gained)) if gained > 0 else (form, placement)
