"""The neural set sampler: what else belongs in a dish."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from robochef.core.lexicon import Food
from robochef.models.parts import Array, Part
from robochef.models.vocabulary import Context, Vocabulary, pad


class Sampler:
    def __init__(self, part: Part, vocabulary: Vocabulary) -> None:
        self._part, self._vocabulary = part, vocabulary
        self._network = part.network("network.onnx")

    def scores(self, sets: Sequence[Sequence[Food]], contexts: Sequence[Context]) -> Array:
        """For each set, the log-probability of every food being the next one drawn from the rest of the recipe.

        A row's probabilities sum to one, and those of the foods already in the set are next to nothing.
        """
        vocabulary = self._vocabulary
        bags = [
            (*vocabulary.context_tokens(context), *vocabulary.food_tokens(foods))
            for foods, context in zip(sets, contexts, strict=True)
        ]
        if not bags:
            return np.zeros((0, len(vocabulary)), np.float32)
        # Drafts of one dish often hold the same foods so far.
        rows = {bag: row for row, bag in enumerate(dict.fromkeys(bags))}
        scores: Array = self._network.run(None, {"tokens": pad(list(rows))})[0]
        return scores[[rows[bag] for bag in bags]]

    @cached_property
    def embeddings(self) -> Array:
        """A unit vector for each food. Foods that replace each other lie close together."""
        vectors = self._part.arrays("embeddings.npz")["vectors"].astype(np.float32)
        unit: Array = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit
