"""The neural classifier: the family, course and cuisine of a dish."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from robochef.core.lexicon import Food
from robochef.core.terms import Cuisine
from robochef.models.parts import Array, Part
from robochef.models.vocabulary import Vocabulary, pad

_WORD = re.compile(r"[^\W\d_]{2,}")


class Prediction(NamedTuple):
    """Log-probabilities, with a row for each dish."""

    family: Array
    course: Array
    cuisine: Array
    # Over `Classifier.cuisines`, which goes on to those that the corpus tags and RoboChef doesn't cook.
    any_cuisine: Array


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def line_terms(lines: Iterable[str]) -> set[str]:
    """The words of ingredient lines, and each pair of neighbouring words."""
    return {term for found in map(words, lines) for term in (*found, *map(" ".join, pairwise(found)))}


def title_terms(title: str) -> set[str]:
    return {f"title:{word}" for word in words(title)}


class Classifier:
    def __init__(self, part: Part, vocabulary: Vocabulary) -> None:
        self._part, self._vocabulary = part, vocabulary
        self._network = part.network("network.onnx")
        self.families = vocabulary.families
        self.cuisines: list[str] = part.json("cuisines.json")

    def predict(self, sets: Sequence[Sequence[Food]]) -> Prediction:
        """From foods alone: whole recipes, or only their main foods."""
        return self._run([self._vocabulary.food_tokens(foods) for foods in sets])

    def read(self, recipes: Iterable[tuple[Sequence[Food], Sequence[str], str]]) -> Prediction:
        """From the foods, ingredient lines and title of written recipes. The title may be empty."""
        return self._run(
            [
                self._vocabulary.food_tokens(foods)
                + sorted(self._terms[term] for term in line_terms(lines) | title_terms(title) if term in self._terms)
                for foods, lines, title in recipes
            ]
        )

    @cached_property
    def _terms(self) -> dict[str, int]:
        return {term: token for token, term in enumerate(self._part.json("terms.json"), len(self._vocabulary) + 1)}

    def _run(self, bags: list[list[int]]) -> Prediction:
        family, course, cuisine = (out[: len(bags)] for out in self._network.run(None, {"tokens": pad(bags or [[]])}))
        ours = cuisine[:, : len(Cuisine)]
        return Prediction(family, course, ours - np.logaddexp.reduce(ours, axis=1, keepdims=True), cuisine)
