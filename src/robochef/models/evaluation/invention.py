"""Invented recipes: how often a prompt gets one, how they vary, and whether they are true to their cuisine."""

import random
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import fmean

from robochef.core.lexicon import Food, lexicon
from robochef.core.recipe import Recipe
from robochef.core.requests import RecipeRequest
from robochef.core.terms import Method
from robochef.models.bundle import Bundle
from robochef.models.cook.affinity import stature
from robochef.models.cook.invent import left_out
from robochef.models.evaluation.figure import Figure
from robochef.models.evaluation.judge import CUISINES, judge
from robochef.models.evaluation.prompts import cooked, request_for, some_foods
from robochef.models.training.corpus import Example, load_split

PROMPTS, A_CUISINE, OPEN_PROMPTS = 1000, 40, 12


def _coverage(bundle: Bundle, examples: list[Example], method: Method) -> Iterator[Figure]:
    rng = random.Random(0)
    drawn = [foods for example in rng.sample(examples, len(examples)) if len(foods := some_foods(example, rng)) > 1]
    requests = [request_for(foods, rng, method=method) for foods in drawn[:PROMPTS]]
    made = list(cooked(bundle, requests))
    whole = sum(not left_out([lexicon()[name] for name in asked.ingredients], [recipe]) for asked, recipe in made)
    note = f"{len(requests)} prompts of two or three of a recipe's foods, staples aside"
    yield Figure(f"{method}: prompts that get a recipe", len(made) / len(requests), note)
    yield Figure(f"{method}: prompts that get one with every seed in it", whole / len(requests))


def _added(recipe: Recipe, seed: Food) -> set[str]:
    foods = (lexicon()[name] for name in recipe.foods)
    return {food.name for food in foods if not (food.staple or food.is_a(seed.name))}


def _variety(bundle: Bundle, examples: list[Example], method: Method) -> Iterator[Figure]:
    """An open prompt is one main food, drawn as often as recipes use it."""
    mains = [food for example in examples for food in example.foods if stature(food)]
    prompts = list(dict.fromkeys(random.Random(3).sample(mains, len(mains))))[:OPEN_PROMPTS]
    forms, overlaps = [], []
    for food in prompts:
        requests = [RecipeRequest(ingredients=[food.name], seed=seed, method=method) for seed in range(20)]
        recipes = [recipe for _, recipe in cooked(bundle, requests)]
        pairs = combinations([_added(recipe, food) for recipe in recipes], 2)
        forms.append(len({recipe.form for recipe in recipes}))
        overlaps.append(fmean([len(one & other) / max(1, len(one | other)) for one, other in pairs] or [1]))
    note = f"mean of {len(prompts)} open prompts, 20 random seeds each; the worst is"
    if method is Method.BEST:
        yield Figure(f"{method}: forms for one prompt", fmean(forms), f"{note} {min(forms)}")
    yield Figure(f"{method}: Jaccard of added foods", fmean(overlaps), f"{note} {max(overlaps):.2f}")


def _cuisine(bundle: Bundle, examples: list[Example], data: Path, method: Method) -> Iterator[Figure]:
    """The seeds are one or two main foods of any recipe, so they may well be at odds with the cuisine."""
    rng = random.Random(1)
    mains = [foods for example in examples if (foods := [food for food in example.foods if stature(food)])]
    requests = [
        request_for(rng.sample(foods, min(len(foods), rng.choice((1, 2)))), rng, cuisine=cuisine, method=method)
        for cuisine in CUISINES
        for foods in rng.sample(mains, min(len(mains), A_CUISINE))
    ]
    made = list(cooked(bundle, requests))
    verdicts = judge(data).predict([recipe for _, recipe in made])
    right = [asked.cuisine for (asked, _), verdict in zip(made, verdicts, strict=True) if verdict is asked.cuisine]
    each = ", ".join(f"{cuisine} {right.count(cuisine)}" for cuisine in CUISINES)
    yield Figure(f"{method}: the asked cuisine is recognised", len(right) / len(requests), f"of {A_CUISINE}: {each}")


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    examples = load_split(data / "recipes", split)
    figures: list[Figure] = []
    for method in Method:
        figures += _coverage(bundle, examples, method)
        figures += _variety(bundle, examples, method)
        figures += _cuisine(bundle, examples, data, method)
    return figures
