"""A savory transfer that keeps the cook's method: where the new foods go, how much of them, and when it owns up."""

import re

from robochef.models.transfer.savory.flow import Flow
from tests.models.transfer.recipes import written


def said(result):
    return " ".join(result.recipe.steps)


def grams(result, name):
    return sum(line.grams or 0 for line in result.recipe.ingredients if line.food == name)


FISH_AND_RICE = (
    "Cod with Rice",
    "1 lb cod; 1 cup rice; 2 cups water; 1 tsp salt; 1 onion, sliced; 1 tbsp oil; 8 oz green beans",
    "Put the rice, water and salt in a saucepan and simmer for 15 minutes. "
    "/ Cook the green beans in a pot of boiling water for 3 minutes, then drain. "
    "/ Heat the oil in a skillet. Saute the onion until soft. Add the cod and green beans and cook for 6 minutes.",
)


def test_the_cooking_water_and_the_rice_pot_are_not_the_dish():
    kept = " ".join(act.text for act in Flow(written(*FISH_AND_RICE)).kept())
    assert "Saute the onion" in kept and "rice" not in kept and "boiling" not in kept


def test_a_dressing_is_not_cooked_and_a_marinade_is():
    recipe = written(
        "Chicken Salad",
        "2 chicken breasts; 1 tbsp honey; 1 tbsp lemon juice; 1/4 cup yogurt; 1 tbsp dill",
        "Mix the honey and lemon juice in a bowl. Add the chicken. / Whisk the yogurt and dill in another bowl. "
        "/ Grill the chicken for 12 minutes.",
    )
    assert [act.is_cooked for act in Flow(recipe).acts] == [True, True, False, True]


def test_no_seasoning_goes_in_the_rice_or_the_blanching_water(kept):
    steps = kept("indian", *FISH_AND_RICE).recipe.steps
    assert "garam masala" in " ".join(steps)
    assert not any("garam masala" in step and re.search("saucepan|boiling", step) for step in steps)


def test_a_rub_comes_after_the_rinse(kept):
    method = "Cover the trout with the salt and chill for 1 hour. / Rinse the trout. / Grill the trout for 8 minutes."
    text = said(kept("cajun", "Grilled Trout", "1 lb trout; 3 tbsp salt", method))
    assert text.index("Rinse") < text.index("Cajun seasoning") < text.index("Grill")


def test_a_patty_is_seasoned_through(kept):
    method = "Mix the beef, egg and salt in a bowl. / Shape into patties and grill for 10 minutes."
    text = said(kept("moroccan", "Beef Burgers", "1 lb ground beef; 1 egg; 1/2 tsp salt", method))
    assert re.search(r"Mix the beef[^.]*ras el hanout[^.]* in a bowl", text)


def test_boiled_eggs_are_seasoned_in_the_yolks(kept):
    method = (
        "Cover the eggs with water in a pan and boil for 10 minutes. Pour off the water. "
        "/ Halve the eggs. Mash the yolks and mayonnaise in a bowl, and spoon into the whites."
    )
    steps = kept("indian", "Deviled Eggs", "6 eggs; 3 tbsp mayonnaise", method).recipe.steps
    assert "masala" in " ".join(steps) and not any("masala" in step and "boil" in step for step in steps)


def test_nothing_is_stirred_in_once_the_soup_is_in_its_bowls(kept):
    method = (
        "Saute the onion in the oil in a pot. Add the carrots and broth and simmer for 20 minutes. / Ladle into bowls."
    )
    text = said(kept("mexican", "Carrot Soup", "1 onion; 1 tbsp oil; 1 lb carrots; 4 cups vegetable broth", method))
    assert text.index("cumin") < text.index("simmer") < text.index("lime juice") < text.index("Ladle")


def test_a_thickened_sauce_is_simmered_and_used(kept):
    method = "Brown the pork chops in the oil in a skillet. / Add the soup, cover and cook for 15 minutes."
    text = said(kept("british", "Pork Chops", "4 pork chops; 1 tbsp oil; 1 can cream of mushroom soup", method))
    assert re.search(r"flour[^.]*simmer", text) and "Add the sauce" in text


def test_a_bottle_of_wine_is_not_a_bottle_of_shaoxing(kept):
    method = "Brown the beef and onion in the oil in a pot. / Add the wine and simmer for 2 hours."
    result = kept("chinese", "Beef Stew", "2 lb beef chuck; 1 onion; 1 tbsp oil; 2 cups red wine", method)
    assert 0 < grams(result, "shaoxing wine") < 100 and grams(result, "vegetable stock") > 400


