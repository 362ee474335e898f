"""Steps that count ingredient lines, which goes wrong as soon as a line is added or taken out."""

import re

from robochef.core.lexicon import lexicon
from robochef.core.lines.numbers import read_number
from robochef.core.prose import join_words
from robochef.core.recipe import Recipe
from robochef.models.transfer.references import Finder, sentences

_COUNTED = re.compile(
    r"(?i)\b(?:the )?(first|next) (\d{1,2}|two|three|four|five|six|seven|eight|nine|ten) ingredients\b"
)


def spell_out(recipe: Recipe) -> Recipe:
    """Name the foods that "the first 4 ingredients" or "the onion and next 3 ingredients" stands for."""
    if not any(map(_COUNTED.search, recipe.steps)) or any(line.heading or not line.food for line in recipe.lines):
        return recipe
    finder, foods = Finder(recipe), [lexicon()[line.food or ""] for line in recipe.lines]
    cursor = 0

    def names(found: re.Match[str]) -> str:
        nonlocal cursor
        if found[1].lower() == "first":
            cursor = 0
        elif before := [food for food in finder.foods(found.string[: found.start()]) if food in foods[cursor:]]:
            cursor = foods.index(before[-1], cursor) + 1
        meant = foods[cursor : (cursor := cursor + int(read_number(found[2])))]
        return "the " + join_words(list(dict.fromkeys(food.short for food in meant))) if meant else found[0]

    steps = [" ".join(_COUNTED.sub(names, sentence) for sentence in sentences(step)) for step in recipe.steps]
    return recipe.model_copy(update={"steps": steps})
