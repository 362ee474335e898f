"""Deciding which things of a message are wanted and which are ruled out. What could be either is marked unsure."""

from dataclasses import dataclass, field

from robochef.bot.words.lexing import CLAUSE_ENDS, THINGS, Stance, Word, at
from robochef.core.restrictions import is_rule_word

_OPENERS = {
    "not": Stance.EXCLUDED,
    "cant": Stance.EXCLUDED,
    "swap": Stance.REPLACED,
    "substitute": Stance.REPLACED,
    "neutral": Stance.ALLOWED,
}
_CLOSERS = {
    "against": Stance.EXCLUDED,
    "harms": Stance.EXCLUDED,
    "free": Stance.EXCLUDED,
    "becomes": Stance.REPLACED,
    "fine": Stance.ALLOWED,
}
_JOINTS = ("or", "and", "comma")
_WITHIN_A_LIST = frozenset({*_JOINTS, "article", "plain", "number", "any"})
_BRIDGES = _WITHIN_A_LIST | {"bridge", "with", "add", "also", "such_as", "it", "something", "please", "feeds", "just"}
_BRIDGES |= {"only", "thanks", "instead", "swap", "question"}
_SETTINGS = frozenset({"cuisine", "fun", "units", "quick", "unheeded", "unsupported"})
_PRONOUNS = frozenset({"it", "them", "those", "these", "that"})
_STARCHES = frozenset({"rice", "short_pasta", "long_pasta", "noodle", "potato", "tofu"})


@dataclass
class _List:
    """Things that stand together, each with the kind of word that joins it to the one before."""

    items: list[Word]
    joints: list[str]
    clause: int = 0


@dataclass
class _Opening:
    """A negation, or a word such as "swap", that is waiting for its foods."""

    word: Word
    stance: Stance
    lasting: bool
    doubled: bool = False
    # The words that have come since.
    passed: list[Word] = field(default_factory=list)

    @property
    def is_direct(self) -> bool:
        return all(word.kind in _BRIDGES for word in self.passed)


def is_main(word: Word) -> bool:
    """Whether a meal is built on it, so that it is more often a wish than one more dislike."""
    return bool(word.food and (word.food.aisle in ("meat", "fish") or word.food.role in _STARCHES))


def _is_allergen(word: Word) -> bool:
    return word.kind == "rule" or (is_rule_word(word.text) and not (word.food and word.food.aisle == "meat"))


def _alike(one: Word, other: Word) -> bool:
    same_aisle = one.food and other.food and one.food.aisle == other.food.aisle
    return bool(same_aisle or other.kind in ("rule", "heat") or (is_rule_word(one.text) and is_rule_word(other.text)))


