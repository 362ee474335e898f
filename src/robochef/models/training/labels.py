"""The family, course and cuisine of corpus recipes: their own where they have one, and else the classifier's."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from robochef.core.terms import Course, Cuisine
from robochef.models.bundle import Bundle
from robochef.models.parts import Array
from robochef.models.training.corpus import Example
from robochef.models.vocabulary import Context

T = TypeVar("T")

_BATCH = 32
# A cuisine needs more certainty than the rest, or plain dishes would water down what it means.
_SURE, _SURE_OF_CUISINE = 0.4, 0.8


def contexts(bundle: Bundle, examples: Sequence[Example]) -> list[Context]:
    """These are for training only: a score is always taken against the publishers' tags."""
    classifier = bundle.classifier
    found = []
    for start in range(0, len(examples), _BATCH):
        batch = examples[start : start + _BATCH]
        guess = classifier.read((example.foods, example.lines, example.title) for example in batch)
        for example, family, course, cuisine in zip(batch, guess.family, guess.course, guess.any_cuisine, strict=True):
            named = example.cuisine or _likeliest(cuisine, classifier.cuisines, _SURE_OF_CUISINE)
            found.append(
                Context(
                    example.family or _likeliest(family, classifier.families, _SURE),
                    example.course or _likeliest(course, list(Course), _SURE),
                    Cuisine(named) if named and named in tuple(Cuisine) else None,
                )
            )
    return found


def _likeliest(scores: Array, classes: Sequence[T], threshold: float) -> T | None:
    return classes[int(scores.argmax())] if np.exp(scores.max()) >= threshold else None
