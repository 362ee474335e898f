import pytest

from robochef.core.analysis import build_recipe
from robochef.models.transfer.edits import weights
from robochef.models.transfer.verdict import starting_point

CAKE = ["2 cups flour", "1 cup sugar", "2 eggs", "1 cup milk"]


def mended(title, lines, steps):
    return starting_point(build_recipe(title, lines, steps), None)


def grams(recipe, name):
    return next(weight for food, weight in weights(recipe).items() if food.name == name)


def test_a_food_named_twice_stands_for_the_one_never_named():
    lines = ["2 cups yogurt", "1 mango", "1 banana", "2 tbsp maple syrup"]
    recipe = mended("Maple Smoothie", lines, ["Blend yogurt, mango, banana and yogurt until smooth."])
    assert recipe.steps == ["Blend yogurt, mango, banana and maple syrup until smooth."]
    assert "twice" in recipe.notes[0]


def test_a_misspelt_food_is_not_put_in_again():
    recipe = mended("Cake", CAKE, ["Whisk the eggs, milk, fluor and sugar. Bake for 30 minutes."])
    assert recipe.steps[0].count("flour") == 1 and "fluor" not in recipe.steps[0]


def test_all_ingredients_leaves_out_the_topping():
    lines = ["3 cups pumpkin puree", "2 eggs", "1/2 cup milk", "3 tbsp butter", "1/3 cup flour", "1/2 cup brown sugar"]
    recipe = mended("Pumpkin Bake", lines, ["Mix all ingredients. Sprinkle with the topping. Bake for 30 minutes."])
    assert "For the topping, mix the butter, flour and brown sugar" in " ".join(recipe.steps)
    assert [line.heading for line in recipe.lines].count("Topping") == 3


def test_a_wild_measure_of_soda_is_put_right():
    recipe = mended("Cake", [*CAKE, "2 tbsp baking soda"], ["Mix everything. Bake for 30 minutes."])
    assert grams(recipe, "baking soda") < 7 and "would spoil it" in recipe.notes[0]


@pytest.mark.parametrize(
    ("title", "step", "is_cut"),
    [
        ("Fried Pork", "Season the pork with the salt and fry it.", True),
        ("Fried Pork", "Coat the pork with the salt, rinse it after an hour and fry it.", False),
        ("Brined Pork", "Leave the pork with the salt and fry it.", False),
    ],
)
def test_much_salt_is_a_slip_only_where_it_is_eaten(title, step, is_cut):
    assert (grams(mended(title, ["1 lb pork chops", "3 tbsp salt"], [step]), "salt") < 10) is is_cut


def test_a_frozen_dessert_is_frozen():
    recipe = mended("Mango Freeze", ["2 mangoes", "1 cup cream"], ["Blend the mangoes with the cream."])
    assert "freeze until firm" in recipe.steps[-1]


def test_a_shopping_footnote_and_a_menu_go():
    steps = ["Simmer the rice in the milk.", "Serve with a spicy upma for breakfast.", "*Brown pods; sold at markets."]
    assert mended("Pudding", ["1 cup rice", "4 cups milk"], steps).steps == [steps[0], "Serve."]


def test_counted_lines_follow_a_list_that_has_lost_its_headings():
    lines = ["1 cup flour", "1 tbsp sugar", "1 egg", "1 cup sugar", "1/4 cup water", "1 tbsp honey", "2 tbsp butter"]
    steps = ["Knead the first 3 ingredients.", "Boil the first 3 ingredients, then add the butter."]
    assert "1 cup sugar, water and honey" in mended("Caramel Tart", lines, steps).steps[1]
