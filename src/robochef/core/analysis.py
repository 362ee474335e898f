"""What a recipe holds: its allergens, the diets that it suits, the lines that we can't vouch for, and its nutrition."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from robochef.core.lexicon import Food, lexicon
from robochef.core.lines import parse_lines
from robochef.core.nutrition import estimate_servings, nutrition
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Allergen, Diet
from robochef.core.unlisted import unlisted_foods

_UNLISTED_NOTE = "The allergens and diets also count what only the steps name: "


def build_recipe(
    title: str, lines: Sequence[str], steps: Sequence[str], servings: int | None = None, **fields: Any
) -> Recipe:
    """Read the lines and analyse them. Servings that are missing or zero are estimated."""
    ingredients = parse_lines(lines)
    servings = servings if servings and servings > 0 else estimate_servings(ingredients)
    return analyse(Recipe(title=title, ingredients=ingredients, steps=list(steps), servings=servings, **fields))


def analyse(recipe: Recipe) -> Recipe:
    """The recipe with its allergens, diets, unknown lines and nutrition worked out afresh."""
    known = lexicon()
    listed = [known[name] for name in recipe.foods if name in known]
    unknown = list(dict.fromkeys(entry.text for entry in recipe.ingredients if entry.food not in known))
    allergens, diets = _allergens(listed), _diets(listed)
    extras = [
        food
        for food in unlisted_foods(recipe.title, recipe.ingredients, recipe.steps)
        if not (food.allergens <= set(allergens) and set(diets) <= set(_diets([food])))
    ]
    notes = [note for note in recipe.notes if not note.startswith(_UNLISTED_NOTE)]
    if extras:
        allergens, diets = _allergens(listed + extras), _diets(listed + extras)
        notes.append(f"{_UNLISTED_NOTE}{', '.join(food.name for food in extras)}.")
    return recipe.model_copy(
        update={
            "allergens": allergens,
            "diets": diets if listed and not unknown else [],
            "unknown": unknown,
            "nutrition": nutrition(recipe.ingredients, max(1, recipe.servings)),
            "notes": notes,
        }
    )


def _allergens(foods: Iterable[Food]) -> list[Allergen]:
    held = {allergen for food in foods for allergen in food.allergens}
    return [allergen for allergen in Allergen if allergen in held]


@cache
def _rules(diet: Diet) -> Restrictions:
    return Restrictions.of(diet=[diet])


def _diets(foods: Sequence[Food]) -> list[Diet]:
    return [diet for diet in Diet if all(map(_rules(diet).allows, foods))]
