"""Writing recipes out. No format holds `Recipe.restrictions`, which may come from a private profile."""

from robochef.core.formats.plain_out import Markdown, Plain, write_foods, write_set
from robochef.core.recipe import Recipe
from robochef.core.results import FoodList, RecipeSet, Result
from robochef.core.terms import Format

__all__ = ["Format", "write_recipe", "write_result"]


def write_recipe(recipe: Recipe, format: Format) -> str:
    return (Markdown() if format is Format.MARKDOWN else Plain()).recipe(recipe)


def write_result(result: Result) -> str:
    """Any result as plain text, with its notes and changes."""
    if isinstance(result, FoodList):
        return write_foods(result)
    if isinstance(result, RecipeSet):
        return write_set(result, Plain())
    return Plain().recipe(result)
