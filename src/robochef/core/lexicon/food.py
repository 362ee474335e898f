"""One food, with everything that it inherits already filled in."""

from dataclasses import dataclass, field
from typing import NamedTuple

from robochef.core.terms import Allergen


class Nutrients(NamedTuple):
    """Per 100 g."""

    kcal: float
    protein_g: float
    fat_g: float
    carbs_g: float
    sugar_g: float
    sodium_mg: float


@dataclass(frozen=True, slots=True, eq=False)
class Food:
    # Names. `name` is the key: lower case, singular, the everyday US word.
    name: str
    # For more than one, or for a heap of it: "leeks", "peas", but "rice".
    plural: str
    # In an ingredient line, in the plural form: "boneless, skinless chicken thighs".
    listed: str
    # In a step or a title, in the plural form: "chicken".
    short: str
    aka: tuple[str, ...] = ()
    emoji: str = ""

    # Relations. `lineage` is the food itself, then what it is a kind of: (shiitake, mushroom).
    lineage: tuple[str, ...] = ()
    # The lineage, and the lineage of all that it usually contains. To avoid any of these is to avoid this food.
    sources: frozenset[str] = frozenset()
    # The foods that this one stands in for, one for one, under a diet: tamari for soy sauce.
    like: tuple[str, ...] = ()
    # A word for a class of foods ("cheese", "fish"): a cook needs to be told which one.
    generic: bool = False

    # Diets. The facts are meat, pork, beef, slaughter (gelatin, rennet, carmine), animal (honey) and alcohol.
    allergens: frozenset[Allergen] = frozenset()
    facts: frozenset[str] = frozenset()

    # Cooking. The first role is the usual one.
    roles: tuple[str, ...] = ()
    # "ok" raw, "poor" (must be cooked to be pleasant) or "unsafe" (must be cooked through).
    raw: str = "ok"
    # Minutes to cook by saute, simmer and roast, as `cut`. A method that is absent doesn't suit the food.
    cook: dict[str, float] = field(default_factory=dict)
    # How it looks when cooked, to follow "until": "pink and opaque".
    done: str = ""
    # What is always done to it ("peeled"), and how it is cut unless a dish says otherwise ("diced").
    trim: str = ""
    cut: str = ""
    # Grams that suit four servings where it seasons or garnishes a dish.
    dose: float | None = None
    # Strength by weight, against cayenne and against lemon juice.
    heat: float = 0.0
    acid: float = 0.0

    # Measuring. `measure` is count, weight, volume or can; `cup` and `piece` are grams.
    measure: str = "weight"
    cup: float | None = None
    piece: float | None = None
    # What one piece is called where it is not the food's own name: "clove", "stalk", "slice".
    piece_unit: str | None = None
    # Grams in its other units, such as a bunch, head, can or stick.
    weights: dict[str, float] = field(default_factory=dict)
    liquid: bool = False

    usda: str | None = None
    nutrients: Nutrients | None = None
    aisle: str = ""
    staple: bool = False
    perishable: bool = False

    @property
    def role(self) -> str:
        return self.roles[0]

    def is_a(self, name: str) -> bool:
        return name in self.lineage

    def __repr__(self) -> str:
        return f"Food({self.name!r})"
