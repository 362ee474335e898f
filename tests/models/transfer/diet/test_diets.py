import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.restrictions import Restrictions
from robochef.models.evaluation.violations import RULES, violations
from tests.models.transfer.recipes import CAKE, FLAN, LOAF, MASALA, MERINGUES, ROAST, SHRIMP, SOUP


def method(recipe):
    return " ".join(recipe.steps)


def test_a_vegan_soup_keeps_the_cooks_words(make):
    soup = make("vegan", SOUP)
    assert "vegan" in soup.diets and soup.checked
    assert soup.title == "Grandma's Vegan Bacon and Potato Soup"
    assert "Add the onion and cook for 5 minutes." in soup.steps[0]
    assert "3 cups of the vegetable stock" in soup.steps[1]
    assert {change.old for change in soup.changes} == {"bacon", "butter", "chicken stock", "cream", "cheddar"}
    assert all("not vegan" in change.why for change in soup.changes)


def test_doneness_follows_the_food(make):
    roast = make("vegetarian", ROAST)
    assert "tofu" in roast.foods
    assert not re.search("chicken|pink|juices", roast.title + method(roast), re.IGNORECASE)
    assert "Roast the tofu" in method(roast)


def test_a_serving_suggestion_keeps_to_the_diet(make):
    assert "butter" not in method(make("dairy-free", ROAST))


def test_a_vegan_cake_still_binds(make):
    cake = make("vegan", CAKE)
    assert any(line.text.startswith("2 flax eggs") and "three of water" in line.text for line in cake.lines)
    assert "2 tablespoons ground flaxseed" in cake.steps[0]
    assert "Grease and flour a 9-inch pan" in method(cake)
    assert "Beat the vegan butter and sugar" in method(cake)


def test_a_gluten_free_cake_gets_gum(make):
    cake = make("gluten free", CAKE)
    assert {"gluten-free flour blend", "xanthan gum"} <= set(cake.foods)
    assert "xanthan gum" in cake.steps[0] and "gluten" not in cake.allergens


def test_no_word_for_a_nut_is_left(make):
    cake = make("nut-free", CAKE)
    assert not re.search(r"nuts?\b", cake.title + method(cake), re.IGNORECASE)


def test_any_food_can_be_the_style(make):
    roast = make("no garlic", ROAST)
    assert "garlic" not in roast.foods
    assert "Mix the oil, thyme, lemon juice and salt" in method(roast)


def test_a_meringue_takes_aquafaba_and_never_flax(make):
    assert make("vegan", MERINGUES).foods == ["aquafaba", "sugar"]


def test_no_honest_version_is_said_so(make):
    with pytest.raises(Refusal, match=r"no honest version.*gluten"):
        make("gluten-free", LOAF)


def test_a_custard_is_never_set_with_flax(make):
    pudding = make("vegan", FLAN)
    assert "flax egg" not in pudding.foods and pudding.course == "dessert"
    assert "afresh, because eggs are what sets it" in pudding.notes[0]


def test_an_unknown_line_is_never_passed_as_safe(make):
    soup = make("vegan", SOUP.replace("1/2 teaspoon salt", "1/2 teaspoon salt\n2 tablespoons zorblax"))
    assert not soup.checked and not soup.diets
    assert "zorblax" in soup.notes[0] and "can't say" in soup.notes[0]


def test_a_recipe_that_keeps_to_it_is_unchanged(make):
    shrimp = make("gluten-free", SHRIMP)
    assert not shrimp.changes and shrimp.title == "Garlic Shrimp"
    assert "already" in shrimp.notes[0]


def test_the_cooks_own_alternative_comes_first(make):
    shrimp = make("dairy-free", SHRIMP.replace("olive oil", "butter or olive oil"))
    assert "2 tablespoons olive oil" in [line.text for line in shrimp.lines]


@settings(max_examples=40)
@given(
    st.sampled_from([MASALA, ROAST, SOUP, CAKE, SHRIMP]), st.lists(st.sampled_from(list(RULES)), min_size=1, max_size=3)
)
def test_no_rule_is_ever_broken(make, recipe, words):
    result = make(words[0], recipe, avoid=words[1:])
    assert all(Restrictions.of(words).allows(lexicon()[name]) for name in result.foods)
    assert not violations(result, words)


def test_a_forbidden_side_dish_goes_and_is_reported(make):
    shrimp = make("gluten-free", SHRIMP + "3. Serve with garlic bread.\n")
    assert len(shrimp.steps) == 2
    assert [(change.old, change.new) for change in shrimp.changes] == [("garlic bread", None)]


def test_the_oven_is_still_heated_when_the_meat_goes(make):
    roast = make("vegan", ROAST.replace("425°F", "350 degrees F (175 degrees C)"))
    assert "175 degrees C" in roast.steps[0]


@pytest.mark.parametrize("line", ["1/4 cup peanut butter", "1/4 cup peanuts", "1/4 cup peanut sauce"])
def test_no_nut_is_left_in_the_name_of_a_sauce(make, line):
    satay = SHRIMP.replace("Garlic Shrimp", "Shrimp with Peanut Sauce").replace("Ingredients", f"Ingredients\n{line}")
    result = make("nut-free", f"{satay}3. Stir in the {line.removeprefix('1/4 cup ')}.\n")
    assert "peanut" not in (result.title + method(result)).lower()


def test_a_core_temperature_goes_with_the_meat(make):
    roast = make("vegan", ROAST.replace("no longer pink and the juices run clear", "cooked through (165°F)"))
    assert "165" not in method(roast) and "25" in method(roast)


def test_a_forbidden_accompaniment_leaves_the_steps_too(make):
    dip = "Bean Dip\n1 can white beans\n2 tbsp olive oil\nAccompaniment: Baked Pita Thins\n\n"
    result = make("gluten-free", dip + "Blend the beans and oil until smooth. Serve the dip with the pita.")
    assert result.steps == ["Blend the beans and oil until smooth."]


def test_no_step_is_left_handling_the_fish(make):
    grilled = "Grilled Trout\n2 whole trout, boned\n1 tbsp olive oil\n1 tsp salt\n\n"
    result = make("no fish", grilled + "Open trout like book, rub with the oil and salt, and grill.")
    assert "trout" not in " ".join([result.title, *result.steps]).lower()
