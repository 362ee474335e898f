import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.core.analysis import build_recipe
from robochef.core.arithmetic.scaling import adjust, convert, convert_text, scale
from robochef.core.errors import Refusal
from robochef.core.terms import Units


def recipe(lines, steps=(), **fields):
    return build_recipe("Dish", lines, steps, 4, **fields)


def texts(recipe):
    return [entry.text for entry in recipe.lines]


@pytest.mark.parametrize(
    ("line", "factor", "scaled"),
    [
        ("2 1/2 cups flour", 2, "5 cups flour"),
        ("0.1 l milk", 3, "300 ml milk"),
        ("2 tbsp olive oil", 4, "1/2 cup olive oil"),
        ("1/4 tsp cayenne", 0.25, "a pinch of cayenne"),
        ("3 eggs", 0.5, "2 eggs"),
        ("1 large egg, beaten", 2, "2 large eggs, beaten"),
        ("2 onions, sliced", 0.25, "1/2 onion, sliced"),
        ("2 bay leaves", 0.5, "1 bay leaf"),
        ("1 garlic clove", 3, "3 garlic cloves"),
        ("One tomato", 2, "2 tomatoes"),
        ("juice of 2 lemons", 0.5, "juice of 1 lemon"),
        ("a pinch of salt", 2, "2 pinches of salt"),
        ("salt to taste", 2, "salt to taste"),
        ("1 (14 oz) can tomatoes", 2, "2 (14 oz) cans tomatoes"),
        ("1 - 2 x 400g cans chickpeas", 2, "2 to 4 x 400g cans chickpeas"),
        ("1 (8 ounce) package cream cheese", 0.5, "1/2 (8 ounce) package cream cheese"),
        ("1/4 tsp salt", 1.5, "3/8 tsp salt"),
        ("1 to 2 tablespoons water", 2, "2 to 4 tablespoons water"),
        ("400g tin chickpeas", 2, "2 x 400g tins chickpeas"),
        ("115g butter", 2, "230g butter"),
        ("750 g potatoes, cut into 2 cm pieces", 2, "1.5 kg potatoes, cut into 2 cm pieces"),
        ("Flour: 200g", 1.5, "Flour: 300g"),
        ("1 cup (120 g) flour", 2, "2 cups (240 g) flour"),
        ("3/4 cup plus 2 tablespoons sugar", 2, "1 3/4 cups sugar"),
        ("1 3/4 cups sugar", 0.5, "3/4 cup plus 2 tablespoons sugar"),
        ("1 Tbsp. soy sauce", 0.5, "1 1/2 tsp soy sauce"),
        ("1-2 tablespoons honey", 0.5, "1/2 to 1 tablespoon honey"),
        ("12 ounces spaghetti", 2, "1 1/2 pounds spaghetti"),
        ("2 tsp 5-spice powder", 0.5, "1 tsp 5-spice powder"),
        ("1 cup 5%-fat yogurt", 2, "2 cups 5%-fat yogurt"),
        ("4 salmon fillets (6 oz each)", 0.5, "2 salmon fillets (6 oz each)"),
    ],
)
def test_a_line_is_scaled_in_its_own_words(line, factor, scaled):
    assert texts(scale(recipe([line]), round(4 * factor))) == [scaled]


@pytest.mark.parametrize(
    ("step", "doubled"),
    [
        (
            "Stir in 1/2 cup of the stock and bake 20 minutes at 350°F.",
            "Stir in 1 cup of the stock and bake 20 minutes at 350°F.",
        ),
        ("Heat 2 tablespoons of the oil in a 12-inch skillet.", "Heat 1/4 cup of the oil in a 12-inch skillet."),
        ("Bring 1 1/2 cups water to a boil in a 2-quart pot.", "Bring 3 cups water to a boil in a 2-quart pot."),
        ("Shape into 12 balls, 1 inch across.", "Shape into 24 balls, 1 inch across."),
        ("Line 12 cups of a muffin tin.", "Line 24 cups of a muffin tin."),
        ("Thread onto 8 soaked wooden skewers.", "Thread onto 16 soaked wooden skewers."),
        ("Divide among 4 bowls.", "Divide among 8 bowls."),
        ("Beat in 1 egg, then 2 of the onions.", "Beat in 2 eggs, then 4 of the onions."),
        ("Add 1/2 teaspoon each salt and pepper.", "Add 1 teaspoon each salt and pepper."),
        ("Fry in 1 tablespoon oil for 3 minutes on each side.", "Fry in 2 tablespoons oil for 3 minutes on each side."),
        ("Add 2 cups stock, 1/2 cup at a time.", "Add 4 cups stock, 1/2 cup at a time."),
        ("Reserve 1 cup of the dough.", "Reserve 2 cups of the dough."),
        ("Pour in 1/4 cup of batter for each pancake.", None),
        ("For each taco, take 2 tablespoons of beans.", None),
        ("Fold in 1/3 of the egg whites.", None),
        ("Per serving: 400 calories, 20 g fat.", None),
        ("Top each with 1 teaspoon of butter.", None),
        ("Drop 2 tablespoons of dough 2 inches apart.", None),
        ("Grease a 9-inch round pan and a 12-cup muffin tin.", None),
        ("Cut the onion into 8 wedges and fry in 2 batches to 165°F.", None),
    ],
)
def test_amounts_in_a_step_follow_but_times_pans_and_portions_stay(step, doubled):
    assert scale(recipe(["1/4 cup olive oil", "4 cups chicken stock"], [step]), 8).steps == [doubled or step]


