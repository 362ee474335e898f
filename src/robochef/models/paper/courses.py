"""Telling the course from the foods, by Naive Bayes."""

from collections.abc import Sequence

import numpy as np

from robochef.core.lexicon import Food
from robochef.core.terms import Course
from robochef.models.parts import Array
from robochef.models.vocabulary import Vocabulary

_NAMED = (Course.APPETIZER, Course.MAIN, Course.DESSERT)
# A row for each of the paper's classes (appetizer, entrée, dessert, other), marking the courses that fall in it.
FOUR_CLASSES = np.array([[c == named for c in Course] for named in _NAMED] + [[c not in _NAMED for c in Course]])


class NaiveBayes:
    """`recipes` counts the recipes of each class, and `uses` how many of them have each food."""

    def __init__(self, vocabulary: Vocabulary, recipes: Array, uses: Array) -> None:
        self._vocabulary, self._recipes, self._uses = vocabulary, recipes, uses
        chances = (uses + 1) / (recipes[:, None] + len(recipes))
        self._odds = np.log(chances) - np.log1p(-chances)
        with np.errstate(divide="ignore"):
            self._empty = np.log(recipes) + np.log1p(-chances).sum(1)

    def classify(self, foods: Sequence[Food]) -> int:
        """The number of the likeliest class. As a bundle holds the model, that is a place in `list(Course)`."""
        return int(np.argmax(self._empty + self._odds[:, list(set(self._vocabulary.indices(foods)))].sum(1)))

    def in_four_classes(self) -> "NaiveBayes":
        return NaiveBayes(self._vocabulary, FOUR_CLASSES @ self._recipes, FOUR_CLASSES @ self._uses)
