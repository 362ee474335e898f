"""Names that a line doesn't write out in one piece: "chicken or beef stock", "flour, whole wheat"."""

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import name_index

PAUSES = frozenset({",", ";", ":", "-", "–", "—", "(", "!", "?", "\n"})
_JOINS = frozenset({"or", "and", "/", ","})
# After a comma these say what the cook does to a food, and not what is bought.
_DONE_BY_THE_COOK = frozenset(
    {"dried", "roasted", "toasted", "crushed", "whipped", "mashed", "pureed", "boiled", "grated"}
)
_REACH = 8


def covers(food: Food, other: Food) -> bool:
    """Whether a food has every allergen and diet fact of another, so that to read it instead is safe."""
    return food.allergens >= other.allergens and food.facts >= other.facts


def with_ending(words: list[str], later_name: list[str]) -> Food | None:
    """The food that the words make with the end of a later name: "chicken" with the "stock" of "beef stock"."""
    found = (name_index().food(" ".join(words + later_name[cut:])) for cut in range(1, len(later_name)))
    return next(filter(None, found), None)


def completed(tokens: list[str], position: int, earlier_name: list[str]) -> Food | None:
    """The food that a stray word stands for beside another: "cider or white vinegar", "tomato sauce or paste"."""
    word, index = tokens[position], name_index()
    if position and tokens[position - 1] in _JOINS:
        for cut in range(len(earlier_name), 0, -1):
            if food := index.food(" ".join([*earlier_name[:cut], word])):
                return food
        if food := with_ending([word], ["", *earlier_name]):
            return food
    rest = tokens[position + 1 : position + _REACH]
    if not _JOINS.isdisjoint(rest[:2]):
        for _, start, end in index.matches(rest):
            if food := with_ending([word], ["", *rest[start:end]]):
                return food
    return None


def inverted(tokens: list[str], food: Food, start: int, end: int) -> tuple[Food, int] | None:
    """The food that a name makes with the remark after it, and where that ends: "milk, condensed", "garlic - paste"."""
    rest = tokens[end + 1 : end + 5]
    remark = rest[: next((at for at, token in enumerate(rest) if token in PAUSES), len(rest))]
    if not remark or (len(remark) == 1 and remark[0] in _DONE_BY_THE_COOK and not food.is_a("herb")):
        return None
    index, name = name_index(), tokens[start:end]
    whole = index.food(" ".join(remark + name)) or index.food(" ".join(name + remark))
    if whole and covers(whole, food):
        named = index.food(" ".join(remark))
        if named is None or ((named is whole or named.name in whole.sources) and covers(whole, named)):
            return whole, end + 1 + len(remark)
    return None
