"""Sweets, breads and drinks in another cuisine."""

import pytest

from robochef.core.errors import Refusal
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.transfer.components import component
from robochef.models.transfer.palettes import sweet_entries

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
