import pytest

from robochef.core.analysis import build_recipe
from robochef.core.checker.hazards import is_canned
from robochef.core.errors import Refusal
from robochef.core.recipe import Change
from robochef.core.requests import SwapRequest
from robochef.models.transfer.source.keeping import kept_safely
from robochef.models.transfer.swap import swap

CHUTNEY = build_recipe(
    "Plum Chutney",
    ["2 lb plums", "1 onion", "1 cup cider vinegar", "1/2 cup honey", "1 tsp cinnamon"],
    [
        "Simmer the plums, onion, vinegar, honey and cinnamon for an hour.",
        "Sterilize four jars. Ladle into the hot jars, leaving 1/2 inch headspace, and screw on the lids.",
        "Lower the jars into a deep pot. Bring to a boil and process for 10 minutes. Store in a dark place for a year.",
    ],
)
JERKY = build_recipe(
    "Beef Jerky",
    ["2 lb flank steak", "1/2 cup soy sauce", "1 tsp black pepper"],
    ["Marinate the beef in the soy sauce and pepper overnight.", "Dry in a dehydrator for 8 hours."],
)
OIL = ["1 cup olive oil", "6 cloves garlic", "2 tbsp lemon juice"]
STIR = "Stir the oil, garlic and lemon juice together."


def changed(recipe):
    return kept_safely(recipe, recipe.model_copy(update={"changes": [Change(new="salt", why="seasons it")]}))


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("Fill the jars. Process for 15 minutes.", True),
        ("Set the jars in a water bath.", True),
        ("Seal the jars and label them.", True),
        ("Bake the custards in a water bath.", False),
        ("Process for 2 minutes in a food processor, and keep in jars.", False),
        ("Add the asparagus with its canning liquid.", False),
    ],
)
def test_canning_is_told_from_other_baths_and_processing(step, expected):
    assert is_canned([step]) is expected


@pytest.mark.parametrize("style", ["vegan", "indian"])
def test_a_changed_preserve_is_chilled_and_not_canned(make, style):
    result = make(style, CHUTNEY)
    method = " ".join(result.steps)
    assert not is_canned(result.steps) and "year" not in method and "deep pot" not in method
    assert "refrigerate" in method and any("Don't can this" in note for note in result.notes)


def test_a_swap_ends_the_canning_too(bundle):
    assert not is_canned(swap(bundle, SwapRequest(recipe=CHUTNEY, food="plum", replacement="peach")).steps)


def test_an_unchanged_preserve_keeps_its_method(make):
    assert is_canned(make("gluten-free", CHUTNEY).steps)


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("Chilled, it keeps for up to 3 months.", "Chilled, it keeps for up to 3 days."),
        ("Store at room temperature for two weeks.", "Store in the refrigerator for 3 days."),
        ("It keeps indefinitely.", "It keeps for 3 days. Keep it refrigerated."),
        ("Refrigerate for a week or freeze for 2 months.", "Refrigerate for 3 days or freeze for 2 months."),
        ("Refrigerate for up to 2 days.", "Refrigerate for up to 2 days."),
    ],
)
def test_moist_food_keeps_a_few_days(claim, expected):
    assert changed(build_recipe("Garlic Oil", OIL, [STIR, claim])).steps == [STIR, expected]


def test_dry_food_keeps_as_long_as_before():
    rub = build_recipe("Rub", ["2 tbsp paprika", "1 tbsp cumin"], ["Mix the spices. Store for up to 6 months."])
    assert changed(rub).steps == rub.steps


def test_jerky_may_change_only_if_its_salt_and_meat_stay(make, bundle):
    result = make("gluten-free", JERKY)
    assert "tamari" in result.foods and "refrigerated" in result.steps[-1]
    with pytest.raises(Refusal, match="dried"):
        swap(bundle, SwapRequest(recipe=JERKY, food="beef", replacement="chicken breast"))
    with pytest.raises(Refusal, match="less salt"):
        make("soy-free", JERKY)


def test_meat_that_only_the_canner_cooks_is_refused(make):
    steps = ["Pack the raw pork, salt and butter into jars.", "Process in a pressure canner for 90 minutes."]
    with pytest.raises(Refusal, match="canning is what cooks"):
        make("dairy-free", build_recipe("Potted Pork", ["2 lb pork shoulder", "2 tsp salt", "2 tbsp butter"], steps))
