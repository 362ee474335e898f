from dataclasses import replace

import pytest

from robochef.core.analysis import build_recipe
from robochef.core.lexicon import lexicon
from robochef.core.recipe import Change
from robochef.core.restrictions import Restrictions
from robochef.models.transfer.dishes import kinds
from robochef.models.transfer.edits import Swap
from robochef.models.transfer.goal import read_goal
from robochef.models.transfer.naming.titles import restyled_title
from robochef.models.transfer.text.rewrite import rewrite


def restyled(old, foods, family, step="Cook it all.", removed=(), style="greek", accents=()):
    """A family that ends in a question mark is the classifier's guess."""
    recipe = build_recipe(old, [f"200 g {food}" for food in foods.split(", ")], [step])
    recipe = recipe.model_copy(update={"changes": [Change(old=name, why="foreign") for name in removed]})
    kind = kinds()[family.rstrip("?")]
    kind = replace(kind, guessed=True, noun="") if family.endswith("?") else kind
    flavors = [lexicon()[name] for name in accents]
    return restyled_title(old, recipe, kind, read_goal(style), flavors, kind.is_savory, "")


@pytest.mark.parametrize(
    ("old", "foods", "family", "name"),
    [
        ("Easy French Toast Recipe", "bread, eggs", "french_toast", "French Toast"),
        ("Mom's Shepherd's Pie", "carrots, potatoes", "savory_pie", "Shepherd's Pie"),
        ("Bengali Style Aloo Gobi Sabzi", "potatoes, cauliflower", "curry", "Potato Cauliflower Stew"),
        ("Lake Winnipeg Amazingly Leek Soup", "leeks", "soup", "Leek Soup"),
        ("Teriyaki Salmon Fillets #2", "salmon", "skillet", "Salmon Fillets"),
        ("No Onion No Garlic Cabbage Kofta", "cabbage", "meatballs", "Cabbage Kofta"),
        ("Crispy Carrot Kugel", "carrots, eggs", "fritters?", "Crispy Carrot Kugel"),
        ("Lamb Rub", "cumin, paprika", "sauce?", "Lamb Rub"),
        ("Pork Curry & Lemon Rice", "pork shoulder, rice", "curry", "Pork Stew"),
        ("All In One Leek & Ham Pie", "leeks, ham", "savory_pie", "Leek and Ham Pie"),
        ("Smashed Cauli Steaks", "cauliflower", "skillet", "Smashed Cauliflower Steaks"),
        ("Harbor Lights", "gin, lime juice", "cocktail?", "Harbor Lights"),
        ("Grandpa's Rodeo Cookie", "rolled oats, flour", "cookies", "Oat Cookies"),
    ],
)
def test_a_name_keeps_what_names_the_dish_and_nothing_else(old, foods, family, name):
    assert restyled(old, foods, family) == f"Greek-Style {name}"


@pytest.mark.parametrize(
    ("old", "foods", "step", "name"),
    [
        ("Sausage Whatnots", "sausage, bread", "Spread the sausage on the bread and broil.", "Sausage Toasts"),
        ("Leeks under a Duvet", "leeks, puff pastry", "Lay the pastry lid on top and bake.", "Leek Pie"),
        ("Chicken Henrietta", "chicken thighs", "Grill the chicken.", "Grilled Chicken"),
    ],
)
def test_a_missing_noun_comes_from_the_steps(old, foods, step, name):
    assert restyled(old, foods, "vegetables?", step) == f"Greek-Style {name}"


@pytest.mark.parametrize(
    ("old", "foods", "removed", "name"),
    [
        ("Pork, Apple, and Sage Patties", "ground pork, apples", "sage", "Pork and Apple Patties"),
        ("Rosemary-Crusted Lamb Chops", "lamb chops", "rosemary", "Lamb Chops"),
        ("Garlic and Thyme Stuffed Chicken", "chicken breasts, garlic", "thyme", "Garlic Stuffed Chicken"),
    ],
)
def test_a_removed_food_leaves_no_gap(old, foods, removed, name):
    assert restyled(old, foods, "skillet", removed=[removed]) == f"Greek-Style {name}"


def test_the_telling_flavor_comes_first():
    title = restyled("Salmon Fillets", "salmon", "skillet", style="cajun", accents=["thyme", "cajun seasoning"])
    assert title == "Cajun-Style Salmon Fillets with Creole Spices and Thyme"


def test_a_long_name_gives_up_its_lesser_words():
    old = "Warm Crunchy Chicken, Carrot, Cabbage, Cucumber and Radish Salad"
    title = restyled(old, "chicken breasts, carrots, cabbage, cucumber, radishes", "salad", accents=["feta", "dill"])
    assert title == "Greek-Style Chicken, Carrot and Cabbage Salad with Feta and Dill"


@pytest.mark.parametrize(
    ("title", "old", "new", "expected"),
    [
        ("Zesty Turkey Burgers", "ground turkey", "plant-based mince", "Burgers"),
        ("Mom's Pulled Pork Sandwiches", "pork shoulder", "mushroom", "Pulled Mushroom Sandwiches"),
        ("Pasta With Chicken And Kale", "chicken breast", "chickpea", "Pasta with Chickpeas and Kale"),
        ("Chicken-Stuffed Peppers (Pollo Relleno)", "chicken breast", "chickpea", "Chickpea-Stuffed Peppers"),
    ],
)
def test_a_diet_changes_only_the_food_and_leaves_room_for_its_own_name(title, old, new, expected):
    recipe = build_recipe(title, [f"400 g {old}"], [f"Cook the {old}."])
    swap = Swap(lexicon()[old], lexicon()[new], 400, "meat")
    assert rewrite(recipe, [swap], Restrictions.of(["vegan"]), lambda food, _: food).title == expected
