"""Sweets, breads and drinks in another cuisine."""

import pytest

from robochef.core.errors import Refusal
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.transfer.cuisine.components import component
from robochef.models.transfer.cuisine.palettes import sweet_entries

FROSTED = """Layer Cake
2 cups flour
1 cup sugar
3 eggs
1 cup milk
2 teaspoons baking powder
8 ounces cream cheese
2 cups powdered sugar

Whisk the eggs, sugar and milk, then stir in the flour and baking powder. Pour into two pans and bake for 30 minutes.
Beat the cream cheese and powdered sugar until smooth. Spread over the cooled cake.
"""
JAM = """Peach Jam
2 pounds peaches, chopped
3 cups sugar
2 tablespoons lemon juice
1/4 cup water

Boil the peaches, sugar, water and lemon juice for 25 minutes. Ladle into jars.
"""
COOKIES = """Raisin-Free Drop Cookies
2 cups flour
1/2 cup sugar
1/2 cup butter
1 egg
1 cup dried cranberries

Beat the butter, sugar and egg. Stir in the flour and cranberries. Drop onto a tray and bake for 12 minutes.
"""
SALAD = """Fruit Salad
2 cups strawberries, halved
2 cups diced melon
2 bananas, sliced
1 cup grapes

Toss the strawberries, melon, bananas and grapes in a bowl.
"""
COOLER = """Vodka Cooler
4 ounces vodka
2 cups club soda
1 tablespoon sugar
2 cups ice

Stir the vodka, sugar and club soda in a pitcher. Pour into glasses of ice.
"""


@pytest.mark.parametrize("cuisine", Cuisine)
def test_every_kind_of_topping_is_there(cuisine):
    keys = sweet_entries()[cuisine]["toppings"]
    assert {"syrup", "dollop", "icing", "fruit", "frosting"} <= keys.keys()
    assert all(component(cuisine, key, Restrictions()).foods for key in keys)


def test_the_cooks_frosting_is_flavored_and_gets_no_glaze(make):
    method = " ".join(make("mexican", FROSTED).steps)
    assert method.index("cinnamon") < method.index("bake") < method.index("dulce de leche") < method.index("Spread")
    assert "For the" not in method


def test_a_scent_goes_in_after_the_boil(make):
    method = " ".join(make("middle eastern", JAM).steps)
    assert method.index("Boil") < method.index("rose water") < method.index("Ladle")


def test_a_glaze_names_the_dish_and_new_fruit_is_cut(make):
    result = make("thai", COOKIES)
    assert "over the cooled cookies" in result.steps[-1]
    assert any("chopped dried mango" in line.text for line in result.lines)


def test_a_food_of_the_topping_is_listed_once(make):
    assert [line.food for line in make("caribbean", COOKIES).ingredients].count("dark rum") == 1


def test_a_fruit_salad_is_dressed(make):
    assert "Toss it with the fruit" in " ".join(make("moroccan", SALAD).steps)


def test_a_drink_changes_its_spirit_and_has_no_bits_in_it(make):
    result = make("thai", COOLER)
    assert "rum" in result.foods and "vodka" not in result.foods
    assert "lemongrass" in result.steps[0] and "strain" in result.steps[0]


def test_baby_food_is_left_alone(make):
    with pytest.raises(Refusal, match="baby food"):
        make("greek", SALAD.replace("Fruit Salad", "Fruit Baby Food"))


def _recipe(title, foods, method):
    return "\n".join([title, *foods.split("; "), "", method])


def test_nothing_is_stirred_into_frying_oil(make):
    nuts = _recipe(
        "Candied Walnuts",
        "2 cups walnuts; 1 cup sugar; 1 cup water; 4 cups vegetable oil, for frying",
        "Boil the sugar and water, add the walnuts and simmer for 5 minutes. Heat the oil to 350°F in a deep pan. "
        "Add the walnuts and fry for 2 minutes.",
    )
    method = " ".join(make("british", nuts).steps)
    assert method.index("golden syrup") < method.index("Heat the oil") and "currants" not in method


def test_flavors_go_in_the_batter_and_not_the_hot_pan(make):
    pancakes = _recipe(
        "Pancakes",
        "2 cups flour; 2 eggs; 2 cups milk; 2 tablespoons sugar; 1 tablespoon butter",
        "Whisk the flour and sugar with the eggs and milk. Heat a crepe pan and rub it with the butter. "
        "Pour in a little batter and cook for 2 minutes a side.",
    )
    method = " ".join(make("indian", pancakes).steps)
    assert method.index("cardamom") < method.index("Heat a crepe pan")


@pytest.mark.parametrize(
    ("title", "foods", "method"),
    [
        ("Honey Turnips", "4 turnips; 1/2 cup honey; 1 tablespoon butter; 1/2 cup water", "Toss and bake for an hour."),
        (
            "Hot Apple Pie",
            "2 quarts apple juice; 1 cup sugar; 2 cups vodka; 2 cinnamon sticks",
            "Boil the apple juice, sugar and cinnamon. Cool, then stir in the vodka.",
        ),
    ],
)
def test_what_only_sounds_like_a_dessert_gets_no_whipped_cream(make, title, foods, method):
    assert "cream" not in make("korean", _recipe(title, foods, method)).foods


def test_a_smoothie_is_blended_after_its_dates_go_in(make):
    smoothie = _recipe(
        "Banana Smoothie",
        "2 bananas; 2 cups milk; 1 cup ice; 1 teaspoon honey",
        "In a blender, combine the bananas, milk, ice and, if desired, honey. Puree until smooth. Pour into glasses.",
    )
    method = " ".join(make("moroccan", smoothie).steps)
    assert method.index("dates") < method.index("Puree")


def test_a_glaze_comes_before_the_cutting_and_counts_against_the_sugar(make):
    bars = _recipe(
        "Butter Bars",
        "2 cups flour; 1 cup sugar; 1 cup butter; 2 eggs",
        "Beat the butter, sugar and eggs, then stir in the flour. Spread in a pan.\n"
        "Bake for 25 minutes. Cool. Cut into squares and serve.",
    )
    result = make("italian", bars)
    method = " ".join(result.steps)
    assert method.index("Drizzle") < method.index("Cut into")
    assert any(line.food == "sugar" and line.grams < 170 for line in result.ingredients)


def test_ghee_takes_less_room_than_the_butter_did(make):
    ghee = next(line for line in make("indian", COOKIES).ingredients if line.food == "ghee")
    assert ghee.grams < 100


def test_a_variation_is_no_part_of_the_dough(make):
    varied = COOKIES + "Nutty: Add 1 cup peanut butter with the egg.\n"
    method = " ".join(make("indian", varied).steps)
    assert method.index("cardamom") < method.index("bake")


def test_a_savory_bread_gives_up_its_pork(make):
    bread = _recipe(
        "Skillet Cornbread",
        "2 cups cornmeal; 2 eggs; 1 cup buttermilk; 4 ounces ham, diced; 2 teaspoons baking powder",
        "Mix the cornmeal, baking powder, eggs and buttermilk. Fold in the ham. Pour into a pan. Bake for 25 minutes.",
    )
    assert "ham" not in make("middle eastern", bread).foods


def test_a_dogs_treats_are_left_alone(make):
    with pytest.raises(Refusal):
        make("greek", COOKIES.replace("Raisin-Free Drop Cookies", "Dog Biscuits"))
