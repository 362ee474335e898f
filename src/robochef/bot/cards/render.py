"""Results as Discord shows them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import discord

from robochef.bot.cards.card import Card, Collection
from robochef.bot.interface.controls import MENU_SIZE, Style, blank, button, menu, modal
from robochef.bot.interface.draft import Draft, Row, Section, bullets, sheet
from robochef.bot.interface.text import plain
from robochef.core.formats.plain_out import closing_facts, headline_facts, write_change
from robochef.core.prose import capitalise
from robochef.core.recipe import Recipe
from robochef.core.results import FoodList, ShoppingItem
from robochef.core.terms import Cuisine

OTHER = "*"
DIET_STYLES = ("vegan", "vegetarian", "pescatarian", "gluten-free", "dairy-free", "nut-free", "egg-free")
STYLES = (*DIET_STYLES, *(cuisine.label for cuisine in Cuisine))


def headline(recipe: Recipe) -> str:
    """ "Serves 4 · 35 minutes · Italian · Main"."""
    facts = headline_facts(recipe)
    said = (f"{name} {value}" if name in ("Serves", "Makes") else capitalise(value) for name, value in facts)
    return plain(" · ".join(said))


def _ingredients(recipe: Recipe) -> Iterator[str]:
    for heading, entries in groupby(recipe.lines, key=lambda entry: entry.heading):
        if heading:
            yield plain(heading.rstrip(":") + ":")
        yield from bullets(entry.text for entry in entries)


def recipe_sections(recipe: Recipe) -> list[Section]:
    facts = {name: f"**{name}:** {plain(value)}" for name, value in closing_facts(recipe)}
    # Allergens stand apart from facts of any length, so that they stay on a card whose recipe must be attached.
    allergens = facts.pop("Allergens")
    return [
        Section("", [headline(recipe)]),
        Section("Ingredients", list(_ingredients(recipe))),
        Section("Steps", [f"{number}. {plain(step)}" for number, step in enumerate(recipe.steps, 1)]),
        Section("Changes", bullets(map(write_change, recipe.changes))),
        Section("Notes", bullets(recipe.notes)),
        Section("", [allergens]),
        Section("", list(facts.values())),
    ]


def shopping_section(items: Sequence[ShoppingItem]) -> Section:
    aisles = groupby(items, key=lambda item: item.aisle.replace("_", " ").capitalize())
    lines = [
        f"- **{plain(aisle or 'Other')}:** {plain('; '.join(item.text for item in group))}" for aisle, group in aisles
    ]
    return Section("Shopping list", lines)


def style_menu(custom_id: str) -> discord.ui.Select[Any]:
    styles = {style: capitalise(style) for style in STYLES}
    return menu("Make it…", custom_id, styles | {OTHER: "Something else…"})


def style_form(custom_id: str) -> discord.ui.Modal:
    return modal(
        "Make it…", custom_id, [blank("style", "A cuisine, a blend or a diet", "Indo-Chinese, halal, no nuts")]
    )


def card_rows(card: Card) -> list[Row]:
    labels = {"servings": "Servings", "units": "Units", "save": "Save", "export": "Export"}
    buttons = [button(label, f"card.{name}:{card.id}") for name, label in labels.items()]
    foods = {food: food for food in card.recipe.foods[: MENU_SIZE - 1]} | {OTHER: "Type it in…"}
    rows: list[Row] = [
        [button("Another", f"card.another:{card.id}", Style.primary), *buttons],
        [style_menu(f"card.makeit:{card.id}")],
        [menu("Swap an ingredient", f"card.swap:{card.id}", foods)],
    ]
    return [*rows, [button("Show the channel", f"card.share:{card.id}")]] if card.private else rows


def render_card(card: Card) -> Draft:
    return sheet(card.recipe.title, recipe_sections(card.recipe), *card_rows(card))


def render_collection(collection: Collection) -> Draft:
    held = collection.recipes
    numbered = list(enumerate(held.recipes, 1))
    lines = [f"{number}. **{plain(recipe.title)}** · {headline(recipe)}" for number, recipe in numbered]
    titles = {str(number): f"{number}. {recipe.title}" for number, recipe in numbered[:MENU_SIZE]}
    return sheet(
        collection.title,
        [Section("", lines), shopping_section(held.shopping), Section("Notes", bullets(held.notes))],
        [menu("Open a recipe", f"collection.open:{collection.id}", titles)],
        [button("Export", f"collection.export:{collection.id}")],
    )


def render_foods(title: str, found: FoodList, pick: str | None = None) -> Draft:
    """`pick` is the id of a menu for choosing one of the foods."""
    names = [f"**{plain(food.food)}**" + (f": {plain(food.amount)}" if food.amount else "") for food in found.foods]
    lines = [f"{number}. {name}" for number, name in enumerate(names, 1)] or ["I found nothing that fits."]
    options = {food.food: food.food for food in found.foods[:MENU_SIZE]}
    rows = [[menu("Use…", pick, options)]] if pick and options else []
    return sheet(title, [Section("", lines), Section("Notes", bullets(found.notes))], *rows)
