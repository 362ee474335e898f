import pytest

from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Fun
from robochef.models.paper.recipe import UNCHECKED, paper_recipe


def cook(bundle, **fields):
    return paper_recipe(bundle, RecipeRequest(method="paper", **{"seed": 1, **fields}))


def test_a_recipe_is_whole_repeatable_and_marked_unchecked(bundle):
    recipe = cook(bundle, ingredients="chicken, lemon")
    assert recipe == cook(bundle, ingredients="chicken, lemon")
    assert recipe.foods[:2] == ["chicken", "lemon"]
    assert not recipe.checked
    assert UNCHECKED in recipe.notes
    assert all(entry.grams for entry in recipe.ingredients)
    assert all(lexicon()[name].short in " ".join(recipe.steps) for name in recipe.foods)


@pytest.mark.parametrize("fun", list(Fun))
@pytest.mark.parametrize("seeds", ["", "flour, sugar", "rice, carrot, ginger"])
def test_restrictions_are_hard_masks(bundle, fun, seeds):
    rules = Restrictions.of(["vegan"], ["nuts", "garlic"])
    for seed in range(6):
        recipe = cook(bundle, ingredients=seeds, diet="vegan", avoid="nuts, garlic", fun=fun, seed=seed)
        named = [found.food for text in [recipe.title, *recipe.steps] for found in mentions(text)]
        assert all(rules.allows(food) for food in [*map(lexicon().get, recipe.foods), *named]), recipe


def test_only_adds_nothing_but_staples(bundle):
    recipe = cook(bundle, ingredients="potato, leek", only=True)
    assert all(lexicon()[name].staple for name in recipe.foods[2:])


@pytest.mark.parametrize("course", [Course.DESSERT, Course.SALAD, Course.DRINK])
def test_it_draws_until_the_asked_course_comes_up(bundle, course):
    recipe = cook(bundle, ingredients="apple", course=course)
    assert recipe.course == list(Course)[bundle.paper.courses.classify([lexicon()[name] for name in recipe.foods])]
    assert recipe.course == course


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ingredients": "water, bleach"}, "bleach"),
        ({"ingredients": "bacon", "diet": "vegan"}, "bacon"),
        ({"ingredients": "chicken, onion, garlic, carrot, stock", "course": "drink", "only": True}, "draws"),
    ],
)
def test_refusals_name_the_cause(bundle, fields, cause):
    with pytest.raises(Refusal, match=cause):
        cook(bundle, **fields)
