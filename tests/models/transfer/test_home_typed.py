"""Short recipes, as people type them for themselves."""

import pytest

from robochef.core.analysis import build_recipe

CHILI = ("Chili", "1 lb ground beef; 1 onion; 2 tbsp chili powder; 1 can kidney beans; 1 can diced tomatoes; salt")
CHICKEN = (
    "Roast chicken",
    "1 whole chicken (1.6 kg); 2 tbsp butter; 1 lemon; 4 sprigs thyme; salt",
    "Rub the chicken with butter and salt. Put the lemon and thyme inside. / Roast at 200C for 80 minutes.",
)
STEAK = (
    "Steak",
    "2 sirloin steaks; 1 tbsp oil; 2 tbsp butter; 2 cloves garlic; salt",
    "Season steaks. / Sear in oil 3 min per side. / Add butter and garlic and baste. Rest.",
)
CHOPS = (
    "Pork chops",
    "4 pork chops; 1 tsp paprika; 1 tbsp oil; salt and pepper",
    "Season the chops. / Fry in oil 4 minutes per side.",
)
TACOS = (
    "Tacos",
    "1 lb ground beef; 2 tsp chili powder; 8 tortillas; 1 cup lettuce; 1/2 cup salsa",
    "Brown the beef with the chili powder. / Warm tortillas. Fill with beef, lettuce and salsa.",
)
CURRY = (
    "Chicken curry",
    "600g chicken thighs, diced; 2 tbsp oil; 1 onion, chopped; 3 cloves garlic; 1 tbsp grated ginger; "
    "2 tsp garam masala; 1 tsp turmeric; 400g chopped tomatoes; 3 tbsp yogurt; 1 tsp salt",
    "Fry the onion in the oil until soft. / Add garlic, ginger and spices and cook 1 minute. / Add chicken and brown. "
    "/ Add tomatoes and salt, simmer 20 minutes. / Stir in the yogurt.",
)


@pytest.fixture(scope="module")
def typed(make):
    return lambda style, title, foods, method: make(style, build_recipe(title, foods.split("; "), method.split(" / ")))


def said(recipe):
    return " ".join(recipe.steps)


def test_a_batter_is_flavoured_before_it_is_cooked(typed):
    foods = "1 1/2 cups flour; 2 tbsp sugar; 2 tsp baking powder; 1 1/4 cups milk; 1 egg"
    method = "Mix dry ingredients. / Whisk in milk and egg. / Cook on a hot griddle, 2 minutes a side."
    steps = typed("caribbean", "Pancakes", foods, method).steps
    assert "allspice" in steps[1] and steps[2] == "Cook on a hot griddle, 2 minutes a side."


def test_a_smoothie_blends_its_new_foods_with_everything(typed):
    result = typed("moroccan", "Berry smoothie", "1 banana; 1 cup berries; 1 cup milk", "Blend everything.")
    assert len(result.steps) == 1 and said(result).startswith("Blend everything (including the")


def test_fruit_is_cut_before_it_is_tossed(typed):
    foods = "5 apples; 175g flour; 110g butter; 100g brown sugar"
    method = "Slice apples into a dish. / Rub butter into flour and sugar. / Scatter on top and bake 40 minutes."
    assert said(typed("mexican", "Apple crumble", foods, method)).startswith("Slice apples into a dish. Toss the")


def test_a_dish_that_is_topped_with_honey_gets_no_second_syrup(typed):
    method = "Simmer oats and milk 5 min. / Top with honey."
    assert "syrup" not in said(typed("spanish", "Porridge", "50g oats; 300ml milk; 1 tbsp honey", method))


def test_everything_else_takes_the_seasonings_and_not_the_garnish(typed):
    result = typed("japanese", *CHILI, "Brown the beef with the onion. / Add everything else. / Simmer 30 minutes.")
    assert "(including the miso" in result.steps[1] and "but not the scallions" in result.steps[1]
    assert said(result).count("miso") == 1


def test_the_rest_takes_the_seasonings(typed):
    foods = "3 avocados; 1 lime; 1/2 red onion; 2 tbsp cilantro; 1/2 tsp salt"
    result = typed("moroccan", "Guacamole", foods, "Mash avocados. / Stir in the rest.")
    assert result.steps[1].startswith("Stir in the rest of the ingredients (including the harissa")


def test_a_bird_is_rubbed_once_and_no_powder_goes_inside_it(typed):
    method = said(typed("moroccan", *CHICKEN))
    assert method.lower().count("rub") == 1 and "Put the lemon inside." in method


def test_a_steak_is_basted_in_butter_and_rested(typed):
    assert "Add butter and garlic and baste. Rest." in said(typed("korean", *STEAK))


def test_meat_is_browned_before_wine_goes_in(make):
    _, foods, method = CURRY
    stew = build_recipe("Chicken stew", foods.replace("; 3 tbsp yogurt", "").split("; "), method.split(" / ")[:-1])
    method = said(make("a bit more french", stew))
    assert method.index("Add chicken and brown") < method.index("wine")


