"""Keeping a private diet or allergy out of what others can see, and warning its owner."""

import re
from collections.abc import Sequence
from typing import TypeVar, cast

from robochef.core.formats.plain_out import write_change
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.results import RecipeSet, Result

Shown = TypeVar("Shown", bound=Result)
_LABEL = re.compile(r"vegan|vegetarian|\w+-free", re.IGNORECASE)


def foods_of(recipe: Recipe) -> list[Food]:
    """A saved recipe may name a food that the lexicon has since dropped."""
    return [food for food in map(lexicon().get, recipe.foods) if food]


def clashes(recipe: Recipe, rules: Restrictions) -> list[str]:
    foods = foods_of(recipe)
    return list(filter(None, map(rules.around(foods).why_not, foods)))


def warnings(recipe: Recipe, musts: Sequence[str]) -> list[str]:
    """What someone with these diets and allergies must know of a recipe that was not made for them."""
    if not musts:
        return []
    found = clashes(recipe, Restrictions.of(avoid=musts))
    told = [f"⚠️ {recipe.title} doesn't suit your profile: {'; '.join(found)}."] if found else []
    if unsure := recipe.unknown + [name for name in recipe.foods if name not in lexicon()]:
        told.append(f"⚠️ I couldn't check these against your profile: {'; '.join(unsure)}.")
    return told


class Discretion:
    """Takes out of a result each note or change that points to a restriction which was not stated openly."""

    def __init__(self, private: Sequence[str], stated: Sequence[str] = ()) -> None:
        self._stated = Restrictions.of(avoid=stated)
        self._rules = Restrictions.of(avoid=[word for word in private if word not in self._stated.words])
        names = (re.sub(r"^no[ _]|[ _-]free$", "", word) for word in self._rules.words)
        self._words = re.compile("|".join(r"\b" + re.sub(r"[\W_]+", ".", name) for name in names), re.IGNORECASE)
        # What was taken out, for the eyes of the person that it concerns.
        self.withheld: list[str] = []

    def reveals(self, text: str) -> bool:
        if not self._rules:
            return False
        foods = (found.food for found in mentions(text))
        barred = any(self._stated.allows(food) and not self._rules.allows(food) for food in foods)
        return barred or text in self._rules.notes or bool(self._words.search(text))

    def _passes(self, text: str) -> bool:
        if secret := self.reveals(text):
            self.withheld.append(text)
        return not secret

    def screen(self, result: Shown) -> Shown:
        return cast(Shown, result.model_copy(update=self._edits(result))) if self._rules else result

    def _edits(self, result: Result) -> dict[str, object]:
        edits: dict[str, object] = {"notes": list(filter(self._passes, result.notes))}
        if isinstance(result, RecipeSet):
            edits["recipes"] = [self.screen(recipe) for recipe in result.recipes]
        if isinstance(result, Recipe):
            secret = {*self._rules.words, *self._rules.around(foods_of(result)).words}
            edits["restrictions"] = [word for word in result.restrictions if word not in secret]
            # A dish that was invented or changed for a diet has that diet at the head of its title.
            label, _, rest = result.title.partition(" ")
            if (result.form or result.changes) and rest and _LABEL.fullmatch(label) and self._words.search(label):
                edits["title"] = rest
            edits["changes"] = [change for change in result.changes if self._passes(write_change(change))]
        return edits
