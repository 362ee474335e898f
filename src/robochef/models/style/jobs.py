"""Foods grouped by the job that they do in a dish. A cuisine chooses the food; the job stays."""

from robochef.core.lexicon import Food

_ROLES = {
    "meat": "poultry_cut poultry_bone_in whole_bird steak chop tough_cut ribs joint mince cooked_meat offal",
    "seafood": "white_fish oily_fish canned_fish smoked_fish shellfish cooked_shellfish bivalve",
    "protein": "tofu canned_bean dried_bean lentil frying_cheese",
    "vegetable": "stalk potato root winter_squash firm_veg tender_veg small_veg mushroom tomato cabbage hardy_leaf "
    "cooking_leaf salad_leaf salad_veg avocado jarred_veg puree",
    "fruit": "orchard_fruit stone_fruit berry tart_fruit banana tropical_fruit melon sweet_citrus",
    "sausage": "sausage smoked_sausage",
    "cured meat": "cured deli",
    "fat": "oil solid_fat butter",
    "finishing oil": "finishing_oil",
    "aromatic": "aromatic",
    "fresh herb": "soft_herb scallion",
    "spice": "woody_herb dried_herb infusion seed_spice ground_spice sweet_spice spice_blend extract",
    "heat": "fresh_chile chile_powder hot_sauce",
    "acid": "vinegar citrus_juice souring sour_citrus",
    "zest": "zest",
    "sauce": "salty_sauce thick_sauce paste mustard",
    "ready-made sauce": "table_sauce cooking_sauce dressing",
    "cheese": "hard_cheese melting_cheese crumbly_cheese soft_cheese",
    "cream": "cream coconut_milk yogurt sour_cream",
    "wine": "wine beer spirit liqueur",
    "garnish": "pickle seaweed soaked dried_fruit",
    "nut": "nut seed coconut",
    "grain": "rice grain couscous cooked_grain",
    "noodles": "long_pasta short_pasta small_pasta sheet_pasta filled_pasta noodle",
    "bread": "bread bun flatbread tortilla",
}
_JOBS = {role: job for job, roles in _ROLES.items() for role in roles.split()}

# The job of flour, eggs, water, onions and all else that every cuisine shares.
BASE = "base"
PROTEINS = ("meat", "seafood", "sausage", "protein")
# What a dish is made of, whatever its cuisine.
SUBSTANCE = frozenset({"meat", "seafood", "protein", "vegetable", "fruit"})


def job(food: Food) -> str:
    return _JOBS.get(food.role, BASE)


def group_token(food: Food) -> str:
    """A food as the content side of an autoencoder sees it: by name if it is the dish's substance, else by its job."""
    return food.name if job(food) in SUBSTANCE or job(food) == BASE else f"<{job(food)}>"