def test_a_big_batch_is_not_buried_in_garlic(kept):
    method = "Season the chicken with the salt. / Roast the chicken for 50 minutes."
    assert 0 < grams(kept("italian", "Roast Chicken", "10 lb chicken thighs; 4 tsp salt", method), "garlic") < 20


def test_fish_sauce_takes_the_place_of_salt(kept):
    foods = "3 tomatoes, diced; 1 onion, diced; 1 tbsp lime juice; 1 tbsp salt"
    result = kept("thai", "Tomato Relish", foods, "Mix the tomatoes, onion, lime juice and salt in a bowl.")
    assert grams(result, "fish sauce") and grams(result, "salt") < 10


def test_butter_that_is_skimmed_stays_butter(kept):
    method = "Melt the butter in a skillet and skim off the milk solids. / Sear the steaks for 4 minutes a side."
    assert "butter" in kept("middle_eastern", "Seared Steak", "2 sirloin steaks; 2 tbsp butter", method).recipe.foods


SALAD = (
    "2 cucumbers, sliced; 3 tomatoes, diced; 4 oz feta; 1/4 cup olives; 2 tbsp olive oil; 1 tbsp lemon juice",
    "Whisk the oil and lemon juice in a bowl. / Add the cucumbers, tomatoes, feta and olives, and toss.",
)


def test_cheese_and_olives_leave_a_thai_salad(kept):
    result = kept("thai", "Cucumber Salad", *SALAD)
    assert not result.is_strained and not re.search("feta|olives", said(result))


def test_a_foreign_food_in_the_title_strains_the_dish(kept):
    result = kept("thai", "Feta and Olive Salad", *SALAD)
    assert result.is_strained and "feta" in result.recipe.foods


def test_a_choice_of_fats_survives_a_longer_list(kept):
    method = "Combine the potatoes, broth, thyme and butter or margarine in a pot. / Simmer for 20 minutes."
    foods = "2 lb potatoes; 4 cups chicken broth; 1 tsp thyme; 2 tbsp butter or margarine"
    assert "butter or margarine" in said(kept("cajun", "Potato Soup", foods, method))


def test_a_cucumbers_seeds_are_not_the_spice(kept):
    method = "Halve the cucumbers and scrape out the seeds. / Toss the cucumbers, nigella seeds and lemon juice."
    foods = "2 cucumbers; 1 tsp nigella seeds; 1 tbsp lemon juice"
    assert "scrape out the seeds" in said(kept("moroccan", "Cucumber Salad", foods, method))


def test_a_dish_with_its_own_sauce_gets_no_second_one(kept):
    method = "Mix the yogurt and cucumber in a bowl. / Grill the trout for 8 minutes. / Serve with the yogurt sauce."
    text = said(kept("indian", "Grilled Trout", "1 lb trout; 1 cup yogurt; 1 cucumber, grated", method))
    assert "garam masala" in text and "chutney" not in text


LEMON_CHICKEN = """Lemon Chicken
4 chicken breasts
2 tbsp olive oil
1/2 cup chicken stock
2 tbsp lemon juice
1 tbsp butter

Heat the oil in a skillet and brown the chicken for 6 minutes a side, until cooked through. Set aside.
Pour in the stock and lemon juice and simmer for 3 minutes.
Swirl in the butter and return the chicken.
"""
MEAT_SAUCE = """Spaghetti Bolognese
1 tbsp olive oil
1 onion, diced
500 g beef mince
800 g canned tomatoes
400 g spaghetti
50 g parmesan

Soften the onion in the oil. Add the beef and brown it.
Add the tomatoes and simmer for 30 minutes.
Boil the spaghetti for 10 minutes, drain, and serve with the sauce and parmesan.
"""


def test_a_paste_joins_the_pan_sauce_and_butter_still_finishes_it(make):
    steps = make("korean", LEMON_CHICKEN).steps
    assert [step for step in steps if "gochujang" in step] == [step for step in steps if "Pour in the stock" in step]
    assert any(step.startswith("Swirl in the butter") for step in steps)


def test_a_finish_goes_in_the_sauce_and_not_on_drained_pasta(make):
    method = " ".join(make("mexican", MEAT_SAUCE).steps)
    assert "lime juice into the sauce" in method and "drain, and serve with the sauce and cotija" in method
