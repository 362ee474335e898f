"""Choosing foods: a lognormal recipe size, and a noisy-OR over the subsets of the seeds."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import combinations
from math import comb

import numpy as np

from robochef.core.lexicon import Food
from robochef.models.parts import Array
from robochef.models.vocabulary import Vocabulary

# Past this many subsets, a fixed sample of them stands for all.
MOST_SUBSETS = 256


class NoisyOr:
    """`foods` holds the food indices of every recipe, one recipe after another, and `sizes` says how many each has."""

    def __init__(self, vocabulary: Vocabulary, foods: Array, sizes: Array) -> None:
        self._vocabulary, self._foods, self._sizes = vocabulary, foods, sizes.astype(np.intp)
        self._ends = np.cumsum(self._sizes)
        self._given = lru_cache(maxsize=512)(self._conditional)
        self._holding = lru_cache(maxsize=128)(self._recipes_with)
        self.size_mean, self.size_spread = float(np.log(self._sizes).mean()), float(np.log(self._sizes).std())

    def size(self, rng: np.random.Generator) -> int:
        return max(2, round(rng.lognormal(self.size_mean, self.size_spread)))

    def probabilities(self, seeds: Sequence[Food], k: int) -> Array:
        """The chance that some k of the seeds call for each food, and 0 for the seeds themselves.

        Where there are fewer than k seeds, or no k of them were ever seen together, k comes down until some were.
        """
        indices = sorted(set(self._vocabulary.indices(seeds)))
        chances = np.zeros(len(self._vocabulary))
        for size in range(min(k, len(indices)), -1, -1):
            chances = -np.expm1(sum(np.log1p(-self._given(subset)) for subset in _subsets(indices, size)))
            chances[indices] = 0
            if chances.any():
                break
        return chances

    def sample(self, rng: np.random.Generator, chances: Array, expected: int) -> Array:
        """Toss a coin for each food, with the chances scaled so that `expected` foods come up on average."""
        return np.flatnonzero(rng.random(len(chances)) < scale_to(chances, expected))

    def _recipes_with(self, food: int) -> Array:
        holds = np.zeros(len(self._sizes), bool)
        holds[np.searchsorted(self._ends, np.flatnonzero(self._foods == food), side="right")] = True
        return holds

    def _conditional(self, subset: tuple[int, ...]) -> Array:
        """P(food | subset). One more recipe than was seen is counted, so that a single recipe is never a certainty."""
        rows = np.flatnonzero(reduce(np.logical_and, map(self._holding, subset), np.ones(len(self._sizes), bool)))
        sizes = self._sizes[rows]
        places = np.repeat(self._ends[rows] - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
        return np.bincount(self._foods[places], minlength=len(self._vocabulary)) / (len(rows) + 1)


def _subsets(indices: list[int], size: int) -> list[tuple[int, ...]]:
    if comb(len(indices), size) <= MOST_SUBSETS:
        return list(combinations(indices, size))
    rng = np.random.default_rng(0)
    return sorted({tuple(sorted(rng.choice(indices, size, replace=False).tolist())) for _ in range(MOST_SUBSETS)})


def scale_to(chances: Array, expected: float) -> Array:
    """Multiply by the one factor that makes the chances add up to `expected`, given that none can pass 1."""
    ranked = np.sort(chances[chances > 0])[::-1]
    if expected >= len(ranked):
        return (chances > 0).astype(float)
    # With the first n certain, the rest share what is left. The right n is the first that leaves the next one under 1.
    factors = (expected - np.arange(len(ranked))) / np.cumsum(ranked[::-1])[::-1]
    scaled: Array = (chances * factors[np.argmax(factors * ranked <= 1)]).clip(0, 1)
    return scaled
