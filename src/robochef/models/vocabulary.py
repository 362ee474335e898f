"""The numbers that the models know foods and kinds of dish by."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from robochef.core.lexicon import Food
from robochef.core.terms import Course, Cuisine
from robochef.models.parts import Array


class Context(NamedTuple):
    """What is known of a dish besides its foods."""

    family: str | None = None
    course: Course | None = None
    cuisine: Cuisine | None = None


class Vocabulary:
    """The foods of the training corpus, commonest first.

    A network reads a bag of tokens: 0 is padding, a food is its index plus one, and the parts of a context follow.
    """

    def __init__(self, names: list[str], counts: list[int], roles: list[str], families: list[str]) -> None:
        self.names, self.counts, self.roles, self.families = names, np.array(counts), roles, families
        self.positions = {name: index for index, name in enumerate(names)}
        fields: list[Iterable[str]] = [families, Course, Cuisine]
        terms = [(field, term) for field, each in enumerate(fields) for term in each]
        self._terms: dict[tuple[int, str | None], int] = {
            term: token for token, term in enumerate(terms, len(names) + 1)
        }
        self.token_count = len(names) + len(terms) + 1

    def __len__(self) -> int:
        return len(self.names)

    def index(self, food: Food) -> int:
        """A food that the corpus lacked counts as what it is like, a kind of, or else the commonest of its role."""
        if (index := self.positions.get(food.name)) is not None:
            return index
        for name in (*food.like, *food.lineage):
            if name in self.positions:
                return self.positions[name]
        return self.roles.index(food.role) if food.role in self.roles else len(self) - 1

    def indices(self, foods: Iterable[Food]) -> list[int]:
        return [self.index(food) for food in foods]

    def food_tokens(self, foods: Iterable[Food]) -> list[int]:
        return sorted({self.index(food) + 1 for food in foods})

    def context_tokens(self, context: Context) -> list[int]:
        return [self._terms.get(term, 0) for term in enumerate(context)]


def pad(rows: Sequence[Sequence[float]], dtype: type = np.int64) -> Array:
    """Rows of unequal length as one matrix, filled out with zeros."""
    matrix: Array = np.zeros((len(rows), max(1, max(map(len, rows), default=0))), dtype)
    for target, row in zip(matrix, rows, strict=True):
        target[: len(row)] = row
    return matrix
