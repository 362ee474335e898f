"""The kitchen while a dish is cooked: which food is where, how far it has cooked, and what the clock says."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from robochef.core.checker.hazards import is_raw_flesh
from robochef.core.kitchen.dish import Dish, Item, Unworkable

# How much longer than a bite-size piece a food takes, by the size of its pieces and the way it is heated.
SIZES = {
    "thin": {"saute": 0.65, "simmer": 0.6, "roast": 0.7},
    "large": {"saute": 1.4, "simmer": 1.3, "roast": 1.25},
    "whole": {"saute": 2.0, "simmer": 1.5, "roast": 1.4},
}
DELICATE = frozenset({"white_fish", "oily_fish", "shellfish", "bivalve"})
# What goes into a batter is done when the batter is, whatever its own times.
BATTER = frozenset({"egg", "egg_part", "flour", "dough", "starch", "cornmeal"})
# A delicate food is ruined at this many times the heat that it needs.
OVERCOOKED = 3.5
# A food this far along is done, since the cook goes by the step's cue and not by the clock alone.
DONE = 0.85


@dataclass(frozen=True, slots=True)
class Heat:
    """`method` is saute, simmer or roast; `pace` is how much slower than that this heat works."""

    method: str
    pace: float = 1.0


class Kitchen:
    def __init__(self, dish: Dish) -> None:
        self.dish = dish
        self.place: dict[Item, str] = {}
        self.cooked: dict[Item, float] = defaultdict(float)
        self.heated: set[Item] = set()
        # Foods that have touched raw meat or fish since they were last heated.
        self.tainted: set[Item] = set()
        self.hot: set[str] = set()
        self.clock = 0.0
        self.finish = 0.0
        self.idle = 0.0

    def contents(self, vessel: str) -> list[Item]:
        return [item for item, place in self.place.items() if place == vessel]

    def move(self, items: Iterable[Item], vessel: str) -> None:
        self.place.update(dict.fromkeys(items, vessel))
        together = self.contents(vessel)
        if any(is_raw_flesh(item.food) and item not in self.heated for item in together):
            self.tainted.update(together)

    def _minutes(self, item: Item, heat: Heat) -> float | None:
        """From raw to done, or None if this heat doesn't cook the food."""
        minutes = item.food.cook.get(heat.method, item.acts_as.cook.get(heat.method))
        if minutes is None or (item.guest and item.guest.rule.precooked):
            return None
        size = (not item.joins and self.dish.settle(item.slot.size, item.acts_as)) or 1.0
        return float(minutes * heat.pace * (SIZES[size][heat.method] if isinstance(size, str) else size))

    def minutes_left(self, item: Item, heat: Heat) -> float:
        cooked = self.cooked[item]
        return (self._minutes(item, heat) or 0.0) * (1 - cooked) if cooked < DONE else 0.0

    def heat(self, vessel: str, heat: Heat, minutes: float) -> None:
        self.hot.add(vessel)
        for item in self.contents(vessel):
            self.heated.add(item)
            self.tainted.discard(item)
            if needed := self._minutes(item, heat):
                self.cooked[item] += minutes / needed

    def spend(self, minutes: float, *, unattended: bool, meanwhile: bool) -> None:
        """Move the clock. Work done meanwhile fits into the step before; an unattended step runs beside the next."""
        if meanwhile:
            overlap = min(minutes, self.idle)
            self.idle -= overlap
            minutes -= overlap
        elif not unattended:
            self.idle = minutes
        self.finish = max(self.finish, self.clock + minutes)
        self.clock += 0 if unattended else minutes

    def inspect(self) -> None:
        """Refuse a dish that would reach the table raw, tainted or ruined."""
        for item in self.place:
            food, cooked = item.food, self.cooked[item]
            if item.guest and item.guest.host and item.guest.host.heated and item not in self.heated:
                raise Unworkable(f"the {food.name} is never heated")
            if item.guest and item.guest.rule.precooked:
                continue
            timed = bool(food.cook) and (is_raw_flesh(food) or food.role not in BATTER)
            if food.raw != "ok" and (item not in self.heated or (timed and cooked < DONE)):
                raise Unworkable(f"the {food.name} ({item.slot.name}) is only {cooked:.0%} cooked")
            if item in self.tainted:
                raise Unworkable(f"the {food.name} touches raw meat and is never heated")
            if food.role in DELICATE and cooked > OVERCOOKED:
                raise Unworkable(f"the {food.name} is cooked {cooked:.1f} times as long as it needs")
