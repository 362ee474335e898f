import csv
import io
import json
import zipfile

import pytest
from lxml import html

from robochef.core.batch.output import BatchFormat, write_batch
from robochef.core.recipe import Ingredient, Recipe
from robochef.core.results import FoodList, Outcome, RecipeSet, ScoredFood, ShoppingItem

TRICK = "<script>alert(1)</script>"
SOUP = Recipe(
    title="Leek Soup",
    ingredients=[Ingredient(text="2 leeks", food="leek", quantity=2)],
    steps=["Simmer\u2028the leeks."],
    restrictions=["no lupin"],
)
HOSTILE = Recipe(title=f"=1+1 ../../{TRICK}", ingredients=[Ingredient(text=f"@SUM(A1) {TRICK}")], notes=[" -2+3"])
OUTCOMES = [
    Outcome(ok=True, result=SOUP),
    Outcome(ok=False, error=f"Line 3: I don't know {TRICK}."),
    Outcome(ok=True, result=HOSTILE),
    Outcome(ok=True, result=FoodList(foods=[ScoredFood(food="basil", score=1)])),
    Outcome(
        ok=True,
        result=RecipeSet(recipes=[SOUP, SOUP], shopping=[ShoppingItem(text="4 leeks", food="leek", aisle="produce")]),
    ),
]


def written(format):
    out = io.BytesIO()
    write_batch(iter(OUTCOMES), BatchFormat(format), out)
    return out.getvalue()


def test_json_lines_has_one_line_a_request():
    lines = [json.loads(line) for line in written("jsonl").decode().splitlines()]
    assert [sorted(line) for line in lines[:2]] == [["ok", "result"], ["error", "ok"]]
    assert len(lines) == 5 and lines[0]["result"]["ingredients"][0]["unit"] is None


@pytest.mark.parametrize("format", ["jsonl", "csv", "html"])
def test_private_restrictions_are_in_no_file(format):
    assert b"Leek Soup" in written(format) and b"lupin" not in written(format)


def test_no_cell_is_a_formula_and_every_request_has_its_rows():
    rows = list(csv.DictReader(io.StringIO(written("csv").decode("utf-8-sig"))))
    assert [row["row"] for row in rows] == list("1234555")
    assert not [cell for row in rows for cell in row.values() if cell.strip().startswith(tuple("=+-@"))]
    assert rows[2]["title"] == "'" + HOSTILE.title
    assert "basil" in rows[3]["notes"] and "4 leeks" in rows[6]["notes"]


def test_text_in_the_cookbook_stays_text():
    page = html.fromstring(written("html"))
    assert not page.xpath("//script")
    assert page.xpath("//nav//a/text()") == ["Leek Soup", HOSTILE.title, "Leek Soup", "Leek Soup"]
    assert all(words in page.text_content() for words in (OUTCOMES[1].error, "basil", "4 leeks"))


@pytest.mark.parametrize(("format", "suffix"), [("jsonld", "json"), ("cooklang", "cook")])
def test_a_zip_has_a_safe_name_for_each_recipe_in_order(format, suffix):
    archive = zipfile.ZipFile(io.BytesIO(written(format)))
    assert [name.removesuffix(f".{suffix}") for name in archive.namelist()] == [
        *("000001-leek-soup", "000003-1-1-script-alert-1-script", "000004.txt"),
        *("000005-01-leek-soup", "000005-02-leek-soup", "000005.txt", "errors.txt"),
    ]
    assert b"Leek Soup" in archive.read(archive.namelist()[0])
