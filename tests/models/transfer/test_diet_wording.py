import pytest

from robochef.core.analysis import build_recipe

SAUCE = ["2 tomatoes", "1 cup chicken stock"]
SIMMER = "Simmer the tomatoes in the stock for 20 minutes."


@pytest.mark.parametrize("offer", ["Serve with chicken.", "Chicken or beef broth works well too."])
def test_what_is_ruled_out_is_not_offered(make, offer):
    result = make("vegan", build_recipe("Tomato Sauce", SAUCE, [SIMMER, offer]))
    assert len(result.steps) == 1 and "chicken" not in result.steps[0]


def test_a_meatless_dish_gets_no_meat_for_a_stand_in(make):
    lines = ["250 g meat-free mince", "1 onion", "1 tbsp oil"]
    result = make("gluten-free", build_recipe("Meat-Free Bowl", lines, ["Fry the onion and mince in the oil."]))
    assert "vegetarian" in result.diets


def test_filled_pasta_stays_filled_pasta(make):
    recipe = build_recipe("Tortelloni", ["250 g tortelloni", "1 tbsp butter"], ["Boil the tortelloni. Add the butter."])
    assert "cheese tortellini" in make("no pork", recipe).foods


@pytest.mark.parametrize("title", ["Salted Caramel Sauce", "Hot Fudge Sauce"])
def test_a_sweet_sauce_keeps_its_name(make, title):
    recipe = build_recipe(title, ["1 cup sugar", "1 cup cream"], ["Boil the sugar and whisk in the cream."])
    assert make("vegan", recipe).title == f"Vegan {title}"


def test_wrapping_is_no_tortilla(make):
    steps = ["Rub the butter into the flour. Shape the dough and wrap with plastic. Bake for 20 minutes."]
    assert "tortilla" not in " ".join(
        make("gluten-free", build_recipe("Crust", ["2 cups flour", "1/2 cup butter"], steps)).steps
    )


def test_a_stand_in_is_not_handled_as_meat(make):
    steps = [
        "Bash the chicken with a rolling pin until flat.",
        "Sprinkle the paprika over each breast.",
        "Bake the chicken with the tomatoes for 1 1/2 hours.",
    ]
    recipe = build_recipe("Baked Chicken", ["2 chicken breasts", "1 tsp paprika", "2 tomatoes"], steps)
    method = " ".join(make("vegan", recipe).steps)
    assert "rolling pin" not in method and "hours" not in method and "each tofu" not in method
