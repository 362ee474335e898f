import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robochef.bot.conversation import MAX_LENGTH, Reply, Turn, Understood, understand
from robochef.bot.words.vocabulary import vocabulary
from robochef.cli.plain_words.scoring import card
from robochef.core.analysis import build_recipe
from robochef.core.requests import MealPlanRequest, RecipeRequest
from robochef.core.restrictions import Restrictions

CARD = card()
NUT_FREE = Turn(None, CARD.recipe.model_copy(update={"restrictions": ["peanut"]}))
PANCAKES = "Pancakes\n1 cup flour\n1 egg\n1 cup milk\nWhisk, and fry it without oil."


def test_the_summary_says_what_was_understood():
    heard = understand("something quick with chiken and leeks, no dairy, for 2, healthy", None)
    assert heard.summary == (
        "Understood: a recipe with chicken and leeks · within 30 minutes · dairy-free · for 2. "
        'I read "chiken" as chicken. I passed over "healthy".'
    )


@pytest.mark.parametrize("text", ["bleach", "chicken and bleach", "bleach, rice", "soup with bleach", "add bleach"])
def test_what_is_not_food_is_named_back(text):
    for last in (None, CARD):
        heard = understand(text, last)
        assert isinstance(heard, Reply) and heard.unmet and '"bleach"' in heard.text


@pytest.mark.parametrize(
    ("text", "name"),
    [("pasta with dish soap", "soap"), ("allergic to zorblax", "zorblax"), ("I have rice in bleach", "bleach")],
)
def test_an_unknown_word_in_a_foods_place_stops_the_request(text, name):
    heard = understand(text, None)
    assert heard.unmet and name in heard.text


def test_a_word_of_running_talk_is_passed_over():
    heard = understand("my neighbour gifted me a sack of plums", None)
    assert heard.request.ingredients == ["plums"] and 'I passed over "sack"' in heard.summary


@pytest.mark.parametrize(
    ("text", "foods"), [("soup 🥣", []), ("soup with 🍅", ["tomato"]), ("🍅 🍋", ["tomato", "lemon"])]
)
def test_an_emoji_is_a_food_unless_it_decorates(text, foods):
    assert understand(text, None).request.ingredients == foods


@pytest.mark.parametrize("text", ["another", "add spinach", "make it quicker", "what goes with this"])
def test_a_cards_restrictions_carry_to_follow_ups_but_are_not_shown(text):
    heard = understand(text, NUT_FREE)
    assert heard.follows and "peanut" in heard.request.avoid and "peanut" not in heard.summary


def test_a_bare_food_after_a_restriction_may_be_one_more():
    assert understand("and eggs", NUT_FREE).unmet


def test_another_drops_the_seeds_that_are_now_ruled_out():
    origin = RecipeRequest(ingredients=["chicken", "leeks"], servings=3, seed=1)
    request = understand("another, but vegetarian", Turn(origin, CARD.recipe)).request
    assert (request.ingredients, request.servings, request.seed) == (["leeks"], 3, None)


@pytest.mark.parametrize(
    ("text", "lasting"),
    [
        ("I'm allergic to sesame and out of butter, soup", ["sesame"]),
        ("allergic to walnuts", ["tree_nut", "walnut"]),
        ("my son is vegan", ["vegan"]),
        ("something that is vegan, no leeks", []),
        ("I'm allergic to eggs. A zorblax pie?", ["egg"]),
    ],
)
def test_allergies_and_kept_diets_last(text, lasting):
    assert understand(text, None).lasting.words == lasting


def test_standing_rules_hold_for_a_new_request():
    assert understand("a soup", None, Restrictions.of(avoid=["egg"])).request.avoid == ["egg"]


@pytest.mark.parametrize("text", [f"make this vegan\n{PANCAKES}", f"{PANCAKES}\nvegan please", f"vegan: {PANCAKES}"])
def test_a_paste_is_parted_from_its_instruction(text):
    heard = understand(text, CARD)
    assert (heard.request.recipe, heard.request.style, heard.follows) == (PANCAKES, "vegan", False)


def test_a_question_about_the_card_is_answered_from_it():
    assert "cream contains milk" in understand("is this dairy free?", CARD).text
    assert "no peanut" in understand("does it have peanuts", CARD).text


def test_limits():
    assert "4,000" in understand("leek " * MAX_LENGTH, None).text
    assert "1 to 100" in understand("leeks for 5000", None).text
    assert "one link" in understand("https://example.com/a https://example.com/b", None).text


soup_of_words = st.lists(
    st.sampled_from(sorted(vocabulary()))
    | st.sampled_from(["chicken", "mushrooms", "tofu", "gluten", "stew", "no", "3", ",", "it", "swap", "🥚"])
    | st.text(max_size=6),
    max_size=10,
).map(" ".join)


@settings(max_examples=300)
@given(soup_of_words, st.sampled_from([None, CARD, NUT_FREE]))
def test_any_text_gets_an_answer(text, last):
    assert isinstance(understand(text, last), Understood | Reply)


@pytest.mark.parametrize(("diet", "food"), [("coeliac", "noodles"), ("kosher", "chicken")])
def test_a_food_that_the_diet_can_serve_is_not_traded_for_an_imitation(diet, food):
    assert understand(f"something with {food}", None, Restrictions.of([diet])).request.ingredients == [food]


def test_a_kosher_meat_dish_keeps_its_meat_through_a_change():
    stew = build_recipe("Stew", ["1 pound ground beef", "1 onion"], [], restrictions=["kosher_meat"])
    assert "ground beef" in understand("add peas", Turn(None, stew), Restrictions.of(["kosher"])).request.ingredients


def test_a_kind_of_a_listed_food_is_a_change():
    fried = build_recipe("Fried Rice", ["2 cups rice", "2 tablespoons vegetable oil"], [])
    request = understand("use peanut oil instead", Turn(None, fried)).request
    assert (request.food, request.replacement) == ("vegetable oil", "peanut oil")


@pytest.mark.parametrize("text", ["make it vegetarian", "no mushrooms", "for 6", "another", "swap day 2"])
def test_a_follow_up_to_a_plan_keeps_its_days_and_exclusions(text):
    request = understand(text, Turn(MealPlanRequest(days=3, avoid="egg"), None)).request
    assert (request.kind, request.days) == ("mealplan", 3) and "egg" in request.avoid


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("make it 7 days", {"days": 7}),
        ("make the plan Italian", {"cuisine": "italian"}),
        ("add spinach", {"ingredients": ["leek", "spinach"]}),
        ("no leeks", {"ingredients": []}),
        ("quicker", {"max_minutes": 30}),
        ("double it", {"servings": 4}),
        ("another plan", {}),
    ],
)
def test_a_follow_up_to_a_plan_changes_only_what_it_names(text, changed):
    plan = MealPlanRequest(days=3, ingredients="leek", servings=2, avoid="egg")
    request = understand(text, Turn(plan, None)).request
    assert dict(request) == dict(plan) | changed | {"avoid": request.avoid}
    assert "egg" in request.avoid


@pytest.mark.parametrize("text", ["leek soup", "something with ham", "surprise me", "plan 2 dinners"])
def test_a_new_wish_after_a_plan_stands_alone(text):
    assert understand(text, Turn(MealPlanRequest(avoid="egg"), None)).request.avoid == []


def test_a_card_gives_its_shopping_list():
    fried = build_recipe("Fried Rice", ["2 cups rice", "2 eggs"], [])
    assert "2 large eggs" in understand("shopping list please", Turn(None, fried)).text
