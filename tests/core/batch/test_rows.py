import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robochef.core.batch.rows import read_rows
from robochef.core.errors import Refusal
from robochef.core.requests import ReadRequest, RecipeRequest

CLEAN = 'ingredients,cuisine,servings\n"chicken, lemon",greek,2\ntofu,,\n'
WANTED = [RecipeRequest(ingredients="chicken, lemon", cuisine="greek", servings=2), RecipeRequest(ingredients="tofu")]
OBJECTS = [{"ingredients": "chicken, lemon", "cuisine": "greek", "servings": 2}, {"ingredients": ["tofu"]}]


def requests(text):
    return [row.request or row.error for row in read_rows(text, 1000)]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        f"```csv\n{CLEAN}```\n",
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "Our week\n,,\n\n" + CLEAN + ",,\n,,\n",
        "sep=;\nIngredients;Cuisine;Serves\nchicken, lemon;Greek;2.0\ntofu\n",
        "SERVINGS\tINGREDIENTS\tCUISINE\t\n2\tchicken, lemon\tGREEK\t\n\ttofu\t\t\n",
        ',ingredients,cuisine,servings\n0,"[""chicken"", ""lemon""]",greek,2\n1,tofu,,\n',
        'id, ingredients , cuisine, servings\n7, "chicken, lemon" , greek, 2\nid,ingredients,cuisine,servings\n8, tofu',
        "\n\n".join(map(json.dumps, OBJECTS)),
        "# our week\n" + "\n".join(map(json.dumps, OBJECTS)),
        json.dumps(OBJECTS),
        json.dumps(OBJECTS, indent=2),
        "\n".join(json.dumps(each, indent=2) for each in OBJECTS),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(text):
    assert requests(text) == WANTED


@pytest.mark.parametrize(
    "text",
    [
        "chicken, lemon\ntofu",
        "# Week\n- chicken, lemon\n\n2. tofu\n",
        '"chicken, lemon"\ntofu,\n',
        "chicken\tlemon\ntofu\t",
        "Ingredients:\nchicken, lemon\ntofu\n",
    ],
)
def test_a_plain_list_is_one_recipe_a_line(text):
    assert [request.ingredients for request in requests(text)] == [["chicken", "lemon"], ["tofu"]]


@pytest.mark.parametrize(
    ("wish", "count", "fields"),
    [
        ("20 ideas with pumpkin", 20, {"ingredients": "pumpkin"}),
        ("3 recipes", 3, {}),
        (
            "Five vegan Thai soups using tofu.",
            5,
            {"ingredients": "tofu", "diet": "vegan", "cuisine": "thai", "course": "soup"},
        ),
        ("2 gluten free dessert ideas", 2, {"diet": "gluten free", "course": "dessert"}),
        (
            "2 lunches with rice, without nuts or egg",
            2,
            {"ingredients": "rice", "avoid": "nuts, egg", "course": "main"},
        ),
    ],
)
def test_a_wish_becomes_that_many_rows(wish, count, fields):
    assert requests(wish) == [RecipeRequest(**fields, idea=idea) for idea in range(count)]


def test_a_bad_row_keeps_its_line_and_the_rest_go_on():
    text = (
        'kind,recipe,servings\nread,"2 eggs\n1 cup milk",2\n\nread,rice,1.000\nread,a,1,b\nread,"open,1\nread,oats,3\n'
    )
    rows = read_rows(text, 10)
    assert [(row.line, bool(row.request)) for row in rows] == [(2, True), (5, False), (6, False), (7, False), (8, True)]
    assert rows[0].request == ReadRequest(recipe="2 eggs\n1 cup milk", servings=2)
    assert ["servings" in rows[1].error, "no name" in rows[2].error, "quotation" in rows[3].error] == [True] * 3


def test_a_bad_line_of_json_keeps_its_line_and_the_rest_go_on():
    rows = read_rows('{"ingredients":\n{"seed": 1}\n\n[1]\n{"kind": "cake"}\n' + "[" * 5000 + "\n{}", 10)
    assert [row.line for row in rows if row.request] == [2, 7]
    assert [row.line for row in rows if row.error] == [1, 4, 5, 6]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\n \n", "no rows"),
        ("ingredients,diet\n", "no rows"),
        ("ingredients,alergies\ntofu,nuts", "column called 'alergies'"),
        ("ingredients,avoid,allergies\ntofu,nuts,egg", "two columns for avoid"),
        ("ingredients,diet\n" + 'a","b\n' * 900, "never closed"),
        ("999999999 ideas with pumpkin", "more than 1,000 rows"),
        ("tofu\n" * 1001, "more than 1,000 rows"),
    ],
    ids=range(7),
)
def test_a_fault_of_the_whole_file_is_named(text, words):
    with pytest.raises(Refusal, match=words):
        read_rows(text, 1000)


@given(st.lists(st.text('ab ,;"\n\t|{', min_size=1).filter(str.strip), min_size=1), st.sampled_from(",;\t|"))
def test_any_cell_that_a_spreadsheet_writes_is_read_back(cells, separator):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("kind", "recipe"), *(("read", cell) for cell in cells)])
    assert [request.recipe.split() for request in requests(file.getvalue())] == [cell.split() for cell in cells]


@given(st.lists(st.sampled_from(["ingredients", "diet", "seed", "3 ideas", *'{}[]",;\n\r:1 \0'])).map("".join))
def test_any_text_gives_rows_or_a_refusal(text):
    try:
        rows = read_rows(text, 50)
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert all(bool(row.request) != bool(row.error) for row in rows)


def test_a_seed_filled_down_every_row_suits_every_kind():
    rows = read_rows("kind,ingredients,food,seed\nrecipe,rice,,7\npairings,rice,,7\nsubstitute,,milk,7\n", 10)
    assert [row.error for row in rows] == [None] * 3
    assert rows[0].request.seed == 7
