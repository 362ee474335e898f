"""The neural amount model: the proportions of a whole set of foods."""

from collections.abc import Sequence

from robochef.core.lexicon import Food
from robochef.models.parts import Array, Part
from robochef.models.vocabulary import Context, Vocabulary, pad


class Amounts:
    def __init__(self, part: Part, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._network = part.network("network.onnx")

    def predict(self, foods: Sequence[Food], context: Context) -> Array:
        """The log grams of each food, up to one shared constant."""
        vocabulary = self._vocabulary
        inputs = {
            "context": pad([vocabulary.context_tokens(context)]),
            "foods": pad([[index + 1 for index in vocabulary.indices(foods)]]),
        }
        amounts: Array = self._network.run(None, inputs)[0][0, : len(foods)]
        return amounts
