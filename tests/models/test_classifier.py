import numpy as np
import pytest

from robochef.core.terms import Course, Cuisine


@pytest.mark.parametrize(
    ("names", "family"),
    [
        ("arborio rice, mushroom", "risotto"),
        ("spaghetti, bacon", "pasta"),
        ("cream cheese, graham cracker", "cheesecake"),
    ],
)
def test_main_foods_name_the_obvious_dish(bundle, foods, names, family):
    assert bundle.classifier.families[bundle.classifier.predict([foods(names)]).family.argmax()] == family


def test_a_whole_recipe_gets_its_course_and_cuisine(bundle, foods):
    curry = foods("chicken thigh, onion, ginger, garlic, garam masala, turmeric, yogurt, ghee, tomato")
    found = bundle.classifier.predict([curry, []])
    assert list(Course)[found.course[0].argmax()] == Course.MAIN
    assert list(Cuisine)[found.cuisine[0].argmax()] == Cuisine.INDIAN
    for head in found:
        assert np.exp(head).sum(1) == pytest.approx(1, abs=1e-4)


def test_the_title_settles_what_the_foods_leave_open(bundle, foods):
    recipe = foods("potato, onion, salt"), ["2 potatoes", "1 onion", "salt"]
    found = bundle.classifier.read([(*recipe, "Potato Soup"), (*recipe, "Potato Latkes")])
    assert [bundle.classifier.families[index] for index in found.family.argmax(1)] == ["soup", "fritters"]
