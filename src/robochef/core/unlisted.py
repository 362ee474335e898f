"""Foods that a recipe's steps call for and its ingredient list leaves out: "brush with egg"."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import Mention, key, mentions
from robochef.core.naming.words import other_number, wordlists, words
from robochef.core.recipe import Ingredient

# A step that names one of these mostly means what the recipe is making: "cool the cookies".
MADE_ROLES = frozenset(
    {"bread", "bun", "flatbread", "tortilla", "crumb", "cracker", "cookie", "cake", "cereal", "pastry", "dough"}
    | {"wrapper", "prepared", "mix", "candy", "sweet_sauce", "table_sauce", "cooking_sauce", "dressing", "stock"}
    | {"stock_cube", "jam", "ice_cream", "filled_pasta", "puree", "paste"}
)


def _just_before(openers: str, between: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{openers})\s+{between}$", re.IGNORECASE)


_BROUGHT_IN = _just_before("with|over|on|onto|alongside|or|add|in|into", r"(?:(?!(?:the|each|your)\b)[\w-]+,?\s+){0,3}")
_POINTS_BACK = _just_before("the|remaining|reserved|each|your|of|all", r"(?:[\w-]+\s+)?")
_DENIED = _just_before(
    "no|not|without|instead of|(?:looks?|feels?) like|resembles?"
    "|(?:consistency|texture|size) of|(?:this is|these are) your",
    r"(?:(?!(?:and|then|add|with)\b)[\w-]+\s+){0,2}",
)
_SENTENCE_START = re.compile(r"(?:^|[.!]\s+)$")
# The verb, as in "in a bowl cream 1 cup butter". After "the" or "sour", or in a list, it is the food.
CREAMING = re.compile(
    r"(?i)(?:^|(?<=[.;:!] )|(?<=bowl )|(?<=bowl, )|(?<=mixer )|(?<=mixer, )|(?<=speed, )|(?<=first )|(?<=then )"
    r"|(?<=ly )|(?<=spoon, )|(?<=attachment, )|(?<=and )(?=cream (?:together|the|them|it|\d))"
    r"|(?<=, )(?=cream (?:together (?:the|\d)|the|them|\d|butter|margarine|shortening))|(?<=continue to ))"
    r"cream(?= (?:together|the|them|it|until|well|in|for|with|on|all|first|\d|½|¼|¾|one|half|remaining|eggs?|oleo"
    r"|(?:\w+ )?(?:butter|margarine|shortening|sugars?|lard|oil)|cream cheese)\b|\.)"
)
_ROLLING = re.compile(r"(?:(?<=or )|(?<=and )|(?<=, )|(?<=then ))roll (?!and|or|with|for)[a-z]")
_REACH = 60


def unlisted_foods(title: str, ingredients: Sequence[Ingredient], steps: Sequence[str]) -> list[Food]:
    """When it is unclear whether a step or a heading means a listed food or another, it is taken to mean another."""
    return list(dict.fromkeys(mention.food for _, mention in unlisted_mentions(title, ingredients, steps)))


def unlisted_mentions(
    title: str, ingredients: Sequence[Ingredient], steps: Sequence[str]
) -> Iterator[tuple[int, Mention]]:
    """Each with the number of its step. The headings are numbered after the steps."""
    known = _Listed(title, ingredients)
    texts = (*steps, *dict.fromkeys(entry.heading for entry in ingredients if entry.heading))
    for number, text in enumerate(texts):
        yield from ((number, mention) for mention in mentions(text) if not known.explains(text, mention))


class _Listed:
    def __init__(self, title: str, ingredients: Sequence[Ingredient]) -> None:
        self.foods = list(dict.fromkeys(food for entry in ingredients if (food := lexicon().get(entry.food))))
        self.names = {name for food in self.foods for name in (*food.sources, *food.like, key(food.short))}
        self.in_lines = both_numbers(" ".join(entry.text for entry in ingredients if not entry.continues))
        self.in_title = both_numbers(title)

    def explains(self, text: str, mention: Mention) -> bool:
        """Whether the mention means a listed food, the dish itself, or nothing that goes into it."""
        food, said = mention.food, words(text[mention.start : mention.end])
        before = text[max(0, mention.start - _REACH) : mention.start]
        if food.name in self.names or " ".join(said) in self.names or _DENIED.search(before):
            return True
        if len(said) == 1 and (CREAMING.match(text, mention.start) or _ROLLING.match(text, mention.start)):
            return True
        if text[mention.start].isupper() and "along with" in before and food.role in MADE_ROLES:
            # The name of another dish for the same meal.
            return True
        brought_in = bool(_BROUGHT_IN.search(before))
        if food.role in MADE_ROLES and (not brought_in or said[-1] in self.in_title):
            return True
        if self.in_lines.issuperset(said):
            return bool(_POINTS_BACK.search(before)) or not (brought_in or _SENTENCE_START.search(before))
        is_a_part = len(said) == 1 and said[0] in wordlists().parts
        if is_a_part and (food.role == "seed" or not brought_in):
            return True
        return food.generic and not brought_in and any(_is_of_its_class(listed, food) for listed in self.foods)


def both_numbers(text: str) -> set[str]:
    return {form for word in words(text) for form in (word, *other_number(word))}


def _is_of_its_class(food: Food, generic: Food) -> bool:
    """Whether a word for a class, such as "the cheese" or "the spices", can mean this food."""
    return food.role in generic.roles or bool(food.facts & generic.facts or food.allergens & generic.allergens)
