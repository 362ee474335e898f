"""The changes that can be made to a written recipe."""

from dataclasses import dataclass

from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Change, Recipe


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

    @property
    def change(self) -> Change:
        return Change(new=self.food.name, why=self.why)


def weights(recipe: Recipe) -> dict[Food, float]:
    """The foods that the cook will use, each with its grams over all its lines. Zero where no line says."""
    found: dict[Food, float] = {}
    for entry in recipe.ingredients:
        if (food := lexicon().get(entry.food)) and not (entry.alternative or entry.aside):
            found[food] = found.get(food, 0) + (entry.grams or 0)
    return found
