import pytest

from robochef.core.analysis import analyse, build_recipe
from robochef.core.terms import Diet


def read(*lines, steps=(), servings=2, title="Dish"):
    return build_recipe(title, lines, steps, servings)


@pytest.mark.parametrize(
    ("line", "held"),
    [
        ("Worcestershire sauce", {"fish"}),
        ("soy sauce", {"soy", "gluten"}),
        ("pesto", {"milk", "tree_nut"}),
        ("marzipan", {"tree_nut"}),
        ("ghee", {"milk"}),
        ("butter or margarine", {"milk", "soy"}),
        ("oil (or butter)", {"milk"}),
        ("oil, such as peanut", {"peanut"}),
        ("almond or rice flour", {"tree_nut"}),
        ("hazelnut-flavored coffee", {"tree_nut"}),
        ("rice, with shrimp if you like", {"crustacean"}),
        ("frangipane", {"tree_nut", "egg", "milk", "gluten"}),
        ("Bombay mix", {"peanut", "tree_nut"}),
        ("seeded rolls", {"sesame"}),
        ("coconut yogurt (or regular)", {"milk"}),
        ("regular or vegan cheese", {"milk"}),
        ("gluten-free pasta, or regular", {"gluten"}),
        ("gluten-free teriyaki sauce", {"soy"}),
    ],
)
def test_allergens_that_a_line_holds(line, held):
    assert held <= set(read(f"1 tbsp {line}").allergens)


@pytest.mark.parametrize(
    ("line", "absent"),
    [
        ("coconut milk", "milk"),
        ("light coconut milk (or regular)", "milk"),
        ("tart apples", "gluten"),
        ("peanut butter", "milk"),
        ("cream of tartar", "milk"),
        ("eggplant", "egg"),
        ("nutmeg", "tree_nut"),
        ("butternut squash", "tree_nut"),
        ("buckwheat", "gluten"),
    ],
)
def test_a_name_alone_brings_no_allergen(line, absent):
    recipe = read(f"100 g {line}")
    assert absent not in recipe.allergens
    assert Diet.VEGAN in recipe.diets


def test_gelatin_is_not_vegetarian():
    assert read("1 tbsp gelatin").diets == [Diet.GLUTEN_FREE, Diet.DAIRY_FREE, Diet.NO_ALCOHOL]


@pytest.mark.parametrize("line", ["1 cup zorblax", "1 cup zorblax rice", "1 cup vegan gorgonzola"])
def test_an_unknown_line_is_named_and_no_diet_is_claimed(line):
    recipe = read("2 tbsp tahini", line)
    assert (recipe.unknown, recipe.diets, recipe.allergens) == ([line], [], ["sesame"])


def test_a_heading_is_not_unknown():
    recipe = read("For the sauce:", "2 tomatoes")
    assert (recipe.unknown, recipe.diets) == ([], list(Diet))


@pytest.mark.parametrize(
    ("step", "allergen"),
    [
        ("Brush with beaten egg.", "egg"),
        ("Grease the pan with butter.", "milk"),
        ("Butter a loaf pan.", "milk"),
        ("Pour into a buttered dish.", "milk"),
        ("Roll out on a floured board.", "gluten"),
        ("Serve with crusty bread.", "gluten"),
    ],
)
def test_a_food_that_only_the_steps_name_counts(step, allergen):
    recipe = read("1 cup rice", "2 tbsp peanut butter", steps=[step])
    assert allergen in recipe.allergens
    assert len(recipe.diets) < len(Diet)
    assert len(recipe.notes) == 1
    assert analyse(recipe) == recipe


@pytest.mark.parametrize(
    "step",
    [
        "Warm the milk, and stir in the flour.",
        "Cream the sugar with the oil until it looks like whipped cream.",
        "Shape the dough into egg-sized balls on a cookie sheet, and bake the cookies.",
    ],
)
def test_a_step_may_call_a_listed_food_or_the_dish_by_a_short_name(step):
    recipe = read("1 cup coconut milk", "1 cup rice flour", "1 cup sugar", "2 tbsp olive oil", steps=[step])
    assert (recipe.diets, recipe.notes) == (list(Diet), [])


def test_nutrition_is_for_one_serving():
    nutrition = read("100 g sugar", "100 g olive oil", "1 tsp salt", servings=4).nutrition
    assert nutrition.kcal == pytest.approx((387 + 884) / 4, abs=3)
    assert (nutrition.fat_g, nutrition.carbs_g, nutrition.protein_g) == (25, 25, 0)
    assert nutrition.sodium_mg == pytest.approx(580, abs=20)


def test_nutrition_counts_only_what_is_eaten():
    assert read("100 g sugar or honey").nutrition == read("100 g sugar").nutrition
    assert read("2 quarts vegetable oil, for frying").nutrition.kcal < 200
    assert read("1 x 400 g can chickpeas").nutrition.kcal < read("350 g chickpeas").nutrition.kcal
    assert read("sugar", "zorblax").nutrition is None


@pytest.mark.parametrize("servings", [0, None, -1])
def test_missing_servings_are_estimated(servings):
    assert read("1 lb spaghetti", "2 cups marinara sauce", "2 tbsp olive oil", servings=servings).servings in (4, 6)
    assert read("2 eggs", "1 tbsp butter", servings=servings).servings == 1
    assert read("salt", servings=servings).servings == 4


@pytest.mark.parametrize(
    ("step", "allergen"),
    [("Whisk in the PB.", "peanut"), ("Serve with a Caesar salad.", "fish"), ("Serve with Waldorf salad.", "tree_nut")],
)
def test_shorthand_and_named_salads_in_a_step_count(step, allergen):
    assert allergen in read("1 cup rice", steps=[step]).allergens


@pytest.mark.parametrize(
    ("line", "broken"),
    [
        ("1 lemon tart", Diet.GLUTEN_FREE),
        ("1 cheese sandwich", Diet.GLUTEN_FREE),
        ("8 cod nuggets", Diet.GLUTEN_FREE),
        ("1 strawberry shake", Diet.DAIRY_FREE),
        ("1 can chili", Diet.VEGETARIAN),
        ("1 packet strawberry jelly", Diet.VEGETARIAN),
        ("100 g head cheese", Diet.VEGETARIAN),
        ("2 tbsp orange liquor", Diet.NO_ALCOHOL),
        ("2 oz Bacardi coconut", Diet.NO_ALCOHOL),
        ("1 can hard seltzer", Diet.NO_ALCOHOL),
    ],
)
def test_a_product_is_not_taken_for_the_plain_food_in_its_name(line, broken):
    assert broken not in read(line).diets


@pytest.mark.parametrize("line", ["1 can chiles", "2 tbsp strawberry jelly", "2 apples, tart"])
def test_the_plain_food_keeps_its_diets(line):
    assert read(line).diets == list(Diet)
