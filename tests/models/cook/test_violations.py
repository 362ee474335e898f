import pytest

from robochef.core.recipe import Ingredient, Recipe
from robochef.models.evaluation.violations import violations


@pytest.mark.parametrize(
    ("line", "rule", "broken"),
    [
        ("1 cup milk", "vegan", True),
        ("1 cup oat milk", "vegan", False),
        ("2 tbsp coconut oil or butter", "dairy_free", True),
        ("2 tbsp peanut butter", "dairy_free", False),
        ("2 tbsp soy sauce", "gluten_free", True),
        ("8 oz goat cheese", "vegetarian", False),
        ("1 cup rice with chicken", "vegan", True),
        ("1 tbsp red wine vinegar", "no_alcohol", False),
        ("1/2 tsp nutmeg", "tree_nut", False),
    ],
)
def test_the_word_lists_tell_a_violation_from_a_lookalike(line, rule, broken):
    assert bool(violations(Recipe(title="Dish", ingredients=[Ingredient(text=line)]), [rule])) is broken
