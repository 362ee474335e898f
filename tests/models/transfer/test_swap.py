import pytest

from robochef.core.errors import Refusal
from robochef.core.requests import SwapRequest
from robochef.models.transfer.swap import swap
from tests.models.transfer.recipes import CAKE, ROAST, SHRIMP, SOUP


@pytest.fixture
def swapped(bundle):
    return lambda recipe, food, new=None, **more: swap(
        bundle, SwapRequest(recipe=recipe, food=food, replacement=new, **more)
    )


def test_chicken_for_shrimp_is_cooked_through(swapped):
    result = swapped(SHRIMP, "prawns", "chicken")
    assert result.title == "Garlic Chicken"
    assert "7 to 8 minutes" in result.steps[1] and "165°F" in result.steps[1] and "pink and" not in result.steps[1]


def test_a_class_word_in_the_steps_follows_the_swap(swapped):
    result = swapped(CAKE, "walnuts", "raisins")
    assert result.title == "Raisin Banana Cake"
    assert "baking powder and raisins" in result.steps[2]


def test_with_no_replacement_the_nearest_is_chosen(swapped):
    result = swapped(ROAST, "parsley")
    (change,) = result.changes
    assert change.old == "parsley" and change.new in result.foods and "parsley" not in result.steps[3]


def test_a_stronger_food_is_measured_by_its_strength(swapped):
    result = swapped(SHRIMP, "salt", "fish sauce")
    assert 8 < next(line.grams for line in result.lines if line.food == "fish sauce") < 20


@pytest.mark.parametrize(
    ("food", "new", "more", "cause"),
    [
        ("salmon", None, {}, "has no salmon"),
        ("potatoes", "baking soda", {}, "doesn't do the job"),
        ("potatoes", "ham", {"diet": ["no pork"]}, "conflicts"),
        ("potatoes", "bleach", {}, "bleach"),
    ],
)
def test_refusals_name_their_cause(swapped, food, new, more, cause):
    with pytest.raises(Refusal, match=cause):
        swapped(SOUP, food, new, **more)
