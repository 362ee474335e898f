import json
import os
import subprocess
import sys

import pytest

from robochef.core.errors import Refusal
from robochef.core.lexicon import lexicon
from robochef.core.terms import Cuisine
from robochef.models.evaluation.transfer import traces
from tests.models.transfer.recipes import CAKE, MASALA, ROAST, SHRIMP, SOUP


@pytest.mark.parametrize("cuisine", [cuisine for cuisine in Cuisine if cuisine is not Cuisine.INDIAN])
def test_the_masala_goes_anywhere_and_keeps_its_prawns(make, cuisine):
    result = make(cuisine.value, MASALA)
    assert result.cuisine is cuisine and result.checked
    assert "shrimp" in result.foods
    assert not traces(result)
    assert all(change.why for change in result.changes)
    assert "masala" not in result.title.lower()


def test_like_for_like_swaps_keep_the_cooks_method(make):
    result = make("Thai", ROAST)
    assert result.steps[0] == "Heat the oven to 425°F."
    assert "until no longer pink and the juices run clear, about 25 minutes" in result.steps[2]
    assert {"fish sauce", "lemongrass"} <= set(result.foods) and "dried thyme" not in result.foods
    assert result.title.startswith("Thai-Style Roasted Chicken")
    assert any(note.startswith("Style reading:") and "Thai after" in note for note in result.notes)


def test_salty_seasonings_come_off_the_salt(make):
    before, after = make("no mushrooms", ROAST), make("korean", ROAST)
    assert after.nutrition.sodium_mg < 1.25 * before.nutrition.sodium_mg


@pytest.mark.parametrize("cuisine", Cuisine)
def test_a_cake_stays_a_cake(make, cuisine):
    result = make(cuisine.value, CAKE)
    assert "Cake" in result.title
    assert {"flour", "egg", "baking powder", "banana"} <= set(result.foods)


def test_a_recipe_in_the_style_is_told_so(make):
    result = make("indian", MASALA)
    assert not result.changes and result.title == "Prawn Pepper Masala"
    assert "Indian already" in result.notes[0]


def test_a_fusion_draws_on_both(make):
    assert {"garam masala", "soy sauce"} <= set(make("Indo-Chinese", ROAST).foods)


def test_a_nudge_takes_nothing_away(make):
    result = make("a bit more Thai", ROAST)
    assert result.changes and all(change.old is None for change in result.changes)


def test_restrictions_carry_through_a_chain(make):
    result = make("italian", make("thai", make("vegan", SOUP)))
    assert result.restrictions == ["vegan"] and "vegan" in result.diets


def test_servings_and_units_are_honoured(make):
    result = make("greek", ROAST, units="metric", servings=2)
    meat = max(result.lines, key=lambda line: line.grams or 0)
    assert (result.servings, meat.unit) == (2, "g") and 320 < meat.grams < 360


def test_a_bare_list_is_enough(make):
    result = make("mexican", "1 pound chicken thighs\n2 tablespoons olive oil\n1 teaspoon dried thyme\n1 teaspoon salt")
    assert any(lexicon()[name].is_a("chicken") for name in result.foods) and "lime juice" in result.foods


def test_a_huge_recipe_is_refused(make):
    with pytest.raises(Refusal, match="too long"):
        make("thai", SHRIMP.replace("12 ounces shrimp", "1 carrot\n" * 160))


def test_the_paper_method_is_marked_as_model_output(make):
    result = make("italian", MASALA, method="paper")
    assert not result.checked and not result.ingredients and "Model output" in result.notes[0]
    assert "shrimp" in " ".join(result.steps) and "garam masala" not in " ".join(result.steps)


@pytest.mark.parametrize(("style", "cause"), [("thai", "only Indian and Italian"), ("vegan", "can't keep to a diet")])
def test_the_paper_method_refuses_what_it_cannot_do(make, style, cause):
    with pytest.raises(Refusal, match=cause):
        make(style, MASALA, method="paper")


def test_the_command_gives_one_result_in_any_process(make):
    command = [sys.executable, "-m", "robochef", "makeit", "italian", "-", "--seed", "1", "--json"]
    done = subprocess.run(
        command, input=MASALA, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert json.loads(done.stdout) == make("italian", MASALA).model_dump(mode="json")
