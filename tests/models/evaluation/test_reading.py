import gzip
import json

import pytest

from robochef.core.lines import parse_line
from robochef.core.recipe import Ingredient
from robochef.models.evaluation import coverage, declared, ingredient_lines
from robochef.models.evaluation.ingredient_lines import Labelled, amount_is_right, food_is_right

LABEL = Labelled("1⅓ cups (160 g) walnut bread", "walnut bread", "1#1$3 160", "cup g")


@pytest.mark.parametrize(
    ("quantity", "unit", "right"),
    [(4 / 3, "cup", True), (1, "cup", False), (160, "g", False), (4 / 3, "g", False), (4 / 3, None, False)],
)
def test_only_the_first_labelled_amount_is_right(quantity, unit, right):
    assert amount_is_right(Ingredient(text="", quantity=quantity, unit=unit), LABEL) is right


@pytest.mark.parametrize(("name", "right"), [("celery", True), ("pork rib", False), ("onion", False), (None, False)])
def test_only_the_labelled_food_is_right(name, right):
    label = Labelled("2 celery ribs or 1 onion", "celery ribs or onion", "2", "")
    assert food_is_right(Ingredient(text="", food=name), label) is right


def test_a_count_with_a_size_has_no_unit():
    label = Labelled("4 (6-ounce) steaks", "steaks", "4 6", "ounce")
    assert amount_is_right(parse_line(label.text)[0], label)


def test_misses_and_calories_are_counted(tmp_path):
    kit = {"source": "gousto", "title": "Kit", "servings": 2, "allergens": ["milk", "egg"], "kcal_per_serving": 442}
    (tmp_path / "recipes").mkdir()
    with gzip.open(tmp_path / "recipes" / "test.jsonl.gz", "wt") as file:
        json.dump(kit | {"ingredients": ["100g olive oil", "1 zorblax"]}, file)
    figures = {figure.name: figure for figure in declared.run(None, tmp_path, tmp_path, "test")}
    assert "1 declared, but no line names it" in figures["milk: missed, though a line reveals it"].note
    assert figures["calories: median error"].value == pytest.approx(0, abs=0.01)
    assert [figure.value for figure in coverage.run(None, tmp_path, tmp_path, "test")] == [0.5, 0.5, 0]


def test_the_halves_share_no_line(shared):
    development, held_out = (ingredient_lines.labelled_lines(shared, half) for half in (False, True))
    assert min(len(development), len(held_out)) > 30_000
    assert {line.text.lower() for line in development}.isdisjoint(line.text.lower() for line in held_out)
