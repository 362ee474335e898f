"""Which foods the words of an ingredient line name, and how they stand to one another."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import pairwise

from robochef.core.lexicon import Food
from robochef.core.lines.compounds import (
    is_class_word,
    is_flesh,
    is_part_of_the_next,
    only_describes,
    plain_words,
    says_no_more,
    tool_words,
    weak_words,
)
from robochef.core.lines.ellipsis import PAUSES, completed, covers, inverted, with_ending
from robochef.core.naming.matcher import Lookalike, name_index
from robochef.core.naming.words import wordlists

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


# A number, with at most a short ending: "2nd", "350f". In "2eggs" the ending would be a food.
_NUMERAL = re.compile(r"[\d.x]+(?:st|nd|rd|th|mm|cm|[a-z])?")
_OR_THE_USUAL = re.compile(
    r"\bor (?:use )?(?:regular|normal|ordinary|real|skim)(?:$| [,;(]| if\b)"
    r"|\b(?:regular|normal|ordinary) or (?:vegan|plant|gluten|dairy|non dairy)\b"
)
_LIGHTER = frozenset({"light", "lite", "low", "reduced"})
_OPEN, _CLOSE = frozenset("([{"), frozenset(")]}")
_OR = frozenset({"or", "/"})
_AND = frozenset({"and", "+", "plus"})
_REMARKS = frozenset(
    {"(", "in", "with", "such", "like", "from", "into", "if", "preferably", "recommended", "made", "using", "use"}
    | {"called", "known", "see", "to", "as", "on", "eg", "add", "try", "substitute"}
)
_DENIALS = frozenset({"not", "no", "without"})
_BRINGS_IN = _OR | _AND | {"in", "with", "some", "the"}
_MARKS = _OR | _AND | PAUSES | _REMARKS | {"for"}


def brackets_last(tokens: list[str]) -> list[str]:
    """Move what stands in brackets to the end, so that "coriander (dhania) leaves" reads as one name."""
    if _OPEN.isdisjoint(tokens):
        return tokens if _CLOSE.isdisjoint(tokens) else [token for token in tokens if token not in _CLOSE]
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
        if start > reader.position:
            reader.pass_over(start)
        reader.position = end
        if isinstance(named, Food):
            reader.take(named, start, end)
        elif named is Lookalike.UNKNOWN:
            reader.leftovers += tokens[start:end]
    reader.pass_over(len(tokens))
    phrases = reader.phrases or [Phrase(None, Link.FIRST, 0, len(tokens), len(tokens))]
    first, leftovers = phrases[0], reader.leftovers
    if leftovers:
        before = tokens[: first.start]
        leftovers = [word for word in leftovers if not (word in before and is_class_word(word, first.food))]
    if not wordlists().flesh.isdisjoint(tokens[first.end :]):
        leftovers += _stray_flesh(tokens, phrases)
    if first.food and "or" in tokens and _offers_the_real_thing(tokens):
        real = name_index().food(next(iter(first.food.like), first.food.name.removeprefix("vegan ")))
        first.asides += [real] if real else []
    return phrases, leftovers


def _offers_the_real_thing(tokens: list[str]) -> bool:
    """As in "coconut yogurt (or regular)", where the food that it stands in for is never named."""
    return _LIGHTER.isdisjoint(tokens) and _OR_THE_USUAL.search(" ".join(tokens)) is not None


def _stray_flesh(tokens: list[str], phrases: list[Phrase]) -> list[str]:
    """ "Bones" and "fat" are plain words beside a meat or a fish, but not in "beans, cooked with bones"."""
    if any(phrase.food and is_flesh(phrase.food) for phrase in phrases):
        return []
    joined = (word for before, word in pairwise(tokens) if before in _BRINGS_IN or before[0] == AMOUNT)
    named = {word for phrase in phrases for word in tokens[max(0, phrase.start - 1) : phrase.end]}
    return [word for word in joined if word in wordlists().flesh and word not in named]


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
        harmless, dishes = plain_words(), wordlists().dishes
        for position in range(self.position, end):
            token = self.tokens[position]
            if token in _MARKS:
                self._mark(token, position)
            elif (token in dishes and self.phrases and self.phrases[-1].end == position) or not (
                token in harmless or token[0] == AMOUNT or _NUMERAL.fullmatch(token) or self.in_purpose
            ):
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
        is_denied = self.tokens[position - 1] in _DENIALS
        if last and (is_denied or (last.end == position and is_class_word(word, last.food))):
            return
        self.leftovers.append(word)
        # The last word of a name says what the thing is, so "lemon curd" is no lemon.
        if last and last.food and last.end == position and not word.endswith(("fried", "ized", "ised", "ated")):
            last.asides.append(last.food)
            last.food, last.end = None, position + 1

    def take(self, food: Food, start: int, end: int) -> None:
        tokens = self.tokens
        after = tokens[end] if end < len(tokens) else ""
        if (after == "free" and tokens[end + 1 : end + 2] != ["range"]) or after in tool_words():
            self.leftovers += [] if self.in_purpose else [" ".join(tokens[start:end])]
            return
        if not self.phrases:
            if after and is_part_of_the_next(tokens, start, end):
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

    def _is_no_further_food(self, start: int, end: int) -> bool:
        """Whether a word is here a part or a way to cut: "ribs removed", "cut into steaks", "white and green parts"."""
        word = self.tokens[start]
        if end - start > 1 or word not in plain_words():
            return False
        last = self.phrases[-1]
        is_a_choice = self.link is Link.INSTEAD and self.tokens[last.end] in _OR
        return not is_a_choice or (word in weak_words() and last.end - last.start > 1)

    def _extend(self, last: Phrase, food: Food, start: int, end: int) -> None:
        """Another food's name follows with no mark between, as in "celery ribs" or "walnut bread"."""
        known, overlaps = last.food, start < last.end
        if known and says_no_more(known, food, self.tokens[max(start, last.end) : end], overlaps):
            last.end = end
        elif known and start > last.end and self.tokens[start - 1][0] == AMOUNT:
            self._join(Phrase(food, Link.ALSO, start - 1, start, end))
        else:
            if known and not only_describes(known, food, self.tokens[last.start : min(start, last.end)], overlaps):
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
