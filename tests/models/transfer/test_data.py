import pytest

from robochef.core.lexicon import lexicon
from robochef.core.terms import Cuisine
from robochef.models.families import family_words
from robochef.models.transfer.cuisine.palettes import palette
from robochef.models.transfer.diet.diets import listed_options, stand_in_lists
from robochef.models.transfer.dishes import Mode, kinds


def test_every_family_has_a_kind():
    assert kinds().keys() == family_words().keys()
    assert all(near in kinds() for kind in kinds().values() for near in kind.near)


@pytest.mark.parametrize("cuisine", Cuisine)
def test_a_palette_has_specific_foods_for_every_way_of_cooking(cuisine):
    for mode in Mode:
        foods = [item.food for kit in palette(cuisine).kits[mode] for item in kit]
        assert foods and not any(food.generic or food.raw == "unsafe" for food in foods)


def test_stand_ins_name_real_foods_and_roles():
    for key in stand_in_lists():
        assert key.removeprefix("any ") in (lexicon().roles if key.startswith("any ") else lexicon())
        assert all(list(listed_options(key, mode)) for mode in Mode)
