"""A savory transfer that keeps the cook's method mends what it can, and admits what it can't."""

import pytest

from robochef.models.transfer.dishes import kind_of
from robochef.models.transfer.savory.strain import strains
from tests.models.transfer.recipes import written


def grams(result, name):
    return sum(line.grams or 0 for line in result.recipe.ingredients if line.food == name)


@pytest.mark.parametrize(
    ("reason", "title", "foods", "method"),
    [
        ("made to keep", "Beef Jerky", "1 lb beef; 1 tsp salt", "Salt the beef and dry it in a dehydrator."),
        ("another recipe", "Onion Stuffing", "1 onion; 4 slices bread", "Fry the onion. / Toss with the bread."),
        ("never used", "Pork Chops", "4 pork chops; 2 carrots", "Grill the pork chops for 10 minutes."),
        ("sweetness", "Glazed Salmon", "1 lb salmon; 1 cup honey", "Coat the salmon with the honey and bake."),
        ("bottled sauce", "Baked Wings", "2 lb chicken wings; 3 cups ketchup", "Bake the wings in the ketchup."),
        ("no cheese", "Tomato Pizza", "1 pizza crust; 2 tomatoes", "Lay the tomatoes on the crust and bake."),
    ],
)
def test_a_strain_is_named(bundle, reason, title, foods, method):
    recipe = written(title, foods, method)
    assert any(reason in said for said in strains(recipe, recipe, kind_of(bundle, recipe)))


def test_a_bowl_that_lost_its_seasonings_is_a_strain(bundle):
    foods = "1 lb cod; 3 tbsp mayonnaise"
    before = written("Cod", f"{foods}; 1 tbsp miso", "Combine the mayonnaise and miso in a bowl. / Grill the cod.")
    after = written("Cod", foods, "Combine the mayonnaise in a bowl. / Grill the cod.")
    kind = kind_of(bundle, before)
    assert list(strains(before, after, kind)) and not list(strains(before, before, kind))


def test_a_pot_of_tomatoes_is_not_made_british_by_mustard(kept):
    method = "Saute the onion in the oil in a pot. / Add the tomatoes and simmer for 20 minutes."
    assert kept("british", "Tomato Sauce", "1 onion; 1 tbsp oil; 28 oz canned crushed tomatoes", method).is_strained


def test_a_filling_of_another_cuisine_is_a_strain(kept):
    foods = "8 corn tortillas; 2 cups refried beans; 1 onion; 1 tbsp oil"
    method = "Saute the onion in the oil in a skillet. Stir in the refried beans. / Spoon onto the tortillas."
    assert kept("thai", "Bean Tacos", foods, method).is_strained


def test_the_cooks_own_oversalting_is_cut_and_told(kept):
    method = "Season the shrimp with the salt and pepper. / Fry the shrimp in the oil for 4 minutes. Drain on paper."
    result = kept("mexican", "Fried Shrimp", "1 lb shrimp; 4 tsp salt; 2 tbsp black pepper; 2 tbsp oil", method)
    assert grams(result, "salt") < 9 and grams(result, "black pepper") < 4
    assert any("had too much" in note for note in result.recipe.notes)


def test_a_brine_keeps_its_salt(kept):
    method = "Stir the salt into the water and brine the pork for 4 hours. / Rinse the pork, and roast for 1 hour."
    assert grams(kept("greek", "Roast Pork", "3 lb pork loin; 3 tbsp salt; 4 cups water", method), "salt") > 45


def test_fritters_are_seasoned_in_the_bowl_and_not_in_the_frying_oil(kept):
    foods = "2 zucchini, grated; 1 onion, chopped; 1 egg; 1 cup bread crumbs; 2 cups oil"
    method = (
        "In a bowl, combine the zucchini, onion, egg and bread crumbs. Chill for 1 hour. / Shape into balls. "
        "/ In a skillet, heat the oil and fry the zucchini balls until golden."
    )
    text = " ".join(kept("indian", "Zucchini Fritters", foods, method).recipe.steps)
    assert text.index("garam masala") < text.index("Shape")


def test_no_paste_goes_into_a_bowl_of_dry_spices(kept):
    method = "In a bowl, mix the paprika, salt and pepper. / Sprinkle over the cod. / Bake the cod for 15 minutes."
    steps = kept("korean", "Baked Cod", "1 lb cod; 1 tsp paprika; 1/2 tsp salt; 1/4 tsp pepper", method).recipe.steps
    assert "gochujang" in " ".join(steps) and "gochujang" not in next(step for step in steps if "In a bowl" in step)


def test_cheese_is_melted_on_a_bake(kept):
    method = "Saute the leeks in the butter. Add the cream. / Pour into a dish. Bake for 25 minutes. Let stand."
    text = " ".join(kept("british", "Leek Casserole", "4 leeks; 2 tbsp butter; 1 cup cream", method).recipe.steps)
    assert text.index("Bake") < text.index("cheddar over the top and return") < text.index("Let stand")


def test_a_loaf_that_is_hollowed_stays_a_loaf(kept):
    method = "Hollow out the baguette. / Mix the ham and cream cheese in a bowl, fill the baguette and bake it."
    assert "baguette" in kept("american", "Ham Dip", "1 baguette; 8 oz ham; 8 oz cream cheese", method).recipe.foods


@pytest.mark.parametrize(
    ("title", "foods", "method", "named"),
    [
        (
            "Penne with Beef Meatballs",
            "8 oz penne; 1 lb ground beef; 1 egg",
            "Mix the beef and egg in a bowl, shape into meatballs and bake. / Boil the penne, drain, and combine.",
            "Beef Meatballs",
        ),
        (
            "Taco Supremo",
            "1 lb ground beef; 1 onion; 8 taco shells",
            "Brown the beef and onion in a skillet. / Spoon into the taco shells.",
            "Beef Tacos",
        ),
        (
            "Mushrooms Stuffed Chicken",
            "4 chicken breasts; 8 oz mushrooms",
            "Stuff the chicken with the mushrooms. / Bake the chicken for 30 minutes.",
            "Mushroom Stuffed Chicken",
        ),
    ],
)
def test_a_title_keeps_the_dishs_noun(kept, title, foods, method, named):
    assert named in kept("moroccan", title, foods, method).recipe.title
