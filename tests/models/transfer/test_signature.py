import pytest

from robochef.core.errors import Refusal

DIVAN = """Chicken Divan
1 lb broccoli
2 cups cooked chicken
1 can cream of chicken soup
1/2 cup sour cream

Put the broccoli and chicken in a dish.
Mix the soup and sour cream, pour over and bake at 350°F for 30 minutes.
"""
KETCHUP = """Homemade Ketchup
6 oz tomato paste
2 tablespoons white vinegar
5 tablespoons brown sugar
1 cup water

Mix the tomato paste, vinegar, sugar and water in a saucepan, and simmer for 45 minutes.
"""
PASTA = """Angel Hair with Tomatoes
7 tomatoes, chopped
8 oz angel hair pasta
3 tablespoons olive oil

Cook and drain the pasta. In a serving bowl, combine the pasta with the tomatoes and remaining ingredients.
"""
MIX = """Brownie Mix
2 cups sugar
2/3 cup cocoa powder
1 cup flour

Layer the sugar, cocoa and flour in a jar and seal.
"""


def test_coconut_takes_the_place_of_dairy(make):
    foods = make("thai", DIVAN).foods
    assert "coconut cream" in foods
    assert not {"cream of chicken soup", "sour cream"} & set(foods)


def test_ketchup_is_savory_and_keeps_its_tomato(make):
    foods = make("japanese", KETCHUP).foods
    assert {"tomato paste", "mirin"} <= set(foods) and "matcha" not in foods


def test_the_signature_seasoning_always_finds_a_step(make):
    assert "Cajun seasoning" in " ".join(make("cajun", PASTA).steps)


def test_a_dry_mix_is_refused(make):
    with pytest.raises(Refusal, match="dry mix"):
        make("japanese", MIX)
