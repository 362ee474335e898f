"""The foods that someone asks to cook with, as they type them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from robochef.core.errors import Refusal
from robochef.core.lexicon import Food
from robochef.core.lines import parse_line
from robochef.core.lines.compounds import is_flesh, is_part_of_the_next, plain_words, weak_words
from robochef.core.naming.matcher import Lookalike, find_food, key, name_index
from robochef.core.naming.spelling import close_names, corrected, quoted
from robochef.core.naming.words import TOKEN, fold, other_number, wordlists, words
from robochef.core.prose import join_words

_BETWEEN = frozenset({"and", "or", "with", "plus", "+", ",", ";", "/", "\n", "(", ")", "-", ":", ".", "!", "?"})
# Words that would turn a seed into its opposite, or that ask for a diet.
_EXCLUDING = frozenset({"no", "not", "without", "free", "except", "non", "dont", "never", "minus", "omit", "avoid"})
_DIETS = frozenset({"vegan", "vegetarian", "halal", "kosher"})
_NO_WISH = frozenset({"", "anything", "whatever", "surprise me", "none", "nothing"})
# Foods that one buys ready made, but more likely wants to make.
DISH_ROLES = frozenset({"prepared", "cake", "cookie", "cooking_sauce", "dough", "pastry", "mix", "ice_cream"})
_LONGEST_NAME = 6
_LONGEST_CORRECTION = 3
_MOST_NAMED = 10

# Foods that are named after the dish that they go into: lasagna, ramen, teriyaki.
_DISH_FIRST = frozenset({*DISH_ROLES, "sheet_pasta", "noodle", "thick_sauce"})
_MADE = frozenset(
    {"bread", "bun", "flatbread", "table_sauce", "sweet_sauce", "dressing", "cereal", "candy", "cooked_meat", "juice"}
)


@dataclass
class Seeds:
    foods: list[Food] = field(default_factory=list)
    dishes: list[str] = field(default_factory=list)
    # Corrected spellings, to be shown.
    notes: list[str] = field(default_factory=list)


def read_seeds(items: Sequence[str], dishes: Container[str] = ()) -> Seeds:
    """The foods and the `dishes` that the items name. Every word must be understood, or its phrase is refused."""
    wishes = [text for text in items if text.strip().lower() not in _NO_WISH]
    if len(wishes) == 1 and (dish := key(wishes[0])) in dishes and (food := find_food(dish)) and food.role in _MADE:
        # Named alone, hummus or focaccia is what the cook wants to make. Beside other foods, it is in the cupboard.
        return Seeds(dishes=[dish])
    read = [_Item(text, () if len(wishes) > 1 and _is_bought(text) else dishes) for text in wishes]
    if unknown := list(dict.fromkeys(text for item in read for text in item.unknown)):
        raise Refusal(_explain(unknown))
    return Seeds(
        list(dict.fromkeys(food for item in read for food in item.foods)),
        list(dict.fromkeys(dish for item in read for dish in item.dishes)),
        list(dict.fromkeys(note for item in read for note in item.notes)),
    )


def _is_bought(text: str) -> bool:
    """Listed beside other foods, a sauce is the jar and ice cream is the tub."""
    food = find_food(text)
    return food is not None and (key(text).endswith(" sauce") or food.role == "ice_cream")


class _Item(Seeds):
    """What one item names. A phrase, the words between two joining words, is understood whole or not at all."""

    def __init__(self, text: str, dish_names: Container[str]) -> None:
        super().__init__()
        self.dish_names = dish_names
        self.tokens, self.written = words(text), TOKEN.findall(fold(text))
        self.unknown: list[str] = []
        # The food that the words just before named, if they are of the same phrase.
        self.last: Food | None = None
        self._read()
        if self.unknown == [" ".join(self.written)] or not (self.unknown or self.foods or self.dishes):
            self.unknown = [text]
        elif len(self.foods) == 1 and len(self.tokens) > 1 and not (self.dishes or self.notes or find_food(text)):
            # Read as a line, "a can of tomatoes" names its food more exactly.
            self.foods = [find_food(parse_line(text)[0].food or "") or self.foods[0]]

    def _read(self) -> None:
        began, at, puzzled = 0, 0, False
        while at <= len(self.tokens):
            if at == len(self.tokens) or self.tokens[at] in _BETWEEN:
                if puzzled:
                    self.unknown.append(" ".join(self.written[began:at]))
                began, at, puzzled, self.last = at + 1, at + 1, False, None
            elif length := self._take(at):
                at += length
            else:
                at, puzzled = at + 1, True

    def _take(self, at: int) -> int:
        """Take in what starts here, and say how many words that was: none if they aren't understood."""
        length, named = self._longest(at)
        for end in range(min(len(self.tokens), at + _LONGEST_CORRECTION), at + length, -1):
            food = corrected(self.tokens[at:end])
            if food and not self._is_to_be_made(food, at, end):
                self.notes.append(f"I read {quoted(' '.join(self.written[at:end]))} as {food.name}.")
                length, named = end - at, food
                break
        word = self.tokens[at]
        if isinstance(named, str):
            self.dishes.append(named)
        elif isinstance(named, Food):
            if not (length == 1 and self._only_qualifies(named, at)):
                self.foods.append(named)
                self.last = named
        elif (
            named
            or word in _EXCLUDING
            or not (word in plain_words() or word in wordlists().requests or word[0].isdigit())
        ):
            return 0
        return length or 1

    def _longest(self, at: int) -> tuple[int, Food | Lookalike | str | None]:
        """The length and meaning of the longest name that starts here. A dish is given as its name."""
        for end in range(min(len(self.tokens), at + _LONGEST_NAME), at, -1):
            named, dish = name_index().names.get(" ".join(self.tokens[at:end])), self._dish(at, end)
            if not isinstance(named, Food):
                if dish or named:
                    return end - at, dish or named
            # "Chili" is a food, but in "beef chili" it is the dish. "Lasagna" is the dish before it is the noodle.
            elif dish and (named.role in _DISH_FIRST or (self.last and end == len(self.tokens))):
                return end - at, dish
            elif not self._is_to_be_made(named, at, end):
                return end - at, named
        return 0, None

    def _dish(self, start: int, end: int) -> str | None:
        for *before, last in (self.tokens[start:end], self.written[start:end]):
            for name in (glue.join([*before, form]) for form in (last, *other_number(last)) for glue in " -"):
                if name in self.dish_names:
                    return name
        return None

    def _is_to_be_made(self, food: Food, start: int, end: int) -> bool:
        """ "Tomato soup" is a wish for a soup, though it can be bought. "Cream of tomato soup" is the can."""
        name = self.tokens[start:end]
        is_plain = len(name) > 1 and "of" not in name and bool(name_index().food(name[0]) or corrected(name[:1]))
        return is_plain and food.role in DISH_ROLES and self._dish(end - 1, end) is not None

    def _only_qualifies(self, food: Food, at: int) -> bool:
        """Whether a word that can name a food is here a part or a unit of another: "celery ribs", "zest of a lime"."""
        word, last = self.tokens[at], self.last
        if last and last.is_a(food.name):
            return True
        if last and word in wordlists().parts and word not in ("greens", "berries", "steak"):
            return word in weak_words() or is_flesh(last) or word.removesuffix("s") in (last.piece_unit, *last.weights)
        return is_part_of_the_next(self.tokens, at, at + 1)


def _explain(unknown: list[str]) -> str:
    named = []
    for text in unknown[:_MOST_NAMED]:
        near = close_names(key(text))
        named.append(quoted(text) + (f" (did you mean {' or '.join(near)}?)" if near else ""))
    if len(unknown) > _MOST_NAMED:
        named.append(f"{len(unknown) - _MOST_NAMED} more")
    message = f"I don't know {join_words(named, 'or')} as {'a food' if len(unknown) == 1 else 'foods'} to cook with."
    if any((_EXCLUDING | _DIETS).intersection(words(text)) for text in unknown):
        message += " Put a diet under diet, and a food to leave out under avoid."
    return message


def complete(prefix: str, limit: int = 25) -> list[str]:
    """Names of foods for what has been typed so far: those that start with it, then those with a word that does."""
    typed = key(prefix)
    later_word = f" {typed}"
    ranked = sorted(
        (not name.startswith(typed), name != food.name, food.role in DISH_ROLES, len(name), food.name)
        for name, food in name_index().given.items()
        if typed in name and (name.startswith(typed) or later_word in name)
    )
    return list(dict.fromkeys(entry[-1] for entry in ranked))[:limit]
