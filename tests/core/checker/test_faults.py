import pytest

from robochef.core.analysis import build_recipe
from robochef.core.checker import faults
from robochef.core.lexicon import lexicon
from robochef.core.restrictions import Restrictions

LINES = ["1 lb chicken thighs", "1 tbsp olive oil", "1 onion", "1/2 tsp salt"]
FRY = "Fry the chicken and onion in the oil with the salt until cooked through."


def kinds(title="Chicken and Onions", lines=LINES, steps=(FRY,), avoid=(), seeds=()):
    recipe = build_recipe(title, lines, list(steps), servings=4)
    return {fault.kind for fault in faults(recipe, Restrictions.of(avoid=avoid), [lexicon()[name] for name in seeds])}


def test_a_sound_recipe_passes():
    assert kinds(seeds=["chicken"], avoid=["nuts", "gluten"]) == set()


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"seeds": ["lemon"]}, {"seed"}),
        ({"avoid": ["vegetarian"]}, {"restriction"}),
        ({"lines": [*LINES, "1 cup zorblax"]}, {"unknown"}),
        ({"lines": [*LINES, "2 carrots"]}, {"unused"}),
        ({"steps": [FRY, "Stir in the capers."]}, {"invented"}),
        ({"steps": [FRY, "Top with toasted almonds."], "avoid": ["nuts"]}, {"invented", "restriction"}),
        ({"steps": [FRY, "Serve with toasted almonds."], "avoid": ["nuts"]}, {"restriction"}),
        ({"steps": ["Butter a baking dish.", FRY], "avoid": ["dairy"]}, {"restriction"}),
        ({"lines": [*LINES, "1 lemon"], "steps": [FRY, "Add the lemon juice."]}, set()),
        ({"lines": [*LINES, "1 tbsp sherry"], "steps": [FRY, "Add the sherry, and pulse to a paste."]}, set()),
        ({"title": "Cashew Chicken", "avoid": ["nuts"]}, {"title", "restriction"}),
        ({"title": "Pork and Onions"}, {"title"}),
        ({"steps": ["Fry the onion in the oil.", "Toss with the chicken and salt, and serve."]}, {"raw"}),
        ({"steps": [FRY, "Drizzle with the reserved marinade."]}, {"raw"}),
        ({"steps": [FRY, "Pack into sterilized jars."]}, {"preserving"}),
        ({"lines": [*LINES, "3 tbsp salt"]}, {"salt"}),
        ({"lines": [*LINES, "2 tbsp cayenne"], "steps": [FRY, "Add the cayenne."]}, {"heat"}),
    ],
)
def test_each_kind_of_fault_is_found(changes, expected):
    assert kinds(**changes) == expected


def test_dried_kidney_beans_must_boil():
    lines = ["1 cup dried kidney beans"]
    assert kinds("Beans", lines, ["Soak the beans, then warm them in a slow cooker."]) == {"raw"}
    assert kinds("Beans", lines, ["Soak the beans, then boil them hard for 10 minutes."]) == set()


def test_too_much_leavening_is_found():
    steps = ["Mix the flour, baking soda and milk, and bake."]
    assert kinds("Loaf", ["1 cup flour", "1 tbsp baking soda", "1 cup milk"], steps) >= {"leavening"}
    assert kinds("Loaf", ["1 cup flour", "1/2 tsp baking soda", "1 cup milk"], steps) == set()


def test_only_a_sauce_recipe_may_be_named_for_a_sauce_that_it_does_not_list():
    lines, steps = ["1 cup ketchup", "2 tbsp molasses"], ["Simmer the ketchup and molasses for 10 minutes."]
    for course, expected in [("sauce", []), ("main", ["title"])]:
        recipe = build_recipe("Molasses Barbecue Sauce", lines, steps, servings=8, course=course)
        assert [fault.kind for fault in faults(recipe, Restrictions.of(), [])] == expected
