"""The singular and plural of the nouns in an ingredient line."""

import re

from robochef.core.lexicon import Food

_IRREGULAR = {"leaf": "leaves", "loaf": "loaves", "half": "halves", "chilli": "chillies", "chili": "chilies"}
_SINGULARS = {many: one for one, many in _IRREGULAR.items()} | {
    "cookies": "cookie",
    "brownies": "brownie",
    "pies": "pie",
}
_TAKES_ES = re.compile(r"(?:ch|sh|x|ss|[tg]ato|mato|mango)$", re.IGNORECASE)


def _singular(word: str) -> str:
    lower = word.lower()
    if lower in _SINGULARS:
        return word[0] + _SINGULARS[lower][1:]
    if lower.endswith("ies"):
        return word[:-3] + "y"
    if lower.endswith("es") and _TAKES_ES.search(word[:-2]):
        return word[:-2]
    return word[:-1] if lower.endswith("s") and not lower.endswith(("ss", "us")) else word


def _plural(word: str) -> str:
    lower = word.lower()
    if lower in _IRREGULAR:
        return word[0] + _IRREGULAR[lower][1:]
    if _singular(word) != word:
        return word
    if re.search(r"[^aeiou]y$", lower):
        return word[:-1] + "ies"
    return word + ("es" if _TAKES_ES.search(word) else "s")


def inflect(phrase: str, many: bool, food: Food | None = None) -> str:
    """Put a food's name, or any noun phrase that ends in its noun, in the singular or the plural."""
    if food:
        for one, several in zip(food.name.split(), food.plural.split(), strict=False):
            old, new = (one, several) if many else (several, one)
            if one != several and (found := re.search(rf"\b{re.escape(old)}\b", phrase, re.IGNORECASE)):
                return phrase[: found.start() + 1] + new[1:] + phrase[found.end() :]
    head, space, noun = phrase.rpartition(" ")
    if not noun.isalpha() or (food and noun.lower() == (food.plural if many else food.name).split()[-1]):
        return phrase
    return head + space + (_plural(noun) if many else _singular(noun))
