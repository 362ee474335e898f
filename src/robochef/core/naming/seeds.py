"""The foods that someone asks to cook with, as they type them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from robochef.core.errors import Refusal
from robochef.core.lexicon import Food
from robochef.core.lines import parse_line
from robochef.core.naming.matcher import key, name_index
from robochef.core.naming.spelling import close_names, corrected, quoted
from robochef.core.naming.words import other_number, wordlists, words
from robochef.core.units import SPELLINGS

_BETWEEN = frozenset({"and", "or", "with", "plus", "+", ",", ";", "/", "\n", "(", ")", "-", ":", ".", "!", "?"})
_LONGEST_NAME = 5
_MOST_NAMED = 10


@dataclass
class Seeds:
    foods: list[Food] = field(default_factory=list)
    dishes: list[str] = field(default_factory=list)
    # Corrected spellings, to be shown.
    notes: list[str] = field(default_factory=list)

    def add(self, other: "Seeds") -> None:
        self.foods = list(dict.fromkeys(self.foods + other.foods))
        self.dishes = list(dict.fromkeys(self.dishes + other.dishes))
        self.notes = list(dict.fromkeys(self.notes + other.notes))


def read_seeds(items: Sequence[str], dishes: Container[str] = ()) -> Seeds:
    """The foods and the `dishes` that the items name. Every word must be understood, or the item is refused by name."""
    seeds, unknown = Seeds(), []
    for item in items:
        found, strange = _read_item(item, dishes)
        seeds.add(found)
        unknown += strange
    if unknown:
        raise Refusal(_explain(list(dict.fromkeys(unknown))))
    return seeds


def _read_item(item: str, dishes: Container[str]) -> tuple[Seeds, list[str]]:
    tokens = words(item)
    seeds, unknown = Seeds(), []
    # Each part is the words between two joining words, and is understood whole or not at all.
    part, began, puzzled, at = Seeds(), 0, False, 0
    while at <= len(tokens):
        if at == len(tokens) or (tokens[at] in _BETWEEN and not _longest(tokens, at, dishes)):
            if puzzled:
                unknown.append(" ".join(tokens[began:at]))
            seeds.add(part)
            part, began, puzzled, at = Seeds(), at + 1, False, at + 1
        elif step := _read_next(tokens, at, dishes, part):
            at += step
        else:
            puzzled, at = True, at + 1
    if not unknown and not seeds.foods and not seeds.dishes and item.strip():
        unknown.append(item)
    if len(seeds.foods) == 1 and not seeds.dishes and not seeds.notes and not unknown and len(tokens) > 1:
        # Read as a line, "1 can of tomatoes" and "rice, cooked" name their food more exactly.
        seeds.foods = [name_index().food(key(parse_line(item)[0].food or "")) or seeds.foods[0]]
    return seeds, [item if len(unknown) == 1 and unknown[0] == key(item) else text for text in unknown]


def _longest(tokens: list[str], at: int, dishes: Container[str]) -> tuple[int, object] | None:
    """The length and meaning of the longest name that starts here. A dish wins over a food that is itself a dish."""
    names = name_index().names
    for end in range(min(len(tokens), at + _LONGEST_NAME), at, -1):
        before, last = tokens[at : end - 1], tokens[end - 1]
        named = names.get(" ".join([*before, last]))
        forms = (" ".join([*before, form]) for form in (last, *other_number(last)))
        dish = next((form for form in forms if form in dishes), None)
        if dish and not (isinstance(named, Food) and not _is_dish(named)):
            return end - at, dish
        if named and not (
            before and isinstance(named, Food) and _is_dish(named) and _ends_in_dish(tokens[at:end], dishes)
        ):
            return end - at, named
    return None


_DISH_ROLES = frozenset({"prepared", "cake", "cookie", "bread", "cooking_sauce", "dough", "pastry", "mix"})


def _is_dish(food: Food) -> bool:
    return food.role in _DISH_ROLES and food.name != "bread"


def _ends_in_dish(tokens: list[str], dishes: Container[str]) -> bool:
    """ "Tomato soup" is a wish for soup, although it can also be bought in a can."""
    return tokens[-1] in ("soup", "cake", "curry", "salad", "pie") and tokens[-1] in dishes and "of" not in tokens


def _read_next(tokens: list[str], at: int, dishes: Container[str], part: Seeds) -> int:
    """Add what starts here to the part, and say how many words it took: none if they aren't understood."""
    length, named = _longest(tokens, at, dishes) or (0, None)
    for end in range(min(len(tokens), at + 3), at + length, -1):
        if food := corrected(tokens[at:end]):
            part.add(Seeds([food], notes=[f"I read {quoted(' '.join(tokens[at:end]))} as {food.name}."]))
            return end - at
    word, lists = tokens[at], wordlists()
    is_filler = word in lists.harmless or word in SPELLINGS or word[0].isdigit() or word in lists.requests
    if isinstance(named, str):
        part.dishes.append(named)
    elif isinstance(named, Food):
        last = part.foods[-1] if part.foods else None
        is_part = length == 1 and last and word in lists.parts and word != "steak"
        only_describes = length == 1 and is_filler and _longest(tokens, at + 1, dishes)
        if not (is_part or (only_describes and word not in ("steak", "ribs")) or (last and last.is_a(named.name))):
            part.foods.append(named)
    elif named or not (is_filler or (word in lists.parts and part.foods)) or word in _NEGATIONS:
        return 0
    return length or 1


# Filler that would turn a seed into its opposite.
_NEGATIONS = frozenset({"no", "not", "without", "free", "except", "non", "dont", "never", "minus", "omit"})


def _explain(unknown: list[str]) -> str:
    named = []
    for text in unknown[:_MOST_NAMED]:
        near = close_names(key(text))
        named.append(quoted(text) + (f" (did you mean {' or '.join(near)}?)" if near else ""))
    if len(unknown) > _MOST_NAMED:
        named.append(f"{len(unknown) - _MOST_NAMED} more")
    listed = named[0] if len(named) == 1 else f"{', '.join(named[:-1])} or {named[-1]}"
    advice = (
        " To leave a food out, put it under avoid." if any(_NEGATIONS & set(words(text)) for text in unknown) else ""
    )
    return f"I don't know {listed} as {'a food' if len(unknown) == 1 else 'foods'} to cook with.{advice}"


def complete(prefix: str, limit: int = 25) -> list[str]:
    """Names of foods for what has been typed so far: those that start with it, then those with a word that does."""
    typed = key(prefix)
    ranked = sorted(
        (not name.startswith(typed), name != key(food.name), food.role == "prepared", len(name), name, food.name)
        for name, food in name_index().given.items()
        if name.startswith(typed) or f" {typed}" in name
    )
    return list(dict.fromkeys(entry[-1] for entry in ranked))[:limit]
