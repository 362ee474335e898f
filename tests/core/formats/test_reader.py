import json

import pytest

from robochef.core.errors import Refusal
from robochef.core.formats.reader import answer_read, read_recipe, read_recipes
from robochef.core.formats.text_bytes import decode
from robochef.core.requests import ReadRequest
from robochef.core.terms import Course, Cuisine
from tests.loopback_site import recipe_page

LINES = ["2 cups flour", "2 eggs"]
STEPS = ["Mix the flour & eggs.", "Knead well."]
NODE = {"@type": "Recipe", "name": "Egg Pasta", "recipeYield": ["3", "3 people"], "recipeIngredient": LINES}
MEALMASTER = """MMMMM----- Recipe via Meal-Master (tm) v8.05

      Title: EGG PASTA
 Categories: Italian, Main dish
      Yield: 3 Servings

      2 c  flour
      2 ea eggs

  1. Mix the flour
  & eggs. 2. Knead well.

MMMMM
"""
EARLY_XML = """<RECIPE><TI>Egg Pasta</TI><CAT>Entrée</CAT><YIELD>3</YIELD><IN>2 cups flour</IN><IN>2 eggs</IN>
<PR><PS>Mix the flour & eggs.</PS><PS> Knead
well.</PS></RECIPE>"""
SOURCES = {
    "json-ld": json.dumps(NODE | {"recipeInstructions": [{"@type": "HowToStep", "text": step} for step in STEPS]}),
    "json-ld graph": json.dumps(
        {
            "@graph": [
                {"@type": "WebSite"},
                NODE | {"recipeInstructions": "<p>Mix the flour &amp; eggs.</p><p>Knead well.</p>"},
            ]
        }
    ),
    "json with a comment and colors": "// saved\n" + json.dumps(NODE | {"name": "\x1b[32mEgg Pasta", "steps": STEPS}),
    "mealie": json.dumps(
        {
            "name": "Egg Pasta",
            "recipe_servings": 3.0,
            "recipe_ingredient": [
                {"quantity": 2.0, "unit": {"name": "cups"}, "food": {"name": "flour"}, "note": ""},
                {"quantity": 0, "unit": None, "food": None, "note": "2 eggs"},
            ],
            "recipe_instructions": [{"title": "", "text": step} for step in STEPS],
        }
    ),
    "page": recipe_page("Egg Pasta", LINES, STEPS, recipeYield=3),
    "microdata": """<html><div itemscope itemtype="https://schema.org/Recipe"><h1 itemprop="name">Egg Pasta</h1>
        <i itemprop="recipeYield">3</i><p itemprop="recipeIngredient">2 cups flour</p>
        <p itemprop="recipeIngredient">2 eggs</p><p itemprop="recipeInstructions">Mix the flour &amp; eggs.</p>
        <p itemprop="recipeInstructions">Knead well.</p></div></html>""",
    "page without markup": """<html><nav>Home</nav><h1>Egg Pasta</h1><p>Serves 3</p><h2>Ingredients</h2><ul><li>2 cups
        <b>flour</b><li>2 eggs</ul><h2>Method</h2><ol><li>Mix the flour &amp; eggs.<li>Knead well.</ol></html>""",
    "meal-master": MEALMASTER,
    "meal-master in two columns": MEALMASTER.replace("      2 c  flour\n", "      2 c  flour".ljust(41)),
    "meal-master without its columns": "\n".join(" ".join(row.split()) for row in MEALMASTER.splitlines()),
    "meal-master indented": "\n".join(f"   {row}" for row in MEALMASTER.splitlines()),
    "early xml": EARLY_XML,
    "later xml": """<?xml version="1.0" encoding="ISO-8859-1"?><recipes><recipe><title>Egg Pasta</title><yield>3</yield>
        <ingredients><ingredient food="flour">2 cups flour</ingredient><ingredient>2 eggs</ingredient></ingredients>
        <preparation><step>Mix the flour &amp; eggs.</step><step>Knead well.}}</step></preparation>
        </recipe></recipes>""",
    "cooklang": "---\ntitle: Egg Pasta\nservings: 3\n---\nMix the @flour{2%cups} & @eggs{2}. -- by hand\n\nKnead well.",
}


@pytest.mark.parametrize("kind", SOURCES)
def test_every_format_gives_the_same_recipe(kind):
    recipe = read_recipe(SOURCES[kind])
    assert (recipe.title, recipe.servings, recipe.steps) == ("Egg Pasta", 3, STEPS)
    assert [entry.text for entry in recipe.lines] == LINES


def test_categories_become_a_course_and_a_cuisine():
    assert read_recipe(EARLY_XML).course is Course.MAIN
    assert (read_recipe(MEALMASTER).course, read_recipe(MEALMASTER).cuisine) == (Course.MAIN, Cuisine.ITALIAN)


def test_meal_master_joins_continued_lines_and_keeps_headings():
    rows = "      2 ea eggs\n           -beaten\n\nMMMMM-------SAUCE-------\n      1 cn tomatoes,\n           chopped\n"
    recipe = read_recipe(MEALMASTER.replace("      2 ea eggs\n", rows))
    assert [(entry.text, entry.heading) for entry in recipe.lines[1:]] == [
        ("2 eggs beaten", None),
        ("1 can tomatoes, chopped", "Sauce"),
    ]


@pytest.mark.parametrize("kind", ["json-ld", "meal-master", "early xml", "cooklang"])
def test_a_file_of_several_gives_them_all(kind):
    text = SOURCES[kind] + "\n" + SOURCES[kind].replace("Egg Pasta", "Noodles").replace("EGG PASTA", "NOODLES")
    assert [recipe.title for recipe in read_recipes(text)] == ["Egg Pasta", "Noodles"]


def test_an_entry_that_cannot_be_read_is_named_and_the_rest_are_kept():
    text = EARLY_XML + "<RECIPE><TI>Blank</TI></RECIPE>"
    result = answer_read(ReadRequest(recipe=text, servings=6))
    assert [recipe.lines[0].text for recipe in result.recipes] == ["4 cups flour"]
    assert "Recipe 2 (Blank) was left out" in result.notes[0]
    with pytest.raises(Refusal, match="Blank"):
        read_recipes(text)


BOMB = '<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><RECIPE><TI>&b;</TI></RECIPE>'
REFUSED = {
    "entities": BOMB,
    "nested too deeply": "<recipe>" + "<a>" * 5000 + "</recipe>",
    "cut short": EARLY_XML + "<RECIPE><TI>Half",
    "nested more than": "[" * 100_000,
    "50 levels": '{"a":' * 60 + "1" + "}" * 60,
    "damaged at line 1": SOURCES["json-ld"][:-5],
    "too large": "x" * 5_000_001,
    "too long": "1 egg\n" * 40_000,
    "more than 300": "Ingredients\n" + "1 egg\n" * 301,
    "more than 1,000 characters": json.dumps(NODE | {"recipeIngredient": ["1 egg " * 200]}),
    "more than 1,000 recipes": EARLY_XML * 1001,
    "tags": "<html>" + "<p>" * 100_001,
    "paste it instead": "<html><p>Nothing to eat here.</p></html>",
    "Division by zero": "Add @eggs{1/0}.",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_bad_input_is_refused_with_its_cause(cause, capfd):
    with pytest.raises(Refusal, match=cause):
        read_recipes(REFUSED[cause])
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_bytes_are_decoded_as_they_were_saved(encoding):
    assert decode("½ cup crème fraîche – 350°F".encode(encoding)) == "½ cup crème fraîche – 350°F"


def test_a_picture_is_not_taken_for_text():
    with pytest.raises(Refusal, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
