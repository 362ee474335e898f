"""Amounts from the set of foods: the neural model beside the paper's, and the two that the paper passed over."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.mixture import GaussianMixture

from robochef.core.lexicon import Food
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.paper.amounts import FactorAmounts
from robochef.models.parts import Array
from robochef.models.training.corpus import Example, load_split
from robochef.models.training.food_sets import FoodSets
from robochef.models.training.paper import amount_vectors, factor_count, same_covariance, spread_out
from robochef.models.vocabulary import Context, Vocabulary

Predictor = Callable[[Sequence[Food]], Array]

FEWEST_WEIGHED = 3
_COMPONENTS = 48
# How many recipes' worth of a food's overall mean each component's own mean starts from.
_BORROWED = 5


def errors(predictions: Iterable[Array], examples: Sequence[Example]) -> Array:
    """The absolute log error of every weighed food, after fitting each recipe's scale by least squares."""
    found = [np.empty(0)]
    for predicted, example in zip(predictions, examples, strict=True):
        grams = np.array(example.grams, float)
        gaps = (predicted - np.log(grams))[~np.isnan(grams)]
        if len(gaps) >= FEWEST_WEIGHED:
            found.append(np.abs(gaps - gaps.mean()))
    return np.concatenate(found)


def _principal_components(bundle: Bundle, sets: FoodSets) -> Predictor:
    """The paper's method, with principal components in place of its factors."""
    amounts = amount_vectors(sets, bundle.paper.amounts.usual)
    pca = PCA(factor_count(amounts.shape[1]), random_state=0).fit(same_covariance(amounts))
    loadings = pca.components_.T * np.sqrt(pca.explained_variance_)
    model = FactorAmounts(bundle.vocabulary, amounts.mean(0), loadings, bundle.paper.amounts.usual)
    return lambda foods: np.log(model.grams(foods))


def _gaussian_mixture(vocabulary: Vocabulary, sets: FoodSets) -> Predictor:
    """A mixture over which foods are present, whose components each have their own mean amounts."""
    present = spread_out(sets, np.sign(sets.tokens), len(vocabulary))
    axes = TruncatedSVD(factor_count(len(vocabulary)), random_state=0).fit(present).components_.T
    mixture = GaussianMixture(min(_COMPONENTS, len(sets.tokens)), covariance_type="diag", tol=0.05, random_state=0)
    shares = mixture.fit(present @ axes).predict_proba(present @ axes)
    weighed = sets.grams > 0
    gaps = (sets.log_grams - sets.typical[sets.tokens]) * weighed
    gaps = (gaps - gaps.sum(1, keepdims=True) / weighed.sum(1, keepdims=True).clip(1)) * weighed
    totals, counts = (shares.T @ spread_out(sets, values, len(vocabulary)) for values in (gaps, weighed * 1.0))
    means = sets.typical[1:] + totals / (counts + _BORROWED)

    def predict(foods: Sequence[Food]) -> Array:
        indices = vocabulary.indices(foods)
        amounts: Array = mixture.predict_proba(axes[indices].sum(0, keepdims=True))[0] @ means[:, indices]
        return amounts

    return predict


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    vocabulary, paper = bundle.vocabulary, bundle.paper.amounts
    examples = [example for example in load_split(data / "recipes", split) if example.foods]
    sets = FoodSets(load_split(data / "recipes", "train"), vocabulary)
    predictors: dict[str, Predictor] = {
        "each food's median": lambda foods: np.log(paper.usual[1, vocabulary.indices(foods)]),
        "paper, factor analysis": lambda foods: np.log(paper.grams(foods)),
        "paper, PCA": _principal_components(bundle, sets),
        "Gaussian mixture": _gaussian_mixture(vocabulary, sets),
        "amount model": lambda foods: bundle.amounts.predict(foods, Context()),
    }
    predictions = {name: [predict(example.foods) for example in examples] for name, predict in predictors.items()}
    predictions["amount model told the family"] = [bundle.amounts.predict(e.foods, Context(e.family)) for e in examples]
    figures = []
    for name, predicted in predictions.items():
        found = errors(predicted, examples)
        figures += [
            Figure(f"log error, {name}", float(found.mean()), f"{len(found)} amounts"),
            Figure(f"off by over 3 times, {name}", float((found > np.log(3)).mean())),
        ]
    return figures
