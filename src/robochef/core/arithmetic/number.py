"""The singular and plural of the nouns in an ingredient line."""

import re

from robochef.core.lexicon import Food

_IRREGULAR = {
    "leaf": "leaves",
    "loaf": "loaves",
    "half": "halves",
    "chilli": "chillies",
    "chili": "chilies",
    "goose": "geese",
}
_SINGULARS = {many: one for one, many in _IRREGULAR.items()} | {
    "cookies": "cookie",
    "brownies": "brownie",
    "pies": "pie",
    "molasses": "molasses",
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
    words = food.plural.lower().split() if food else []
    # The lexicon's plural shows where a word other than the last one changes, as in "chipotles in adobo".
    inner = [_singular(word) for word in words[:-1] if food and word.endswith("s") and word not in food.name.split()]
    found = re.search(rf"\b{re.escape(inner[0][:-1])}\w{{1,3}}\b", phrase, re.IGNORECASE) if inner else None
    if not found:
        found = re.search(r"[^\W\d]+$", phrase)
        if not found or (words[-1:] == [found[0].lower()] and (many or not found[0].endswith("s"))):
            return phrase
    return phrase[: found.start()] + (_plural if many else _singular)(found[0]) + phrase[found.end() :]