@pytest.mark.parametrize(
    ("us", "metric"),
    [
        ("Heat the oven to 425°F.", "Heat the oven to 220°C."),
        ("Cook to 165°F.", "Cook to 74°C."),
        ("Cut into 1-inch pieces, 1/4 inch thick.", "Cut into 2.5 cm pieces, 5 mm thick."),
        ("Grease an 8-inch pan or a 9 x 13-inch dish.", "Grease a 20 cm pan or a 23 x 33 cm dish."),
        ("Add 1 cup water and 2 tablespoons oil.", "Add 240 ml water and 2 tablespoons oil."),
        ("Add 1 pound potatoes and wait 20 minutes.", "Add 450 g potatoes and wait 20 minutes."),
    ],
)
def test_a_step_converts_both_ways(us, metric):
    assert convert_text(us, Units.METRIC) == metric
    assert convert_text(metric, Units.US) == us


@pytest.mark.parametrize("oven", ["350 degrees F", "350F", "350'F", "350 degrees", "350°", "350"])
def test_an_oven_is_converted_however_it_is_written(oven):
    assert convert_text(f"Bake at {oven} for 350 seconds.", Units.METRIC) == "Bake at 180°C for 350 seconds."


def test_figures_parted_by_slashes_are_each_seen():
    assert convert_text("Bake at 200C/180C fan.", Units.US) == "Bake at 400°F/350°F fan."
    assert convert_text("Use a 9in/23cm tin at 350F/180C.", Units.METRIC) == "Use a 9in/23cm tin at 350F/180C."


def test_what_is_given_in_both_systems_is_left():
    step = "Bake 1 cup (240 ml) of milk in a 9-inch (23 cm) pan at 350°F (180°C). Line 12 cups of a muffin tin."
    assert [convert_text(step, units) for units in Units] == [step, step]


@pytest.mark.parametrize(
    ("line", "units", "converted"),
    [
        ("2 cups flour, sifted", Units.METRIC, "250 g flour, sifted"),
        ("1 teaspoon salt", Units.METRIC, "1 teaspoon salt"),
        ("1 stick butter", Units.METRIC, "115 g butter"),
        ("2 oz gin", Units.METRIC, "60 ml gin"),
        ("1 cup (130 g) flour", Units.METRIC, "130 g (1 cup) flour"),
        ("1 (15-ounce) can chickpeas", Units.METRIC, "1 (400 g) can chickpeas"),
        ("1 (12 ounce) bottle beer", Units.METRIC, "1 (350 ml) bottle beer"),
        ("2 x 170g salmon fillets", Units.US, "2 x 6-ounce salmon fillets"),
        ("250g flour", Units.US, "2 cups flour"),
        ("900 g potatoes", Units.US, "2 pounds potatoes"),
        ("2 x 400 g cans tomatoes", Units.US, "2 x 14-ounce cans tomatoes"),
    ],
)
def test_a_line_converts_by_its_food(line, units, converted):
    assert texts(convert(recipe([line]), units)) == [converted]


def test_the_yield_follows_and_a_bake_gets_one_note_about_its_pan():
    cake = recipe(["2 cups flour", "4 eggs"], ["Bake in a 9-inch pan."], makes="1 cake")
    large = scale(scale(cake, 8), 12)
    assert large.makes == "3 cakes"
    assert len(large.notes) == 1
    assert "for 4 servings" in large.notes[0]
    assert "3 times" in large.notes[0]
    assert scale(large, 4) == cake


def test_scaling_to_what_one_has():
    scaled = adjust(recipe(["150 g flour", "50 g flour, for dusting", "2 eggs"]), have="I have 300 g of flour")
    assert (scaled.servings, texts(scaled)) == (6, ["225 g flour", "75 g flour, for dusting", "3 eggs"])


@pytest.mark.parametrize(("have", "cause"), [("2 leeks", "no leeks"), ("flour", "an amount"), ("900 kg flour", "unit")])
def test_what_cannot_be_scaled_to_is_refused(have, cause):
    with pytest.raises(Refusal, match=cause):
        adjust(recipe(["200 g flour"]), have=have)


amounts = st.sampled_from(["1/2 cup", "2/3 cup", "2 1/4 cups", "3 tablespoons", "5 oz", "1 1/2 lb", "85g", "1.2 kg"])
lines = st.builds("{} {}".format, amounts, st.sampled_from(["flour", "sugar", "butter", "milk", "rice"]))


@given(lines, st.integers(4, 100), st.none() | st.sampled_from(Units))
def test_what_a_bake_rests_on_stays_within_six_percent(line, servings, units):
    before = recipe([line])
    after = adjust(before, servings, units=units)
    assert after.foods == before.foods
    assert after.ingredients[0].grams == pytest.approx(before.ingredients[0].grams * servings / 4, rel=0.065)


@given(lines, st.sampled_from(Units))
def test_converting_twice_changes_nothing_more(line, units):
    once = convert(recipe([line], [f"Add {line} at 400°F."]), units)
    assert convert(once, units) == once
