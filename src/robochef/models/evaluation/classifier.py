"""The classifier against the publishers' tags, beside the paper's Naive Bayes."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from robochef.core.terms import Course
from robochef.models.bundle import Bundle
from robochef.models.classifier import Prediction
from robochef.models.evaluation.figure import Figure
from robochef.models.paper.courses import FOUR_CLASSES
from robochef.models.parts import Array
from robochef.models.training.corpus import Example, load_split
from robochef.models.training.records import read_split

_BATCH = 64


def _views(bundle: Bundle, examples: Sequence[Example]) -> dict[str, Prediction]:
    """What the classifier makes of the recipes as it is shown more of them."""
    batches = [examples[start : start + _BATCH] for start in range(0, len(examples), _BATCH)] or [examples]
    read = bundle.classifier.read
    views = {
        "foods": [bundle.classifier.predict([e.foods for e in batch]) for batch in batches],
        "foods and lines": [read((e.foods, e.lines, "") for e in batch) for batch in batches],
    }
    if any(example.title for example in examples):
        views["foods, lines and title"] = [read((e.foods, e.lines, e.title) for e in batch) for batch in batches]
    return {name: Prediction(*map(np.concatenate, zip(*parts, strict=True))) for name, parts in views.items()}


def _accuracy(guesses: Sequence[object] | Array, answers: Sequence[object] | Array) -> float:
    return sum(bool(guess == answer) for guess, answer in zip(guesses, answers, strict=True)) / max(1, len(answers))


def _courses(bundle: Bundle, recipes: Sequence[Example]) -> list[Figure]:
    tagged = [recipe for recipe in recipes if recipe.course]
    ten = [list(Course).index(recipe.course) for recipe in tagged if recipe.course]
    four = FOUR_CLASSES.argmax(0)[ten]
    bayes, views = bundle.paper.courses, _views(bundle, tagged)
    bayes_four = bayes.in_four_classes()
    return [
        Figure("recipes with a course tag", len(tagged)),
        Figure("course of 4, paper", _accuracy([bayes_four.classify(e.foods) for e in tagged], four), "foods"),
        *(
            Figure(f"course of 4, from {name}", _accuracy((np.exp(view.course) @ FOUR_CLASSES.T).argmax(1), four))
            for name, view in views.items()
        ),
        Figure("course of 10, paper", _accuracy([bayes.classify(e.foods) for e in tagged], ten), "foods"),
        *(Figure(f"course of 10, from {name}", _accuracy(view.course.argmax(1), ten)) for name, view in views.items()),
    ]


def _families(bundle: Bundle, recipes: Sequence[Example]) -> list[Figure]:
    named = [recipe for recipe in recipes if recipe.family]
    guesses = np.array(bundle.classifier.families)[bundle.classifier.predict([e.foods for e in named]).family.argmax(1)]
    note = f"against the title's words, {len(named)} of {len(recipes)} recipes"
    return [Figure("family, from foods", _accuracy(guesses, [recipe.family for recipe in named]), note)]


def _cuisines(bundle: Bundle, corpus: Path, split: str) -> list[Figure]:
    lists = load_split(corpus, split)
    names = np.array(bundle.classifier.cuisines)
    offered = np.isin(names, [record.cuisine or "" for record in read_split(corpus, "train")])
    return [
        Figure(
            f"What's Cooking, from {name}",
            _accuracy(names[offered][view.any_cuisine[:, offered].argmax(1)], [e.cuisine for e in lists]),
            f"{offered.sum()} cuisines, {len(lists)} lists",
        )
        for name, view in _views(bundle, lists).items()
    ]


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    recipes = load_split(data / "recipes", split)
    return _courses(bundle, recipes) + _families(bundle, recipes) + _cuisines(bundle, data / "cuisines", split)
