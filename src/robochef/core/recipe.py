"""A recipe, as every interface and stored record holds it."""

from pydantic import BaseModel, ConfigDict, Field

from robochef.core.terms import Allergen, Course, Cuisine, Diet, Units


class Record(BaseModel):
    """An immutable value that travels as JSON."""

    model_config = ConfigDict(frozen=True, populate_by_name=True, serialize_by_alias=True, defer_build=True)


class Ingredient(Record):
    """One food of an ingredient line. A line that names two foods gives two entries with the same `text`."""

    text: str
    food: str | None = None
    quantity: float | None = None
    quantity_max: float | None = None
    unit: str | None = None
    grams: float | None = None
    preparation: str | None = None
    optional: bool = False
    heading: str | None = None
    # False for the first entry of a line, True for the further foods that the same line names.
    continues: bool = False
    # True where this food may replace the entry before it ("butter or margarine").
    alternative: bool = False
    # True where the line only mentions this food ("walnut bread", "tuna in oil"). It counts for allergens and
    # diets, but is not cooked, weighed or shopped for.
    aside: bool = False


class Nutrition(Record):
    """An estimate for one serving."""

    kcal: int
    protein_g: int
    fat_g: int
    carbs_g: int
    sodium_mg: int


class Change(Record):
    """One difference from the recipe that went in: no `from` is an addition, no `to` a removal."""

    old: str | None = Field(default=None, validation_alias="from", serialization_alias="from")
    new: str | None = Field(default=None, validation_alias="to", serialization_alias="to")
    why: str


class Recipe(Record):
    title: str
    cuisine: Cuisine | None = None
    course: Course | None = None
    servings: int = 4
    seed: int | None = None
    ingredients: list[Ingredient]
    steps: list[str] = []
    allergens: list[Allergen] = []
    diets: list[Diet] = []
    unknown: list[str] = []
    nutrition: Nutrition | None = None
    changes: list[Change] = []
    minutes: int | None = None
    # The yield where it is not simply servings: "24 cookies".
    makes: str | None = None
    form: str | None = None
    units: Units | None = None
    # What the reader must be told: corrected spellings, foods left out, a style reading.
    notes: list[str] = []
    source: str | None = None
    # True only for a recipe that passed the checker.
    checked: bool = False
    # The diets and exclusions that this recipe was made under. Whatever is derived from it keeps them.
    # They can come from a private profile, so no card or exported file shows them.
    restrictions: list[str] = []

    @property
    def lines(self) -> list[Ingredient]:
        """One entry for each written line."""
        return [entry for entry in self.ingredients if not entry.continues]

    @property
    def foods(self) -> list[str]:
        """The known foods, once each, in order."""
        return list(dict.fromkeys(entry.food for entry in self.ingredients if entry.food))
