"""Which foods the words of an ingredient line name, and how they stand to one another."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache

from robochef.core.lexicon import Food
from robochef.core.lines.ellipsis import PAUSES, completed, covers, inverted, with_ending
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
_REMARKS = frozenset(
    {"(", "in", "with", "such", "like", "from", "into", "if", "preferably", "recommended", "made", "using", "use"}
    | {"called", "known", "see", "to", "as", "on", "eg"}
)
_DENIALS = frozenset({"not", "no", "without"})
_MARKS = _OR | _AND | PAUSES | _REMARKS | {"for"}


@cache
def _harmless() -> frozenset[str]:
    lists = wordlists()
    return lists.harmless | lists.parts | SPELLINGS.keys() | {".", "fl"}


@cache
def _tools() -> frozenset[str]:
    return wordlists().equipment - _harmless() | {"pan", "pans", "dish", "plate", "paper", "grinder", "blender", "mold"}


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
    """The foods of a line in order (at least one, though it may be unknown), and the words that nothing explains."""
    reader = _Reader(tokens)
    for named, start, end in name_index().matches(tokens):
        if end <= reader.position:
            continue
        reader.pass_over(start)
        reader.position = end
        if isinstance(named, Food):
            reader.take(named, start, end)
        elif named is Lookalike.UNKNOWN:
            reader.leftovers += tokens[start:end]
    reader.pass_over(len(tokens))
    phrases = reader.phrases or [Phrase(None, Link.FIRST, 0, len(tokens), len(tokens))]
    before = tokens[: phrases[0].start] if reader.leftovers else []
    return phrases, [
        word for word in reader.leftovers if not (word in before and _is_class_word(word, phrases[0].food))
    ]


class _Reader:
    """Walks along a line, remembering what joins the next food to those already found."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens
        self.phrases: list[Phrase] = []
        self.leftovers: list[str] = []
        self.position = self.opening = 0
        # What the marks since the last food make of the next one. None: no mark, so it is part of the same name.
        self.link: Link | None = Link.FIRST
        self.in_remark = False
        # Inside "for brushing the pastry", which names no further ingredient.
        self.in_purpose = False

    def pass_over(self, end: int) -> None:
        harmless = _harmless()
        for position in range(self.position, end):
            token = self.tokens[position]
            if token in _MARKS:
                self._mark(token, position)
            elif not (token in harmless or token[0] == AMOUNT or token[0].isdigit() or self.in_purpose):
                self._leave_over(token, position)

    def _mark(self, token: str, position: int) -> None:
        if not self.phrases:
            if not (self.leftovers and token in ("in", "with", "for", "into")):
                return
            # In "wood chips, soaked in water" the water is not the line's own food.
            self.phrases.append(Phrase(None, Link.FIRST, 0, position, position))
        self.opening = position + 1
        self.in_purpose = token == "for" or (self.in_purpose and token in ("to", "on", "in", "as", "into"))
        if token in _OR:
            self.link = Link.INSTEAD if not self.in_remark or self.tokens[position - 1] in PAUSES else Link.ASIDE
        elif token in _REMARKS:
            self.in_remark, self.link = True, Link.ASIDE
        elif self.link is not Link.INSTEAD or token in PAUSES:
            self.link = Link.ASIDE if self.in_remark or (token in PAUSES and token != ",") else Link.ALSO

    def _leave_over(self, word: str, position: int) -> None:
        last = self.phrases[-1] if self.phrases else None
        if self.link and (food := completed(self.tokens, position, self.tokens[last.start : last.end] if last else [])):
            self.take(food, position, position + 1)
            return
        if last and (
            self.tokens[position - 1] in _DENIALS or (last.end == position and _is_class_word(word, last.food))
        ):
            return
        self.leftovers.append(word)
        # The last word of a name says what the thing is, so "lemon curd" is no lemon.
        if last and last.food and last.end == position:
            last.asides.append(last.food)
            last.food, last.end = None, position + 1

    def take(self, food: Food, start: int, end: int) -> None:
        tokens = self.tokens
        after = tokens[end] if end < len(tokens) else ""
        if (after == "free" and "range" not in tokens) or after in _tools():
            self.leftovers += [] if self.in_purpose else [" ".join(tokens[start:end])]
            return
        if not self.phrases:
            if after and self._is_part_of_the_next(start, end):
                return
            if after in PAUSES and start and (whole := inverted(tokens, food, start, end)):
                food, self.position = whole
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

    def _is_part_of_the_next(self, start: int, end: int) -> bool:
        """As in "zest and juice of 2 lemons" or "seeds from 1 vanilla bean"."""
        if end - start > 1 or self.tokens[start] not in _adjectives():
            return False
        rest = self.tokens[end : end + 8]
        after = next((word for word in rest if word in ("of", "from") or word in PAUSES or word not in _harmless()), "")
        return after in ("of", "from")

    def _is_no_further_food(self, start: int, end: int) -> bool:
        """Whether a word is here a part or a way to cut: "ribs removed", "cut into steaks", "white and green parts"."""
        word = self.tokens[start]
        if end - start > 1 or word not in _harmless():
            return False
        last = self.phrases[-1]
        is_a_choice = self.link is Link.INSTEAD and self.tokens[last.end] in _OR
        return not is_a_choice or (word in _adjectives() and last.end - last.start > 1)

    def _extend(self, last: Phrase, food: Food, start: int, end: int) -> None:
        """Another food's name follows with no mark between, as in "celery ribs" or "walnut bread"."""
        word = self.tokens[start] if end - start == 1 else ""
        known = last.food
        if known and (word in wordlists().parts or known.is_a(food.name) or _names_its_class(known, food, word)):
            last.end = end
        elif known and start > last.end and self.tokens[start - 1][0] == AMOUNT:
            self._join(Phrase(food, Link.ALSO, start - 1, start, end))
        elif (known and word in _harmless()) or (
            known and start < last.end and _adjectives().issuperset(self.tokens[last.end : end]) and covers(known, food)
        ):
            last.end = end
        else:
            only_describes = _adjectives().issuperset(self.tokens[last.start : min(start, last.end)])
            if start < last.end and known:
                only_describes = (only_describes or not known.sources.isdisjoint(food.sources)) and covers(food, known)
            elif last.end - last.start > 1:
                only_describes = False
            if known and not only_describes:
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
        tokens = self.tokens
        for earlier in reversed(self.phrases[-4:]):
            if earlier.food is None or any(token[0] == AMOUNT for token in tokens[earlier.end : phrase.start]):
                return
            whole = with_ending(tokens[earlier.start : earlier.end], tokens[phrase.start : phrase.end])
            if whole and whole is not phrase.food:
                # Either reading may be meant, so what the plain one holds still counts.
                if not covers(whole, earlier.food):
                    earlier.asides.append(earlier.food)
                earlier.food = whole


@cache
def _adjectives() -> frozenset[str]:
    """The harmless words that only describe the food after them, though they can name one: "roast chicken"."""
    return _harmless() - {"steak", "steaks", "meat", "rib", "ribs", "wing", "wings", "liquor"}


def _is_class_word(word: str, food: Food | None) -> bool:
    return food is not None and food.role in wordlists().class_words.get(word, ())


def _names_its_class(known: Food, food: Food, word: str) -> bool:
    """Whether a name only says what sort of thing the one before it is: "poblano pepper", "orzo pasta"."""
    if word in ("pepper", "peppers", "chile", "chiles"):
        return known.heat > 0 or "pepper" in known.name or "chile" in known.name
    return food.generic and food.role == known.role and covers(known, food)
