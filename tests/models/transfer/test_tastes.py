import pytest

from robochef.core.lexicon import lexicon
from robochef.core.terms import Cuisine
from robochef.models.transfer.cuisine.palettes import palette
from robochef.models.transfer.dishes import Mode

CAKE = """{title}
2 cups flour
1 cup brown sugar
1/2 cup butter
2 eggs
2 teaspoons baking powder
1 teaspoon vanilla extract
1 cup milk
{flavor}

Beat the butter and brown sugar, then beat in the eggs, vanilla and {word}.
Stir in the flour, baking powder and milk.
Bake at 350°F for 35 minutes.
"""
TASTES = {Mode.SWEET: "chocolate citrus spiced fruit plain", Mode.DRINK: "brewed milky boozy fresh fruity garden"}


@pytest.mark.parametrize("cuisine", Cuisine)
def test_every_taste_has_a_kit(cuisine):
    own = palette(cuisine)
    for mode in Mode:
        suited = [own.tastes.get(kit) for kit in own.kits[mode]]
        if all(suited):
            wanted = TASTES.get(mode, "seafood creamy meat vegetable").split()
            assert {taste for tastes in suited for taste in tastes} == set(wanted)
    assert all(name in lexicon() for pair in (own.sweetens | own.fills).items() for name in pair)
    assert all(name in lexicon() for names in own.own.values() for name in names)


@pytest.mark.parametrize(
    ("title", "flavor", "word", "gains"),
    [
        ("Pound Cake", "1/2 teaspoon salt", "salt", "matcha"),
        ("Lemon Cake", "1 tablespoon lemon zest", "lemon zest", "yuzu juice"),
        ("Chocolate Cake", "1/2 cup cocoa powder", "cocoa", "miso"),
    ],
)
def test_a_sweet_gets_the_kit_for_its_taste(make, title, flavor, word, gains):
    result = make("japanese", CAKE.format(title=title, flavor=flavor, word=word))
    mixed_in = {line.food for line in result.ingredients if not line.heading}
    assert {"matcha", "yuzu juice", "miso"} & mixed_in == {gains}


def test_a_sweet_takes_the_cuisines_own_foods_and_keeps_its_name(make):
    title = "Nana's Best Easy Danish Apple Cake II"
    result = make("indian", CAKE.format(title=title, flavor="2 apples, diced", word="apples"))
    assert {"jaggery", "ghee", "apple"} <= set(result.foods)
    assert result.title == "Indian-Style Apple Cake with Rose Syrup"
