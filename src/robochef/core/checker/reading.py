"""A recipe as the checker reads it: which of its foods the title and each step speak of."""

import re
from typing import NamedTuple

from robochef.core.called_for import ALWAYS_AT_HAND, comes_of
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import key, mentions
from robochef.core.recipe import Ingredient, Recipe

_EVERYTHING = re.compile(r"(?i)\bingredients\b|\b(?:everything|all together|all the rest|the rest\.)")
_THE_SEASONINGS = re.compile(r" (?:spic|seasoning|masala|herb)s? ")
# Stems that many foods' names share.
_VAGUE = re.compile(
    r".{1,2}|ground|dried|fresh|powder|red|green|whit|black|brown|baking|hot|sweet|whol|and|saut?c|seed"
)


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

    def unused(self) -> list[Food]:
        """The ingredients that no step speaks of. A cook may call one by any word of its line, or take many at once."""
        recipe = self.recipe
        unused = [food for food in self.foods if food.role not in ALWAYS_AT_HAND and self.first_step(food) is None]
        if recipe.form or not unused:
            return unused
        if any(map(_EVERYTHING.search, recipe.steps)):
            return []
        method, used = "".join(self._stems), set(self.foods) - set(unused)
        told = {entry.text for entry in recipe.ingredients if entry.alternative and lexicon().get(entry.food) in used}
        wanted = {
            entry.food
            for entry in recipe.ingredients
            if not (entry.aside or entry.alternative or entry.text in told or "spray" in entry.text.lower())
            and not _is_spoken_of(entry, method)
        }
        if _THE_SEASONINGS.search(method):
            unused = [food for food in unused if food.aisle != "spices"]
        named = [one.food for step in self.steps for one in step if not one.meant or one.food.generic]
        return [food for food in unused if food.name in wanted and not any(comes_of(one, food) for one in named)]


def _is_spoken_of(entry: Ingredient, method: str) -> bool:
    names = " ".join(entry.text[start:end] for food, start, end in mentions(entry.text) if food.name == entry.food)
    return any(f" {word} " in method for word in _stem(f"{names} {entry.food}").split() if not _VAGUE.fullmatch(word))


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
