import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.core.analysis import build_recipe
from robochef.core.formats.reader import read_recipe, read_recipes
from robochef.core.formats.writer import Format, write_recipe, write_result
from robochef.core.recipe import Change
from robochef.core.results import FoodList, RecipeSet, ScoredFood
from robochef.core.terms import Course, Cuisine

LINES = [
    "2 cloves garlic, minced",
    "1 1/4 pounds boneless, skinless chicken thighs",
    "1 (15-ounce) can chickpeas, drained",
    "2 x 400 g cans tomatoes",
    "3/4 cup plus 2 tablespoons flour",
    "1.5 kg potatoes (floury ones, if you can)",
    "1 to 2 teaspoons chili powder",
    "a pinch of saffron",
    "butter or margarine, for the pan",
    "2 zorbles #3 {big} @home *fresh* <b -- or not",
    "1/2 cup walnuts, toasted in a dry pan until they smell sweet, then cooled and chopped as finely as you can manage",
]
STEPS = [
    "Heat the oven to 425°F.",
    "Serve.",
    "Notes: this one only looks like a label.",
    "Simmer for 20 minutes, or 1 to 2 hours if you have them, at ~90% of a boil -- stir @ the end [not before].",
    "Stir and stir until the sauce is thick enough to coat a spoon, which can take a while, so be patient; count to "
    "10. Then go on - gently - for as long again, and add 2. Serves 4 as it is.",
]
TITLES = ["Garlic Chicken", "@everyone **x** [a](b)", "5-Spice Soup: No. 2", "=1+1", "Notes on Soup"]

recipes = st.builds(
    lambda title, first, second, steps, servings, **fields: build_recipe(
        title, [*first, *(["For the sauce:", *second] if second else [])], steps, servings, **fields
    ),
    st.sampled_from(TITLES),
    st.lists(st.sampled_from(LINES), max_size=4).map(lambda lines: ["2 eggs", *lines]),
    st.lists(st.sampled_from(LINES), max_size=3),
    st.lists(st.sampled_from(STEPS), max_size=4),
    st.integers(1, 100),
    cuisine=st.none() | st.sampled_from(Cuisine),
    course=st.none() | st.sampled_from(Course),
    minutes=st.none() | st.integers(1, 2000),
    makes=st.sampled_from([None, "24 cookies", "12", "3 1/2 cups", "one 9-inch cake"]),
    source=st.sampled_from([None, "https://recipes.test/a_b_c?x=1"]),
    notes=st.lists(st.sampled_from(['I read "chiken" as chicken.', "Serves 4 as a side.", STEPS[-1]]), max_size=2),
    changes=st.lists(
        st.sampled_from(
            [
                Change(old="ghee", new="olive oil", why="cooking fat: milder"),
                Change(new="basil", why="an Italian herb"),
                Change(old="curry leaf", why="has no match"),
            ]
        ),
        max_size=3,
    ),
)


@pytest.mark.parametrize("format", Format)
@given(recipe=recipes)
def test_our_own_output_reads_back_to_the_same_recipe(format, recipe):
    assert read_recipe(write_recipe(recipe, format)).model_dump() == recipe.model_dump()


@given(recipe=recipes)
def test_so_does_our_json(recipe):
    assert read_recipe(recipe.model_dump_json()).model_dump() == recipe.model_dump()


@pytest.mark.parametrize("format", Format)
def test_several_recipes_read_back_as_several(format):
    both = [build_recipe(title, LINES[:3], STEPS[:2], 2, notes=["Good cold."]) for title in ("Stew", "Bake")]
    assert read_recipes(write_result(RecipeSet(recipes=both), format)) == both


@pytest.mark.parametrize("format", Format)
def test_no_export_shows_the_restrictions(format):
    recipe = build_recipe("Soup", ["2 leeks"], [], 2, restrictions=["halal"])
    assert "halal" not in write_recipe(recipe, format)


def test_json_ld_has_what_importers_look_for():
    text = write_recipe(build_recipe("</script>", ["2 leeks"], ["Boil the leeks."], 2, minutes=70), Format.JSONLD)
    node = json.loads(text)
    assert "<" not in text
    assert (node["@context"], node["@type"], node["totalTime"]) == ("https://schema.org", "Recipe", "PT70M")
    assert node["recipeInstructions"] == [{"@type": "HowToStep", "text": "Boil the leeks."}]


def test_cooklang_marks_amounts_and_timers():
    text = write_recipe(build_recipe("Soup", LINES[:3], ["Simmer for 20 minutes."], 2), Format.COOKLANG)
    assert "@garlic{2%cloves}(minced)" in text
    assert "~{20%minutes}" in text


def test_an_unknown_line_is_never_shown_as_free_of_allergens():
    text = write_result(build_recipe("Soup", ["2 leeks", "1 zorble"], [], 2))
    assert "none of the 14" not in text
    assert "Not recognized: 1 zorble" in text


def test_foods_are_listed_in_order_with_their_notes():
    foods = FoodList(foods=[ScoredFood(food="ghee", score=1, amount="1 cup")], notes=["Not vegan."])
    assert write_result(foods) == "1. ghee (1 cup)\n\nNotes\n- Not vegan.\n"
