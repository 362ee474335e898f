import pytest

from robochef.core.datafiles import DATA, read_yaml
from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.naming.matcher import find_food
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Allergen, Diet

TABLE = read_yaml(DATA / "restrictions.yaml")


@pytest.mark.parametrize(
    ("word", "banned", "allowed"),
    [
        ("vegan", "honey, ghee, gelatin, mayonnaise, Worcestershire sauce", "coconut milk, peanut butter, eggplant"),
        ("Vegetarian", "gelatin, fish sauce, chicken stock, lard", "egg, butter, honey"),
        ("pescetarian", "bacon, chicken, gelatin", "salmon, shrimp, fish sauce, anchovy"),
        ("nut-free", "peanut, almond, pesto, marzipan, peanut oil", "nutmeg, butternut squash"),
        ("shellfish", "shrimp, mussel, oyster sauce, squid", "salmon, oyster mushroom"),
        ("seafood allergy", "shrimp, salmon, clam", "chicken"),
        ("fish", "salmon, anchovy, Worcestershire sauce, fish sauce", "chicken"),
        ("wheat", "spaghetti, soy sauce, couscous", "buckwheat, rice"),
        ("coeliac", "barley, beer, soy sauce", "rice"),
        ("lactose intolerant", "milk, butter, cheddar", "coconut milk"),
        ("I'm allergic to eggs", "egg, mayonnaise", "eggplant"),
        ("halal", "bacon, lard, white wine, gelatin", "chicken, lamb, salmon"),
        ("kosher", "ham, shrimp, catfish, gelatin, chicken", "salmon, butter"),
        ("no pork", "bacon, chorizo, gelatin", "beef"),
        ("red meat", "ground beef, lamb chop, bacon, beef stock", "chicken"),
        ("not spicy", "jalapeno, cayenne, sriracha, harissa, gochujang", "bell pepper, black pepper, cumin"),
        ("nightshades", "tomato, ketchup, potato, paprika, eggplant, jalapeno", "sweet potato, black pepper"),
        ("alliums", "garlic powder, leek, chives, red onion", "celery"),
        ("no mushrooms", "shiitake, cream of mushroom soup, dried porcini", "onion"),
        ("peppers", "red bell pepper, poblano, roasted red peppers", "black pepper"),
        ("pepper", "black pepper, bell pepper", "onion"),
        ("cheese", "cheddar, parmesan, pesto, cream cheese", "milk"),
        ("chicken", "chicken thigh, chicken stock", "turkey"),
        ("coriander", "cilantro, ground coriander", "parsley"),
        ("tomatoes", "tomato paste, canned tomatoes, marinara", "onion"),
        ("no nuts or dairy", "cashew, butter", "egg"),
        ("oats", "oat milk, oat flour", "rice"),
        ("chocolate", "chocolate chips, cocoa powder, chocolate ice cream", "vanilla extract"),
        ("walnut allergy", "walnut, pecan", "peanut"),
        ("allergic to shrimp and walnuts", "crab, pecan", "peanut"),
        ("egg white allergy", "egg, mayonnaise", "eggplant"),
        ("allergic to whey", "milk, cheddar", "coconut milk"),
        ("celeriac allergy", "celery, celery salt", "carrot"),
        ("anaphylactic to cashews", "pistachio", "rice"),
        ("dried apricot allergy", "dried apricot", "red wine"),
        ("cow's milk protein allergy", "butter", "egg"),
        ("alpha-gal syndrome", "lamb, marshmallow, milk", "chicken"),
        ("oat allergy", "gluten-free oats, granola", "rice"),
        ("corn allergy", "baking powder, powdered sugar", "baking soda"),
        ("no yeast", "sourdough, pita, panko, marmite, beer", "corn tortilla"),
        ("no vinegar", "mayonnaise, ketchup, pickles", "lemon"),
        ("no wine", "sherry, shaoxing wine", "beer"),
        ("no animal products", "egg, honey", "rice"),
        ("vegetarian no raw onion", "bacon, red onion", "rice"),
        ("vegan gluten-free", "egg, spaghetti", "rice"),
    ],
)
def test_everyday_words(word, banned, allowed):
    rules = Restrictions.of(avoid=[word])
    assert rules == Restrictions.of(diet=[word])
    assert [name for name in banned.split(", ") if rules.allows(find_food(name))] == []
    assert [name for name in allowed.split(", ") if not rules.allows(find_food(name))] == []


@pytest.mark.parametrize("allergen", Allergen)
def test_each_allergen_is_ruled_out_by_its_name(allergen):
    rules = Restrictions.of(avoid=[allergen.value])
    assert [food for food in lexicon() if allergen in food.allergens and rules.allows(food)] == []


@pytest.mark.parametrize("diet", Diet)
def test_each_diet_keeps_its_name(diet):
    assert Restrictions.of(diet=[diet.label.upper()]).words == [diet.value]


def test_words_read_back_to_the_same_rules():
    for word in [*TABLE["rules"], *TABLE["groups"], *(food.name for food in lexicon())]:
        rules = Restrictions.of(avoid=[word])
        assert rules
        assert Restrictions.of(avoid=rules.words) == rules, word


def test_avoiding_a_food_by_its_name_rules_it_out():
    assert [food for food in lexicon() if not food.generic and Restrictions.of(avoid=[food.name]).allows(food)] == []


def test_the_table_names_only_real_foods_and_roles():
    rules = TABLE["rules"].values()
    assert [name for rule in rules for name in rule.get("foods", ()) if not find_food(name)] == []
    assert {role for rule in rules for role in rule.get("roles", ())} <= lexicon().roles


def test_kosher_never_allows_meat_with_milk():
    kosher, chicken, butter = Restrictions.of(diet=["kosher"]), find_food("chicken"), find_food("butter")
    assert kosher.around([butter]) == kosher
    with_meat = kosher.around([chicken, butter])
    assert with_meat.allows(chicken)
    assert not any(with_meat.allows(find_food(name)) for name in ("butter", "bacon", "shrimp", "salmon"))


@pytest.mark.parametrize("word", ["halal", "kosher", "celiac", "lactose free"])
def test_no_certification_is_claimed(word):
    (note,) = Restrictions.of(diet=[word]).notes
    assert "Nothing is certified" in note


@pytest.mark.parametrize(
    "word", ["keto", "zorblax", "nuts and zorblax", "non-vegetarian", "not vegan", "chicken only", "???", "no"]
)
def test_a_word_that_cannot_be_honoured_is_refused(word):
    with pytest.raises(Refusal, match="I don't know"):
        Restrictions.of(diet=[word])


def test_a_slip_is_pointed_out_and_never_guessed():
    with pytest.raises(Refusal, match="Did you mean vegetarian"):
        Restrictions.of(diet=["vegeterian"])


def test_reasons_and_union():
    rules = Restrictions.of(diet=["vegan"]) | Restrictions.of(avoid=["sesame"])
    assert rules.why_not(find_food("bacon")) == "bacon is not vegan"
    assert rules.why_not(find_food("tahini")) == "tahini contains sesame"
    assert rules.why_not(find_food("rice")) is None
    assert not Restrictions.of(diet=["none"])
    assert len({rules, Restrictions.of(avoid=rules.words)}) == 1


def test_pareve_stays_meatless_when_a_meat_is_named():
    chicken = lexicon()["chicken"]
    assert not Restrictions.of(["pareve"]).around([chicken]).allows(chicken)


def test_non_veg_is_no_dislike_of_vegetables():
    with pytest.raises(Refusal):
        Restrictions.of(diet=["non-veg"])
