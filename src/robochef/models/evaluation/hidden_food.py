"""Hide one food of a recipe, and see whether it is among a model's first ten guesses."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from robochef.core.lexicon import Food, lexicon
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.parts import Array
from robochef.models.training.corpus import Example, load_split
from robochef.models.vocabulary import Context

GUESSES, FEWEST_FOODS = 10, 4
_STAPLE_ROLES = ("salt", "pepper", "water", "oil")
_STAPLE_FOODS = ("sugar", "butter", "flour")


def is_staple(food: Food) -> bool:
    """Salt, pepper, water and cooking oil of any kind, and plain sugar, butter and flour."""
    return food.role in _STAPLE_ROLES or food.name in _STAPLE_FOODS


def hide(examples: Sequence[Example]) -> list[tuple[Example, list[Food], Food]]:
    rng = np.random.default_rng(0)
    cases = []
    for example in examples:
        choices = [food for food in example.foods if not is_staple(food)]
        if len(choices) >= FEWEST_FOODS:
            hidden = choices[rng.integers(len(choices))]
            cases.append((example, [food for food in example.foods if food is not hidden], hidden))
    return cases


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    vocabulary = bundle.vocabulary
    cases = hide(load_split(data / "recipes", split))
    sets = [shown for _, shown, _ in cases]
    staples = [food is None or is_staple(food) for food in map(lexicon().get, vocabulary.names)]

    def recall(scores: Sequence[Array] | Array) -> float:
        hits = 0
        for row, (_, shown, hidden) in zip(scores, cases, strict=True):
            open_scores = np.where(staples, -np.inf, row)
            open_scores[vocabulary.indices(shown)] = -np.inf
            hits += vocabulary.positions.get(hidden.name, -1) in np.argsort(-open_scores, kind="stable")[:GUESSES]
        return hits / max(1, len(cases))

    paper = bundle.paper.sampler
    told = [Context(e.family, e.course, e.cuisine) for e, _, _ in cases]  # type: ignore[arg-type]
    return [
        Figure("recipes", len(cases), f"among {staples.count(False)} foods"),
        Figure("recall@10, popularity", recall([vocabulary.counts] * len(cases))),
        *(Figure(f"recall@10, paper, k={k}", recall([paper.probabilities(s, k) for s in sets])) for k in (1, 2)),
        Figure("recall@10, sampler", recall(bundle.sampler.scores(sets, [Context()] * len(sets))), "the other foods"),
        Figure(
            "recall@10, sampler in context",
            recall(bundle.sampler.scores(sets, told)),
            "and the title's family and the publisher's tags, where there are any",
        ),
    ]
