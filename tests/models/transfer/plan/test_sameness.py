import pytest

from robochef.core.analysis import build_recipe
from robochef.core.kitchen.forms import forms
from robochef.core.lexicon import lexicon
from robochef.models.transfer.claims import claimed_diets, honest_title
from robochef.models.transfer.plan.sameness import Likeness

CASSEROLE = """Tuna Casserole

Ingredients
8 ounces gluten-free pasta
2 (5 ounce) cans tuna, drained
1 cup frozen peas
2 tablespoons butter
1 onion, chopped
2 cups milk
2 tablespoons cornstarch

Directions
1. Boil the pasta for 8 minutes and drain.
2. Cook the onion in the butter for 5 minutes. Whisk in the milk and cornstarch, and simmer until thick.
3. Stir in the pasta, tuna and peas, and bake at 375°F for 20 minutes.
"""
MINCE = """Meat-Free Mince with Green Beans

Ingredients
12 ounces plant-based mince
8 ounces green beans
2 tablespoons olive oil
2 cloves garlic, minced
1 teaspoon dried oregano

Directions
1. Heat the oil in a skillet, and brown the mince for 6 minutes.
2. Add the green beans, garlic and oregano, and cook for 6 minutes.
"""


def foods(*names):
    return [lexicon()[name] for name in names]


@pytest.mark.parametrize("cuisine", ["spanish", "chinese", "korean", "italian"])
def test_a_gluten_free_original_stays_so(make, cuisine):
    assert "gluten_free" in make(cuisine, CASSEROLE).diets


@pytest.mark.parametrize("cuisine", ["thai", "vietnamese", "british", "japanese"])
def test_a_meat_free_original_stays_so(make, cuisine):
    result = make(cuisine, MINCE)
    assert {"vegan", "vegetarian"} & set(result.restrictions) and "vegetarian" in result.diets


@pytest.mark.parametrize(
    ("title", "lines", "diets"),
    [
        ("Vegan Chili", ["1 can kidney beans"], ["vegan"]),
        ("Omelet", ["3 eggs", "1 tablespoon vegan butter"], ["vegetarian"]),
        ("Roast Chicken", ["1 whole chicken", "1 tablespoon vegan butter"], []),
        ("Non-Vegetarian Pulao", ["1 cup rice", "1 pound chicken"], []),
        ("Pasta", ["8 ounces spaghetti", "1 tablespoon gluten-free soy sauce"], []),
    ],
)
def test_a_line_is_believed_only_if_the_other_foods_bear_it_out(title, lines, diets):
    assert claimed_diets(build_recipe(title, lines, [])) == diets


def test_a_new_plan_keeps_the_shape_of_the_meat_and_the_starch():
    likeness = Likeness(build_recipe("Beef and Mushroom Rice", ["1 lb ground beef", "1 cup rice", "8 mushrooms"], []))
    assert likeness.is_kept_by(foods("ground beef", "basmati rice", "mushroom", "garam masala"))
    assert not likeness.is_kept_by(foods("beef chuck", "basmati rice", "mushroom"))
    assert not likeness.is_kept_by(foods("ground beef", "penne", "mushroom"))
    assert not likeness.is_kept_by(foods("ground beef", "basmati rice"))


def test_crumbed_stays_crumbed():
    likeness = Likeness(build_recipe("Jagerschnitzel", ["4 pork chops"], []))
    assert likeness.may_be(forms()["breaded-cutlets"]) and not likeness.may_be(forms()["bangers-and-mash"])


def test_a_title_claims_no_more_and_no_less_than_its_foods():
    burger = build_recipe("Vegan Burger with Fish Sauce", ["1 tablespoon vegan fish sauce", "2 tbsp mayonnaise"], [])
    assert honest_title(burger) == "Meat-Free Burger with Vegan Fish Sauce"
