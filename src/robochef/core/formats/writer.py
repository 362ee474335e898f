"""Writing recipes out. No format holds `Recipe.restrictions`, which may come from a private profile."""

from robochef.core.formats.json_out import write_jsonld
from robochef.core.formats.plain_out import Markdown, Plain, write_foods, write_set
from robochef.core.recipe import Recipe
from robochef.core.results import FoodList, RecipeSet, Result
from robochef.core.terms import Format

__all__ = ["Format", "write_recipe", "write_result"]


def write_recipe(recipe: Recipe, format: Format) -> str:
    return write_result(recipe, format)


def write_result(result: Result, format: Format = Format.TEXT) -> str:
    """Any result, with its notes and changes. A list of foods is always plain text."""
    if isinstance(result, FoodList):
        return write_foods(result)
    recipes = result if isinstance(result, RecipeSet) else RecipeSet(recipes=[result])
    if format is Format.JSONLD:
        return write_jsonld(recipes.recipes)
    if format is Format.COOKLANG:
        from robochef.core.formats.cooklang import write_cooklang

        return "\n".join(map(write_cooklang, recipes.recipes))
    return write_set(recipes, Markdown() if format is Format.MARKDOWN else Plain())
