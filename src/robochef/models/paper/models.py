"""The paper's three models, as a bundle holds them."""

from functools import cached_property

from robochef.models.paper.amounts import FactorAmounts
from robochef.models.paper.courses import NaiveBayes
from robochef.models.paper.sampler import NoisyOr
from robochef.models.parts import Part
from robochef.models.vocabulary import Vocabulary


class PaperModels:
    def __init__(self, part: Part, vocabulary: Vocabulary) -> None:
        self._part, self._vocabulary = part, vocabulary

    @cached_property
    def sampler(self) -> NoisyOr:
        return NoisyOr(self._vocabulary, **self._part.arrays("sampler.npz"))

    @cached_property
    def amounts(self) -> FactorAmounts:
        return FactorAmounts(self._vocabulary, **self._part.arrays("amounts.npz"))

    @cached_property
    def courses(self) -> NaiveBayes:
        return NaiveBayes(self._vocabulary, **self._part.arrays("courses.npz"))
