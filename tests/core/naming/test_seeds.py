import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.naming.seeds import complete, read_seeds

DISHES = {"soup", "mac and cheese", "curry", "cake", "stir fry", "taco", "chili"}


def names(*items):
    return [food.name for food in read_seeds(items, DISHES).foods]


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ("chicken and rice", ["chicken", "rice"]),
        ("aubergine & courgette", ["eggplant", "zucchini"]),
        ("🍗 🍋", ["chicken", "lemon"]),
        ("🍗🍋", ["chicken", "lemon"]),
        ("bhindi", ["okra"]),
        ("Jalapeño", ["jalapeno"]),
        ("2 large chicken breasts", ["chicken breast"]),
        ("chicken lemon garlic", ["chicken", "lemon", "garlic"]),
        ("I have some carrots and half an onion!", ["carrot", "onion"]),
        ("a can of tomatoes", ["canned tomato"]),
        ("potatoes meat", ["potato", "meat"]),
        ("zest of 2 lemons", ["lemon"]),
        ("anything", []),
        ("3 celery ribs", ["celery"]),
        ("half and half", ["half-and-half"]),
    ],
)
def test_seeds_as_people_type_them(item, expected):
    assert names(item) == expected
    assert read_seeds([item]).notes == []


def test_every_food_can_be_asked_for_by_name():
    assert [food.name for food in lexicon() if read_seeds([food.name]).foods != [food]] == []


@pytest.mark.parametrize(
    ("item", "foods", "dishes"),
    [
        ("chicken soup", ["chicken"], ["soup"]),
        ("tomato soup", ["tomato"], ["soup"]),
        ("mac & cheese", [], ["mac and cheese"]),
        ("shrimp tacos", ["shrimp"], ["taco"]),
        ("tofu stir-fry with broccoli", ["tofu", "broccoli"], ["stir fry"]),
        ("beef chili", ["beef"], ["chili"]),
        ("chili", ["chile"], []),
        ("chiken soup", ["chicken"], ["soup"]),
        ("cream of mushroom soup", ["cream of mushroom soup"], []),
        ("curry powder", ["curry powder"], []),
    ],
)
def test_a_dish_is_told_from_a_food(item, foods, dishes):
    assert (names(item), read_seeds([item], DISHES).dishes) == (foods, dishes)


def test_a_correction_is_shown():
    seeds = read_seeds(["chiken", "brocoli", "sweet potatoe"])
    assert [food.name for food in seeds.foods] == ["chicken", "broccoli", "sweet potato"]
    assert seeds.notes[:2] == ['I read "chiken" as chicken.', 'I read "brocoli" as broccoli.']


@pytest.mark.parametrize(
    "item",
    [
        "bleach",
        "ammonia",
        "beach",
        "rhubarb leaves",
        "dish soap",
        "paste",
        "batter",
        "mice",
        "lemon bleach",
        "motor oil",
    ],
)
def test_what_is_not_a_food_is_refused_by_name(item):
    with pytest.raises(Refusal, match=f'"{item}"'):
        read_seeds(["water", item])


def test_a_real_food_is_never_turned_into_another():
    assert "mustard" not in names("custard")
    for rare in ("roselle", "morchella", "grenache", "sheefish"):
        with pytest.raises(Refusal, match=rare):
            read_seeds([rare])


def test_every_unknown_item_is_named():
    with pytest.raises(Refusal, match=r'"bleach".*"ammonia"'):
        read_seeds(["water", "bleach", "ammonia"])


@pytest.mark.parametrize("item", ["no mushrooms", "chicken without garlic", "nut-free"])
def test_a_food_to_leave_out_never_becomes_a_seed(item):
    with pytest.raises(Refusal, match="avoid"):
        read_seeds([item])


def test_completion():
    assert complete("chick", 5)[0] == "chicken"
    assert complete("auberg")[0] == "eggplant"
    assert len(complete("", 25)) == 25
    assert complete("zzzz") == []


@given(st.text(max_size=200))
def test_any_text_is_understood_or_refused(text):
    try:
        seeds = read_seeds([text], DISHES)
    except Refusal as refusal:
        assert str(refusal).startswith("I don't know")
    else:
        assert seeds.foods or seeds.dishes or text.strip() in ("", "none")


def test_ice_cream_is_a_dish_alone_and_a_food_beside_others():
    assert read_seeds(["ice cream"], {"ice cream"}).dishes == ["ice cream"]
    seeds = read_seeds(["ice cream", "espresso"], {"ice cream"})
    assert ([food.name for food in seeds.foods], seeds.dishes) == (["ice cream", "espresso"], [])
