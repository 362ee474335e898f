"""Seeds that a form has no slot for, twists, accents and last resorts, as they come out on the card."""

import re

import pytest

from robochef.core.kitchen.forms import forms
from robochef.core.kitchen.guests import twists
from robochef.core.kitchen.placement import seat
from robochef.core.lexicon import lexicon
from robochef.core.requests import RecipeRequest
from robochef.core.terms import Cuisine
from robochef.models.bundle import load_bundle
from robochef.models.cook.filling import Draft, fill_all
from robochef.models.cook.finishing import finish
from robochef.models.cook.invent import invent, left_out
from robochef.models.cook.offers import Offer
from robochef.models.cook.order import take_order
from robochef.models.cook.twist import add_accent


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


def test_a_wild_dish_has_a_twist_that_its_title_names():
    bold = {name for rule in twists() for name in rule.seeds}
    named = 0
    for seed in range(20):
        recipe = invent(load_bundle(), RecipeRequest(ingredients=["chicken"], fun="wild", seed=seed))
        named += any(name.split()[0] in recipe.title.lower() for name in bold.intersection(recipe.foods))
    assert named >= 17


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
