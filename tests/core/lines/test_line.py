import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.lines import heading, parse_line, parse_lines


def foods(line):
    return [entry.food for entry in parse_line(line)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Salt and freshly ground black pepper", ["salt", "black pepper"]),
        ("4 cups chicken or vegetable stock", ["chicken stock", "vegetable stock"]),
        ("2 tbsp lemon or lime juice", ["lemon juice", "lime juice"]),
        ("2 cups fresh or frozen peas", ["pea"]),
        ("2 celery ribs, diced", ["celery"]),
        ("2 halibut steaks", ["halibut"]),
        ("2 skinless chicken legs", ["chicken leg"]),
        ("1 lb boneless skinless chicken thighs", ["chicken thigh"]),
        ("250 g chopped pepper", ["bell pepper"]),
        ("5 g pepper", ["black pepper"]),
        ("2 banana leaves", [None]),
        ("1 bunch kale, stems and ribs removed", ["kale"]),
        ("2 tablespoons Coriander (Dhania) Leaves - finely chopped", ["cilantro"]),
        ("1 c Flour, whole wheat", ["whole wheat flour"]),
        ("1 tsp dried Greek oregano", ["dried oregano"]),
        ("1 lb dried baby lima beans", ["dried lima bean"]),
        ("2 Cardamom Pods/Seeds", ["cardamom pod"]),
        ("1 cup kidney beans, soaked overnight", ["dried kidney bean"]),
        ("1 tsp ginger", ["ground ginger"]),
        ("1 tsp grated ginger", ["ginger"]),
        ("1 (14 oz) can tomatoes", ["canned tomato"]),
        ("2 peppers, sliced", ["bell pepper"]),
        ("1 JALAPEÑO", ["jalapeno"]),
        ("2 tbsp cider or white vinegar", ["cider vinegar", "white vinegar"]),
        ("1 cup tomato sauce or paste", ["tomato sauce", "tomato paste"]),
        ("Grated zest and juice of 2 lemons", ["lemon"]),
        ("4 boneless pork loin chops", ["pork chop"]),
        ("1 (4-pound) chicken", ["whole chicken"]),
        ("sugar, for the egg wash", ["sugar"]),
        ("1 cup butter (not margarine)", ["butter"]),
        ("1 tsp gluten-free baking soda", ["baking soda"]),
    ],
)
def test_the_foods_of_a_line(line, expected):
    assert foods(line) == expected


def test_an_alternative_shares_the_amount():
    butter, margarine = parse_line("2 tbsp butter or margarine")
    assert (butter.food, butter.continues, butter.alternative) == ("butter", False, False)
    assert (margarine.food, margarine.continues, margarine.alternative) == ("margarine", True, True)
    assert margarine.quantity == 2


def test_each_food_keeps_its_own_amount():
    assert [(entry.food, entry.quantity) for entry in parse_line("1 cup sugar plus 2 tbsp butter")] == [
        ("sugar", 1),
        ("butter", 2),
    ]
    assert [entry.quantity for entry in parse_line("1 tsp each salt and pepper")] == [1, 1]


@pytest.mark.parametrize(
    ("line", "own", "aside"),
    [
        ("2 slices walnut ciabatta", "ciabatta", "walnut"),
        ("1 onion, softened in butter", "onion", "butter"),
        ("1 cup olives (with almonds)", "olive", "almond"),
        ("1 cup buttered peas", "pea", "butter"),
    ],
)
def test_a_food_that_is_only_mentioned_is_an_aside(line, own, aside):
    first, second = parse_line(line)
    assert (first.food, second.food, second.aside, second.grams) == (own, aside, True, None)


@pytest.mark.parametrize(
    "line",
    [
        "1 cup zorblax",
        "1 cup zorblax rice",
        "1 cup rice or zorblax",
        "1 cup rice (with zorblax)",
        "1 cup rice 鸡蛋",
        "2 cups secret tomato gloop",
        "4 breaded zucchini",
        "1 cup beans, cooked with bones",
        "1 cup rice with meat",
        "1 onion plus 2 thighs",
        "1 cup sugar, 2zorblax",
        "1 cup rhubarb leaves",
        "1 cup vegan gorgonzola",
        "1 cup imitation lentils",
        "1 cup dairy-free mascarpone",
        "1 cup nut-free marzipan",
        "1 cup egg-free hollandaise",
    ],
)
def test_words_that_might_be_a_food_are_never_passed_over(line):
    assert None in foods(line)


def test_a_food_that_describes_an_unknown_thing_is_not_that_thing():
    assert foods("1 cup almond zorblax") == [None, "almond"]


@pytest.mark.parametrize(
    ("line", "preparation", "optional"),
    [
        ("3 cloves garlic, minced", "minced", False),
        ("1/4 cup finely chopped fresh parsley (optional)", "finely chopped", True),
        ("1 Onion - finely chopped", "finely chopped", False),
        ("2 tbsp butter, melted, plus more for the pan", "melted", False),
        ("salt, to taste", None, False),
    ],
)
def test_preparation_and_optional(line, preparation, optional):
    (entry,) = parse_line(line)
    assert (entry.preparation, entry.optional) == (preparation, optional)


def test_every_food_is_read_back_from_the_way_that_it_is_listed():
    read = {food.name: foods(f"100 g {food.listed}") for food in lexicon()}
    assert {name: found for name, found in read.items() if found[0] != name or None in found} == {}


@pytest.mark.parametrize("line", ["For the sauce:", "For the chicken", "**Topping**", "## Egg wash", "--- FILLING ---"])
def test_a_heading_is_not_an_ingredient(line):
    (entry,) = parse_lines([line, "", "1 cup sugar"])
    assert (entry.food, entry.heading) == ("sugar", heading(line))
    assert entry.heading


@pytest.mark.parametrize(
    "line", ["For garnish: peanuts", "For serving, peanuts", "PEANUTS", "**Peanuts**", "1 cup peanuts:", "Peanuts:"]
)
def test_a_food_that_looks_like_a_heading_is_kept(line):
    assert [entry.food for entry in parse_lines(["1 cup sugar", line])] == ["sugar", "peanut"]


def test_an_endless_line_is_refused():
    with pytest.raises(Refusal, match="2,000 characters"):
        parse_line("1 cup sugar, " * 1000)


PIECES = "1|0|1/2|½|1/0|2-3|-|x|(|)|,|/|or|and|plus|minus|a|half|cup|g|oz|can|cloves|egg|salt|free|for|of|ǂ0|²|٣|🍋|İ"


@settings(max_examples=400)
@given(st.one_of(st.text(), *(st.lists(st.sampled_from(PIECES.split("|"))).map(glue.join) for glue in ("", " "))))
def test_any_text_gives_entries(text):
    first, *further = parse_line(text)
    assert (first.text, first.continues) == (text.strip(), False)
    assert all(entry.continues for entry in further)
    assert all(entry.grams is None or entry.grams >= 0 for entry in [first, *further])
