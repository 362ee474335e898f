"""What is turned down is never wished for, and is either ruled out or asked about."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robochef.bot.conversation import Reply, understand
from robochef.bot.words.vocabulary import vocabulary
from robochef.cli.plain_words.scoring import card
from robochef.core.kitchen.forms import dish_names
from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import find_food
from robochef.core.naming.seeds import read_seeds
from robochef.core.restrictions import Restrictions

CARD = card()
FRAMES = [
    "no {}",
    "I'm allergic to {}",
    "my son can't have {}",
    "anything but {}",
    "I'm out of {}",
    "{} allergy",
    "{} make me ill",
    "something quick without {} for 2",
    "nothing with {} in it",
    "leave the {} out",
    "{} are not my thing",
    "{}? no thanks",
    "I don't really like {}, to be honest",
    "a soup, hold the {}",
    "{} free",
    "{} would kill him",
    "{} are off the table",
    "{} make my life hell",
    "{} send me to the doctor",
    "I abhor {}",
    "I'm shunning {}",
    "I have a bad history with {}",
    "I worry about {}",
    "anything with {} floors me",
    "can you obliterate the {}",
    "I love {} but I blister",
    "I have {} on my blacklist",
    "{}? instant blisters",
    "I need a holiday from {}",
]
# A stand-in's name may hold a diet or a cue of its own: "gluten-free cookies", "sugar substitute".
plain_foods = [food for food in lexicon() if find_food(food.plural) is food and not food.like and food.name != "savory"]
foods = st.sampled_from(sorted(plain_foods, key=lambda food: food.name))
harmless = sorted(phrase for phrase, (kind, _) in vocabulary().items() if kind in ("filler", "bridge", "article"))


def assert_kept_out(text, food, last=None):
    heard = understand(text, last)
    if isinstance(heard, Reply):
        assert heard.unmet, heard
        return
    assert food not in read_seeds(getattr(heard.request, "ingredients", []), dish_names()).foods, heard.summary
    assert not Restrictions.of(avoid=heard.request.avoid).allows(food), heard.summary


@settings(max_examples=500)
@given(st.sampled_from(FRAMES), st.lists(foods, min_size=1, max_size=3, unique=True), st.sampled_from([None, CARD]))
def test_any_food_in_any_negation(frame, listed, last):
    *others, final = (food.plural for food in listed)
    text = frame.format(f"{', '.join(others)} or {final}" if others else final)
    for food in listed:
        assert_kept_out(text, food, last)


@settings(max_examples=200)
@given(st.sampled_from(["without", "allergic to", "I can't eat"]), st.lists(st.sampled_from(harmless), max_size=3))
def test_chatter_does_not_end_a_negation(opening, chatter):
    assert_kept_out(" ".join([opening, *chatter, "peanuts"]), find_food("peanuts"))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("I can't eat nuts. Also eggs.", "egg"),
        ("eggs are out, so is milk", "milk"),
        ("everything except mushrooms and olives is fine", "olive"),
        ("allergic to soy milk eggs", "butter"),
        ("they hate peas and carrots", "carrot"),
        ("when I eat shrimp, my throat closes", "shrimp"),
        ("no way do I want olives", "olive"),
        ("I'm sick of chicken", "chicken"),
        ("I had pasta yesterday", "pasta"),
        ("I forgot to buy onions, I have mince", "onion"),
        ("prawns but not too spicy", "jalapeno"),
        ("I have ham and peanuts but my son is allergic to them", "peanut"),
        ("I can't eat nuts nor can I have eggs", "egg"),
        ("I hate garlic shrimp", "shrimp"),
        ("I have a peanut phobia", "peanut"),
        ("chicken -onions", "onion"),
        ("I'm out of gluten-free bread", "gluten-free bread"),
        ("brownies? no thanks", "brownie"),
        ("pasta, leave the veg out", "carrot"),
        ("pasta without any of that veg", "carrot"),
        ("no brown rice", "cooked brown rice"),
        ("allergic to turmeric", "fresh turmeric"),
        ("allergic to eggs 🥜", "peanut"),
        ("cake 🥜 allergy", "peanut"),
        ("I have an egg thing", "egg"),
        ("I turn blue from peanuts", "peanut"),
        ("I go red with shrimp", "shrimp"),
        ("one walnut and I'm done for", "walnut"),
        ("he collapses from a whiff of peanut", "peanut"),
        ("one recipe with okra, onion should not be there", "onion"),
        ("curry with lamb, onion we don't use at home", "onion"),
        ("I have olives my kids won't go for", "olive"),
        ("the prawns gave me food poisoning", "shrimp"),
        ("with lamb. mint, not so much", "mint"),
        ("mushrooms gotta go", "mushroom"),
        ("a plant based burger", "beef"),
    ],
)
def test_awkward_negations(text, name):
    assert_kept_out(text, find_food(name))


def test_no_everyday_word_hides_a_food():
    hidden = {phrase for phrase in harmless if find_food(phrase)}
    assert hidden <= {"savory", "sour"}
