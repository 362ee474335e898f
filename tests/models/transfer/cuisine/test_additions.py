"""Where an added food lands in the cook's method."""

from robochef.core.lexicon import lexicon
from robochef.core.recipe import Ingredient, Recipe
from robochef.models.transfer.cuisine.additions import add_foods
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import Addition


def added(name: str, mode: Mode, foods: list[str], method: str) -> str:
    recipe = Recipe(title="Dish", ingredients=[Ingredient(text=food, food=food) for food in foods], steps=[method])
    addition = Addition(lexicon()[name], 15, "for the test", finish=False)
    return " ".join(add_foods(recipe, [addition], Kind("dish", mode, "dish")).steps)


def test_nothing_damp_goes_in_a_stored_mix() -> None:
    method = "Pour the sugar into a jar. Add the flour and seal."
    assert added("miso", Mode.SWEET, ["sugar", "flour"], method) == method


def test_a_set_dish_is_seasoned_before_it_sets() -> None:
    method = added("lime juice", Mode.COLD, ["gelatin"], "Dissolve the gelatin. Chill until set.")
    assert method.index("lime") < method.index("Chill")


def test_sesame_oil_is_not_simmered() -> None:
    method = added("sesame oil", Mode.WET, ["chicken stock"], "Add the broth. Simmer for 45 minutes.")
    assert method.index("Simmer") < method.index("sesame oil")
