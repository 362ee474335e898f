import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.core.lexicon import lexicon
from robochef.models.paper.sampler import MOST_SUBSETS, NoisyOr, scale_to
from robochef.models.vocabulary import Vocabulary

NAMES = ["onion", "garlic", "tomato", "milk", "banana"]
RECIPES = [[0, 1, 2], [0, 1], [0, 2], [1, 2], [3, 4]]


@pytest.fixture
def sampler():
    vocabulary = Vocabulary(NAMES, [3, 3, 3, 1, 1], [""] * 5, [])
    return NoisyOr(vocabulary, np.concatenate(RECIPES), np.array([len(recipe) for recipe in RECIPES]))


def test_the_noisy_or_by_hand(sampler, foods):
    assert sampler.probabilities(foods("onion, garlic"), 1) == pytest.approx([0, 0, 1 - (1 - 2 / 4) ** 2, 0, 0])
    assert sampler.probabilities(foods("onion, garlic"), 2) == pytest.approx([0, 0, 1 / 3, 0, 0])


def test_fewer_seeds_than_k(sampler, foods):
    assert sampler.probabilities(foods("milk"), 3) == pytest.approx([0, 0, 0, 0, 1 / 2])
    assert sampler.probabilities([], 2) == pytest.approx(np.array([3, 3, 3, 1, 1]) / 6)


def test_a_pair_never_seen_together_falls_back_on_each_alone(sampler, foods):
    assert sampler.probabilities(foods("onion, banana"), 2) == pytest.approx([0, 1 / 2, 1 / 2, 1 / 2, 0])


def test_many_seeds_take_a_bounded_number_of_subsets(bundle):
    sampler = type(bundle)(bundle.folder).paper.sampler
    chances = sampler.probabilities([lexicon()[name] for name in bundle.vocabulary.names[100:120]], 3)
    assert 0 < chances.max() <= 1
    assert sampler._given.cache_info().misses <= MOST_SUBSETS


def test_sizes_are_lognormal(bundle):
    sampler, rng = bundle.paper.sampler, np.random.default_rng(0)
    logs = np.log([sampler.size(rng) for _ in range(3000)])
    assert (logs.mean(), logs.std()) == pytest.approx((sampler.size_mean, sampler.size_spread), abs=0.03)
    assert 6 < np.exp(sampler.size_mean) < 12


@given(st.lists(st.just(0.0) | st.floats(1e-6, 1), min_size=1, max_size=30), st.integers(1, 20))
def test_scaling_gives_the_expected_size(chances, expected):
    scaled = scale_to(np.array(chances), expected)
    assert scaled.sum() == pytest.approx(min(expected, np.count_nonzero(chances)))
    assert scaled.max() <= 1
    assert not scaled[np.array(chances) == 0].any()
