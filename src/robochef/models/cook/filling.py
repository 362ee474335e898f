"""The sampler fills a form's slots, one food at a time, for many drafts at once."""

from collections.abc import Generator, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from robochef.core.kitchen.cupboards import counterparts, is_a_stranger
from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.form import Slot
from robochef.core.kitchen.selectors import EMPTY, Condition, fits, selectors
from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import WELL_KNOWN, base_rates, indices, kin, related
from robochef.models.cook.offers import Offer
from robochef.models.cook.order import Order

Scores = NDArray[Any]
# A draft yields when it needs the sampler's scores for its foods so far.
Filling = Generator[None, Scores, None]

# The part of a food's popularity that is taken off its score, or garlic and thyme would be in everything.
FAMILIARITY = 0.4
WELCOME = 3.0
# One such food does for several slots, which keeps the shopping list short.
REUSED = frozenset({"oil", "butter", "solid_fat", "milk", "cream", "sugar", "stock", "flour", "citrus_juice", "water"})


class Draft:
    def __init__(self, bundle: Bundle, order: Order, offer: Offer) -> None:
        self.bundle, self.order, self.offer = bundle, order, offer
        self.dish = Dish(offer.form, offer.cuisine, offer.course)
        # The lift of each food that the sampler chose, and the slots that the dish wanted and had to go without.
        self.lifts: list[float] = []
        self.missing = 0
        # Whether its twist was written for one of its main foods.
        self.paired = False
        self.failure: Unworkable | None = None
        self._demands = [condition for berth in offer.placement.berths for condition in berth.slot.when]
        # The seeds that go in with another food, and what each of their slots must therefore hold.
        self._joining = [(b, b.guest.rule, b.guest.host) for b in offer.placement.berths if b.guest and b.guest.host]
        self._wanted = {berth.slot.name: host.foods for berth, _, host in self._joining}

    @property
    def foods(self) -> list[Food]:
        return self.dish.foods or [berth.seed for berth in self.offer.placement.berths if len(berth.foods) == 1]

    @property
    def own_foods(self) -> list[Food]:
        """Without a twist that is made apart, which is meant to be unlikely."""
        return list({item.food: None for item in self.dish if not item.slot.twist}) or self.foods

    def fill(self) -> Filling:
        seated = [berth for berth in self.offer.placement.berths if not berth.joins]
        for berth in sorted(seated, key=lambda berth: len(berth.foods)):
            foods = _meeting(berth.foods, self._demands, berth.slot) or berth.foods
            food = foods[0] if len(foods) == 1 else self._draw(foods, (yield))
            dried = berth.seed if berth.seed.role == "dried_bean" != food.role else None
            self.dish.put(
                Item(berth.slot, berth.seed if berth.guest else food, seeded=True, dried=dried, guest=berth.guest)
            )
        for slot in self.offer.form.slots.values():
            yield from self._fill_slot(slot)
        if not self.dish.meets(self._demands):
            raise Unworkable("the seeds' slots rule each other out")
        for berth, rule, host in self._joining:
            if not (self.dish.can_host(host, berth.slot) and rule.goes_with(self.dish.foods)):
                raise Unworkable(f"the {berth.seed.name} has nothing to go in with")
            self.dish.put(Item(berth.slot, berth.seed, seeded=True, guest=berth.guest))

    def _fill_slot(self, slot: Slot) -> Filling:
        dish, rng = self.dish, self.order.rng
        demands = [condition for condition in self._demands if condition.subject == slot.name]
        if not dish.meets(slot.when) or any(c.negated and not c.wanted for c in demands):
            return
        seeded = len(dish.items(slot.name))
        needed = slot.optional is None or not all(condition.holds(EMPTY) for condition in demands)
        chance = 1.0 if needed or seeded else dish.settle(slot.optional) or 0.0
        if chance and slot.name in self._wanted:
            chance = 1.0
        luck = rng.random()
        if chance == 0 or (luck > chance * 1.3 and chance < 1):
            return
        for number in range(seeded, int(rng.integers(slot.count[0], slot.count[1] + 1))):
            choices = _meeting(self._choices(slot, must=needed and not number), demands, slot)
            if not number and (wanted := self._wanted.get(slot.name)):
                choices = [food for food in choices if fits(food, wanted)]
            if not choices:
                if needed and not number:
                    raise Unworkable(f"nothing allowed can be the {slot.name}")
                self.missing += chance == 1 and not number and bool(dish.settle(slot.pick))
                return
            if len(choices) > 1 or chance < 1:
                scores = yield
                if chance < 1 and not number and luck > chance * self._fitness(choices, scores):
                    return
                choices = [self._draw(choices, scores)]
            dish.put(Item(slot, choices[0]))

    def _choices(self, slot: Slot, *, must: bool) -> list[Food]:
        dish, larder = self.dish, self.order.larder
        leaders = [item.food for item in dish.items(slot.same)] if slot.same else []
        if leaders and not slot.pick:
            return [food for food in leaders if all(item.food is not food for item in dish.items(slot.name))]
        choices = larder.choices(slot, dish.settle(slot.pick) or [])
        if slot.same:
            return [food for food in choices if any(related(food, one) for one in leaders)] or (choices * must)
        if (asked := self.order.request.cuisine) and dish.cuisine is not asked and not slot.star:
            choices = self._at_home(choices, slot, asked) or choices * must
        if choices and slot.star and self.order.rng.random() < self.order.daring.roam:
            choices = self._roam(slot) or choices
        if choices and slot.star:
            choices = [
                *choices,
                *(f for f in self.order.prefer if f not in choices and slot.takes(f) and larder.has(f)),
            ]
        present, here = dish.foods, [item.food for item in dish.items(slot.name)]
        if not here and (reused := [food for food in choices if food in present and food.role in REUSED]):
            return reused
        relatives = frozenset().union(*map(kin, present))
        new = [
            food
            for food in choices
            if relatives.isdisjoint(food.lineage) or not any(_repeats(food, other, other in here) for other in present)
        ]
        return new or ([] if here or (len(choices) > 1 and not must) else choices)

    def _at_home(self, choices: list[Food], slot: Slot, cuisine: Cuisine) -> list[Food]:
        """A borrowed form leaves its own seasonings behind: no thyme and olive oil in a Vietnamese stew."""
        kept = [food for food in choices if not is_a_stranger(food, cuisine)]
        others = (other for food in choices for other in counterparts(food, slot, cuisine))
        return kept or list(islice(filter(self.order.larder.has, others), 1))

    def _roam(self, slot: Slot) -> list[Food]:
        counts, index = self.bundle.vocabulary.counts, self.bundle.vocabulary.index
        known = (food for food in _accepted(slot) if counts[index(food)] >= WELL_KNOWN)
        return [food for food in known if self.order.larder.has(food) and not food.like]

    def _fitness(self, choices: Sequence[Food], scores: Scores) -> float:
        """An optional slot is filled less often when none of its foods belongs, like cheese with fish."""
        at = indices(self.bundle, choices)
        return float(np.clip(np.exp((scores[at] - base_rates(self.bundle)[at]).max()), 0.15, 1.3))

    def _draw(self, choices: Sequence[Food], scores: Scores) -> Food:
        order, at = self.order, indices(self.bundle, choices)
        daring, base, logits = order.daring, base_rates(self.bundle)[at], scores[at].astype(np.float64)
        if daring.noisy_or and order.seeds:
            wild = self.bundle.paper.sampler.probabilities(order.seeds[:6], daring.k)[at] + 1e-6
            tame = np.exp(logits - logits.max())
            logits = np.log((1 - daring.noisy_or) * tame / tame.sum() + daring.noisy_or * wild / wild.sum())
        welcome, stale = _among(choices, order.seeds + order.prefer), _among(choices, order.tired_of)
        logits = (logits - FAMILIARITY * base + WELCOME * welcome - WELCOME * stale) / daring.foods
        chosen = int((logits + order.rng.gumbel(size=len(at))).argmax())
        self.lifts.append(float(np.clip(scores[at[chosen]] - base[chosen], -3, 1)))
        return choices[chosen]


