"""Things that stand together in a list, and how far along it a negation reaches."""

from dataclasses import dataclass
from typing import Self

from robochef.bot.words.lexing import THINGS, Stance, Word
from robochef.core.restrictions import is_rule_word

_JOINTS = ("or", "and", "comma")
WITHIN_A_LIST = frozenset({*_JOINTS, "article", "plain", "number", "any"})
_STAPLES = frozenset({"rice", "short_pasta", "long_pasta", "noodle", "potato", "tofu"})
_ASKS = ("please", "feeds")
_LONGEST_DISH = 4


def _is_main(word: Word) -> bool:
    """Whether a meal is built on it, so that it is more often a wish than one more dislike."""
    return bool(word.food and (word.food.aisle in ("meat", "fish") or word.food.role in _STAPLES))


def is_allergen(word: Word) -> bool:
    return word.kind == "rule" or (is_rule_word(word.text) and not (word.food and word.food.aisle == "meat"))


def _alike(one: Word, other: Word) -> bool:
    same_aisle = one.food and other.food and one.food.aisle == other.food.aisle
    return bool(same_aisle or other.kind in ("rule", "heat") or (is_rule_word(one.text) and is_rule_word(other.text)))


@dataclass
class Listing:
    items: list[Word]
    # What joins each item to the one before: "or", "and", "comma" or nothing.
    joints: list[str]
    clause: int
    # The index of the word after its last.
    end: int

    @classmethod
    def gather(cls, words: list[Word], start: int, clause: int, governed: bool) -> Self:
        found = cls([words[start]], [""], clause, start + 1)
        between: set[str] = set()
        for index in range(start + 1, len(words)):
            word = words[index]
            if word.kind in THINGS:
                found.items.append(word)
                found.joints.append(next((joint for joint in _JOINTS if joint in between), ""))
                between, found.end = set(), index + 1
            elif word.kind in WITHIN_A_LIST or (word.kind == "also" and governed and between):
                between.add(word.kind)
            else:
                break
        return found

    @property
    def is_excluded(self) -> bool:
        return self.items[-1].stance is Stance.EXCLUDED

    def mark(self, stance: Stance, lasting: bool = False) -> None:
        for word in self.items:
            word.stance, word.lasting = stance, word.lasting or lasting

    def is_dish_from(self, start: int) -> bool:
        """Whether the things from here make up one dish, as in "beef stew"."""
        for index in range(start, min(start + _LONGEST_DISH, len(self.items))):
            if index > start and self.joints[index]:
                break
            if self.items[index].is_dish:
                return True
        return False

    def _last(self, joint: str) -> int:
        return max((index for index, found in enumerate(self.joints) if found == joint), default=0)

    def reach_forward(self, opener: Word, stance: Stance, lasting: bool, after: Word, wished_before: bool) -> None:
        """All of "no onions, garlic or leeks", but only the first of "no nuts, beef stew"."""
        last_or, last_and, first = self._last("or"), self._last("and"), self.items[0]
        if opener.text.endswith(":") and after.kind == "stop" and not any(item.is_dish for item in self.items):
            # "Dislikes: capers, anchovies, fennel."
            last_or = len(self.items)
        for index, (item, joint) in enumerate(zip(self.items, self.joints, strict=True)):
            if index > last_or and joint != "and" and item.kind != "rule":
                alike = _alike(first, item)
                is_asked_for = after.kind == "please" and _is_main(item) and not (alike or lasting)
                is_asked_for |= after.text in ("recipe", "ideas") and joint == "comma"
                # "Allergic to peanuts and sesame, noodles please": the "and" ended the list.
                is_a_base = bool(item.food and item.food.role in _STAPLES - {"tofu"})
                is_asked_for |= is_a_base and joint == "comma" and 0 < last_and < index and after.kind in _ASKS
                if stance in (Stance.REPLACED, Stance.ALLOWED) and index > last_and:
                    return
                if index and first.kind == "heat" and opener.text == "non":
                    return
                if self.is_dish_from(index) and not first.is_dish:
                    # "No egg cake" is a cake, and "I hate egg curry" is no curry.
                    if joint or lasting or opener.text in ("no", "non", "without"):
                        may_harm = lasting and is_allergen(item) and item.text not in ("fruit", "vegetable")
                        item.stance = Stance.UNSURE if may_harm else item.stance
                        return
                elif joint and item is self.items[-1] and (after.kind in ("instead", "fine") or is_asked_for):
                    return
                elif not (alike or (index < last_and and (wished_before or not _is_main(item)))):
                    stance = Stance.UNSURE
            elif joint == "comma" and after.kind == "fine":
                # "No chicken, beef or lamb is fine."
                stance = Stance.UNSURE
            item.stance, item.lasting = stance, lasting

    def reach_back(self, closer: Word, stance: Stance, lasting: bool = False) -> None:
        """All of "egg, soy and nut free", but only the last of "chicken, nut free"."""
        last, is_list = self.items[-1], False
        if stance is Stance.ALLOWED and last.stance is not Stance.WANTED:
            return
        last.stance, last.lasting = stance, lasting or last.lasting
        for item, joint in zip(self.items[-2::-1], self.joints[:0:-1], strict=True):
            is_list |= joint in ("and", "or")
            alike = _alike(last, item) or (is_allergen(item) and closer.kind == "free")
            # Nobody says "chicken-free", nor "chicken and nut free".
            is_a_meal = item.is_dish or _is_main(item)
            is_apart = is_a_meal and closer.kind == "free" and joint != "or" and (item.is_dish or not alike)
            if is_apart or (item.is_dish and not is_list) or item.stance is not Stance.WANTED:
                return
            if item.kind == "rule" or (is_list and alike):
                item.stance = stance
            elif joint in ("and", "or"):
                item.stance = Stance.UNSURE if is_a_meal and item.cued else stance
            elif stance is not Stance.EXCLUDED:
                return
            elif (not item.cued and (is_list or (alike and is_allergen(item)))) or (not joint and closer.kind == "not"):
                item.stance = Stance.UNSURE
            else:
                return
            item.lasting = lasting
