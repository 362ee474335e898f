"""Recipes as schema.org JSON-LD, which Mealie and Tandoor import."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from robochef.core.formats.plain_out import closing_facts, write_change
from robochef.core.recipe import Recipe
from robochef.core.terms import Diet

_DIETS = {Diet.VEGAN: "VeganDiet", Diet.VEGETARIAN: "VegetarianDiet", Diet.GLUTEN_FREE: "GlutenFreeDiet"}


def write_jsonld(recipes: Sequence[Recipe]) -> str:
    nodes = [_node(recipe) for recipe in recipes]
    text = json.dumps(nodes[0] if len(nodes) == 1 else nodes, indent=2, ensure_ascii=False)
    # Importers wrap this in a script element, which a recipe's own text must not be able to close.
    return text.replace("<", "\\u003c") + "\n"


def headed_lines(recipe: Recipe) -> list[str]:
    """The ingredient lines, with each heading as a line of its own that ends in a colon."""
    lines = []
    for heading, entries in groupby(recipe.lines, key=lambda entry: entry.heading):
        lines += [f"{heading}:"] if heading else []
        lines += [entry.text for entry in entries]
    return lines


def _node(recipe: Recipe) -> dict[str, Any]:
    each = recipe.nutrition
    # schema.org has no place for notes. This is the shape that Mealie reads.
    notes = [{"title": "Change", "text": write_change(change)} for change in recipe.changes]
    notes += [{"title": "Note", "text": note} for note in recipe.notes]
    node = {
        "@context": "https://schema.org",
        "@type": "Recipe",
        "name": recipe.title,
        "description": " ".join(f"{label}: {value}." for label, value in closing_facts(recipe) if label != "Source"),
        "url": recipe.source,
        "recipeCuisine": recipe.cuisine and recipe.cuisine.label,
        "recipeCategory": recipe.course and recipe.course.label.capitalize(),
        "recipeYield": [f"{recipe.servings} servings", f"Makes {recipe.makes}"]
        if recipe.makes
        else f"{recipe.servings} servings",
        "totalTime": recipe.minutes and f"PT{recipe.minutes}M",
        "recipeIngredient": headed_lines(recipe),
        "recipeInstructions": [{"@type": "HowToStep", "text": step} for step in recipe.steps],
        "suitableForDiet": [f"https://schema.org/{_DIETS[diet]}" for diet in recipe.diets if diet in _DIETS],
        "nutrition": each
        and {
            "@type": "NutritionInformation",
            "calories": f"{each.kcal} kcal",
            "proteinContent": f"{each.protein_g} g",
            "fatContent": f"{each.fat_g} g",
            "carbohydrateContent": f"{each.carbs_g} g",
            "sodiumContent": f"{each.sodium_mg} mg",
        },
        "notes": notes,
    }
    return {key: value for key, value in node.items() if value}
