"""The served autoencoder: a style vector for any recipe, and the foods that its content calls for in any style."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from robochef.core.lexicon import Food
from robochef.core.terms import Cuisine
from robochef.models.parts import Array, Part
from robochef.models.style import text
from robochef.models.style.jobs import group_token

# Each cuisine's share of a style. The shares sum to one.
Blend = Mapping[Cuisine, float]
CUISINES = list(Cuisine)


class Dish(NamedTuple):
    foods: Sequence[Food]
    steps: Sequence[str] = ()


class Features:
    """A dish as two bags. The style side sees all of it. The content side sees no cuisine's words, and sees a
    seasoning only as the job that it does."""

    def __init__(self, foods: list[str], words: list[str], neutral: list[str]) -> None:
        self.foods, self.words, self.neutral = foods, words, neutral
        self._foods = {name: index for index, name in enumerate(foods)}
        self._words = {word: index for index, word in enumerate(words, len(foods))}
        self._neutral = {token: index for index, token in enumerate(neutral)}

    def index(self, food: Food) -> int | None:
        """A food that the corpus lacked counts as what it is like, or a kind of."""
        return next((self._foods[name] for name in (food.name, *food.like, *food.lineage) if name in self._foods), None)

    def bags(self, dish: Dish) -> tuple[list[int], list[int]]:
        words = dict.fromkeys(text.words(" ".join(dish.steps)))
        whole = [*map(self.index, dish.foods), *map(self._words.get, words)]
        tokens = [*map(group_token, dish.foods), *(f"#{word}" for word in words)]
        return _known(whole), _known(map(self._neutral.get, tokens))


def _known(indices: Iterable[int | None]) -> list[int]:
    return sorted({index for index in indices if index is not None})


def dense(bags: Sequence[Sequence[int]], size: int) -> Array:
    matrix = np.zeros((len(bags), size), np.float32)
    for row, bag in zip(matrix, bags, strict=True):
        row[list(bag)] = 1
    return matrix


class Encoding(NamedTuple):
    """A row for each dish. `reading` is the probability of each cuisine, from the style vector alone."""

    style: Array
    content: Array
    reading: Array


class CuisineAutoencoder:
    def __init__(self, part: Part) -> None:
        self._encoder, self._decoder = part.network("encoder.onnx"), part.network("decoder.onnx")
        self.features = Features(**part.json("features.json"))
        arrays = part.arrays("cuisines.npz")
        # Each cuisine's mean style vector, and the share of its recipes that use each food.
        self.styles, self.shares = arrays["styles"], arrays["shares"].astype(np.float32)

    def encode(self, dishes: Sequence[Dish]) -> Encoding:
        features = self.features
        whole, neutral = zip(*map(features.bags, dishes), strict=True)
        inputs = {
            "whole": dense(whole, len(features.foods) + len(features.words)),
            "neutral": dense(neutral, len(features.neutral)),
        }
        return Encoding(*self._encoder.run(None, inputs))

    def style(self, blend: Blend) -> Array:
        return np.array([blend.get(cuisine, 0) for cuisine in CUISINES], np.float32) @ self.styles

    def decode(self, content: Array, blend: Blend) -> tuple[Array, Array]:
        """The log-probability of each food, and of each word of the steps, for one dish's content in a style."""
        scores = self._decoder.run(None, {"latent": np.hstack([self.style(blend), content])[None]})[0][0]
        foods, words = np.split(-np.logaddexp(0, -scores), [len(self.features.foods)])
        return foods, words

    def share(self, food: Food, cuisine: Cuisine) -> float:
        index = self.features.index(food)
        return 0.0 if index is None else float(self.shares[CUISINES.index(cuisine), index])

    def lift(self, food: Food, cuisine: Cuisine) -> float:
        """How many times commoner the food is in this cuisine than in the average one."""
        return self.share(food, cuisine) / max(1e-4, float(np.mean([self.share(food, other) for other in CUISINES])))
