import pytest

from robochef.core.lexicon import lexicon
from robochef.core.units import UNITS, find_unit, to_grams


@pytest.mark.parametrize(
    ("word", "name"),
    [("T", "tbsp"), ("t", "tsp"), ("Tbs.", "tbsp"), ("fl. oz.", "fl oz"), ("LITRES", "l"), ("tins", "can")],
)
def test_spellings(word, name):
    assert find_unit(word).name == name


def test_each_unit_is_found_by_the_words_that_it_is_written_with():
    assert all(find_unit(word) is unit for unit in UNITS.values() for word in (unit.name, unit.singular, unit.plural))
    assert find_unit("leeks") is None


def test_weights():
    foods = lexicon()
    assert to_grams(None, 1, "lb") == pytest.approx(453.6, abs=0.1)
    assert to_grams(None, 1, "cup") is None
    assert to_grams(foods["sugar"], 48, "tsp") == pytest.approx(200)
    assert to_grams(foods["garlic"], 3, "clove") == to_grams(foods["garlic"], 3, None)
    assert to_grams(foods["butter"], 1, "stick") == pytest.approx(113, abs=1)
