from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.core.lines import parse_line
from robochef.core.lines.amounts import find_amounts, line_amounts
from robochef.core.units import UNITS


@pytest.mark.parametrize(
    ("line", "quantity", "most", "unit", "food"),
    [
        ("40 grams walnuts", 40, None, "g", "walnut"),
        ("2 large leeks", 2, None, None, "leek"),
        ("1 can cannellini beans", 1, None, "can", "cannellini bean"),
        ("1/3 cup yogurt", 1 / 3, None, "cup", "yogurt"),
        ("1⅓ cups milk", 4 / 3, None, "cup", "milk"),
        ("1-1/2 cups milk", 1.5, None, "cup", "milk"),
        ("1 and 1/2 cups milk", 1.5, None, "cup", "milk"),
        ("11/2 cups milk", 1.5, None, "cup", "milk"),
        ("1 1⁄2 cups milk", 1.5, None, "cup", "milk"),
        ("1\u00a01/2\u00a0cups milk", 1.5, None, "cup", "milk"),
        ("1,5 kg potatoes", 1.5, None, "kg", "potato"),
        ("1,000 g potatoes", 1000, None, "g", "potato"),
        (".5 l milk", 0.5, None, "l", "milk"),
        ("half a lemon", 0.5, None, None, "lemon"),
        ("One and a half cups of milk", 1.5, None, "cup", "milk"),
        ("a dozen eggs", 12, None, None, "egg"),
        ("half-and-half", None, None, None, "half-and-half"),
        ("oat milk 3 cups", 3, None, "cup", "oat milk"),
        ("Sugar: 200g", 200, None, "g", "sugar"),
        ("2 limes", 2, None, None, "lime"),
        ("salt to taste", None, None, None, "salt"),
        ("juice of 2 lemons", 2, None, None, "lemon"),
        ("Juice of half a lime", 0.5, None, None, "lime"),
        ("3 cloves garlic", 3, None, "clove", "garlic"),
        ("3 garlic cloves, minced", 3, None, "clove", "garlic"),
        ("1 cup 5%-fat yogurt", 1, None, "cup", "yogurt"),
        ("1 T sugar", 1, None, "tbsp", "sugar"),
        ("1 t salt", 1, None, "tsp", "salt"),
        ("2 tb Butter", 2, None, "tbsp", "butter"),
        ("1 cn Chickpeas; drained", 1, None, "can", "chickpea"),
        ("8 fl. oz. milk", 8, None, "fl oz", "milk"),
        ("2 to 3 tablespoons honey", 2, 3, "tbsp", "honey"),
        ("2–3 carrots", 2, 3, None, "carrot"),
        ("1/2 cup to 1 cup milk", 0.5, 1, "cup", "milk"),
        ("3/4 cup plus 2 tablespoons sugar", 0.875, None, "cup", "sugar"),
        ("1 tablespoon plus 1 cup sugar", 1.0625, None, "cup", "sugar"),
        ("1 cup minus 2 tbsp sugar", 0.875, None, "cup", "sugar"),
        ("1. 2 cups sugar", 2, None, "cup", "sugar"),
        ("1lb 4oz potatoes", 1.25, None, "lb", "potato"),
        ("500g/1lb 2oz potatoes", 500, None, "g", "potato"),
        ("Pinch of saffron", None, None, "pinch", "saffron"),
        ("a pinch of saffron", 1, None, "pinch", "saffron"),
        ("Asafoetida (hing) - A pinch", None, None, "pinch", "asafoetida"),
        ("1 onion, cut into 8 wedges", 1, None, None, "onion"),
        ("8 1/2-inch slices eggplant", 8, None, "slice", "eggplant"),
        ("1-inch piece of ginger", 1, None, "inch", "ginger"),
        ("leaves from 2 sprigs rosemary", 2, None, "sprig", "rosemary"),
    ],
)
def test_quantity_unit_and_food(line, quantity, most, unit, food):
    (entry,) = parse_line(line)
    assert (entry.quantity, entry.quantity_max, entry.unit, entry.food) == (pytest.approx(quantity), most, unit, food)


@pytest.mark.parametrize(("line", "unit"), [("1/2 tsp cloves", "tsp"), ("4 cloves", None), ("4 whole cloves", None)])
def test_cloves_alone_are_the_spice(line, unit):
    (entry,) = parse_line(line)
    assert "clove" in entry.food
    assert entry.unit == unit


def test_a_number_inside_a_name_stays_there():
    (entry,) = parse_line("2 tsp 5-spice powder")
    assert (entry.quantity, entry.unit) == (2, "tsp")
    assert "spice" in entry.food
    assert parse_line("5-spice powder")[0].quantity is None


