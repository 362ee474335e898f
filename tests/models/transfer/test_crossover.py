import pytest

from robochef.core.analysis import build_recipe
from robochef.core.errors import Refusal
from robochef.core.requests import RecipeRequest
from robochef.core.terms import Cuisine
from robochef.models.cook.invent import invent
from robochef.models.transfer.dishes import kind_of
from robochef.models.transfer.edits import weights
from robochef.models.transfer.routes import Route

LASAGNA = build_recipe(
    "Sunday Lasagna",
    ["9 lasagna noodles", "1 lb ground beef", "8 oz mushrooms", "3 cups marinara sauce", "2 cups ricotta"],
    [
        "Brown the beef and mushrooms, and add the sauce.",
        "Layer with the rest in a baking dish and bake for 45 minutes.",
    ],
)
CASSEROLE = build_recipe(
    "Chicken Broccoli Casserole",
    ["3 cups cooked chicken", "1 lb broccoli", "1 cup rice", "2 cans cream of mushroom soup", "1 cup cheddar"],
    ["Boil the rice and broccoli.", "Mix everything in a baking dish and bake for 30 minutes."],
)
SABZI = build_recipe(
    "Beans Poriyal",
    ["1 lb green beans", "1 carrot", "1 tsp mustard seeds", "10 curry leaves", "1 tbsp oil"],
    ["Heat the oil and let the mustard seeds and curry leaves splutter.", "Add the vegetables and cook until soft."],
)
STEW = build_recipe(
    "Mushroom Stew",
    ["2 lb mushrooms", "1 carrot", "1 onion", "2 cups vegetable stock", "1/2 cup sour cream", "1 tbsp paprika"],
    ["Fry the onion, mushrooms and carrot.", "Simmer with the stock and paprika, then stir in the sour cream."],
)


def grams(recipe):
    return {food.name: weight for food, weight in weights(recipe).items()}


@pytest.mark.parametrize("cuisine", [cuisine for cuisine in Cuisine if cuisine is not Cuisine.ITALIAN])
def test_a_lasagna_is_a_lasagna_in_every_cuisine(make, cuisine):
    result = make(cuisine.value, LASAGNA)
    assert result.form == "world-lasagna" and result.checked
    assert "Lasagna" in result.title and cuisine.label in result.title
    assert {"lasagna noodle", "ground beef", "mushroom"} <= set(result.foods) and "marinara sauce" not in result.foods


def test_a_rice_casserole_goes_to_japan_as_a_doria(make):
    result = make("japanese", CASSEROLE)
    assert "Doria" in result.title and result.servings == CASSEROLE.servings
    assert {"cooked chicken", "broccoli", "rice", "miso"} <= set(result.foods)


@pytest.mark.parametrize("cuisine", ["french", "greek", "mexican", "korean"])
def test_a_tempering_is_never_kept(make, cuisine):
    result = make(cuisine, SABZI)
    assert result.form and "green bean" in result.foods and "splutter" not in " ".join(result.steps)


@pytest.mark.parametrize("cuisine", ["japanese", "moroccan", "british"])
def test_the_foods_keep_their_proportions(make, cuisine):
    after = grams(make(cuisine, STEW))
    assert after["mushroom"] > 6 * after["carrot"]


def test_a_diet_holds_in_a_new_plan(make):
    result = make("thai", CASSEROLE, diet=["gluten_free"])
    assert result.form == "world-casserole" and "gluten_free" in result.diets


@pytest.mark.parametrize(
    ("title", "lines", "method", "form"),
    [
        ("Weeknight Penne", ["1 lb penne", "2 cups cream"], "Boil, then bake in a baking dish.", "world-baked-pasta"),
        ("Weeknight Penne", ["1 lb penne", "2 cups cream"], "Boil and toss.", "world-creamy-pasta"),
        ("Weeknight Penne", ["1 lb penne", "2 cans tomatoes"], "Simmer, boil and toss.", "world-red-pasta"),
        ("Carrot Soup", ["2 lb carrots", "4 cups stock"], "Simmer, then blend until smooth.", "world-smooth-soup"),
        ("Chilled Cucumber Soup", ["2 cucumbers", "2 cups yogurt"], "Blend until smooth.", None),
        ("Grilled Chicken", ["4 chicken breasts", "1 tsp paprika"], "Grill for 12 minutes.", "world-grill"),
    ],
)
def test_the_method_and_the_foods_say_what_a_dish_is(bundle, title, lines, method, form):
    recipe = build_recipe(title, lines, [method])
    assert Route(recipe, kind_of(bundle, recipe)).form == form


@pytest.mark.parametrize(
    ("title", "lines", "family"),
    [
        ("Berry Smoothie Bowl", ["1 cup blueberries", "1 banana", "1 cup spinach"], "smoothie"),
        ("Crisp Potato Kugel", ["2 lb potatoes", "3 eggs", "1 onion"], "casserole"),
    ],
)
def test_a_name_outranks_the_other_words_of_a_title(bundle, title, lines, family):
    assert kind_of(bundle, build_recipe(title, lines, [])).family == family


def test_a_rub_is_no_dish(make):
    rub = build_recipe("Rib Rub", ["2 tbsp cayenne", "1 cup brown sugar", "1 tbsp salt"], ["Mix, and rub into ribs."])
    with pytest.raises(Refusal, match="dry mix"):
        make("moroccan", rub)


def test_a_crossover_form_is_invented_only_where_the_cuisine_has_none(bundle):
    def form(cuisine):
        return invent(bundle, RecipeRequest(ingredients=["lasagna"], cuisine=cuisine, seed=1)).form

    assert (form(Cuisine.KOREAN), form(Cuisine.ITALIAN)) == ("world-lasagna", "lasagna")
