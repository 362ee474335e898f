import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robochef.core.checker import faults
from robochef.core.errors import Refusal
from robochef.core.formats.reader import read_recipe
from robochef.core.formats.writer import write_result
from robochef.core.kitchen.forms import form_names, forms
from robochef.core.lexicon import lexicon
from robochef.core.requests import RecipeRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Cuisine, Fun, Units
from robochef.models.bundle import load_bundle
from robochef.models.cook.invent import invent
from robochef.models.cook.trials import try_form
from robochef.models.evaluation.violations import RULES, violations

BUNDLE = load_bundle()
FRIDGE = (
    "chicken, salmon, rice, onion, garlic, carrot, spinach, tomato, lemon, yogurt, cheddar, egg, apple, chocolate, "
    "soy sauce, cumin, basil, potato, mushroom, banana"
)


def ask(ingredients="", seed=0, **fields):
    return invent(BUNDLE, RecipeRequest(ingredients=ingredients, seed=seed, **fields))


def has(recipe, name):
    return any(lexicon()[food].is_a(name) for food in recipe.foods)


@pytest.mark.parametrize("name", form_names())
def test_every_form_cooks_in_each_of_its_cuisines(name):
    form = forms()[name]
    tried = try_form(BUNDLE, form, RecipeRequest(seed=0), 3 * len(form.cuisines), seeded=False)
    assert {recipe.cuisine or "plain" for _, recipe in tried.recipes} == set(form.cuisines), tried.failures


def test_a_recipe_has_its_seeds_and_is_whole():
    recipe = ask("chicken, lemon")
    assert has(recipe, "chicken")
    assert has(recipe, "lemon")
    assert "Chicken" in recipe.title
    assert recipe.checked
    assert len(recipe.steps) >= 3
    assert recipe.minutes
    assert recipe.nutrition.kcal > 100


def test_the_same_seed_gives_the_same_recipe_in_another_process():
    command = [sys.executable, "-c", "from robochef.cli.main import main; main()", "recipe", FRIDGE, "--seed", "5"]
    runs = [
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": salt}, capture_output=True, text=True, check=True)
        for salt in "12"
    ]
    assert runs[0].stdout == runs[1].stdout
    assert ask(FRIDGE, 5).title in runs[0].stdout


def test_other_seeds_give_other_dishes():
    assert len({ask("chicken", seed).form for seed in range(20)}) >= 6


def test_another_is_another_form():
    first = ask("salmon")
    assert ask("salmon", unlike=[first.form]).form != first.form


@pytest.mark.parametrize("course", Course)
def test_no_seeds_is_a_surprise_of_the_asked_course(course):
    assert ask(course=course).course is course


@pytest.mark.parametrize("cuisine", Cuisine)
def test_the_asked_cuisine_is_cooked(cuisine):
    assert ask("chicken", cuisine=cuisine).cuisine is cuisine


@pytest.mark.parametrize(("words", "family"), [("leek, soup", "soup"), ("shrimp tacos", "tacos")])
def test_a_dish_word_picks_the_form(words, family):
    assert family in forms()[ask(words).form].family


def test_only_adds_nothing_but_staples():
    seeds = ["egg", "potato", "onion"]
    for seed in range(5):
        foods = [lexicon()[name] for name in ask(seeds, seed, only=True).foods]
        assert all(food.staple or any(map(food.is_a, seeds)) for food in foods)


def test_a_fridge_full_says_what_was_left_out():
    recipe = ask(FRIDGE)
    (note,) = [note for note in recipe.notes if note.startswith("Left out")]
    for name in FRIDGE.split(", "):
        assert has(recipe, name) != (lexicon()[name].plural in note), name


def test_a_seed_against_the_diet_is_refused_with_a_swap():
    with pytest.raises(Refusal, match=r"bacon is not vegan\. Try vegan bacon"):
        ask("bacon, peas", diet="vegan")


def test_what_is_not_food_is_never_cooked():
    with pytest.raises(Refusal, match="bleach"):
        ask("water, bleach")


