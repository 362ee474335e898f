import re

import pytest

from robochef.core.analysis import build_recipe
from robochef.core.errors import Refusal


def words(recipe):
    return " ".join([recipe.title, *(line.heading or "" for line in recipe.lines), *recipe.steps])


def test_a_peanut_free_dish_has_no_satay_sauce(make):
    lines = ["8 oz rice noodles", "Satay sauce:", "3 tbsp peanut butter", "2 tbsp lime juice"]
    steps = ["Boil the noodles.", "Whisk the peanut butter and lime juice. Toss the noodles in the satay sauce."]
    result = make("peanut-free", build_recipe("Noodles with Satay Sauce", lines, steps))
    assert not re.search("(?i)satay|peanut", words(result))


def test_a_vegan_salad_has_no_buttermilk_dressing(make):
    lines = ["1 head lettuce", "1/2 cup buttermilk", "1 tbsp chives"]
    steps = ["Whisk the buttermilk and chives.", "Pour the buttermilk dressing over the lettuce."]
    result = make("vegan", build_recipe("Lettuce with Buttermilk Dressing", lines, steps))
    assert not re.search("(?i)(?<!vegan )buttermilk", words(result))


def test_a_pan_is_not_named_for_the_meat_that_is_gone(make):
    lines = ["2 pork chops", "1 tbsp olive oil", "1 onion"]
    steps = ["Fry the pork in the oil for 8 minutes.", "Soften the onion in the pork pan."]
    assert "pork" not in words(make("vegan", build_recipe("Chops", lines, steps)))


@pytest.mark.parametrize(
    "step",
    [
        "In a bowl cream 1 cup butter with the sugar.",
        "Soften the butter. Gradually add the sugar and cream well.",
        "Cream butter and sugar.",
    ],
)
def test_creaming_is_not_a_food(make, step):
    lines = ["1 cup butter", "1 cup sugar", "2 cups flour", "1/4 cup cream"]
    result = make("vegan", build_recipe("Shortbread", lines, [step, "Stir in the flour and cream. Bake."]))
    assert "cream" not in result.steps[0].lower() and "coconut cream" in result.steps[1]


def test_vegan_bacon_gets_oil_to_fry_in(make):
    steps = ["Fry the bacon until crisp.", "Add the cabbage and cook for 8 minutes."]
    result = make("vegan", build_recipe("Fried Cabbage", ["4 slices bacon", "1 lb cabbage"], steps))
    assert "vegetable oil" in result.foods and result.steps[0] == "Fry the vegan bacon in the oil until crisp."


def test_chickpeas_are_never_shredded(make):
    lines = ["1 lb chicken thighs", "2 cups vegetable stock", "1 onion"]
    steps = ["Simmer the chicken and onion in the stock for 30 minutes.", "Shred the chicken with two forks."]
    assert "chickpea" not in make("vegan", build_recipe("Chicken Stew", lines, steps)).foods


def test_oat_milk_makes_no_curds(make):
    steps = ["Heat the milk and stir in the lemon juice.", "Strain the curds from the whey."]
    with pytest.raises(Refusal, match="curdles"):
        make("dairy-free", build_recipe("Fresh Cheese", ["4 cups milk", "2 tbsp lemon juice"], steps))
