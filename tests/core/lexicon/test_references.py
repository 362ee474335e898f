"""The labels against public food lists. A list may know less than the lexicon, but never more."""

import csv
import gzip
import json

from robochef.core.naming.matcher import find_food

SEAFOOD = {"fish", "crustacean", "mollusc"}


def is_vegetarian(food):
    return not (food.facts & {"meat", "slaughter"} or food.allergens & SEAFOOD)


def is_vegan(food):
    return is_vegetarian(food) and not ("animal" in food.facts or food.allergens & {"milk", "egg"})


def test_open_food_facts_knows_no_animal_food_that_the_lexicon_does_not(shared):
    entries = json.loads(gzip.decompress((shared / "reference" / "openfoodfacts-ingredients.json.gz").read_bytes()))

    def is_ruled_out(entry, diet):
        if diet in entry:
            return entry[diet].get("en") == "no"
        return any(is_ruled_out(entries[parent], diet) for parent in entry.get("parents", ()))

    english = [entry for entry in entries.values() if "en" in entry["name"]]
    found = [(food, entry) for entry in english if (food := find_food(entry["name"]["en"]))]
    missed = {
        (food.name, diet)
        for food, entry in found
        for diet, allows in (("vegan", is_vegan), ("vegetarian", is_vegetarian))
        if allows(food) and is_ruled_out(entry, diet)
    }
    assert len(found) > 500
    assert missed == set()


def test_culinarydb_knows_no_animal_food_that_the_lexicon_does_not(shared):
    with (shared / "reference" / "culinarydb-ingredients.csv").open(encoding="utf-8") as file:
        found = [
            (food, row["Category"])
            for row in csv.DictReader(file)
            if (food := find_food(row["Aliased Ingredient Name"]))
        ]
    fits = {
        "Meat": lambda food: not is_vegan(food),
        "Fish": lambda food: food.allergens & SEAFOOD,
        "Seafood": lambda food: food.allergens & SEAFOOD or food.is_a("seaweed"),
        "Dairy": lambda food: "milk" in food.allergens,
        "Beverage Alcoholic": lambda food: "alcohol" in food.facts,
    }
    missed = {food.name for food, category in found if category in fits and not fits[category](food)}
    assert len(found) > 400
    assert missed == set()
