"""A recipe as the checker reads it: which of its foods the title and each step speak of."""

import re
from typing import NamedTuple

from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import key, mentions
from robochef.core.recipe import Recipe


class Named(NamedTuple):
    """A food that some text names, with the words used and the ingredients that it may mean."""

    food: Food
    words: str
    meant: list[Food]


def _stem(text: str) -> str:
    return " " + re.sub(r"(?<=\w\w)(?:ies|ves|es|s|y|e|f)\b", "", key(text)) + " "


class Reading:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.foods = [lexicon()[name] for name in recipe.foods]
        self.grams: dict[Food, float] = dict.fromkeys(self.foods, 0.0)
        self._names = {food: _stem(f"{food.name} ; {food.listed} ; {food.short}") for food in self.foods}
        for entry in recipe.ingredients:
            if entry.food and not entry.alternative:
                self.grams[lexicon()[entry.food]] += entry.grams or 0
        self.title = self._read(recipe.title)
        self.steps = [self._read(step) for step in recipe.steps]
        self._stems = [_stem(step) for step in recipe.steps]

    def _read(self, text: str) -> list[Named]:
        found = []
        for food, start, end in mentions(text):
            stem = _stem(text[start:end])
            meant = [other for other in self.foods if stem in self._names[other] or _may_mean(food, other)]
            found.append(Named(food, text[start:end], meant))
        return found

    def first_step(self, food: Food) -> int | None:
        """The first step that speaks of an ingredient."""
        short = _stem(food.short)
        steps = enumerate(zip(self.steps, self._stems, strict=True))
        return next((n for n, (named, text) in steps if short in text or any(food in one.meant for one in named)), None)


def _may_mean(named: Food, ingredient: Food) -> bool:
    """ "The cheese" may mean the cheddar, "the cheddar" a listed cheese, and "the zest" a listed lemon."""
    if ingredient.is_a(named.name) or named.is_a(ingredient.name) or named.name in ingredient.like:
        return True
    # A title's "roast chicken" is what the listed chicken becomes.
    if named.role == "cooked_meat" and any(map(ingredient.is_a, named.lineage[1:2])):
        return True
    if (named.name, ingredient.name) == ("chocolate", "cocoa powder"):
        return True
    return any(named.is_a(name) and not lexicon()[name].generic for name in ingredient.lineage)
