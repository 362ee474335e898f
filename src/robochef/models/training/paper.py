"""The paper stage: the counts and factors of the RoboChef paper's models, and the foods that the lexicon lacks."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.decomposition import FactorAnalysis

from robochef.core.naming.matcher import find_food
from robochef.core.terms import Course
from robochef.models.paper.main_words import main_words
from robochef.models.parts import Array
from robochef.models.training.corpus import Example
from robochef.models.training.food_sets import FoodSets
from robochef.models.training.job import Job

FACTORS = 64
_MOST_PROPOSALS, _PROPOSALS_SHOWN = 200, 12
# Grams for a food that the corpus never weighs.
_UNWEIGHED = 5.0


def spread_out(sets: FoodSets, values: Array, foods: int) -> sparse.csr_array:
    """A row for each recipe and a column for each food, holding the values that stand beside `sets.tokens`."""
    rows, places = np.nonzero(values)
    return sparse.csr_array((values[rows, places], (rows, sets.tokens[rows, places] - 1)), (len(values), foods), float)


def usual_grams(sets: FoodSets, foods: int) -> Array:
    by_food = spread_out(sets, sets.grams, foods).tocsc()
    columns = np.split(by_food.data, by_food.indptr[1:-1])
    return np.array([np.percentile(used if len(used) else [_UNWEIGHED], [2, 50, 98]) for used in columns]).T


def amount_vectors(sets: FoodSets, usual: Array) -> sparse.csr_array:
    return spread_out(sets, np.log1p(sets.grams / usual[1, sets.tokens - 1]), usual.shape[1])


def same_covariance(amounts: sparse.csr_array) -> Array:
    """A small dense matrix with the corpus's covariance, which is all that factor analysis and PCA depend on."""
    mean = amounts.mean(0)
    values, vectors = np.linalg.eigh((amounts.T @ amounts).toarray() / amounts.shape[0] - np.outer(mean, mean))
    root = (vectors * np.sqrt(values.clip(0) * len(values))).T
    return np.vstack([root, -root])


def factor_count(foods: int) -> int:
    return max(1, min(FACTORS, foods // 4))


def proposals(recipes: Sequence[Example]) -> dict[str, int]:
    """The main words of the lines that name no known food, commonest first."""
    found = main_words((recipe.lines, recipe.steps) for recipe in recipes)
    counts = Counter(
        word
        for recipe, words in zip(recipes, found, strict=True)
        for line, word in zip(recipe.lines, words, strict=True)
        if word and line in recipe.unknown and not find_food(word)
    )
    return dict(counts.most_common(_MOST_PROPOSALS))


def train(job: Job) -> None:
    vocabulary = job.bundle.vocabulary
    examples = [example for example in job.recipes if example.foods]
    sets = FoodSets(examples, vocabulary)
    steps = job.track(range(4), "Fitting the paper's models")

    next(steps)
    ordered = sorted(sorted(set(vocabulary.indices(example.foods))) for example in examples)
    job.save_arrays("sampler.npz", foods=np.concatenate(ordered).astype(np.uint16), sizes=list(map(len, ordered)))

    next(steps)
    courses = np.array([[example.course == course for example in examples] for course in Course], int)
    uses = courses @ (spread_out(sets, sets.tokens, len(vocabulary)) > 0)
    job.save_arrays("courses.npz", recipes=courses.sum(1), uses=uses)

    next(steps)
    usual = usual_grams(sets, len(vocabulary))
    amounts = amount_vectors(sets, usual)
    analysis = FactorAnalysis(factor_count(len(vocabulary)), tol=20, max_iter=200).fit(same_covariance(amounts))
    arrays = {"mean": amounts.mean(0), "loadings": analysis.components_.T, "usual": usual}
    job.save_arrays("amounts.npz", **{name: array.astype(np.float32) for name, array in arrays.items()})

    next(steps)
    missing = proposals(job.recipes)
    job.save_json("proposed-foods.json", missing)
    next(steps, None)
    if missing:
        shown = ", ".join(list(missing)[:_PROPOSALS_SHOWN])
        job.progress.console.print(f"Foods that the lexicon may lack: {shown}. See paper/proposed-foods.json.")