@pytest.mark.parametrize(
    ("line", "grams"),
    [
        ("1 - 2 x 400g cans chickpeas", 400),
        ("1 (14 oz) can tomatoes", 397),
        ("1-14 oz can tomatoes", 397),
        ("One 14-ounce can tomatoes", 397),
        ("2 cans tomatoes (400 g)", 800),
        ("2 cans tomatoes (800 g total)", 800),
        ("4 (6-ounce) salmon fillets", 680),
        ("2 eggplants (about 1 pound each)", 907),
        ("5 apples, about 2 pounds", 907),
        ("2 x 32g tomato paste", 64),
        ("1 cup (130 g) flour", 130),
        ("1 chicken (3 lb 8 oz)", 1588),
        ("3 tbsp (1/2 6-ounce can) tomato paste", 49),
        ("2 cups water", 474),
    ],
)
def test_a_stated_weight_is_used(line, grams):
    assert parse_line(line)[0].grams == pytest.approx(grams, abs=1.5)


def grams(line):
    return parse_line(line)[0].grams


@pytest.mark.parametrize(
    ("line", "plainly"),
    [
        ("8 slices bacon (from a 1-lb package)", "8 slices bacon"),
        ("12 wonton wrappers from about two 12-ounce packages", "12 wonton wrappers"),
        ("1 onion, chopped, reserving about 1 teaspoon", "1 onion"),
        ("1 generous 1/2 cup sugar", "1/2 cup sugar"),
        ("12 1/2-inch-thick diagonal slices baguette", "12 thick slices baguette"),
        ("3 boneless skinless chicken breasts", "3 chicken breasts"),
        ("4 loaves pita", "4 pitas"),
        ("2 romaine hearts", "400 g romaine"),
        ("2 sticks string cheese", "56 g mozzarella"),
    ],
)
def test_a_line_weighs_what_its_plain_form_does(line, plainly):
    assert grams(line) == grams(plainly)


def test_sizes_and_cooking_change_the_weight():
    assert grams("1 small onion") < grams("1 onion") == grams("1 medium onion") < grams("1 large onion")
    assert grams("2 large eggs") == grams("2 eggs") == 100
    assert grams("1 heaped tbsp sugar") > grams("1 tbsp sugar")
    assert grams("2 cups cooked orzo") < 0.6 * grams("2 cups orzo")
    assert grams("2 x 2pcs cod fillets") == grams("2 cod fillets")
    assert grams("1 (2-inch) piece ginger") == grams("2-inch piece ginger")


@pytest.mark.parametrize(
    ("line", "roles"),
    [
        ("1 cup (120 g) flour, plus 2 tbsp", [("1 cup", "MAIN"), ("120 g", "SAME"), ("2 tbsp", "MORE")]),
        ("2 x 400g/14oz cans beans", [("2", "MAIN"), ("400g", "SIZE"), ("14oz", "SIZE")]),
        ("2 tomatoes or 10 cherry tomatoes", [("2", "MAIN"), ("10", "OTHER")]),
        ("1 lb beef, cut into 1-inch cubes", [("1 lb", "MAIN"), ("1-inch", "SIZE")]),
        ("1 cup water (110 degrees F/45°C)", [("1 cup", "MAIN")]),
        ("9-inch pie crust", [("9-inch", "SIZE")]),
        ("Half a lemon", [("Half a", "MAIN")]),
    ],
)
def test_each_amount_has_a_place_and_a_role(line, roles):
    assert [(line[amount.start : amount.end], amount.role.name) for amount in line_amounts(line)] == roles


def test_times_and_temperatures_are_not_amounts():
    step = "Stir in 1/2 cup of the stock and bake 20 to 25 minutes at 350°F (180 C)."
    assert [step[amount.start : amount.end] for amount in find_amounts(step)] == ["1/2 cup"]


@given(
    st.integers(1, 99),
    st.sampled_from([Fraction(1, 2), Fraction(1, 3), Fraction(3, 4), Fraction(5, 8)]),
    st.sampled_from([unit for unit in UNITS.values() if unit.grams or unit.ml]),
    st.sampled_from(["{} {} {} sugar", "{}-{} {} sugar", "sugar, {} {} {}"]),
)
def test_mixed_numbers_are_exact_in_every_unit(whole, part, unit, layout):
    (entry,) = parse_line(layout.format(whole, part, unit.plural))
    assert (entry.quantity, entry.unit, entry.food) == (pytest.approx(float(whole + part)), unit.name, "sugar")
