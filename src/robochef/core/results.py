"""What a request gives back."""

from robochef.core.recipe import Recipe, Record


class ScoredFood(Record):
    food: str
    score: float
    # For a substitute: how much of it to use.
    amount: str | None = None


class FoodList(Record):
    foods: list[ScoredFood]
    notes: list[str] = []


class ShoppingItem(Record):
    text: str
    food: str | None
    aisle: str


class RecipeSet(Record):
    """Several recipes: a file that held more than one, a meal plan, or a brainstorm's candidates."""

    recipes: list[Recipe]
    shopping: list[ShoppingItem] = []
    notes: list[str] = []


Result = Recipe | FoodList | RecipeSet


class Outcome(Record):
    """A result, or the sentence that says why there is none."""

    ok: bool
    result: Result | None = None
    error: str | None = None