@lru_cache(maxsize=1024)
def _accepted(slot: Slot) -> list[Food]:
    return [food for food in lexicon() if slot.takes(food)]


def _among(foods: Sequence[Food], kinds: Sequence[Food]) -> NDArray[np.bool_]:
    """Whether each food is of one of these kinds."""
    names = {kind.name for kind in kinds}
    return np.array([not names.isdisjoint(food.lineage) for food in foods])


def _meeting(foods: Sequence[Food], demands: Sequence[Condition], slot: Slot) -> list[Food]:
    """The foods that leave the seeds' own slots open."""
    about = [condition for condition in demands if condition.subject == slot.name]
    return [food for food in foods if not about or all(condition.holds(selectors(food)) for condition in about)]


def _repeats(food: Food, other: Food, same_slot: bool) -> bool:
    alike = same_slot or food.role == other.role or food.role.endswith("herb")
    return alike and related(food, other)


def fill_all(bundle: Bundle, drafts: Sequence[Draft]) -> list[Draft]:
    """Advance every draft together, so that each call of the sampler scores them all. Returns those that worked."""
    fillings = {draft: draft.fill() for draft in drafts}
    rows: Sequence[Any] = [None] * len(drafts)
    while fillings:
        for (draft, filling), row in zip(list(fillings.items()), rows, strict=True):
            try:
                filling.send(row)
            except (StopIteration, Unworkable) as end:
                draft.failure = end if isinstance(end, Unworkable) else None
                del fillings[draft]
        if fillings:
            rows = list(bundle.sampler.scores([d.foods for d in fillings], [d.offer.context for d in fillings]))
    return [draft for draft in drafts if draft.failure is None]
