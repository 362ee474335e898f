"""Choosing amounts: factor analysis, with coordinate ascent over the chosen foods.

A recipe is a vector x of log(1 + amount), with 0 for a food that it lacks, and its factors are z = A(x - mean). The
paper counts each food in its commonest unit, and here that unit is the food's median weight.

The paper climbs the density of z, whose gradient underflows. Its logarithm, -|z|^2 / 2, has the same peak and is a
quadratic, so each coordinate can go straight to its best value.
"""

from collections.abc import Sequence

import numpy as np

from robochef.core.lexicon import Food
from robochef.models.parts import Array
from robochef.models.vocabulary import Vocabulary

# A pull towards each food's typical amount. It settles the foods on which the factors have nothing to say.
RIDGE = 1e-3
TYPICAL = float(np.log1p(1))
_TOLERANCE = 1e-7
_MOST_SWEEPS = 2000


class FactorAmounts:
    """`usual` has three rows: each food's low, median and high grams, where it is used."""

    def __init__(self, vocabulary: Vocabulary, mean: Array, loadings: Array, usual: Array) -> None:
        self._vocabulary, self.usual = vocabulary, usual
        self.projection = np.linalg.pinv(loadings.astype(float))
        self.origin = self.projection @ mean

    def ascend(self, indices: Sequence[int]) -> Array:
        """The likeliest x for these foods, with every other held at 0."""
        columns, amounts = self.projection[:, indices].T, np.full(len(indices), TYPICAL)
        factors = amounts @ columns - self.origin
        curvatures = (columns**2).sum(1) + RIDGE
        for _ in range(_MOST_SWEEPS):
            before = amounts.copy()
            for at, column in enumerate(columns):
                step = -(column @ factors + RIDGE * (amounts[at] - TYPICAL)) / curvatures[at]
                amounts[at] += step
                factors += step * column
            if np.abs(amounts - before).max(initial=0) < _TOLERANCE:
                break
        return amounts

    def grams(self, foods: Sequence[Food]) -> Array:
        """The optimum lies near 0, so it is raised to a typical batch, and kept in the range that the corpus uses."""
        indices = self._vocabulary.indices(foods)
        low, median, high = self.usual[:, indices]
        amounts = self.ascend(indices)
        grams: Array = (median * np.expm1(amounts + TYPICAL - np.median(amounts))).clip(low, high)
        return grams
