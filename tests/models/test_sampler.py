import numpy as np
import pytest

from robochef.core.lexicon import lexicon
from robochef.core.terms import Cuisine
from robochef.models.vocabulary import Context


def best(bundle, scores, count=10):
    return [bundle.vocabulary.names[index] for index in np.argsort(-scores)[:count]]


def test_scores_are_a_distribution_over_the_foods_not_yet_there(bundle, foods):
    sets = [[], foods("chicken, lemon"), list(lexicon())[:100]]
    chances = np.exp(bundle.sampler.scores(sets, [Context()] * 3))
    assert chances.sum(1) == pytest.approx(1, abs=1e-4)
    assert chances[1, bundle.vocabulary.indices(sets[1])].max() < 1e-9


def test_a_score_depends_on_neither_order_nor_the_rest_of_the_batch(bundle, foods):
    alone = bundle.sampler.scores([foods("leek, potato, cream")], [Context("soup")])
    sets = [foods("flour, egg, sugar, butter, milk"), foods("cream, leek, potato, leek")]
    assert bundle.sampler.scores(sets, [Context(), Context("soup")])[1] == pytest.approx(alone[0], abs=1e-3)


def test_the_missing_food_of_a_classic_is_found(bundle, foods):
    scores = bundle.sampler.scores([foods("chickpeas, lemon juice, garlic, olive oil, salt")], [Context()])
    assert "tahini" in best(bundle, scores[0], 3)


@pytest.mark.parametrize(
    ("cuisine", "mark"),
    [(Cuisine.KOREAN, "gochujang"), (Cuisine.MOROCCAN, "preserved lemon"), (Cuisine.THAI, "fish sauce")],
)
def test_a_cuisine_lifts_its_own_foods_to_the_front_of_their_role(bundle, foods, cuisine, mark):
    plain, styled = bundle.sampler.scores([foods("chicken thigh")] * 2, [Context(), Context(cuisine=cuisine)])
    [index] = bundle.vocabulary.indices(foods(mark))
    assert styled[index] > plain[index] + 1
    roles = np.array(bundle.vocabulary.roles)
    assert bundle.vocabulary.names[index] in best(bundle, np.where(roles == roles[index], styled, -np.inf), 3)


def test_foods_that_replace_each_other_lie_close(bundle, foods):
    cod, haddock, chocolate = bundle.sampler.embeddings[bundle.vocabulary.indices(foods("cod, haddock, chocolate"))]
    assert cod @ cod == pytest.approx(1)
    assert cod @ haddock > cod @ chocolate + 0.3
