from itertools import product

import numpy as np
import pytest

from robochef.core.terms import Course
from robochef.models.actions import Chain

CAKE = ["preheat", "grease", "cream", "beat", "add", "pour", "bake", "cool"]


def test_the_forward_pass_equals_the_sum_over_every_path():
    rng = np.random.default_rng(0)
    chain = Chain(rng.dirichlet(np.ones(3)), rng.dirichlet(np.ones(3), 3), rng.dirichlet(np.ones(4), 3))
    symbols = [2, 0, 3, 1]
    total = sum(
        chain.starts[path[0]] * chain.moves[path[:-1], path[1:]].prod() * chain.emits[path, symbols].prod()
        for path in product(range(3), repeat=len(symbols))
    )
    assert chain.forward(np.array([symbols]))[1].prod() == pytest.approx(total)


def test_the_usual_order_and_course_score_higher(bundle):
    score = bundle.actions.score
    assert score(CAKE) > score(CAKE[::-1]) + 1
    assert score(CAKE, Course.DESSERT) > score(CAKE, Course.SOUP)
    assert np.isfinite(score([]))


def test_times_and_temperatures_follow_the_dish(bundle):
    actions = bundle.actions
    assert actions.minutes("bake", "cookies") < 20 < actions.minutes("bake", "cake")
    assert actions.oven("cake") == 350 < actions.oven("pizza")
    assert actions.minutes("bake", "never heard of") == actions.minutes("bake")