def test_a_tacos_salsa_becomes_a_cold_sauce(typed):
    assert "lettuce and the tahini sauce" in said(typed("middle eastern", *TACOS))


def test_plain_tortillas_become_corn_ones(typed):
    result = typed("gluten-free", *TACOS)
    assert not result.form and "corn tortilla" in result.foods


def test_an_unused_spice_seasons_the_meat(typed):
    result = typed("vegan", *CHOPS)
    assert result.steps[0] == "Season the tofu with the paprika, salt and pepper."
    assert result.title == "Vegan Pan-Fried Tofu"


def test_bread_is_spread_with_what_replaces_its_butter(typed):
    method = "Butter the bread. / Put cheese between slices. / Fry 3 min each side."
    result = typed("vegan", "Grilled cheese", "4 slices bread; 4 slices cheddar; 2 tbsp butter", method)
    assert (result.title, result.steps[0]) == ("Grilled Vegan Cheese", "Spread vegan butter on the bread.")


def test_an_omelette_is_not_called_vegan_for_its_cheese(typed):
    method = "Beat eggs. / Cook in the oil until nearly set, add cheese and fold."
    result = typed("dairy-free", "Cheese omelette", "3 eggs; 1 tbsp oil; 30g cheddar", method)
    assert result.title == "Dairy-Free Cheese Omelette"


def test_decimal_hours_follow_the_new_food(typed):
    foods = "800g stewing beef; 2 tbsp oil; 1 onion; 750ml beef stock"
    result = typed("vegan", "Beef stew", foods, "Brown beef in oil. / Add onion and stock. Simmer 1.5 hours.")
    assert "hours" not in said(result) and result.title == "Vegan Mushroom Stew"


def test_fudgy_brownies_stay_brownies_without_eggs(typed):
    foods = "200g dark chocolate; 175g butter; 250g sugar; 3 eggs; 100g plain flour"
    method = "Melt chocolate and butter. / Beat in sugar and eggs. Fold in flour. / Bake at 180C for 25 mins."
    assert typed("vegan", "Brownies", foods, method).title == "Vegan Brownies"


def test_stand_ins_for_scrambled_eggs_and_tuna_are_mashed(typed):
    eggs = typed("vegan", "Scrambled eggs", "4 eggs; 1 tbsp butter", "Beat eggs. / Cook gently in butter, stirring.")
    foods = "1 can tuna; 2 tbsp mayonnaise; 4 slices bread"
    tuna = typed("vegan", "Tuna sandwich", foods, "Mix tuna and mayo. / Spread on bread.")
    assert (eggs.steps[0], tuna.steps[0]) == ("Mash tofu.", "Mash the chickpeas roughly with a fork.")


def test_a_warm_sauce_is_made_before_a_quick_dish(typed):
    method = "Melt butter, add garlic. / Add shrimp and cook 2 min a side. / Finish with parsley."
    result = typed("cajun", "Garlic shrimp", "1 lb shrimp; 3 tbsp butter; 4 cloves garlic; 2 tbsp parsley", method)
    assert result.steps[0].startswith("Make the Creole butter")


def test_coleslaw_needs_no_word_for_its_cabbage(typed):
    foods = "1/2 cabbage; 2 carrots; 1/2 cup mayonnaise; 1 tbsp cider vinegar"
    result = typed("greek", "Coleslaw", foods, "Shred cabbage and carrots. / Mix with mayo and vinegar.")
    assert result.title.startswith("Greek-Style Coleslaw")


def test_a_stir_frys_new_liquids_join_its_bowl_of_sauce(typed):
    foods = "1 lb steak, sliced; 2 cups broccoli; 2 cloves garlic; 3 tbsp soy sauce; 1 tsp cornstarch; 2 tbsp oil"
    method = (
        "Mix soy sauce and cornstarch. / Fry the steak in the oil, remove. / Fry the broccoli and garlic 4 min. "
        "/ Add steak and sauce and cook until thick."
    )
    assert "mirin" in typed("japanese", "Beef stir-fry", foods, method).steps[0]


def test_a_plain_curry_keeps_its_method(typed):
    result = typed("italian", *CURRY)
    assert not result.form and "Add chicken and brown." in result.steps
    assert {"garam masala", "yogurt"}.isdisjoint(result.foods)


@pytest.mark.parametrize("style", ["italian", "thai", "greek"])
def test_a_new_plan_keeps_the_weight_of_meat(typed, style):
    title, foods, method = CURRY
    result = typed(style, title, f"1 tsp cumin seeds; {foods}", f"Let the cumin seeds splutter in the oil. / {method}")
    chicken = next(line for line in result.lines if line.food.startswith(("chicken thigh", "boneless")))
    assert result.form and chicken.grams == pytest.approx(600, rel=0.05)
