import pytest

from robochef.core.analysis import build_recipe
from robochef.core.checker import faults
from robochef.core.errors import Refusal
from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.cook.invent import invent
from robochef.models.transfer.cuisine.restyle import Task
from robochef.models.transfer.dishes import kind_of
from robochef.models.transfer.edits import weights
from robochef.models.transfer.goal import read_goal
from robochef.models.transfer.plan.crossover import cross_over
from robochef.models.transfer.plan.routes import Route
from robochef.models.transfer.plan.sameness import Likeness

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
ROAST_DINNER = build_recipe(
    "Roast Pork with Potatoes",
    ["2 lb pork loin", "2 lb potatoes", "2 tbsp soy sauce", "1 tbsp honey", "1/2 cup mayonnaise", "1 tbsp sriracha"],
    [
        "For the glaze, mix the soy sauce and honey and brush it over the pork.",
        "Roast the pork and potatoes for an hour. For the sauce, stir the mayonnaise and sriracha together.",
    ],
)
CURRY = build_recipe(
    "Fruity Chicken Curry with Rice",
    [
        *("1 lb chicken breast", "1 apple", "1/3 cup raisins", "1/3 cup almonds", "1 tbsp curry powder"),
        *("2 cups chicken stock", "1 cup basmati rice"),
    ],
    [
        "Simmer the chicken, apple, raisins and curry powder in the stock.",
        "Serve on the boiled rice, with the almonds.",
    ],
)
DRY_AND_COLD = {
    "grill": ("Grilled Salmon", ["1 1/2 lb salmon", "2 zucchini"], "Grill the salmon and zucchini."),
    "crumbed": ("Pork Schnitzel", ["4 pork chops", "1 cup panko"], "Coat the pork in the panko and fry it."),
    "burger": ("Beef Burgers", ["1 lb ground beef", "4 hamburger buns"], "Fry the patties and fill the buns."),
    "wraps": ("Chicken Wraps", ["1 lb chicken breast", "4 flour tortillas"], "Fry the chicken and wrap it up."),
    "fritters": ("Corn Fritters", ["3 cups corn", "1 cup flour"], "Make a batter of the corn and flour, and fry it."),
    "egg-bake": ("Leek Frittata", ["8 eggs", "2 leeks"], "Fry the leeks, add the eggs and bake."),
    "salad": ("Chickpea Salad", ["2 cans chickpeas", "1 cucumber"], "Toss the chickpeas and cucumber."),
    "cold-dip": ("White Bean Dip", ["1 can cannellini beans", "2 tbsp olive oil"], "Mash the beans with the oil."),
}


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


def test_a_rub_becomes_the_cuisines_own_blend(make):
    rub = build_recipe("Rib Rub", ["2 tbsp cayenne", "1 cup brown sugar", "1 tbsp salt"], ["Mix, and rub into ribs."])
    result = make("moroccan", rub)
    assert result.form == "world-spice-mix" and {"cumin", "cinnamon"} <= set(result.foods)


@pytest.mark.parametrize("cuisine", Cuisine)
@pytest.mark.parametrize("form", DRY_AND_COLD)
def test_a_dry_or_cold_dish_has_a_version_in_every_cuisine(bundle, form, cuisine):
    title, lines, method = DRY_AND_COLD[form]
    recipe = build_recipe(title, lines, [method]).model_copy(update={"servings": 4})
    kind = kind_of(bundle, recipe)
    task = Task(bundle, recipe, kind, read_goal(cuisine.value), Restrictions(), 1)
    result = cross_over(task, Likeness(recipe), Route(recipe, kind))
    assert result.form == f"world-{form}" and cuisine.label in result.title
    assert not faults(result, Restrictions())


def test_a_method_of_several_parts_is_planned_afresh_and_stays_a_roast(make):
    result = make("greek", ROAST_DINNER)
    assert result.form == "world-roast" and result.title.endswith("Tzatziki")
    assert {"pork loin", "potato", "dried oregano"} <= set(result.foods)


def test_a_sauce_is_not_named_for_what_the_cook_avoids(make):
    assert "Tarragon" in make("french", ROAST_DINNER).title
    assert "Tarragon" not in make("french", ROAST_DINNER, avoid=["tarragon"]).title


def test_a_fruity_curry_keeps_its_fruit_and_nuts_and_gets_the_cuisines_starch(make):
    foods = set(make("italian", CURRY).foods)
    assert {"apple", "raisin", "almond", "polenta"} <= foods and "basmati rice" not in foods


