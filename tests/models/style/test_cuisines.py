import numpy as np
import pytest

from robochef.core.terms import Cuisine
from robochef.models.style.cuisines import CUISINES, Dish


@pytest.mark.parametrize(
    ("names", "cuisine"),
    [
        ("chicken, garam masala, turmeric, ginger, onion", Cuisine.INDIAN),
        ("chicken, basil, parmesan, olive oil, onion", Cuisine.ITALIAN),
        ("chicken, gochujang, sesame oil, scallion", Cuisine.KOREAN),
    ],
)
def test_the_style_vector_reads_the_cuisine(bundle, foods, names, cuisine):
    assert CUISINES[bundle.style.encode([Dish(foods(names))]).reading[0].argmax()] is cuisine


def test_seasonings_of_one_job_leave_the_content_as_it_is(bundle, foods):
    dishes = [Dish(foods("cod, turmeric, ghee")), Dish(foods("cod, dried oregano, olive oil"))]
    style, content, _ = bundle.style.encode(dishes)
    assert np.allclose(content[0], content[1], atol=1e-5) and not np.allclose(style[0], style[1], atol=0.1)


def test_a_blend_decodes_the_foods_of_both_styles(bundle, foods):
    model = bundle.style
    content = model.encode([Dish(foods("chicken, onion, garlic, cumin, ketchup, vegetable oil"))]).content[0]
    soy, masala = map(model.features.index, foods("soy sauce, garam masala"))
    indian, blend, chinese = (
        model.decode(content, {Cuisine.INDIAN: 1 - share, Cuisine.CHINESE: share})[0] for share in (0, 0.5, 1)
    )
    assert indian[soy] < blend[soy] < chinese[soy]
    assert indian[masala] > blend[masala] > chinese[masala]
