"""What every entry of the shipped lexicon must satisfy."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from robochef.core.datafiles import DATA
from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import find_food, key

FOODS = lexicon()
AISLES = {"produce", "meat", "fish", "dairy", "bakery", "frozen", "canned", "dry goods", "baking", "spices"}
AISLES |= {"condiments", "drinks"}
FACTS = {"meat", "pork", "beef", "slaughter", "animal", "alcohol"}
RAW_MEAT = {"poultry_cut", "poultry_bone_in", "whole_bird", "steak", "chop", "tough_cut", "ribs", "joint", "mince"}
RAW_MEAT |= {"sausage", "offal"}
MEAT = RAW_MEAT | {"smoked_sausage", "cured", "deli", "cooked_meat"}
RAW_FISH = {"white_fish", "oily_fish", "shellfish", "bivalve"}
FISH = RAW_FISH | {"canned_fish", "smoked_fish", "cooked_shellfish"}
DAIRY = {"buttermilk", "cream", "canned_milk", "yogurt", "sour_cream", "butter", "milk", "hard_cheese"}
DAIRY |= {"melting_cheese", "crumbly_cheese", "soft_cheese", "frying_cheese"}
SEAFOOD = {"fish", "crustacean", "mollusc"}


def is_imitation(food):
    """Whether it stands in for another food, is a kind or a class of such foods, or is made from one."""
    family = [FOODS[name] for name in food.sources] + FOODS.kinds_of(food.name)
    return food.is_a("plant milk") or any(other.like for other in [food, *family])


def is_flesh(food):
    return "meat" in food.facts or bool(food.allergens & SEAFOOD)


RULES = {
    "its name is not in plain lower case": lambda f: re.fullmatch(r"[a-z0-9][a-z0-9' -]*", f.name),
    "it has no known aisle": lambda f: f.aisle in AISLES,
    "it has no emoji": lambda f: f.emoji,
    "it has no nutrients": lambda f: f.nutrients,
    "it has an unknown fact": lambda f: f.facts <= FACTS,
    "it has an unknown measure": lambda f: f.measure in {"count", "weight", "volume", "can"},
    "it is counted but has no piece weight": lambda f: f.measure != "count" or f.piece,
    "it is measured by volume but has no cup weight": lambda f: f.measure != "volume" or f.cup,
    "it is bought by the can but has no can weight": lambda f: f.measure != "can" or f.weights.get("can"),
    "its cup weight is impossible": lambda f: f.cup is None or 5 <= f.cup <= 400,
    "it has a weight or a time that is not positive": lambda f: all(
        x > 0 for x in (f.piece or 1, f.dose or 1, *f.weights.values(), *f.cook.values())
    ),
    "it has an unknown raw state": lambda f: f.raw in {"ok", "poor", "unsafe"},
    "it has an unknown cooking method": lambda f: f.cook.keys() <= {"saute", "simmer", "roast"},
    "it cooks but never looks done": lambda f: not f.cook or f.done,
    "it is raw flesh but is not unsafe, or has no cooking time": lambda f: (
        not (f.role in RAW_MEAT | RAW_FISH and is_flesh(f)) or (f.raw == "unsafe" and f.cook)
    ),
    "it is raw poultry but is not cooked to 165°F": lambda f: (
        not (f.is_a("poultry") and f.raw == "unsafe") or "165°F" in f.done
    ),
    "it has a meat role but is not meat": lambda f: f.role not in MEAT or is_flesh(f) or is_imitation(f),
    "it has a fish role but no such allergen": lambda f: f.role not in FISH or f.allergens & SEAFOOD,
    "it has a dairy role but no milk": lambda f: f.role not in DAIRY or "milk" in f.allergens or is_imitation(f),
    "it is pork or beef but comes from no slaughter": lambda f: (
        not f.facts & {"pork", "beef"} or f.facts & {"meat", "slaughter"}
    ),
    "it is a fresh chile with no heat": lambda f: f.role != "fresh_chile" or f.heat,
    "it stands in for an unknown food, or for what it is": lambda f: all(
        name in FOODS and not f.is_a(name) for name in f.like
    ),
    "it is called vegan but is not": lambda f: (
        not f.name.startswith("vegan ") or not (f.facts - {"alcohol"} or f.allergens & {"milk", "egg", *SEAFOOD})
    ),
    "it is called gluten-free but is not": lambda f: "gluten-free" not in f.name or "gluten" not in f.allergens,
    "its listed name reads as another food": lambda f: find_food(f.listed) is FOODS[f.name],
}


def faults(food):
    return [fault for fault, holds in RULES.items() if not holds(food)]


def test_there_are_enough_foods():
    assert len(FOODS) >= 1200


def test_every_entry_is_complete_and_consistent():
    assert {food.name: found for food in FOODS if (found := faults(food))} == {}


@pytest.mark.parametrize(
    ("name", "change", "complaint"),
    [
        ("pork chop", {"facts": frozenset(), "sources": frozenset()}, "meat role"),
        ("pork chop", {"raw": "ok"}, "raw flesh"),
        ("chicken thigh", {"done": "golden"}, "165°F"),
        ("cod", {"allergens": frozenset()}, "fish role"),
        ("brie", {"allergens": frozenset(), "sources": frozenset()}, "dairy role"),
        ("onion", {"piece": None}, "no piece weight"),
        ("onion", {"nutrients": None}, "no nutrients"),
        ("onion", {"aisle": ""}, "aisle"),
        ("onion", {"listed": "shallots"}, "another food"),
        ("vegan butter", {"allergens": frozenset({"milk"})}, "called vegan"),
    ],
)
def test_a_spoilt_entry_is_rejected(name, change, complaint):
    assert any(complaint in fault for fault in faults(replace(FOODS[name], **change)))


def test_a_name_belongs_to_one_food():
    owners = defaultdict(set)
    for food in FOODS:
        for name in (food.name, food.plural, food.listed, *food.aka):
            owners[key(name)].add(food.name)
    assert {name: foods for name, foods in owners.items() if len(foods) > 1} == {}


def test_no_entry_is_written_twice():
    # YAML would keep the last of two equal keys without a word.
    lines = [line for path in (DATA / "foods").glob("*.yaml") for line in path.read_text("utf-8").splitlines()]
    names = Counter(line.partition(":")[0] for line in lines if line[:1].isalnum())
    assert [name for name, times in names.items() if times > 1] == []


def test_every_role_has_a_food_to_cook_with():
    assert [role for role in FOODS.roles if all(food.generic for food in FOODS.with_role(role))] == []


def test_only_the_agreed_foods_are_staples():
    staples = {"salt", "black pepper", "water", "vegetable oil", "olive oil", "sugar", "butter", "flour"}
    assert {food.name for food in FOODS if food.staple} == staples


@pytest.mark.parametrize(
    ("name", "has", "lacks"),
    [
        ("worcestershire sauce", "fish", ""),
        ("soy sauce", "soy gluten", ""),
        ("pesto", "milk tree_nut", ""),
        ("marzipan", "tree_nut", ""),
        ("gelatin", "slaughter", ""),
        ("ghee", "milk", ""),
        ("parmesan", "milk slaughter", ""),
        ("kimchi", "fish crustacean", ""),
        ("imitation crab", "fish egg gluten", ""),
        ("refried beans", "pork", ""),
        ("celeriac", "celery", ""),
        ("edamame", "soy", ""),
        ("veal", "beef meat", ""),
        ("meat", "pork beef", ""),
        ("seafood", "fish crustacean mollusc", ""),
        ("nuts", "peanut tree_nut", ""),
        ("chicken", "meat", "pork beef"),
        ("shrimp", "crustacean", "fish mollusc"),
        ("pine nuts", "tree_nut", "peanut"),
        ("peanut butter", "peanut", "milk tree_nut"),
        ("coconut milk", "", "milk tree_nut"),
        ("cream of tartar", "", "milk"),
        ("eggplant", "", "egg"),
        ("nutmeg", "", "tree_nut"),
        ("butternut squash", "", "tree_nut"),
        ("water chestnuts", "", "tree_nut"),
        ("oyster mushrooms", "", "mollusc"),
        ("buckwheat", "", "gluten"),
    ],
)
def test_what_foods_hide_and_only_seem_to(name, has, lacks):
    food = find_food(name)
    labels = food.allergens | food.facts
    assert labels >= set(has.split())
    assert labels.isdisjoint(lacks.split())


@pytest.mark.parametrize("name", ["milk", "buttermilk", "cream", "butter", "yogurt", "sour cream", "cheddar", "egg"])
def test_the_basics_have_a_vegan_stand_in_with_no_allergen(name):
    assert any(not (food.allergens or food.facts) for food in FOODS.stand_ins(name))
