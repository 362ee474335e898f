import pytest

from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.requests import parse_request
from robochef.models.cook.substitute import equivalent_grams
from robochef.models.pipeline import Chef

CHEF = Chef()


def named(**fields):
    return [lexicon()[entry.food] for entry in CHEF.run(parse_request(fields)).foods]


def test_pairings_are_best_first_without_staples_or_seeds():
    found = CHEF.run(parse_request({"kind": "pairings", "ingredients": "tomato, mozzarella", "limit": 8})).foods
    assert len(found) == 8
    assert [entry.score for entry in found] == sorted((entry.score for entry in found), reverse=True)
    assert "basil" in [entry.food for entry in found]
    assert not any(lexicon()[entry.food].staple or lexicon()[entry.food].is_a("tomato") for entry in found)


def test_pairings_keep_the_diet_and_follow_the_cuisine():
    foods = named(kind="pairings", ingredients="cabbage", cuisine="korean", diet="vegan", limit=15)
    assert not any(food.facts - {"alcohol"} or {"fish", "egg", "milk"} & food.allergens for food in foods)
    assert {"gochugaru", "gochujang", "sesame oil"} & {food.name for food in foods}


@pytest.mark.parametrize(
    ("food", "diet", "first"),
    [("soy sauce", "gluten-free", "tamari"), ("butter", "vegan", "vegan butter"), ("lime juice", "", "lemon juice")],
)
def test_the_obvious_substitute_comes_first(food, diet, first):
    assert named(kind="substitute", food=food, diet=diet)[0].name == first


def test_a_substitute_gives_the_amount_for_the_recipe():
    request = {"kind": "substitute", "food": "lime juice", "recipe": "2 avocados\n3 tbsp lime juice\n1/2 tsp salt"}
    assert CHEF.run(parse_request(request)).foods[0].amount.startswith("3 tablespoons")
    with pytest.raises(Refusal, match="no butter"):
        CHEF.run(parse_request(request | {"food": "butter"}))


@pytest.mark.parametrize(
    ("old", "new", "low", "high"),
    [("fish sauce", "salt", 0.15, 0.3), ("thyme", "dried thyme", 0.2, 0.5), ("chicken thigh", "tofu", 1, 1)],
)
def test_amounts_suit_the_new_food(old, new, low, high):
    assert low <= equivalent_grams(lexicon()[old], 1, lexicon()[new]) <= high


def test_a_mixture_is_offered_where_no_one_food_will_do():
    (only,) = CHEF.run(parse_request({"kind": "substitute", "food": "baking powder"})).foods
    assert "baking soda and" in only.amount
    assert "cream of tartar" in only.amount


def test_an_egg_can_be_replaced_in_a_batter_but_not_in_an_omelet():
    batter = named(kind="substitute", food="egg", recipe="1 cup flour\n2 eggs\n1 cup milk", diet="vegan")
    assert [food.name for food in batter] == ["flax egg", "applesauce", "banana"]
    with pytest.raises(Refusal, match="honestly"):
        named(kind="substitute", food="egg", recipe="3 eggs\n1 tbsp butter\n1 oz cheddar")


def test_a_suggested_substitute_gets_a_verdict():
    def answer(replacement):
        return CHEF.run(parse_request({"kind": "substitute", "food": "butter", "replacement": replacement}))

    oil, salmon = answer("oil"), answer("salmon")
    assert oil.foods[0].food.endswith("oil")
    assert oil.notes == [f"You can use {oil.foods[0].food}."]
    assert "salmon" not in [entry.food for entry in salmon.foods]
    assert salmon.notes[0].startswith("I can't vouch for salmon")


def test_a_kosher_cook_may_replace_a_meat_with_a_meat():
    found = CHEF.run(parse_request({"kind": "substitute", "food": "bacon", "diet": "kosher"}))
    assert "turkey bacon" in [entry.food for entry in found.foods]
