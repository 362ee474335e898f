import pytest

from robochef.models.families import family_of


@pytest.mark.parametrize(
    ("title", "family"),
    [
        ("Taco Soup II", "soup"),
        ("Soup Dumplings", "dumplings"),
        ("Chicken Noodle Soup", "noodle_soup"),
        ("Grilled Flank Steak", "grill"),
        ("Grilled Cheese", "sandwich"),
        ("Crème Brûlée", "custard"),
        ("Mac & Cheese", "baked_pasta"),
        ("Pasta Primavera", "pasta"),
        ("[New] Bean Stew", "stew"),
        ("Uggani Recipe - Puffed Rice Upma", "porridge"),
        ("Salmon with Dill Sauce", None),
        ("Pie Crust", None),
        ("", None),
    ],
)
def test_the_head_noun_wins(title, family):
    assert family_of(title) == family


def test_the_foods_settle_what_the_word_leaves_open(foods):
    assert family_of("Date Bread", foods("flour, baking soda")) == "quick_bread"
    assert family_of("Date Bread", foods("flour, yeast")) == "yeast_bread"
    assert family_of("Harvest Pie", foods("flour, leek")) == "savory_pie"
