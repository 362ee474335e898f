import pytest

from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import find_food, mentions


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Aubergines", "eggplant"),
        ("Jalapeño", "jalapeno"),
        ("bay leaves", "bay leaf"),
        ("🍋", "lemon"),
        ("yoghurt", "yogurt"),
    ],
)
def test_names_plurals_aliases_and_pictures(text, name):
    assert find_food(text).name == name


@pytest.mark.parametrize("text", ["chiken", "2 lemons", "rhubarb leaves", "cookie sheet", ""])
def test_nothing_else_is_a_name(text):
    assert find_food(text) is None


def test_every_food_is_found_by_its_own_name():
    assert [food.name for food in lexicon() if find_food(food.name) is not food] == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Whisk the peanut butter into the coconut milk.", ["peanut butter", "coconut milk"]),
        ("Add the peanut. Butter the pan.", ["peanut", "Butter"]),
        ("Cream the butter and sugar, then add the cream.", ["butter", "sugar", "cream"]),
        ("Toast the walnuts on a cookie sheet.", ["walnuts"]),
        ("Rub into pea-sized lumps with a pastry blender.", []),
        ("Sear the halibut steaks with the celery ribs.", ["halibut steaks", "celery ribs"]),
        ("Egg-Free Crème Fraîche Dip", ["Crème Fraîche"]),
    ],
)
def test_mentions_in_prose(text, said):
    found = [text[mention.start : mention.end] for mention in mentions(text)]
    assert len(found) == len(said)
    assert all(whole.startswith(part) for part, whole in zip(found, said, strict=True))
