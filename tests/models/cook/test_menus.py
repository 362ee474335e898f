from robochef.core.lexicon import lexicon
from robochef.core.requests import BrainstormRequest, MealPlanRequest
from robochef.models.evaluation.violations import violations
from robochef.models.pipeline import Chef

CHEF = Chef()


def used(recipes, name):
    return any(lexicon()[food].is_a(name) for recipe in recipes for food in recipe.foods)


def test_a_meal_plan_is_varied_keeps_the_diet_and_uses_things_up():
    had = ["chicken", "spinach", "sweet potato", "chickpea"]
    plan = CHEF.run(MealPlanRequest(days=7, ingredients=had, avoid="peanut, dairy", servings=3, seed=1))
    assert len({recipe.form for recipe in plan.recipes}) == 7
    assert all(recipe.course == "main" and recipe.servings == 3 for recipe in plan.recipes)
    assert not any(violations(recipe, ["peanut", "dairy_free"]) for recipe in plan.recipes)
    assert all(used(plan.recipes, name) for name in had)
    assert len({item.food for item in plan.shopping}) > 20


def test_a_meal_plan_names_what_the_diet_kept_it_from_using():
    plan = CHEF.run(MealPlanRequest(days=2, ingredients="bacon, leeks", diet="vegetarian", seed=1))
    assert not used(plan.recipes, "bacon")
    assert "bacon" in " ".join(plan.notes)


def test_a_brainstorm_gives_three_dishes_and_hears_everyone():
    ideas = [["chicken", "rice", "lime", "cilantro"], ["tofu"], ["shrimp", "garlic"], ["mushroom"]]
    candidates = CHEF.run(BrainstormRequest(ideas=ideas, servings=4, seed=2)).recipes
    assert len({recipe.form for recipe in candidates}) == 3
    assert all(any(used(candidates, name) for name in own) for own in ideas)


def test_a_kosher_plan_cooks_the_meat_that_was_named_and_keeps_milk_from_it():
    plan = CHEF.run(MealPlanRequest(days=3, ingredients="chicken, feta", diet="kosher", seed=1))
    assert used(plan.recipes, "chicken") and used(plan.recipes, "feta")
    assert not any("milk" in recipe.allergens for recipe in plan.recipes if used([recipe], "chicken"))
