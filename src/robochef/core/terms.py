"""The closed sets of words that requests and recipes use."""

import re
from enum import StrEnum
from typing import Self


def term_key(text: str) -> str:
    """Spell a term as its enum value: any letter case, with spaces or hyphens for underscores."""
    return re.sub(r"[\s_-]+", "_", text.strip().lower())


class Term(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        key = term_key(str(value))
        key = _SYNONYMS.get(key, key)
        return next((member for member in cls if member.value == key), None)

    @property
    def label(self) -> str:
        """The term as it is written in a sentence."""
        return self.value.replace("_free", "-free").replace("_", " ")


class Cuisine(Term):
    ITALIAN = "italian"
    INDIAN = "indian"
    MEXICAN = "mexican"
    CHINESE = "chinese"
    THAI = "thai"
    JAPANESE = "japanese"
    KOREAN = "korean"
    VIETNAMESE = "vietnamese"
    FRENCH = "french"
    GREEK = "greek"
    SPANISH = "spanish"
    MOROCCAN = "moroccan"
    MIDDLE_EASTERN = "middle_eastern"
    CAJUN = "cajun"
    CARIBBEAN = "caribbean"
    BRITISH = "british"
    AMERICAN = "american"

    @property
    def label(self) -> str:
        return super().label.title()


class Course(Term):
    APPETIZER = "appetizer"
    MAIN = "main"
    DESSERT = "dessert"
    SIDE = "side"
    SOUP = "soup"
    SALAD = "salad"
    BREAKFAST = "breakfast"
    DRINK = "drink"
    SAUCE = "sauce"
    BREAD = "bread"


class Diet(Term):
    VEGAN = "vegan"
    VEGETARIAN = "vegetarian"
    PESCATARIAN = "pescatarian"
    GLUTEN_FREE = "gluten_free"
    DAIRY_FREE = "dairy_free"
    NO_PORK = "no_pork"
    NO_BEEF = "no_beef"
    NO_ALCOHOL = "no_alcohol"


class Allergen(Term):
    GLUTEN = "gluten"
    CRUSTACEAN = "crustacean"
    EGG = "egg"
    FISH = "fish"
    PEANUT = "peanut"
    SOY = "soy"
    MILK = "milk"
    TREE_NUT = "tree_nut"
    CELERY = "celery"
    MUSTARD = "mustard"
    SESAME = "sesame"
    SULPHITE = "sulphite"
    LUPIN = "lupin"
    MOLLUSC = "mollusc"


class Fun(Term):
    CLASSIC = "classic"
    PLAYFUL = "playful"
    WILD = "wild"


class Units(Term):
    US = "us"
    METRIC = "metric"


class Method(Term):
    BEST = "best"
    PAPER = "paper"


class Format(Term):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSONLD = "jsonld"
    COOKLANG = "cooklang"

    @property
    def suffix(self) -> str:
        return {"text": ".txt", "markdown": ".md", "jsonld": ".json", "cooklang": ".cook"}[self.value]


_SYNONYMS = {
    "txt": "text",
    "md": "markdown",
    "json_ld": "jsonld",
    "cook": "cooklang",
    "entree": "main",
    "entrée": "main",
    "main_course": "main",
    "main_dish": "main",
    "dinner": "main",
    "lunch": "main",
    "starter": "appetizer",
    "snack": "appetizer",
    "side_dish": "side",
    "brunch": "breakfast",
    "beverage": "drink",
    "creole": "cajun",
    "jamaican": "caribbean",
    "english": "british",
    "lebanese": "middle_eastern",
    "veggie": "vegetarian",
    "plant_based": "vegan",
    "pescetarian": "pescatarian",
}
