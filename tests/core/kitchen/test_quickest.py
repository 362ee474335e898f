import pytest

from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.quickest import too_slow
from robochef.core.requests import RecipeRequest
from robochef.models.pipeline import Chef


def test_a_time_limit_rules_out_a_slow_form_and_keeps_a_quick_one():
    assert too_slow(forms()["yeast-loaf"], 30)
    assert not too_slow(forms()["scramble"], 15)


@pytest.mark.parametrize("name", sorted(forms())[::20])
def test_no_form_is_too_slow_for_the_time_that_its_own_recipe_takes(name, chef):
    recipe = chef.run(RecipeRequest(ingredients=[name.replace("-", " ")], seed=0))
    assert not too_slow(forms()[recipe.form], recipe.minutes)


@pytest.fixture(scope="module")
def chef():
    return Chef()
