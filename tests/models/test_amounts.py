import numpy as np

from robochef.models.vocabulary import Context


def test_proportions_depend_on_the_dish(bundle, foods):
    def flour_to_milk(names, family):
        flour, milk, *_ = bundle.amounts.predict(foods(names), Context(family))
        return np.exp(flour - milk)

    assert flour_to_milk("flour, milk, butter, salt, nutmeg", "sauce") < 0.15
    assert 0.9 < flour_to_milk("flour, milk, butter, salt, baking powder", "scones") < 2.2


def test_there_is_an_amount_for_each_food_given(bundle, foods):
    assert bundle.amounts.predict([], Context()).shape == (0,)
    potato, salt, again = bundle.amounts.predict(foods("potato, salt, potato"), Context())
    assert potato == again > salt + 3
