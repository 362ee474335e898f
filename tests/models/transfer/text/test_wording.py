import re

import pytest

from robochef.core.analysis import build_recipe
from robochef.core.lexicon import lexicon
from robochef.models.evaluation.violations import violations
from robochef.models.transfer.cuisine.additions import add_foods
from robochef.models.transfer.dishes import kind_of
from robochef.models.transfer.edits import Addition, Unfit
from robochef.models.transfer.text.clauses import GAP, close_gaps


def added(bundle, recipe, *names, finish=False):
    additions = [Addition(lexicon()[name], 10, "a test", finish) for name in names]
    return add_foods(recipe, additions, kind_of(bundle, recipe)).steps


@pytest.mark.parametrize(
    "step",
    [
        "Bake at 400°F for 25 minutes or to an internal temperature of 165°F.",
        "Bake for 25 minutes, until the chicken reaches 74°C.",
        "Bake, skin sides up, for 25 minutes, until browned, and the juices run clear.",
    ],
)
def test_tofu_is_not_tested_as_meat_is(make, step):
    recipe = build_recipe("Baked Chicken", ["4 chicken breasts", "1 tbsp olive oil"], ["Oil the chicken.", step])
    method = " ".join(make("vegan", recipe).steps)
    assert "25 minutes" in method and not re.search("165|74|skin|juices", method)


def test_a_gluten_free_dough_is_rolled_in_its_own_flour(make):
    steps = ["Mix the flour and water.", "Roll out on a lightly floured surface and fry for 2 minutes."]
    recipe = build_recipe("Flatbreads", ["2 cups flour", "3/4 cup water"], steps)
    assert "on a surface dusted with gluten-free flour" in " ".join(make("gluten-free", recipe).steps)


def test_a_salad_never_loses_its_dressing():
    with pytest.raises(Unfit, match="dressing"):
        close_gaps(f"Toss with {GAP} to coat.")


def test_a_garnish_comes_before_the_footnotes(bundle):
    steps = ["Simmer the lentils in the water for 30 minutes.", "Note: it freezes well."]
    soup = build_recipe("Lentil Soup", ["1 cup lentils", "4 cups water"], steps)
    assert "parsley" in added(bundle, soup, "parsley", finish=True)[-2]


def test_garlic_is_cooked_and_not_tossed_in_raw(bundle):
    steps = ["Saute the green beans in the oil for 6 minutes.", "Remove from the heat and toss with salt."]
    beans = build_recipe("Sauteed Green Beans", ["1 lb green beans", "1 tbsp olive oil", "1/2 tsp salt"], steps)
    assert added(bundle, beans, "garlic")[0].endswith("Stir in the garlic and cook for 1 minute.")


def test_fresh_garlic_stays_out_of_a_crumb(bundle):
    steps = ["Mix the breadcrumbs and paprika.", "Coat the chicken in the breadcrumbs and fry for 10 minutes."]
    chicken = build_recipe("Fried Chicken", ["4 chicken breasts", "1 cup breadcrumbs", "1 tsp paprika"], steps)
    assert added(bundle, chicken, "garlic")[1].startswith("Rub the chicken all over with the garlic.")


@pytest.mark.parametrize(
    ("line", "passes", "breaks"),
    [
        ("1 cup cream sherry", "dairy_free", "no_alcohol"),
        ("1 cup cream of wheat", "vegan", "gluten_free"),
        ("1 jar marshmallow creme", "vegetarian", "egg"),
        ("1 lb lobster meat", "pescatarian", "vegetarian"),
    ],
)
def test_a_lookalike_is_excused_only_of_what_it_is_not(line, passes, breaks):
    recipe = build_recipe("Dish", [line], [])
    assert not violations(recipe, [passes]) and violations(recipe, [breaks])
