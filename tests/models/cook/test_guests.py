"""Seeds that a form has no slot for, twists, accents and last resorts, as they come out on the card."""

import re

import pytest

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.kitchen.dish import Item
from robochef.core.kitchen.forms import forms, shared
from robochef.core.kitchen.placement import seat
from robochef.core.kitchen.portions import make_measurable
from robochef.core.kitchen.titles import title_case
from robochef.core.kitchen.twists import twists
from robochef.core.lexicon import lexicon
from robochef.core.requests import RecipeRequest
from robochef.core.terms import Cuisine, Units
from robochef.models.bundle import load_bundle
from robochef.models.cook.accent import add_accent
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.invent import invent, left_out
from robochef.models.cook.offers import Offer
from robochef.models.cook.order import take_order
from robochef.models.cook.twist import add_twist, apply_twist


def drafted(name, *seeds, **fields):
    """A filled draft of this very form."""
    order = take_order(load_bundle(), RecipeRequest(ingredients=list(seeds), seed=1, **fields))
    cuisine = forms()[name].cuisines[0]
    form, placement = seat(forms()[name], order.seeds, cuisine, order.larder)
    assert len(placement.berths) == len(seeds)
    offer = Offer(form, None if cuisine == "plain" else Cuisine(cuisine), form.courses[0], placement, 0)
    return fill_all(load_bundle(), [Draft(load_bundle(), order, offer) for _ in range(4)])[0]


def cooked(draft):
    return finish(load_bundle(), draft.order, draft)


def grams(recipe, name):
    return sum(line.grams for line in recipe.lines if line.food == name)


@pytest.mark.parametrize(
    ("seeds", "fields"),
    [
        (["apple", "chickpea flour"], {"cuisine": "korean"}),
        (["urad dal", "moong dal"], {"cuisine": "french", "course": "side"}),
        (["chana dal", "tomato", "green chile"], {"cuisine": "chinese", "course": "breakfast"}),
        (["tofu", "flaxseed"], {"course": "main"}),
        (["cream", "bay leaf", "beef tenderloin"], {}),
        (["egg white", "egg"], {"course": "dessert"}),
    ],
)
def test_a_dish_that_holds_every_seed_wins(seeds, fields):
    for seed in range(3):
        recipe = invent(load_bundle(), RecipeRequest(ingredients=seeds, seed=seed, **fields))
        assert left_out([lexicon()[name] for name in seeds], [recipe]) == []


def test_another_flour_replaces_only_part_of_the_flour():
    recipe = cooked(drafted("focaccia", "chickpea flour"))
    wheat = sum(line.grams for line in recipe.lines if lexicon()[line.food].role == "flour")
    assert 0.1 < grams(recipe, "chickpea flour") / wheat < 0.4


def test_a_stray_spice_is_cooked_in():
    recipe = cooked(drafted("chicken-noodle-soup", "sichuan peppercorn"))
    assert "Sichuan" in " ".join(recipe.steps[:-1])
    assert "Sichuan" not in recipe.steps[-1]


def test_a_last_resort_is_made_before_the_one_sentence_that_serves():
    text = " ".join(cooked(drafted("saturday-soup", "flaxseed")).steps)
    assert len(re.findall(r"\b[Ss]erve\b", text)) == 1
    assert re.search(r"until toasted.*[Ss]erve.*toasted flaxseed", text)


def test_an_accent_takes_two_flavors_and_keeps_the_diet():
    draft = drafted("pancakes", avoid=["no_alcohol"])
    add_accent(draft, Cuisine.CARIBBEAN)
    recipe = cooked(draft)
    assert recipe.cuisine is Cuisine.CARIBBEAN
    assert {"allspice", "lime zest"} <= set(recipe.foods)
    assert "dark rum" not in recipe.foods


def test_cards_have_no_half_slices_doubled_water_or_echoing_titles():
    for seed in range(60):
        recipe = invent(load_bundle(), RecipeRequest(ingredients=["olives", "chives"], seed=seed))
        lines = [line.text for line in recipe.lines]
        assert not any(re.match(r"[\d ]*1/2 slices?\b", text) for text in lines), lines
        assert sum(text.endswith(" water") for text in lines) <= 1, lines
        assert recipe.title.count("Olives") <= 1, recipe.title
        assert recipe.title.count("Chives") <= 1, recipe.title


@pytest.mark.parametrize("cuisine", [None, *Cuisine])
def test_a_wild_dish_has_one_twist_of_its_cuisine_that_its_title_names(cuisine):
    allowed = {cuisine, "plain"} if cuisine in (None, Cuisine.AMERICAN) else {cuisine}
    own = [twist for twist in twists("savory") if cuisine is None or allowed & twist.cuisines]
    names = tuple(title_case(f"and {twist.title or twist.rule.seeds[0]}")[4:] for twist in own)
    for seed in range(2):
        request = RecipeRequest(ingredients=["chicken thigh"], cuisine=cuisine, course="main", fun="wild", seed=seed)
        assert invent(load_bundle(), request).title.endswith(names)


