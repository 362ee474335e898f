import pytest

from robochef.core.errors import Refusal
from robochef.core.formats.reader import UNTITLED, read_recipe, read_recipes

LINES = ["2 cups flour", "2 eggs, beaten", "1 1/2 cups milk", "salt to taste"]
STEPS = ["Whisk the flour, eggs, milk and salt until smooth.", "Fry in a hot pan for 2 minutes a side."]


def lines(recipe):
    return [entry.text for entry in recipe.lines]


def listed(mark, texts):
    return "\n".join(mark.format(number) + text for number, text in enumerate(texts, 1))


PLAIN_LINES, PLAIN_STEPS = "\n".join(LINES), "\n".join(STEPS)
CHATTER = "My grandmother made these every Sunday, with 2 eggs from her own hens, and I still think of her."
PASTES = {
    "labels": f"Pancakes\nServes 6\n\nIngredients\n{PLAIN_LINES}\n\nMethod\n{PLAIN_STEPS}",
    "no labels": f"Pancakes\nServes 6\n\n{PLAIN_LINES}\n\n{PLAIN_STEPS}",
    "no gaps": f"Pancakes (serves 6)\n{PLAIN_LINES}\n{PLAIN_STEPS}",
    "capitals": f"Pancakes\r\nSERVINGS: 6\r\nINGREDIENTS:\r\n{PLAIN_LINES}\r\nDIRECTIONS:\r\n{listed('{}) ', STEPS)}",
    "markdown": f"# Pancakes\n\n![](a.png)\n\n- **Serves:** 6\n\n## Ingredients\n\n{listed('* [ ] ', LINES)}\n\n"
    f"## Steps\n\n{listed('{}. ', STEPS)}".replace("2 eggs", "**2** [eggs](https://shop.test/eggs)"),
    "chat": f"**Pancakes**\nserves six\n\n🛒 **Ingredients:**\n{listed('• ', LINES)}\n"
    f"🍳 **How to make them:**\n{listed('Step {}: ', STEPS)}",
    "all numbered": f"Pancakes\n6 servings\n{listed('{}. ', LINES)}\n\n{listed('{}. ', STEPS)}",
    "one line": f"Pancakes Ingredients (serves 6): {', '.join(LINES)} Method: 1. {STEPS[0]} 2. {STEPS[1]}".replace(
        "Ingredients (serves 6):", "(serves 6) Ingredients:"
    ),
    "table": "Pancakes\nServes 6\n\nIngredients\n| Amount | Ingredient |\n|---|---|\n| 2 cups | flour |\n"
    f"| 2 | eggs, beaten |\n| 1 1/2 cups | milk |\n| | salt to taste |\n\nMethod\n{PLAIN_STEPS}",
    "copied from a site": "Pancakes\nPrep Time:\n5 mins\nServings:\n6\nJump to Recipe\nIngredients\n1x2x3x\n"
    f"2 cups\nflour\n{listed('▢ ', LINES[1:])}\nCook Mode\nDirections\nStep 1\n{STEPS[0]}\nStep 2\n{STEPS[1]}\n"
    "Nutrition Facts\n210 Calories\n3g Fat",
    "blog": f"Hi friends!\n{CHATTER}\n\nPancakes\n\nIngredients\n{CHATTER}\n\nHow to make pancakes\n{CHATTER}\n\n"
    f"Servings 6\nIngredients\n{PLAIN_LINES}\nInstructions\n{PLAIN_STEPS}\n\n12 Comments\nI added 1 cup walnuts",
    "fenced": f"```\nPancakes\nServes 6\n{PLAIN_LINES}\n\n{PLAIN_STEPS}\n```",
}


@pytest.mark.parametrize("paste", PASTES)
def test_every_way_of_pasting_gives_the_same_recipe(paste):
    recipe = read_recipe(PASTES[paste])
    assert (recipe.title, recipe.servings, lines(recipe), recipe.steps) == ("Pancakes", 6, LINES, STEPS)


@pytest.mark.parametrize(
    "listing",
    [
        ["2 eggs"],
        ["butter", "2 eggs"],
        ["Walnuts", "Honey", "Yogurt"],
        ["Salt to taste", "1 onion"],
        ["2 zorbles", "1 egg"],
    ],
)
def test_a_bare_list_loses_no_line_to_the_title(listing):
    recipe = read_recipe("\n".join(listing))
    assert (recipe.title, lines(recipe)) == (UNTITLED, listing)


@pytest.mark.parametrize(
    "text",
    [
        "2 eggs, 1 cup milk, 1 onion, diced",
        "Ingredients: 2 eggs 1 cup milk 1 onion, diced",
        "You need 2 eggs, 1 cup milk and 1 onion, diced",
    ],
)
def test_a_list_on_one_line_is_split(text):
    assert lines(read_recipe(text)) == ["2 eggs", "1 cup milk", "1 onion, diced"]


