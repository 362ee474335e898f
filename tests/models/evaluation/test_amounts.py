from types import SimpleNamespace

import numpy as np
import pytest

from robochef.models.evaluation.amounts import errors


def test_errors_ignore_the_scale_and_unweighed_foods():
    recipe = SimpleNamespace(foods="abcd", grams=(100, 10, None, 1))
    assert errors([np.log([700, 70, 5, 7])], [recipe]) == pytest.approx([0, 0, 0])
    assert errors([np.log([100 * np.e**3, 10, 5, 1])], [recipe]) == pytest.approx([2, 1, 1])
