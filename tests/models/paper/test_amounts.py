import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.models.paper.amounts import RIDGE, TYPICAL


@given(st.sets(st.integers(0, 500), min_size=1, max_size=20))
def test_coordinate_ascent_reaches_the_closed_form_optimum(bundle, chosen):
    model, indices = bundle.paper.amounts, sorted(chosen)
    columns = model.projection[:, indices]
    curvature = columns.T @ columns + RIDGE * np.eye(len(indices))
    optimum = np.linalg.solve(curvature, columns.T @ model.origin + RIDGE * TYPICAL)
    assert model.ascend(indices) == pytest.approx(optimum, abs=1e-3)


def test_grams_stay_in_the_range_that_the_corpus_uses(bundle, foods):
    salt, flour, saffron = bundle.paper.amounts.grams(foods("salt, flour, saffron"))
    assert 0 < salt < 40
    assert 0 < saffron < 10
    assert flour > 2