class Scope:
    """One pass over the words, which sets the stance of each."""

    def __init__(self, words: list[Word]) -> None:
        self._words = words
        self._clause = 0
        self._open: _Opening | None = None
        self._previous: _List | None = None
        # The negation of the last list, until something ends it, and the kinds of word since that list.
        self._lingering: _Opening | None = None
        self._since: set[str] = set()
        self._cued = self._has_wish = self._any = False
        # True if a negation found no food, as in "I don't like it".
        self.refused = self._adrift = False
        index = 0
        while index <= len(words):
            index = self._read_list(index) if at(words, index).kind in THINGS else self._read_word(index) + 1

    def _read_word(self, index: int) -> int:
        word, after = at(self._words, index), at(self._words, index + 1)
        kind, opening = word.kind, self._open
        if kind in CLAUSE_ENDS and not (opening and word.text in ("\n", "-", "so") and after.kind != "want"):
            self._end_clause(word, after)
        elif kind == "except":
            self._open = _Opening(word, Stance.UNSURE if opening or self._lingering else Stance.EXCLUDED, False)
        elif kind in _CLOSERS:
            self._close(word, after)
        elif kind in _OPENERS and not (
            opening and kind == "swap" and opening.stance is Stance.EXCLUDED and opening.passed == []
        ):
            self._begin(word)
        elif kind == "want":
            self._wish(opening)
        elif opening:
            self._pass(opening, index)
        elif (
            self._lingering and kind in ("or", "such_as") or self._lingering and word.text == "like" and not self._since
        ):
            self._open = _Opening(word, Stance.EXCLUDED, self._lingering.lasting)
        elif kind in ("with", "add", "only", "just", "pairings"):
            self._cue(word)
        self._since.add(kind)
        self._any |= kind == "any" or word.text in ("anything", "whatever")
        return index

    def _wish(self, opening: _Opening | None) -> None:
        """ "No, I want olives" is a wish, and "no way do I want olives" is not."""
        self._abandon()
        self._lingering, self._cued = None, True
        if opening and opening.stance is Stance.EXCLUDED and opening.word.kind in ("not", "cant"):
            is_whole = any(word.kind == "it" for word in opening.passed) or (
                opening.word.text == "no" and not opening.passed
            )
            if not is_whole and not (
                self._previous and self._previous.clause == self._clause and not self._previous.items[0].cued
            ):
                self._open = _Opening(Word("with", ""), Stance.UNSURE, False)

    def _begin(self, word: Word) -> None:
        earlier = self._open
        doubled = bool(earlier and earlier.stance is Stance.EXCLUDED and earlier.is_direct)
        if not (doubled and _OPENERS[word.kind] is Stance.EXCLUDED):
            self._abandon()
        lasting = word.kind == "cant" or bool(earlier and earlier.lasting)
        self._open = _Opening(word, _OPENERS[word.kind], lasting, doubled)

    def _cue(self, word: Word) -> None:
        """After "no nuts", "with" starts a wish only if something parts the two."""
        lingering = self._lingering
        parted = self._since & {"comma", "something", "so", "cuisine", "diet", "quick", "figure", "please"}
        if lingering and "also" not in self._since and (parted or not lingering.lasting):
            self._lingering = None if parted or "and" in self._since or word.text != "with" else lingering
        self._cued = True

    def _pass(self, opening: _Opening, index: int) -> None:
        """A word between an opening and its foods, which may take the negation on itself."""
        word, after = self._words[index], at(self._words, index + 1)
        if word.kind == "diet":
            denied = opening.word.text in ("not", "non") and all(passed.kind == "article" for passed in opening.passed)
            if opening.stance is Stance.ALLOWED or (denied and not opening.doubled):
                word.stance = Stance.ALLOWED if opening.stance is Stance.ALLOWED else Stance.EXCLUDED
            if after.kind not in THINGS:
                self._open = None
        elif word.kind in _SETTINGS or word.kind in ("mood", "figure") or word.text == "fancy":
            if opening.stance is Stance.EXCLUDED and opening.is_direct:
                word.stance = Stance.EXCLUDED
            if after.kind not in (*THINGS, "or", "such_as", "article", "plain") and after.text != "like":
                self._open = None
            elif word.kind in ("mood", "figure") and after.kind in THINGS and opening.passed:
                opening.passed.append(word)
        else:
            word.stance = Stance.UNSURE if word.kind == "unknown" and self._is_negation(opening) else word.stance
            opening.passed.append(word)

    @staticmethod
    def _is_negation(opening: _Opening) -> bool:
        return opening.stance is not Stance.ALLOWED and (opening.is_direct or opening.lasting)

    def _end_clause(self, word: Word, after: Word) -> None:
        negated = bool(self._open or self._lingering)
        self._abandon()
        if word.kind in ("stop", "but"):
            self._lingering = None
        # "Any meat but pork."
        if word.text == "but" and self._any and (after.kind in THINGS or after.kind in ("article", "cuisine")):
            self._open = _Opening(word, Stance.UNSURE if negated else Stance.EXCLUDED, False)
        self._clause += 1
        self._cued = self._any = False

    def _abandon(self) -> None:
        """An opening that no food followed is about the last list, if about any: "olives I can't stand"."""
        opening, self._open, previous = self._open, None, self._previous
        if not opening or opening.word.kind in ("or", "such_as", "with", "neutral"):
            return
        if opening.stance is Stance.REPLACED:
            if previous and not (previous.items[-1].stance is Stance.EXCLUDED or opening.word.text.startswith("what")):
                self._reach_back(previous, opening.word, Stance.REPLACED)
            return
        points_back = opening.lasting or any(word.text in _PRONOUNS for word in opening.passed)
        if not previous or previous.items[-1].is_dish and previous.clause != self._clause:
            self.refused |= opening.is_direct
            self._adrift = opening.is_direct or opening.lasting
        elif previous.items[-1].stance is Stance.EXCLUDED:
            for word in previous.items:
                word.lasting |= opening.lasting
            self._adrift = opening.lasting
        elif previous.clause == self._clause and not previous.items[0].cued:
            self._reach_back(previous, opening.word, Stance.EXCLUDED, opening.lasting)
        elif opening.is_direct or points_back:
            is_plain = opening.is_direct and len(previous.items) == 1 and (points_back or not previous.items[0].cued)
            for word in previous.items:
                word.stance, word.lasting = Stance.EXCLUDED if is_plain else Stance.UNSURE, opening.lasting

    def _close(self, word: Word, after: Word) -> None:
        """A word that speaks of the foods before it: "nut allergy", "leave the celery out"."""
        stance, previous, lasting = _CLOSERS[word.kind], self._previous, word.kind == "harms"
        if previous and previous.clause == self._clause and not (word.kind == "fine" and self._open):
            last = previous.items[-1]
            if not (word.kind == "fine" and last.stance is Stance.EXCLUDED and len(previous.items) == 1):
                self._reach_back(previous, word, stance, lasting)
            self._open = self._lingering = None
            self._cued = False
            # In "chicken allergic nuts", it could as well be about what follows.
            self._adrift = (
                stance is Stance.EXCLUDED and word.kind != "free" and after.kind in THINGS and not _is_allergen(last)
            )
        elif stance is Stance.EXCLUDED:
            self._open = _Opening(word, stance, lasting or bool(self._open and self._open.lasting))

    def _reach_back(self, found: _List, word: Word, stance: Stance, lasting: bool = False) -> None:
        """How far back a list is covered: all of "egg, soy and nut free", but one of "chicken, nut free"."""
        items, joints = found.items, found.joints
        last, listing = items[-1], False
        last.stance, last.lasting = stance, lasting
        for index in range(len(items) - 2, -1, -1):
            item, joint = items[index], joints[index + 1]
            listing |= joint in ("and", "or")
            alike = _alike(last, item) or (_is_allergen(item) and word.kind == "free")
            if item.is_dish or (item.stance is Stance.EXCLUDED and (stance is not item.stance or not listing)):
                return
            if item.kind == "rule" or (listing and alike):
                item.stance = stance
            elif joint in ("and", "or"):
                if is_main(item) and word.kind == "free":
                    return
                item.stance = Stance.UNSURE if is_main(item) and item.cued else stance
            elif (
                not item.cued
                and (listing or (alike and _is_allergen(item)))
                and not (is_main(item) and word.kind == "free")
            ):
                item.stance = Stance.UNSURE if stance is Stance.EXCLUDED else item.stance
            elif not joint and word.kind == "not":
                item.stance = Stance.UNSURE
            else:
                return
            item.lasting = lasting

    def _read_list(self, index: int) -> int:
        found, end = self._gather(index)
        opening, items = self._open, found.items
        for word in items:
            word.cued = self._cued
        if opening and (opening.is_direct or opening.stance is not Stance.EXCLUDED):
            self._reach_forward(found, opening, at(self._words, end))
        elif opening or self._is_in_doubt():
            for word in items[: self._dish_at(found, 0)]:
                word.stance = Stance.UNSURE
        self._lingering = opening if opening and items[-1].stance is Stance.EXCLUDED else None
        self._has_wish |= any(word.stance is Stance.WANTED for word in items)
        self._open, self._previous, self._since, self._adrift = None, found, set(), False
        return end

    def _is_in_doubt(self) -> bool:
        """Whether an earlier negation may still reach this list: "I can't eat nuts. Also eggs."."""
        after_exclusion = self._previous and self._previous.items[-1].stance is Stance.EXCLUDED
        if after_exclusion and "also" in self._since and not self._since & {"want", "add", "something"}:
            return True
        parted = self._since & {"cuisine", "diet", "quick", "figure", "something"}
        return bool(self._lingering and not parted) or (self._adrift and not self._cued)

    def _gather(self, index: int) -> tuple[_List, int]:
        found, end = _List([self._words[index]], [""], self._clause), index + 1
        between: set[str] = set()
        for position in range(end, len(self._words)):
            word = self._words[position]
            if word.kind in THINGS:
                found.items.append(word)
                found.joints.append(next((joint for joint in _JOINTS if joint in between), ""))
                between, end = set(), position + 1
            elif word.kind in _WITHIN_A_LIST or (word.kind == "also" and "and" in between and self._open):
                between.add(word.kind)
            else:
                break
        return found, end

    @staticmethod
    def _dish_at(found: _List, start: int) -> int:
        """`start` if the things from there make up one dish, as in "beef stew", and otherwise the list's length."""
        for index in range(start, min(start + 4, len(found.items))):
            if index > start and found.joints[index]:
                break
            if found.items[index].is_dish:
                return start
        return len(found.items)

    def _reach_forward(self, found: _List, opening: _Opening, after: Word) -> None:
        """How far an opening reaches: all of "no onions, garlic or leeks", but one of "no nuts, beef stew"."""
        items, joints = found.items, found.joints
        last_or, last_and = (max((i for i, j in enumerate(joints) if j == joint), default=0) for joint in ("or", "and"))
        stance, first = opening.stance, items[0]
        for index, item in enumerate(items):
            if index > last_or and joints[index] != "and" and item.kind != "rule":
                alike = _alike(first, item)
                if stance is not Stance.EXCLUDED and stance is not Stance.UNSURE and index > last_and:
                    return
                if self._dish_at(found, index) == index and not first.is_dish:
                    # "No egg cake" is a cake, and "I hate egg curry" is no curry.
                    if joints[index] or opening.lasting or opening.word.text in ("no", "non", "without"):
                        item.stance = Stance.UNSURE if opening.lasting and _is_allergen(item) else item.stance
                        return
                elif (
                    joints[index]
                    and index == len(items) - 1
                    and (
                        after.kind in ("instead", "fine")
                        or (after.kind == "please" and is_main(item) and not (alike or opening.lasting))
                    )
                ):
                    return
                elif not (alike or (index < last_and and (self._has_wish or not is_main(item)))):
                    stance = Stance.UNSURE
            item.stance, item.lasting = stance, opening.lasting
