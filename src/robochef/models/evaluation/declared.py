"""Our allergens and calories against those that Gousto declares for its meal kits."""

import csv
import gzip
import json
import re
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from robochef.core.analysis import build_recipe
from robochef.core.recipe import Recipe
from robochef.core.terms import Allergen
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure

Kit = dict[str, Any]

# The words by which a line gives an allergen away. They are kept apart from the lexicon, so that they can test it.
_REVEALED_BY = {
    Allergen.MILK: "milk|butter|buttermilk|cream|creme|crème|cheese|cheesecakes?|cheddar|mozzarella|feta|"
    "halloumi|paneer|parmesan|ricotta|mascarpone|yogh?urt|ghee|pesto|brie|camembert|stilton|gouda|burrata|tzatziki|custard",
    Allergen.EGG: "eggs?|mayo|mayonnaise|aioli|hollandaise|meringues?|brioche",
    Allergen.FISH: "fish|cod|haddock|salmon|tuna|basa|bass|bream|hake|pollock|coley|trout|mackerel|sardines?|anchovy|"
    "anchovies|worcester|worcestershire|whiting|plaice|tilapia",
    Allergen.CRUSTACEAN: "prawns?|shrimps?|crab|lobster|crayfish|langoustines?|scampi",
}
_ONLY_BY_NAME = re.compile(
    r"vegan|plant|alternative|free[ -]from|(?:dairy|egg)[ -]free|(?:coconut|oat|almond|soya?) (?:milk|cream|yogh?urt)|"
    r"(?:peanut|almond|cashew|nut) butter|butter beans|cream of tartar",
    re.IGNORECASE,
)
_DECLARED_AS = {"eggs": "egg"}


def _kits(data: Path, split: str) -> Iterator[Kit]:
    with gzip.open(data / "recipes" / f"{split}.jsonl.gz", "rt", encoding="utf-8") as file:
        yield from (kit for kit in map(json.loads, file) if kit["source"] == "gousto")


def _reveals(line: str, allergen: Allergen) -> bool:
    return bool(re.search(rf"(?i)\b(?:{_REVEALED_BY[allergen]})\b", line)) and not _ONLY_BY_NAME.search(line)


def _difference(kit: Kit, recipe: Recipe, allergen: Allergen) -> str | None:
    """Why our list and the kit's disagree on an allergen, if they do."""
    declared = allergen in {_DECLARED_AS.get(name, name) for name in kit.get("allergens", ())}
    revealed = any(_reveals(line, allergen) for line in kit["ingredients"])
    if declared == (allergen in recipe.allergens):
        return None
    if declared:
        return "missed, though a line reveals it" if revealed else "declared, but no line names it"
    return "not declared, though a line names it" if revealed else "not declared, but such products usually hold it"


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    kits = list(_kits(data, split))
    recipes = [build_recipe(kit["title"], kit["ingredients"], [], kit["servings"]) for kit in kits]
    differences = [
        (allergen, cause, kit["title"], "; ".join(kit["ingredients"]))
        for kit, recipe in zip(kits, recipes, strict=True)
        for allergen in _REVEALED_BY
        if (cause := _difference(kit, recipe, allergen))
    ]
    out.mkdir(parents=True, exist_ok=True)
    with (out / "allergen_differences.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("allergen", "difference", "title", "lines"), *sorted(differences)])
    errors = [
        (recipe.nutrition.kcal if recipe.nutrition else 0) / kit["kcal_per_serving"] - 1
        for kit, recipe in zip(kits, recipes, strict=True)
        if kit.get("kcal_per_serving")
    ]
    return [
        *(_allergen_figure(allergen, recipes, differences) for allergen in _REVEALED_BY),
        Figure("calories: median error", statistics.median(map(abs, errors)), f"{len(errors)} recipes"),
        Figure("calories: median signed error", statistics.median(errors)),
    ]


def _allergen_figure(
    allergen: Allergen, recipes: list[Recipe], differences: list[tuple[Allergen, str, str, str]]
) -> Figure:
    causes = [cause for which, cause, _, _ in differences if which is allergen]
    missed = sum(cause.startswith("missed") for cause in causes)
    rest = [f"{causes.count(cause)} {cause}" for cause in sorted(set(causes)) if not cause.startswith("missed")]
    found = f"found in {sum(allergen in recipe.allergens for recipe in recipes)} of {len(recipes)} recipes"
    return Figure(f"{allergen}: missed, though a line reveals it", missed, "; ".join([found, *rest]))
