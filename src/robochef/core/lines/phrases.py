"""Which foods the words of an ingredient line name, and how they stand to one another."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import Lookalike, name_index
from robochef.core.naming.words import wordlists
from robochef.core.units import SPELLINGS

# Stands in a line's words where an amount was: AMOUNT + "0" for the first.
AMOUNT = "ǂ"


class Link(Enum):
    """How a food is joined to the ones before it."""

    FIRST = auto()
    ALSO = auto()
    INSTEAD = auto()
    ASIDE = auto()


@dataclass(slots=True)
class Phrase:
    """One food of a line. With no `food`, words that might be one."""

    food: Food | None
    link: Link
    # Its name is tokens[start:end], and the words that describe it begin at `opening`.
    opening: int
    start: int
    end: int
    # The foods whose names describe it: the walnut of "walnut bread".
    asides: list[Food] = field(default_factory=list)


_OPEN, _CLOSE = frozenset("([{"), frozenset(")]}")
_OR = frozenset({"or", "/"})
_AND = frozenset({"and", "+", "plus"})
PAUSES = frozenset({",", ";", ":", "-", "–", "—", "(", ")", "!", "?", "\n"})
_REMARKS = frozenset(
    "in with such like from into if preferably recommended made using use called known see to as on ( eg".split()
)
_DENIALS = frozenset({"not", "no", "without"})
_MARKS = _OR | _AND | PAUSES | _REMARKS | {"for"}


@cache
def _harmless() -> frozenset[str]:
    lists = wordlists()
    return lists.harmless | lists.parts | SPELLINGS.keys() | {".", "fl"}


def brackets_last(tokens: list[str]) -> list[str]:
    """Move what stands in brackets to the end, so that "coriander (dhania) leaves" reads as one name."""
    if _OPEN.isdisjoint(tokens):
        return [token for token in tokens if token not in _CLOSE]
    outside: list[str] = []
    inside: list[str] = []
    depth = 0
    for token in tokens:
        if token in _OPEN:
            depth += 1
            inside.append("(")
        elif token in _CLOSE:
            depth = max(0, depth - 1)
        else:
            (inside if depth else outside).append(token)
    return outside + inside


def read_phrases(tokens: list[str]) -> tuple[list[Phrase], list[str]]:
    """The foods of a line in order, and the words that nothing explains."""
    reader = _Reader(tokens)
    position = 0
    for named, start, end in name_index().matches(tokens):
        reader.pass_over(position, start)
        if isinstance(named, Food):
            reader.take(named, start, end)
        elif named is Lookalike.UNKNOWN:
            reader.leftovers += tokens[start:end]
        position = end
    reader.pass_over(position, len(tokens))
    return reader.phrases, reader.leftovers


class _Reader:
    """Walks along a line, remembering what joins the next food to those already found."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.phrases: list[Phrase] = []
        self.leftovers: list[str] = []
        self.opening = 0
        # What the marks since the last food make of the next one. None: no mark, so it is part of the same name.
        self.link: Link | None = Link.FIRST
        self.in_remark = False
        # Inside "for brushing the pastry", which names no further ingredient.
        self.in_purpose = False

    def pass_over(self, start: int, end: int) -> None:
        harmless = _harmless()
        for position in range(start, end):
            token = self.tokens[position]
            if token in _MARKS:
                self._mark(token, position)
            elif not (token in harmless or token[0] == AMOUNT or token[0].isdigit() or self.in_purpose):
                self._leave_over(token, position)

    def _mark(self, token: str, position: int) -> None:
        if not self.phrases:
            return
        self.opening = position + 1
        self.in_purpose = token == "for" or (self.in_purpose and token in ("to", "on", "in", "as", "into"))
        if token in _OR:
            self.link = Link.INSTEAD if not self.in_remark or self.tokens[position - 1] in PAUSES else Link.ASIDE
        elif token in _REMARKS:
            self.in_remark, self.link = True, Link.ASIDE
        elif self.link is not Link.INSTEAD or token in PAUSES:
            self.link = Link.ASIDE if self.in_remark or (token in PAUSES and token != ",") else Link.ALSO

    def _leave_over(self, word: str, position: int) -> None:
        self.leftovers.append(word)
        last = self.phrases[-1] if self.phrases else None
        # The last word of a name says what the thing is, so "lemon curd" is no lemon.
        if last and last.food and last.end == position:
            last.asides.append(last.food)
            last.food, last.end = None, position + 1

    def take(self, food: Food, start: int, end: int) -> None:
        tokens = self.tokens
        if tokens[end : end + 1] == ["free"] and tokens[end + 1 : end + 2] != ["range"]:
            self.leftovers.append(" ".join(tokens[start:end]))
            return
        if not self.phrases:
            self.phrases.append(Phrase(food, Link.FIRST, 0, start, end))
        elif self.in_purpose or tokens[start - 1] in _DENIALS:
            return
        elif self.link is None:
            self._extend(self.phrases[-1], food, start, end)
        elif self._is_no_further_food(start, end):
            return
        else:
            self._join(Phrase(food, self.link, self.opening, start, end))
        self.link = None

    def _is_no_further_food(self, start: int, end: int) -> bool:
        """Whether a word is here a part or a way to cut: "ribs removed", "cut into steaks", "white and green parts"."""
        word = self.tokens[start]
        if end - start > 1 or (word not in _harmless() or word == "salt"):
            return False
        return not (self.link is Link.INSTEAD and self.tokens[self.phrases[-1].end] in _OR)

    def _extend(self, last: Phrase, food: Food, start: int, end: int) -> None:
        """Another food's name follows with no mark between, as in "celery ribs" or "walnut bread"."""
        word = self.tokens[start] if end - start == 1 else ""
        known = last.food
        if known and (word in wordlists().parts or known.is_a(food.name) or _names_its_class(known, food, word)):
            last.end = end
        elif known and start > last.end and self.tokens[start - 1][0] == AMOUNT:
            self._join(Phrase(food, Link.ALSO, start - 1, start, end))
        elif known and word in _harmless() and word != "salt":
            last.end = end
        else:
            is_description = last.end - last.start == 1 and self.tokens[last.start] in _adjectives()
            if known and not is_description:
                last.asides.append(known)
            last.food, last.start, last.end = food, start, end

    def _join(self, phrase: Phrase) -> None:
        if phrase.link is not Link.ASIDE:
            self._share_ending(phrase)
        if phrase.link is Link.INSTEAD:
            # In "a, b or c" the comma means "or" too.
            for earlier in reversed(self.phrases):
                if earlier.link is not Link.ALSO or self.tokens[earlier.opening - 1] != ",":
                    break
                earlier.link = Link.INSTEAD
        self.phrases.append(phrase)

    def _share_ending(self, phrase: Phrase) -> None:
        """In "chicken or vegetable stock", the first food is chicken stock."""
        tokens, index = self.tokens, name_index()
        for earlier in reversed(self.phrases[-4:]):
            if earlier.food is None or any(token[0] == AMOUNT for token in tokens[earlier.end : phrase.start]):
                return
            for cut in range(phrase.start + 1, phrase.end):
                whole = index.food(" ".join(tokens[earlier.start : earlier.end] + tokens[cut : phrase.end]))
                if whole and whole is not phrase.food:
                    # Either reading may be meant, so what the plain one holds still counts.
                    if not (earlier.food.allergens <= whole.allergens and earlier.food.facts <= whole.facts):
                        earlier.asides.append(earlier.food)
                    earlier.food = whole
                    break


@cache
def _adjectives() -> frozenset[str]:
    """The harmless words that only describe the food after them, though they can name one: "roast chicken"."""
    return _harmless() - {"steak", "steaks", "meat", "rib", "ribs", "salt"}


def _names_its_class(known: Food, food: Food, word: str) -> bool:
    """Whether a name only says what sort of thing the one before it is: "poblano pepper", "orzo pasta"."""
    if word in ("pepper", "peppers", "chile", "chiles"):
        return known.heat > 0 or "pepper" in known.name or "chile" in known.name
    return food.generic and food.role == known.role and food.allergens <= known.allergens and food.facts <= known.facts
