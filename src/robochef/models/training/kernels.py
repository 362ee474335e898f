"""A kernel machine, and the made-up bags of tokens by which a network learns from one.

On a few tens of thousands of tags, a kernel machine is more accurate than a network. It is too slow to serve and holds
its training data, so it only labels blends of real bags, many more than there are tags.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse
from scipy.linalg import cho_factor, cho_solve
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import safe_sparse_dot

from robochef.models.parts import Array

# Fitting takes four bytes for each pair of bags: 3.6 GB for this many.
MOST_BAGS = 30_000
_BATCH = 256
_SHARPNESS = 2
# A feature in more than this share of the bags is quicker to multiply in a dense matrix.
_COMMON = 1 / 40
# Scores become probabilities as the squares of themselves plus this.
_FLOOR = 0.02


class KernelMachine:
    """Ridge regression with a Gaussian kernel on TF-IDF vectors. `meanings` lists the features of each token."""

    def __init__(self, meanings: Sequence[Iterable[str]], bags: Array, targets: Array, ridge: float) -> None:
        self._meanings = CountVectorizer(analyzer=list, dtype=np.float32).fit_transform(meanings)
        uses = self._features(bags).sum(0)
        self._rarity = np.sqrt(1 + np.log((1 + len(bags)) / (1 + uses))) * (uses > 1)
        self._common = uses > _COMMON * len(bags)
        dense, rare = self._vectors(bags)
        self._dense, self._rare = dense.T, rare.T.tocsr()
        gram = np.empty((len(bags), len(bags)), np.float32)
        for start in range(0, len(bags), _BATCH):
            gram[start : start + _BATCH] = self._likeness(bags[start : start + _BATCH])
        gram[np.diag_indices_from(gram)] += ridge
        # The transpose is in LAPACK's order, so it is factored without a copy.
        factor = cho_factor(gram.T, overwrite_a=True, check_finite=False)
        self._weights = cho_solve(factor, targets, check_finite=False)

    def probabilities(self, bags: Array) -> Array:
        batches = (bags[start : start + _BATCH] for start in range(0, len(bags), _BATCH))
        scores = np.concatenate([self._likeness(batch) @ self._weights for batch in batches])
        shares: Array = normalize((scores.clip(0) + _FLOOR) ** 2, norm="l1")
        return shares

    def _features(self, bags: Array) -> sparse.csr_array:
        rows, places = bags.nonzero()
        shape = len(bags), self._meanings.shape[0]
        tokens = sparse.csr_array((np.ones(len(rows), np.float32), (rows, bags[rows, places])), shape)
        return (tokens @ self._meanings).sign()

    def _vectors(self, bags: Array) -> tuple[Array, sparse.csr_array]:
        vectors = normalize(self._features(bags).multiply(self._rarity).tocsr())
        return vectors[:, self._common].toarray(), vectors[:, ~self._common]

    def _likeness(self, bags: Array) -> Array:
        dense, rare = self._vectors(bags)
        cosines: Array = dense @ self._dense
        if rare.nnz:
            cosines += safe_sparse_dot(rare, self._rare, dense_output=True)
        cosines -= 1
        cosines *= _SHARPNESS
        return np.exp(cosines, out=cosines)


def blend(rng: np.random.Generator, bags: Array, count: int, least: float, most: float) -> Array:
    """New bags, each with a share from `least` up of one bag's tokens, and a share up to `most` of another's."""
    bags = _packed(bags)
    parts = []
    for low, high in ((least, 1), (0, most)):
        drawn = bags[rng.integers(len(bags), size=count)]
        parts.append(drawn * (rng.random(drawn.shape, np.float32) < rng.uniform(low, high, (count, 1))))
    both = np.sort(np.hstack(parts))
    both[:, 1:] *= both[:, 1:] != both[:, :-1]
    return _packed(both)


def _packed(bags: Array) -> Array:
    """The same bags with as little padding as they need."""
    return np.sort(bags)[:, -max(1, (bags > 0).sum(1).max()) :].astype(np.int32)
