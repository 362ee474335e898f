import pytest
from yaml12 import parse_yaml

from robochef.core.kitchen.batch_size import size_batch
from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.forms import build_form
from robochef.core.kitchen.lint import problems
from robochef.core.kitchen.planner import plan, routes
from robochef.core.kitchen.writeup import write_up
from robochef.core.lexicon import lexicon
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Units


def form_of(text):
    return build_form("trial", {"family": "stew", "courses": ["main"], "title": "Trial"} | parse_yaml(text))


def cook(text, servings=None, units=Units.US, seeds=(), **filled):
    form = form_of(text)
    dish = Dish(form, None, Course.MAIN)
    for slot in form.slots.values():
        for name in filled.get(slot.name, slot.pick or []):
            dish.put(Item(slot, lexicon()[name], seeded=name in seeds))
    size_batch(dish, servings)
    made = plan(dish, next(routes(form)))
    return write_up(dish, made, dict.fromkeys(dish.foods, 0.0), servings, units, Restrictions())


STEW = """
slots:
  meat: {pick: [beef chuck], amount: 800 g}
  veg: {pick: [carrot, spinach], amount: 400 g}
  water: [water, 4 cup]
steps:
  - {do: simmer, in: pot, add: [meat, water, salt], later: veg}
"""


def test_the_time_follows_the_food():
    assert cook(STEW).minutes > 120
    assert cook(STEW, meat=["chicken thigh"]).minutes < 40


def test_foods_go_in_by_turns_so_that_they_finish_together():
    (step,) = cook(STEW).steps
    assert step.index("beef") < step.index("carrot") < step.index("spinach")
    assert step.count("Add ") == 3


def test_a_seed_takes_most_of_its_slot():
    grams = {entry.food: entry.grams for entry in cook(STEW, seeds=["spinach"]).ingredients}
    assert grams["spinach"] > 2 * grams["carrot"]


def test_salty_foods_come_out_of_the_salt():
    def salt(recipe):
        return next(entry.grams for entry in recipe.ingredients if entry.food == "salt")

    assert salt(cook(STEW, water=["chicken stock"])) < 0.7 * salt(cook(STEW))


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ("[{do: brown, in: pot, add: meat, minutes: 1}, {do: stir, add: leaf}]", "only .* cooked"),
        ("[{do: fry, in: pot, add: meat}]", "no step uses the lettuce"),
        ("[{do: toss, add: [meat, leaf]}, {do: fry, in: pot, add: meat}]", "touches raw meat"),
    ],
)
def test_an_unsafe_or_incomplete_dish_is_thrown_away(steps, reason):
    with pytest.raises(Unworkable, match=reason):
        cook(f"slots: {{meat: [chicken breast, 500 g], leaf: [lettuce, 100 g]}}\nsteps: {steps}")


def test_fish_is_not_cooked_to_ruin():
    with pytest.raises(Unworkable, match="times as long"):
        cook("slots: {fish: [shrimp, 500 g]}\nsteps: [{do: simmer, in: pot, add: fish, minutes: 45}]")


def test_a_shared_food_has_one_line_and_measured_portions():
    recipe = cook("""
slots: {oil: [olive oil, 2 tbsp], more: [olive oil, 1 tbsp], onion: [onion, 1], leaf: [spinach, 200 g]}
steps: [{do: sweat, in: pot, fat: oil, add: onion}, {do: fry, in: skillet, fat: more, add: leaf}]
""")
    assert [line.text for line in recipe.lines if line.food == "olive oil"] == ["3 tablespoons olive oil"]
    assert "2 tablespoons of the" in recipe.steps[0]
    assert "the remaining" in recipe.steps[1]


CAKE = """
serves: 12
baking: true
pan: [round, 9-inch]
slots: {flour: [flour, 2 cup], eggs: [egg, 3]}
steps: [{do: mix, add: [flour, eggs]}, {do: bake, in: pan, from: bowl, minutes: 30, until: set, how: "in {vessel}"}]
"""


@pytest.mark.parametrize(("servings", "eggs", "pan"), [(12, 3, "9-inch"), (7, 2, "7-inch"), (24, 6, "two 9-inch")])
def test_a_bake_scales_by_whole_eggs_and_changes_its_pan(servings, eggs, pan):
    recipe = cook(CAKE, servings)
    flour, egg = recipe.ingredients
    assert egg.quantity == eggs
    assert flour.quantity == pytest.approx(eggs * 2 / 3, rel=0.06)
    assert pan in recipe.steps[-1]


def test_a_bake_that_cannot_shrink_says_what_it_serves():
    recipe = cook(CAKE, 1)
    assert recipe.servings == 4
    assert "serves 4" in recipe.notes[0]


def test_the_oven_is_heated_first_and_in_the_cooks_units():
    assert cook(CAKE, units=Units.METRIC).steps[0].startswith("Heat the oven to 180°C")


def test_mistakes_in_a_form_are_named():
    found = problems(form_of("slots: {a: {pick: [unobtainium], star: true}}\nsteps: [{do: fry, in: hat, add: b}]"))
    assert len(found) == 3
    assert all(word in " ".join(found) for word in ("unobtainium", "hat", "'b'"))
