import pytest

from robochef.bot.conversation import Reply, Turn, understand
from robochef.core.analysis import build_recipe
from robochef.core.kitchen.forms import dish_names


def seeds(text):
    return " ".join(understand(text, None).request.ingredients)


@pytest.mark.parametrize(
    ("talk", "wish", "dish"),
    [
        ("my boss is a jerk, I need chicken", "jerk chicken", "jerk"),
        ("my fridge is a mess but I have chicken", "eton mess", "mess"),
        ("I live in Manhattan and want chicken", "make me a manhattan", "manhattan"),
        ("I've got a skillet and some chicken", "a skillet for two", "skillet"),
        ("something crisp and fresh with chicken", "do you have a crisp that uses plums?", "crisp"),
        ("a bag of frozen chicken", "something frozen", "frozen"),
    ],
)
def test_an_ordinary_word_is_a_dish_only_where_one_is_asked_for(talk, wish, dish):
    assert seeds(talk) == "chicken"
    assert dish in seeds(wish)


@pytest.mark.parametrize(
    "text",
    [
        "peanuts make me feel run down",
        "peanuts? nope",
        "I don't relish eating peanuts",
        "I love peanuts but they aren't kind to me",
        "allergic to eggs :( peanuts too",
        "cookies, peanutless",
        "cookies that aren't peanutty",
        "nooo peanuts",
        "cookies W/O peanuts",
    ],
)
def test_chat_spellings_and_homonyms_hide_no_negation(text):
    heard = understand(text, None)
    assert heard.unmet if isinstance(heard, Reply) else "peanut" in heard.request.avoid


def test_every_soup_stays_turned_down_through_another():
    request = understand("leeks, but not soup", None).request
    recipe = build_recipe("Leek Tart", ["2 leeks"], [], form="quiche")
    for each in (request, understand("another", Turn(request, recipe)).request):
        assert set(dish_names()["soup"]) <= set(each.unlike)