@pytest.mark.parametrize("taste", shared("guests/twists"))
def test_every_twist_that_is_made_apart_passes_the_checker(taste):
    form = {"savory": "grilled-chicken", "sweet": "rice-pudding", "bread": "dinner-rolls", "drink": "sour"}[taste]
    for twist in filter(lambda twist: twist.part, twists(taste)):
        draft = drafted(form)
        apply_twist(draft.dish, twist, [Item(slot, lexicon()[slot.pick[0]]) for slot in twist.slots])
        assert twist.rule.seeds[0] in cooked(draft).foods


def test_a_borrowed_form_leaves_its_own_seasonings_behind():
    recipe = cooked(drafted("beans-and-greens", cuisine="vietnamese"))
    assert {"olive oil", "thyme", "rosemary", "parmesan"}.isdisjoint(recipe.foods)


def test_chocolate_is_no_word_for_soy():
    assert "Chocolate" in cooked(drafted("chocolate-cupcakes", avoid=["soy"])).title


def test_a_dish_word_that_cannot_be_the_course_is_read_as_a_food():
    order = take_order(load_bundle(), RecipeRequest(ingredients=["roast beef"], course="sauce"))
    assert [food.name for food in order.seeds] == ["roast beef"]


def test_tripe_is_listed_as_tripe():
    assert "tripe" in cooked(drafted("pot-roast-dumplings", "tripe")).foods


def test_bay_leaves_come_out_and_diced_foods_are_not_counted():
    for seed in range(10):
        recipe = invent(load_bundle(), RecipeRequest(ingredients=["bay leaf", "carrot"], course="soup", seed=seed))
        text = " ".join(recipe.steps)
        if not any("bay" in line.text and "ground" in line.text for line in recipe.lines):
            assert re.search(r"(?i)discard|remove|strain|out the", text), text
        if any(line.food == "carrot" and re.search("pound|ounce", line.text) for line in recipe.lines):
            assert not re.search(r"\d of the carrots", text), text


def test_a_dal_that_needs_boiling_gets_a_step():
    recipe = cooked(drafted("callaloo", "chana dal"))
    assert "simmer until tender" in recipe.steps[0]


@pytest.mark.parametrize(
    ("form", "seed", "words"),
    [
        ("crumble", "gelatin", "barely warm gelatin"),
        ("rice-pudding", "saltine", "toasted crumbs"),
        ("rice-pudding", "crescent roll dough", "sugared sticks"),
        ("harira", "biscuit dough", "warm knots"),
        ("harira", "pancetta", "pancetta"),
        ("rice-pudding", "orange juice concentrate", "concentrate"),
    ],
)
def test_an_awkward_seed_has_a_home(form, seed, words):
    assert words in " ".join(cooked(drafted(form, seed)).steps)


def test_a_strong_cured_meat_is_not_used_in_bulk():
    assert 0 < grams(cooked(drafted("chunky-soup", "prosciutto")), "prosciutto") <= 115


def test_a_topping_is_not_said_to_go_on_the_side_dish():
    draft = drafted("shakshuka")
    twist = next(twist for twist in twists("savory") if twist.title == "sizzled dates")
    apply_twist(draft.dish, twist, [Item(slot, lexicon()[slot.pick[0]]) for slot in twist.slots])
    assert cooked(draft).steps[-1].endswith(". Top each serving with the browned dates.")


def test_a_cake_that_is_soaked_in_syrup_gets_no_second_sauce():
    for _ in range(3):
        draft = drafted("semolina-cake", "apple", fun="wild")
        add_twist(draft)
        assert not any(item.slot.twist for item in draft.dish)


@pytest.mark.parametrize("only", [False, True])
@pytest.mark.parametrize("seeds", [["chicken breast"], ["salmon", "golden raisin"], ["egg", "scallion"]])
def test_a_usual_dish_comes_before_a_makeshift_one(seeds, only):
    for seed in range(3):
        form = forms()[invent(load_bundle(), RecipeRequest(ingredients=seeds, only=only, seed=seed)).form]
        assert not form.crossover
        assert only or not form.makeshift


def test_a_pinch_of_a_light_spice_stays_a_pinch():
    cayenne = lexicon()["cayenne"]
    item = Item(forms()["hot-chocolate"].slots["chile"], cayenne, grams=0.1)
    make_measurable(item, Units.US)
    assert write_ingredient(cayenne, item.grams, Units.US).unit == "pinch"
