import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.core.analysis import build_recipe
from robochef.core.arithmetic.measures import write_amount, write_ingredient, write_number
from robochef.core.arithmetic.shopping import shopping_list
from robochef.core.lexicon import lexicon
from robochef.core.lines import parse_line
from robochef.core.terms import Units

US, METRIC = Units.US, Units.METRIC


@pytest.mark.parametrize(
    ("name", "grams", "units", "preparation", "pattern"),
    [
        ("garlic", 6, US, "minced", "2 cloves garlic, minced"),
        ("onion", 70, US, "", "1/2 (yellow )?onion"),
        ("onion", 20, US, "diced", "2 tablespoons diced (yellow )?onion"),
        ("onion", 210, US, "diced", "1 large (yellow )?onion, diced"),
        ("egg", 30, US, "", "1 (large )?egg"),
        ("bay leaf", 0.4, US, "", r"\d bay lea(f|ves)"),
        ("potato", 570, US, "", "1 1/4 pounds potatoes|3 potatoes"),
        ("spaghetti", 340, US, "", "12 ounces spaghetti"),
        ("spaghetti", 227, METRIC, "", "225 g spaghetti"),
        ("chickpea", 400, US, "drained", r"1 \(15-ounce\) can chickpeas, drained"),
        ("chickpea", 850, METRIC, "", "2 x 400 g cans chickpeas"),
        ("chickpea", 160, US, "", r"1/2 \(15-ounce\) can chickpeas"),
        ("saffron", 0.03, US, "", "a pinch of saffron( threads)?"),
        ("flour", 109, US, "", "3/4 cup plus 2 tablespoons (all-purpose )?flour"),
        ("olive oil", 27, METRIC, "", "2 tablespoons (extra-virgin )?olive oil"),
        ("milk", 310, METRIC, "", "300 ml (whole )?milk"),
    ],
)
def test_a_line_reads_as_in_a_cookbook(name, grams, units, preparation, pattern):
    assert re.fullmatch(pattern, write_ingredient(lexicon()[name], grams, units, preparation).text)


def test_an_amount_alone():
    assert write_amount(lexicon()["garlic"], 9, US) == "3 cloves"
    assert [write_number(x) for x in (0.333, 1.5, 2, 0.05, 12.44)] == ["1/3", "1 1/2", "2", "0.05", "12.4"]


@given(st.data(), st.floats(0.1, 3000), st.sampled_from(Units))
def test_a_written_line_reads_back_to_its_food_and_amount(data, grams, units):
    food = data.draw(st.sampled_from(list(lexicon())))
    written = write_ingredient(food, grams, units)
    read = parse_line(written.text)[0]
    assert read.food == food.name
    assert read.quantity == pytest.approx(written.quantity, rel=0.01)
    assert read.grams == pytest.approx(written.grams, rel=0.01, abs=0.06)


def test_a_shopping_list_merges_by_food_and_buys_whole_things():
    soup = build_recipe("Soup", ["1/2 lemon", "1 cup milk", "2 cups water", "1 zorble", "salt"], [], 2)
    cake = build_recipe("Cake", ["1 lemon", "240 ml milk", "1 tbsp butter or margarine"], [], 2)
    items = shopping_list([soup, cake])
    texts = {item.food: item.text for item in items}
    assert texts.keys() == {"lemon", "milk", "butter", "salt", None}
    assert (texts["lemon"], texts[None]) == ("2 lemons", "1 zorble")
    assert texts["milk"].startswith("2 cups")
    aisles = [item.aisle for item in items[:-1]]
    assert aisles == sorted(aisles)