def test_a_curry_stays_a_curry_in_britain(make):
    result = make("british", CURRY)
    assert "Curry" in result.title and "curry powder" in result.foods


def test_noodles_in_a_broth_stay_in_one(make):
    bowl = build_recipe(
        "Spicy Chicken Noodles",
        ["8 oz rice noodles", "1 lb chicken thighs", "4 cups chicken stock", "1 can coconut milk", "2 tbsp fish sauce"],
        ["Simmer the chicken in the stock, coconut milk and fish sauce.", "Ladle the broth over the boiled noodles."],
    )
    assert make("middle_eastern", bowl).form == "world-noodle-soup"


def test_what_a_cuisine_would_not_have_is_traded_or_left_behind(make):
    stew = build_recipe(
        "Pork and Hominy Stew",
        ["1 lb ground pork", "1 can hominy", "4 oz canned green chiles", "3 cups chicken stock", "1 tsp cumin"],
        ["Brown the pork.", "Simmer with the hominy, chiles, stock and cumin for 30 minutes."],
    )
    foods = set(make("moroccan", stew).foods)
    assert "ground lamb" in foods and not foods & {"ground pork", "hominy", "canned green chile"}


def test_cream_and_flour_do_not_make_a_soup_french_already(make):
    soup = build_recipe(
        "Deli Soup",
        [
            "3 tbsp butter",
            "1/4 cup flour",
            "8 oz corned beef",
            "3 cups half-and-half",
            "2 cups Swiss cheese",
            "1 onion",
        ],
        ["Cook the onion in the butter and stir in the flour.", "Simmer with the beef, half-and-half and cheese."],
    )
    assert make("french", soup).changes


def test_potatoes_go_into_the_roasting_pan_once(bundle):
    recipe = build_recipe(
        "Baked Cod", ["1 1/2 lb cod", "2 lb potatoes"], ["Roast the potatoes, then bake the cod on them."]
    )
    kind = kind_of(bundle, recipe)
    task = Task(bundle, recipe, kind, read_goal("greek"), Restrictions(), 1)
    method = " ".join(cross_over(task, Likeness(recipe), Route(recipe, kind)).steps)
    assert "Roast the potatoes" in method and "Add the cod to the roasting pan" in method


def test_pet_food_is_refused(make):
    with pytest.raises(Refusal, match="pet food"):
        make("greek", build_recipe("Dog Treats", ["2 cups flour", "1 egg"], ["Mix, roll out and bake."]))


def test_a_crossover_form_is_invented_only_where_the_cuisine_has_none(bundle):
    def form(cuisine):
        return invent(bundle, RecipeRequest(ingredients=["lasagna"], cuisine=cuisine, seed=1)).form

    assert (form(Cuisine.KOREAN), form(Cuisine.ITALIAN)) == ("world-lasagna", "lasagna")


def test_a_plan_makes_as_much_as_the_old_dish_unless_servings_are_asked_for(make):
    lines = ["1 lb macaroni", "2 cups cream", "1 lb cheddar", "12 oz cooked lobster"]
    old = build_recipe("Lobster Mac and Cheese", lines, ["Boil the macaroni.", "Mix in a baking dish and bake."])
    old = old.model_copy(update={"servings": 16})
    assert grams(make("caribbean", old))["macaroni"] < 1.4 * grams(old)["macaroni"]
    assert make("caribbean", old, servings=16).servings == 16


def test_a_cheeseburgers_cheese_is_melted(make):
    lines = ["1 lb ground beef", "4 hamburger buns", "4 oz cheddar"]
    old = build_recipe("Cheeseburgers", lines, ["Fry the patties, and fill the buns with them and the cheddar."])
    assert "until it melts" in " ".join(make("spanish", old).steps)


def test_a_roasted_soup_is_still_roasted(make):
    lines = ["2 lb carrots", "1 onion", "4 cups vegetable stock", "1 cup cream"]
    old = build_recipe("Roasted Carrot Soup", lines, ["Roast the carrots.", "Simmer it all and blend until smooth."])
    result = make("moroccan", old)
    assert "Roasted" in result.title and "oven" in result.steps[0] and result.checked


def test_a_whole_corned_beef_is_not_chopped_into_a_stew(bundle):
    old = build_recipe("Braised Corned Beef", ["4 lb corned beef", "2 carrots"], ["Simmer them for three hours."])
    assert Route(old, kind_of(bundle, old)).nearest is None