def test_an_unknown_line_among_the_ingredients_is_kept_and_named():
    recipe = read_recipe("Stew\n\n1 onion\nzorble dust\n2 carrots\n\nSimmer the onion and carrots.")
    assert (recipe.unknown, recipe.diets) == (["zorble dust"], [])


def test_a_line_that_starts_like_a_step_stays_in_its_list():
    listing = ["warm water, to cover", "2 cups flour", "Cut up bananas", "2 eggs", "Slice lemon"]
    recipe = read_recipe("\n".join(["100% Banana Bread", "", *listing, "", *STEPS]))
    assert (recipe.title, lines(recipe), recipe.steps) == ("100% Banana Bread", listing, STEPS)


def test_a_second_component_stays_in_the_same_recipe():
    recipe = read_recipe(
        f"Pancakes\n\n{PLAIN_LINES}\n\n{PLAIN_STEPS}\n\nFor the topping:\n1 cup walnuts\n2 tbsp honey\n\n"
        "Toss them together."
    )
    assert [(entry.text, entry.heading) for entry in recipe.lines[4:]] == [
        ("1 cup walnuts", "For the topping"),
        ("2 tbsp honey", "For the topping"),
    ]
    assert recipe.steps == [*STEPS, "Toss them together."]


def test_wrapped_steps_are_joined():
    step = "Whisk the flour, the eggs and the milk in a large bowl until no\nlumps are left, then let it rest."
    assert read_recipe(f"{PLAIN_LINES}\n\n{step}\nFry it.").steps == [step.replace("\n", " "), "Fry it."]


@pytest.mark.parametrize("paste", ["labels", "no labels", "markdown", "capitals"])
def test_several_recipes_are_never_cut_to_one(paste):
    text = PASTES[paste] + "\n\n" + PASTES[paste].replace("Pancakes", "Crepes")
    assert [(recipe.title, lines(recipe), recipe.steps) for recipe in read_recipes(text)] == [
        (title, LINES, STEPS) for title in ("Pancakes", "Crepes")
    ]
    with pytest.raises(Refusal, match=r"2 recipes \(Pancakes, Crepes\)"):
        read_recipe(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hello there",
        CHATTER,
        "Agenda\n- budget\n- 2 new hires\n- holiday rota",
        "def f(x):\n    return x + 1",
        "1\n2\n3",
    ],
)
def test_what_is_no_recipe_is_refused(text):
    with pytest.raises(Refusal, match="doesn't look like a recipe"):
        read_recipe(text)


@pytest.mark.parametrize(
    "text",
    [
        "Crêpes\n250 g de farine\n4 oeufs\n50 cl de lait\nMélanger la farine et les oeufs avec le lait.",
        "Zutaten\n200 g Mehl\n2 Eier\n1 Prise Salz\n100 g Butter",
        "Блины\n2 яйца\n1 стакан муки\nСмешать и жарить.",
        "番茄炒蛋\n2个鸡蛋\n1个番茄\n炒熟。",
    ],
)
def test_another_language_is_named_as_the_cause(text):
    with pytest.raises(Refusal, match="isn't in English"):
        read_recipe(text)


def test_foreign_food_names_do_not_make_a_list_foreign():
    assert len(read_recipe("1 cup pico de gallo\n2 tbsp dulce de leche\n1 tsp herbes de Provence").lines) == 3


@pytest.mark.parametrize(
    ("stated", "servings", "makes"),
    [
        ("Serves 4-6", 4, None),
        ("Yield: 10", 10, None),
        ("Makes 24 cookies", None, "24 cookies"),
        ("Servings: 0", None, None),
        ("Yield: 3 1/2 cups", None, "3 1/2 cups"),
    ],
)
def test_a_yield_is_servings_only_where_it_says_so(stated, servings, makes):
    estimate = read_recipe(PLAIN_LINES).servings
    recipe = read_recipe(f"Pancakes\n{stated}\nPreparation: 5 min\nCook time: 1 hr 10 mins\n{PLAIN_LINES}")
    assert (recipe.servings, recipe.makes, recipe.minutes) == (servings or estimate, makes, 75)


@pytest.mark.parametrize(
    "line", ["oat milk 3 cups", "1 - 2 x 400g cans chickpeas", "1 cup 5%-fat yogurt", "2 tsp 5-spice powder"]
)
def test_a_lone_ingredient_is_not_cut_at_its_numbers(line):
    assert lines(read_recipe(line)) == [line]
    assert lines(read_recipe(f"Ingredients: 2 eggs 1 onion, {line}")) == ["2 eggs", "1 onion", line]


def test_a_title_may_say_how_many_it_feeds():
    recipe = read_recipe(f"Pancakes (feeds 3)\n\n{PLAIN_LINES}")
    assert (recipe.title, recipe.servings) == ("Pancakes", 3)
