import pytest

from robochef.core.analysis import build_recipe
from robochef.core.checker import faults
from robochef.core.restrictions import Restrictions
from robochef.models.transfer.source.mend import mended
from robochef.models.transfer.source.tidy import tidied
from robochef.models.transfer.verdict import starting_point

RICE = ["1 cup rice", "2 cups water"]
BOIL = "Boil the rice in the water."
STEW = ["1 onion", "2 carrots", "1 tsp cumin", "1 tsp paprika", "1 cup lentils", "4 cups water"]


def steps(written, lines=RICE, title="Lemon Rice"):
    return tidied(build_recipe(title, lines, written)).steps


def texts(lines):
    return [line.text for line in tidied(build_recipe("Dish", lines, [BOIL])).lines]


@pytest.mark.parametrize(
    "written",
    [
        [f"{BOIL} Per serving: 200 calories, 4 g protein.", "Adapted from a book. It is a good one."],
        [BOIL, "Adapted from Our Kitchen Series,", "Grill Nights", ", by A. Writer (Some Press, 2001)."],
        [f"Directions: {BOIL} Serves 4. From: A Cook Date: 01-02-93"],
        [f"1. {BOIL} Dig in!"],
        ["Before you begin...", "Boil the rice in the water (can't handle the heat? Go easy!)."],
        ["To begin making the Lemon Rice Recipe, we will first boil the rice in the water."],
        ["To begin making the lemon rice boil the rice in the water"],
        ["Boil the rice in", "the water.", "Ann Other"],
    ],
)
def test_only_the_cooking_is_left(written):
    assert steps(written) == [BOIL]


@pytest.mark.parametrize(
    "kept",
    [
        "From Monday on, keep it covered.",
        "Serves as a side dish: fold in the rice.",
        "BAKE 20 MINUTES.",
        "Nutritional yeast goes on last.",
        "Fluff the rice – this is your lemon rice.",
    ],
)
def test_no_instruction_is_lost(kept):
    assert steps([BOIL, kept])[-1].lower() == kept.lower()


def test_cooking_goes_on_after_a_credit():
    assert steps(["Recipe by A. Writer.", BOIL]) == [BOIL]


def test_a_publishers_menu_goes_but_a_listed_sauce_stays():
    assert steps([BOIL, "Serve hot along with Tomato Rasam and Beet Raita for lunch."])[-1] == "Serve hot."
    assert "Tartar Sauce" in steps([BOIL, "Serve with Tartar Sauce."], [*RICE, "1/4 cup tartar sauce"])[-1]


def test_a_lost_degree_sign_is_restored():
    assert steps(["Bake the rice at 325~ for an hour."]) == ["Bake the rice at 325°F for an hour."]


def test_a_wall_is_parted_and_scraps_are_gathered():
    said = [f"Stir the rice well and then leave it alone for {count} minutes." for count in range(2, 16)]
    for written in ([" ".join(said)], said):
        laid_out = steps(written)
        assert 2 <= len(laid_out) <= 5 and " ".join(laid_out) == " ".join(said)


def test_wrapped_lines_are_joined():
    assert texts(["2 Onions", "Finely chopped", "1 c Rice (any", "Kind but wild)"]) == [
        "2 Onions, finely chopped",
        "1 c Rice (any kind but wild)",
    ]


def test_tools_and_names_go_but_an_unknown_food_stays():
    listed = [*RICE, "Special equipment: a sieve", "8 toothpicks", "Judy Q. Nobody", "Zorblax Crunch"]
    assert texts(listed) == [*RICE, "Zorblax Crunch"]


def test_a_remark_that_alone_names_an_allergen_stays():
    assert len(texts([*RICE, "Special equipment: a pan rubbed with peanut oil"])) == 3


@pytest.mark.parametrize(
    ("written", "named"),
    [
        (["Fry the first 2 ingredients."], "Fry the onion"),
        (["Fry the onion and next 2 ingredients."], "carrots and cumin."),
        (["Fry the onion and carrots.", "Add all remaining ingredients except the water."], "paprika and lentils."),
        (["Simmer all ingredients."], "lentils and water."),
    ],
)
def test_counted_lines_are_named(written, named):
    method = " ".join(steps(written, STEW))
    assert named in method and "ingredients" not in method


def test_the_rest_is_not_guessed_after_the_dry_ingredients():
    written = ["Mix the dry ingredients.", "Add the remaining ingredients."]
    assert steps(written, STEW) == written


def test_a_food_that_a_step_needs_gets_a_line():
    recipe = mended(build_recipe("Pilaf", RICE, [BOIL, "Stir in the garlic and 2 tbsp butter. Serve with naan."]))
    assert recipe.foods[2:] == ["garlic", "butter"] and recipe.lines[-1].text == "2 tbsp butter"
    assert "garlic and butter" in recipe.notes[0] and not faults(recipe, Restrictions())


def test_a_forgotten_food_goes_in_with_its_kin():
    recipe = mended(
        build_recipe("Stew", STEW, ["Fry the onion and carrots.", "Add the cumin, lentils and water; boil."])
    )
    assert recipe.steps[1].startswith("Add the cumin, paprika, lentils") and "paprika" in recipe.notes[0]


def test_a_forgotten_seasoning_with_no_place_is_left_out():
    recipe = mended(build_recipe("Rice", [*RICE, "1/4 tsp mace"], [BOIL]))
    assert "mace" not in recipe.foods and "left that out" in recipe.notes[0]


def test_our_own_recipes_are_left_alone():
    recipe = build_recipe("Rice", RICE, [BOIL, "Enjoy!"])
    assert starting_point(recipe, None).steps == [BOIL]
    assert starting_point(recipe.model_copy(update={"form": "pilaf"}), None).steps == recipe.steps


def test_a_step_calls_the_dish_by_its_noun():
    written = [BOIL, "Spoon the Golden Festival Pilaf Recipe into bowls."]
    recipe = tidied(build_recipe("Golden Festival Pilaf Recipe II", RICE, written))
    assert (recipe.title, recipe.steps[1]) == ("Golden Festival Pilaf", "Spoon the pilaf into bowls.")


def test_a_sauce_that_the_recipe_makes_is_still_served():
    written = ["Brandy Sauce: boil the water.", "Add the rice.", "Serve with Brandy Sauce."]
    assert steps(written)[-1] == written[-1]


def test_patter_goes_without_the_instruction_beside_it():
    written = ["Heat the oven, then take your rice out of the fridge, open the packet and let it air.", BOIL]
    assert steps(written) == ["Heat the oven.", BOIL]
    assert steps(["Take your rice out of the fridge, open the packet and let it air, then boil it."]) == ["Boil it."]