def test_a_refusal_offers_the_nearest_thing():
    with pytest.raises(Refusal, match=r"no drink .*I could make"):
        ask("salmon", course="drink")


def test_a_time_limit_is_kept():
    assert all(ask("chicken", seed, max_minutes=30).minutes <= 30 for seed in range(5))


@settings(max_examples=120)
@given(
    avoid=st.lists(st.sampled_from(list(RULES)), min_size=1, max_size=3, unique=True),
    cuisine=st.none() | st.sampled_from(Cuisine),
    fun=st.sampled_from(Fun),
    units=st.sampled_from(Units),
    servings=st.none() | st.integers(1, 24),
    seed=st.integers(0, 10**6),
)
def test_any_restricted_recipe_keeps_its_rules_and_reads_back(avoid, cuisine, fun, units, servings, seed):
    recipe = ask(avoid=avoid, cuisine=cuisine, fun=fun, units=units, servings=servings, seed=seed)
    assert violations(recipe, avoid) == []
    assert faults(recipe, Restrictions.of(avoid=avoid)) == []
    again = read_recipe(write_result(recipe))
    assert [line.food for line in again.lines] == [line.food for line in recipe.lines]
    assert (again.allergens, again.unknown) == (recipe.allergens, [])


@pytest.mark.parametrize(
    ("wish", "title"),
    [("margarita", "Margarita"), ("kheer", "Kheer"), ("hot chocolate", "Hot Chocolate"), ("scones", "Scones")],
)
def test_a_dish_asked_for_by_name_is_that_dish(wish, title):
    assert all(title in ask(wish, seed).title for seed in range(4))


def test_a_name_beside_other_foods_is_still_a_food():
    assert "naan" in ask("naan, chicken").foods


@pytest.mark.parametrize(("words", "family"), [("hummus", "dip"), ("roast chicken", "roast")])
def test_a_bought_food_named_alone_is_a_dish_to_make(words, family):
    assert forms()[ask(words).form].family == family


def test_a_dish_word_brings_the_food_that_it_names():
    assert all(has(ask("beef stew", seed), "beef") for seed in range(5))


def test_dried_beans_are_boiled_first_where_a_form_expects_a_can():
    recipe = ask("dried white beans, salad")
    assert "dried white bean" in recipe.foods
    assert "boil hard for 10 minutes" in " ".join(recipe.steps[:2])


def test_a_seed_with_no_slot_becomes_a_garnish_or_a_side():
    assert has(ask("mochi cake, coffee liqueur"), "coffee liqueur")


def test_ideas_for_one_wish_are_different_dishes():
    assert len({ask("pumpkin", seed=idea, idea=idea).form for idea in range(8)}) >= 6


@pytest.mark.parametrize(
    ("word", "diet", "food"),
    [
        ("mince", "", "ground beef"),
        ("pasta", "gluten-free", "gluten-free pasta"),
        ("stock, soup", "vegan", "vegetable stock"),
    ],
)
def test_a_class_word_becomes_a_food_that_the_diet_allows(word, diet, food):
    assert food in ask([word, "onion"], diet=diet).foods


@pytest.mark.parametrize("seed", range(4))
def test_a_dessert_for_two_is_one_that_can_be_made_for_two(seed):
    assert invent(BUNDLE, RecipeRequest(course=Course.DESSERT, servings=2, seed=seed)).servings == 2


def test_a_title_names_the_stand_in(bundle):
    request = RecipeRequest(ingredients=["spiced milk"], diet=["vegan"], seed=1)
    recipe = invent(bundle, request)
    stand_in = next(name for name in recipe.foods if name.endswith("milk"))
    assert stand_in != "milk" and stand_in in recipe.title.lower()


@pytest.mark.parametrize("seed", range(3))
def test_no_title_names_the_allergen_inside_a_sauce(bundle, seed):
    request = RecipeRequest(ingredients=["peanut dipping sauce"], avoid=["peanut"], seed=seed)
    assert "peanut" not in invent(bundle, request).title.lower()
