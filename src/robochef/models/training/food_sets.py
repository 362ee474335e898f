"""Recipes as matrices of food tokens, and the parts of them that the networks are shown."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from robochef.models.classifier import words
from robochef.models.parts import Array
from robochef.models.training.corpus import Example
from robochef.models.vocabulary import Vocabulary, pad

MOST_FOODS = 30
# Meal kits all draw on one small store of sachets and mixes, which would otherwise pass for their cuisines.
_SOURCE_WEIGHTS = {"gousto": 0.5}
_TITLE_BONUS = 4
_STAPLE_PENALTY = 4


def weights(examples: Sequence[Example]) -> Array:
    """How much each recipe counts. Near-copies share one recipe's weight."""
    copies = Counter((example.source, example.group) for example in examples)
    return np.array([_SOURCE_WEIGHTS.get(e.source, 1) / copies[e.source, e.group] for e in examples])


class Draw:
    """Draws row numbers in proportion to their weights."""

    def __init__(self, weights: Array) -> None:
        self._edges = np.cumsum(weights) / weights.sum()

    def __call__(self, rng: np.random.Generator, count: int) -> Array:
        return np.searchsorted(self._edges[:-1], rng.random(count), side="right")


class FoodSets:
    def __init__(self, examples: Sequence[Example], vocabulary: Vocabulary) -> None:
        self.tokens = pad([[index + 1 for index in vocabulary.indices(e.foods[:MOST_FOODS])] for e in examples])
        self.sizes = (self.tokens > 0).sum(1)
        # 0 where a line gives no amount.
        self.grams = pad([[grams or 0 for grams in e.grams[:MOST_FOODS]] for e in examples], np.float32)
        weighed = self.grams > 0
        self.log_grams = np.log(np.where(weighed, self.grams, 1))
        totals = np.bincount(self.tokens[weighed], self.log_grams[weighed], len(vocabulary) + 1)
        # The mean log grams of each food token.
        self.typical = totals / np.bincount(self.tokens[weighed], minlength=len(totals)).clip(1)
        bonus = pad([_bonuses(example) for example in examples], np.float32)
        self._prominence = np.where(weighed, self.log_grams, self.typical[self.tokens]) + bonus

    def ranks(self, rng: np.random.Generator, rows: Array, led: Array) -> Array:
        """Each food's place in a shuffle of its recipe. In the `led` rows, what a cook would name comes first."""
        keys = rng.gumbel(size=self.tokens[rows].shape) + self._prominence[rows] * led[:, None]
        return np.where(self.tokens[rows] > 0, -keys, np.inf).argsort(1).argsort(1)


def _bonuses(example: Example) -> list[int]:
    title = {word.rstrip("s") for word in words(example.title)}
    return [
        _TITLE_BONUS * (food.short.rpartition(" ")[2].rstrip("s") in title)
        - _STAPLE_PENALTY * (food.staple or food.liquid)
        for food in example.foods[:MOST_FOODS]
    ]
