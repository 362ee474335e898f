"""The changes that can be made to a written recipe."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Change, Recipe
from robochef.core.restrictions import Restrictions


class Unfit(Exception):
    """The cook's own method can't carry a change. The message is a clause that says why."""


@dataclass(frozen=True, slots=True)
class Swap:
    """No `new` is a removal. `grams` is for all the recipe's lines of the food, or None where they give no amount."""

    old: Food
    new: Food | None
    grams: float | None
    why: str

    @property
    def change(self) -> Change:
        return Change(old=self.old.name, new=self.new.name if self.new else None, why=self.why)


@dataclass(frozen=True, slots=True)
class Addition:
    food: Food
    grams: float
    why: str
    # Goes on at the end, and is not cooked in.
    finish: bool = False
    # Where it is not the food's usual one.
    preparation: str = ""

    @property
    def change(self) -> Change:
        return Change(new=self.food.name, why=self.why)


@dataclass
class Plan:
    swaps: list[Swap] = field(default_factory=list)
    additions: list[Addition] = field(default_factory=list)
    # The kit's foods that came by a swap, as they would be added if the steps won't take that swap.
    instead: list[Addition] = field(default_factory=list)
    # The kit's foods that the dish now has, most telling first.
    accents: list[Food] = field(default_factory=list)
    # How many foods are left foreign that matter to the dish.
    strain: int = 0

    def foods(self, before: Sequence[Food]) -> list[Food]:
        becomes = {swap.old: swap.new for swap in self.swaps}
        kept = (becomes.get(food, food) for food in before)
        return list(dict.fromkeys([*filter(None, kept), *(item.food for item in self.additions)]))


def weights(recipe: Recipe) -> dict[Food, float]:
    """The foods that the cook will use, each with its grams over all its lines. Zero where no line says."""
    found: dict[Food, float] = {}
    for entry in recipe.ingredients:
        if (food := lexicon().get(entry.food)) and not (entry.alternative or entry.aside):
            found[food] = found.get(food, 0) + (entry.grams or 0)
    return found


def allowed_version(food: Food, rules: Restrictions) -> Food | None:
    """The food itself, or else a stand-in that cooks the same way."""
    options = (food, *lexicon().stand_ins(food.name))
    return next((other for other in options if rules.allows(other) and other.role == food.role), None)
