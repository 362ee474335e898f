"""Recipes and other results as plain text and as Markdown."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from robochef.core.prose import counted
from robochef.core.recipe import Change, Recipe
from robochef.core.results import FoodList, RecipeSet, ShoppingItem

WIDTH = 100
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~]|&(?=#?\w+;)")


def write_minutes(minutes: int) -> str:
    """ "45 minutes", "1 hour 10 minutes"."""
    parts = zip(divmod(minutes, 60), ("hour", "minute"), strict=True)
    return " ".join(counted(count, word) for count, word in parts if count) or "0 minutes"


def write_change(change: Change) -> str:
    if change.old and change.new:
        return f"{change.old} → {change.new}: {change.why}"
    return f"{'Added ' + change.new if change.new else 'Removed ' + str(change.old)}: {change.why}"


def headline_facts(recipe: Recipe) -> list[tuple[str, str]]:
    facts = {
        "Serves": str(recipe.servings),
        "Makes": recipe.makes,
        "Time": write_minutes(recipe.minutes) if recipe.minutes else None,
        "Cuisine": recipe.cuisine and recipe.cuisine.label,
        "Course": recipe.course and recipe.course.label,
    }
    return [(label, value) for label, value in facts.items() if value]


def closing_facts(recipe: Recipe) -> list[tuple[str, str]]:
    allergens = ", ".join(allergen.label for allergen in recipe.allergens)
    if recipe.unknown or not recipe.ingredients:
        allergens = f"{allergens}, and any" if allergens else "any"
        allergens += " in what was not recognized"
    each = recipe.nutrition
    facts = {
        "Allergens": f"{allergens or 'none of the 14 major ones'} (always check labels)",
        "Not recognized": "; ".join(recipe.unknown),
        "Suits": ", ".join(diet.label for diet in recipe.diets),
        "Per serving (estimate)": each
        and f"{each.kcal} kcal, {each.protein_g} g protein, {each.fat_g} g fat, {each.carbs_g} g carbs, "
        f"{each.sodium_mg} mg sodium",
        "Source": recipe.source,
    }
    return [(label, value) for label, value in facts.items() if value]


class Plain:
    """Lays a recipe out. Markdown differs only in how it marks each part."""

    def text(self, text: str) -> str:
        return " ".join(text.split())

    def heading(self, text: str, level: int) -> str:
        text = self.text(text)
        return {1: f"{text}\n{'=' * min(len(text), WIDTH)}", 2: text, 3: f"{text}:"}[level]

    def item(self, marker: str, text: str) -> str:
        # A break inside "1 1/4" would leave a line that starts with the wrong amount.
        glued = re.sub(r"(?<=\d) (?=\d/\d)", "\N{NO-BREAK SPACE}", self.text(text))
        lines = textwrap.wrap(glued, WIDTH - len(marker), break_long_words=False, break_on_hyphens=False)
        return marker + f"\n{' ' * len(marker)}".join(lines).replace("\N{NO-BREAK SPACE}", " ")

    def facts(self, facts: Sequence[tuple[str, str]], brief: bool) -> str:
        if brief:
            return " | ".join(f"{label}: {self.text(value)}" for label, value in facts)
        return "\n".join(f"{label}: {self.text(value)}" for label, value in facts)

    def bullets(self, texts: Iterable[str]) -> str:
        return "\n".join(self.item("- ", text) for text in texts)

    def section(self, name: str, body: str, level: int = 2) -> str:
        return f"{self.heading(name, level)}\n{body}" if body else ""

    def recipe(self, recipe: Recipe) -> str:
        return _join(self._blocks(recipe))

    def _blocks(self, recipe: Recipe) -> Iterator[str]:
        yield self.heading(recipe.title, 1)
        yield self.facts(headline_facts(recipe), brief=True)
        groups = []
        for heading, entries in groupby(recipe.lines, key=lambda entry: entry.heading):
            lines = self.bullets(entry.text for entry in entries)
            groups.append(self.section(heading, lines, 3) if heading else lines)
        yield self.section("Ingredients", "\n\n".join(groups))
        steps = (self.item(f"{number}. ", step) for number, step in enumerate(recipe.steps, 1))
        yield self.section("Steps", "\n".join(steps))
        yield self.section("Changes", self.bullets(map(write_change, recipe.changes)))
        yield self.section("Notes", self.bullets(recipe.notes))
        yield self.facts(closing_facts(recipe), brief=False)


class Markdown(Plain):
    def text(self, text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", super().text(text))

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * level} {self.text(text)}" + "\n" * (level > 1)

    def item(self, marker: str, text: str) -> str:
        return marker + self.text(text)

    def facts(self, facts: Sequence[tuple[str, str]], brief: bool) -> str:
        return (" | " if brief else "\n\n").join(f"**{label}:** {self.text(value)}" for label, value in facts)


def _join(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def write_shopping(items: Sequence[ShoppingItem]) -> str:
    plain = Plain()
    aisles = groupby(items, key=lambda item: item.aisle.replace("_", " ").capitalize())
    groups = (plain.section(aisle, plain.bullets(item.text for item in group), 3) for aisle, group in aisles)
    return plain.section("Shopping list", "\n\n".join(groups))


def write_foods(foods: FoodList) -> str:
    plain = Plain()
    names = (f"{food.food} ({food.amount})" if food.amount else food.food for food in foods.foods)
    ranked = "\n".join(plain.item(f"{number}. ", name) for number, name in enumerate(names, 1))
    return _join([ranked, plain.section("Notes", plain.bullets(foods.notes))])


def write_set(recipes: RecipeSet, layout: Plain) -> str:
    closing = _join([write_shopping(recipes.shopping), layout.section("Notes", layout.bullets(recipes.notes))])
    return "\n\n".join([*map(layout.recipe, recipes.recipes), *[closing] * bool(closing.strip())])
