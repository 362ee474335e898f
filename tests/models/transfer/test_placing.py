"""New foods go where they will be eaten, and the cook's words still make sense around them."""

import pytest

from robochef.core.analysis import build_recipe
from robochef.core.restrictions import Restrictions
from robochef.models.transfer.cuisine.restyle import Task
from robochef.models.transfer.dishes import kind_of
from robochef.models.transfer.goal import read_goal
from robochef.models.transfer.verdict import starting_point
from robochef.models.transfer.ways import adapt


@pytest.fixture(scope="module")
def kept(bundle):
    def adapted(style, title, foods, method):
        recipe = starting_point(build_recipe(title, foods.split("; "), method.split(" / ")), None)
        return adapt(Task(bundle, recipe, kind_of(bundle, recipe), read_goal(style), Restrictions(), 1)).recipe

    return adapted


def said(recipe):
    return " ".join(recipe.steps)


def test_nothing_goes_into_blanching_water(kept):
    method = (
        "Cook the broccoli in a saucepan of boiling water for 2 minutes. Drain; move to a bowl of ice water. "
        "/ Bring the broccoli and stock to a boil in a skillet. Stir in the butter."
    )
    result = kept("thai", "Glazed Broccoli", "1 lb broccoli; 1/2 cup chicken stock; 1 tbsp butter", method)
    assert said(result).index("fish sauce") > said(result).index("ice water")


def test_ground_fish_is_seasoned_in_its_mixture(kept):
    method = (
        "Grind the cod with the onion. Beat in the eggs. Add the matzo meal. "
        "/ Shape the fish balls, and simmer them in a pot of water for 30 minutes."
    )
    result = kept("thai", "Gefilte Fish", "2 lb cod; 1 onion; 2 eggs; 1/2 cup matzo meal", method)
    assert "rub" not in said(result) and "fish sauce" in result.steps[1] + result.steps[0]
    assert "Fish Balls" in result.title


def test_plain_pasta_is_tossed_with_its_spices(kept):
    method = (
        "Knead the flour and eggs to a dough. Roll it thin and cut it in ribbons. "
        "/ Cook in a pot of boiling salted water until al dente. Drain and toss with any sauce you like."
    )
    result = kept("moroccan", "Fresh Pasta", "2 cups flour; 3 eggs", method)
    assert "toss with the drained pasta" in said(result) and "any sauce" not in said(result)


def test_a_garnish_goes_into_a_wrap_before_it_is_rolled(kept):
    foods = "2 cups cooked chicken; 1/4 cup mayonnaise; 4 flour tortillas; 4 lettuce leaves"
    method = "Mix the chicken and mayonnaise in a bowl. / Spoon onto the tortillas and add the lettuce. Roll up."
    result = kept("mexican", "Chicken Wraps", foods, method)
    assert said(result).rindex("cilantro") < said(result).index("Roll up")


@pytest.mark.parametrize(
    ("meat", "sauce"), [("lamb chops", "Mint"), ("pork chops", "Apple"), ("steaks", "Horseradish"), ("cod", "Caper")]
)
def test_a_relish_suits_the_main_food(kept, meat, sauce):
    method = f"Brush the {meat} with the oil. / Grill for 5 minutes a side."
    assert sauce in kept("british", f"Grilled {meat.title()}", f"2 lb {meat}; 1 tbsp oil; 1 tsp salt", method).title


def test_a_sauce_keeps_an_oil_to_fry_in_and_loses_its_soy(kept):
    foods = "4 red chiles; 1 tbsp sesame oil; 2 cloves garlic; 1/4 cup soy sauce; 1/4 cup water"
    method = "Heat the sesame oil in a pan and fry the garlic and chiles. / Add the soy sauce and water and simmer."
    result = kept("moroccan", "Chile Sauce", foods, method)
    assert "olive oil" in result.foods and "soy sauce" not in result.foods


def test_soaked_noodles_are_listed_once_and_stay(kept):
    foods = "2 oz bean thread noodles; 1 lb ground pork; 1 egg; 12 egg roll wrappers; oil for frying"
    method = (
        "Soak the vermicelli in warm water and drain. / Combine the vermicelli, pork and egg in a bowl. "
        "/ Roll in the wrappers and deep-fry in the oil for 6 minutes, until cooked through."
    )
    result = kept("japanese", "Egg Rolls", foods, method)
    assert [name for name in result.foods if "noodle" in name or "vermicelli" in name] == ["glass noodle"]


def test_a_note_about_a_food_that_is_gone_goes_too(kept):
    foods = "4 eggs; 8 oz mushrooms; 1 tbsp butter; 1/2 cup white wine"
    method = (
        "Saute the mushrooms in the butter. Add the wine and simmer. Break in the eggs and cook until set. "
        "/ * If you use dry white wine instead of sweet, add sugar. I got this recipe from a bottle of wine."
    )
    assert said(kept("middle eastern", "Eggs with Mushrooms", foods, method)).count("If you") == 0


def test_a_soup_with_no_frying_is_spiced_through_its_meatballs(kept):
    foods = "6 cups chicken stock; 2 carrots; 1 lb ground beef; 1 egg; 1/2 cup breadcrumbs"
    method = (
        "Simmer the carrots in the stock in a pot. / In a bowl, combine the beef, egg and breadcrumbs. "
        "Roll into balls, drop into the soup and simmer for 20 minutes."
    )
    assert "baharat" in said(kept("middle eastern", "Meatball Soup", foods, method))


def test_a_serving_bowl_can_be_mixed_in(kept):
    method = "In a serving bowl, combine the mayonnaise, cucumber and salt. / Chill for 1 hour."
    result = kept("thai", "Cucumber Dip", "1 cup mayonnaise; 1 cucumber; 1/2 tsp salt", method)
    assert "fish sauce" in result.steps[0]
