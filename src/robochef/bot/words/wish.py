"""All that one message says, apart from any card that it follows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from robochef.bot.words.figures import QUICK_MINUTES, Figures, take_figures
from robochef.bot.words.lexing import THINGS, Stance, Word, at, lex
from robochef.bot.words.neighbours import settle
from robochef.bot.words.scope import Scope
from robochef.bot.words.vocabulary import dishes
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.naming.seeds import DISH_ROLES
from robochef.core.restrictions import Restrictions

_SELF = frozenset({"im", "am", "were", "is", "are", "hes", "shes", "theyre", "has", "keep"})
_A_DISH = frozenset({"it", "this", "that", "which", "there", "something", "they"})
_BEFORE_ONLY = frozenset({"with", "want", "article", "plain", "number", "filler", "bridge", "just", "it"})


def _names(word: Word, unparted: bool) -> list[str]:
    """What ruling this out rules out. It errs wide."""
    if word.kind in ("heat", "non_veg"):
        return ["spicy" if word.kind == "heat" else "vegetarian"]
    names = [word.text if word.text.isascii() or not word.food else word.food.name] * bool(
        word.food or word.kind == "rule"
    )
    *before, last = word.text.split()
    foods: list[Food | None] = []
    if word.is_dish or (word.food and word.food.role in DISH_ROLES and last in dishes()):
        # To refuse a dish is to refuse the foods in its name: "no mushroom soup".
        foods = [*(found.food for found in mentions(" ".join(before))), find_food(last) if before else None]
    elif unparted and before:
        # In a list with no commas, "soy milk" may be two things.
        foods = [find_food(part) for part in (*before, last)]
    return names + [food.name for food in foods if food and food.role not in DISH_ROLES]


def _drop_decorations(words: list[Word]) -> None:
    """Beside words that say the dish, an emoji is a food only if it is asked for: "soup with 🍅", but not "soup 🥣"."""
    if not any(
        word.kind in (*THINGS, "cuisine", "it", "another", "thanks", "hello", "plan") and not word.is_emoji
        for word in words
    ):
        return
    is_asked_for = at(words, 1).kind == "with"
    for word in words:
        if not word.is_emoji:
            is_asked_for = word.kind in ("with", "want", "add", "and", "or", "comma", "article", "number", "feeds")
        elif not (is_asked_for or word.lasting) and word.stance in (Stance.WANTED, Stance.UNSURE):
            word.kind, word.food, word.stance = "filler", None, Stance.WANTED


@dataclass
class Wish:
    words: list[Word]
    figures: Figures
    # Corrected spellings.
    notes: list[str]
    # Whether it turns something down without naming a food: "I don't like it".
    refuses: bool

    @classmethod
    def read(cls, text: str) -> "Wish":
        words, notes = lex(text)
        settle(words)
        figures = take_figures(words)
        wish = cls(words, figures, notes, Scope(words).refused)
        _drop_decorations(words)
        # "It has mushrooms, and I hate mushrooms."
        unwanted = {word.food for word in wish.things(Stance.EXCLUDED)} - {None}
        for word in wish.things(Stance.WANTED) + wish.things(Stance.UNSURE):
            word.stance = Stance.ALLOWED if word.food in unwanted else word.stance
        if not wish.rules and not wish.has("neutral"):
            for word in wish.things(Stance.ALLOWED):
                word.stance = Stance.WANTED
        return wish

    def has(self, *kinds: str) -> bool:
        return any(word.kind in kinds and word.stance is Stance.WANTED for word in self.words)

    def values(self, kind: str, stance: Stance = Stance.WANTED) -> list[str]:
        chosen = (word for word in self.words if word.kind == kind and word.stance is stance)
        return list(dict.fromkeys(word.value or word.text for word in chosen))

    def value(self, kind: str) -> str | None:
        return next(reversed(self.values(kind)), None)

    def things(self, stance: Stance) -> list[Word]:
        return [word for word in self.words if word.kind in THINGS and word.stance is stance]

    def foods(self, stance: Stance = Stance.WANTED) -> list[Food]:
        return list(dict.fromkeys(word.food for word in self.things(stance) if word.food))

    @property
    def names_a_dish(self) -> bool:
        return self.has("food", "dish", "course", "non_veg")

    @property
    def points_at_a_recipe(self) -> bool:
        """Whether it says "it" or "this", alone or inside a phrase such as "make it"."""
        phrases = (word.text for word in self.words if word.kind in ("feeds", "diet", "heat"))
        return bool(self.has("it") or self.figures.factor) or any(
            {"it", "this", "that"} & set(text.split()) for text in phrases
        )

    @property
    def is_a_plan(self) -> bool:
        return self.has("plan") or (self.figures.days or 0) > 1

    @property
    def minutes(self) -> int | None:
        return self.figures.minutes or (QUICK_MINUTES if self.has("quick") else None)

    @cached_property
    def rules(self) -> Restrictions:
        return Restrictions.of(avoid=[text for text, _ in self._exclusions()])

    @property
    def lasting(self) -> Restrictions:
        """Allergies, and diets that someone says they keep."""
        return Restrictions.of(avoid=[text for text, lasts in self._exclusions() if lasts])

    def _exclusions(self) -> Iterator[tuple[str, bool]]:
        """Each word for `Restrictions`, and whether it lasts."""
        allergic = any("allerg" in word.text for word in self.words)
        wanted = {food.name for food in self.foods()}
        # "This is not vegan" asks for vegan, and "I'm not vegan" doesn't.
        diets = (Stance.WANTED, Stance.EXCLUDED) if self.points_at_a_recipe else (Stance.WANTED,)
        for index, word in enumerate(self.words):
            before, after = at(self.words, index - 1), at(self.words, index + 1)
            if word.kind == "diet" and word.stance in diets:
                yield word.value, word.value == "coeliac" or (word.value != "spicy" and self._is_of_a_person(index))
            elif word.food and word.value and (word.stance is Stance.WANTED or before.kind in (*THINGS, "comma")):
                yield word.value, False
            if word.kind in THINGS and word.stance is Stance.EXCLUDED:
                lasts = word.lasting or (after.kind == "free" and self._is_of_a_person(index))
                for name in _names(word, unparted=before.kind in THINGS or after.kind in THINGS):
                    if word.is_dish and not lasts and name in wanted:
                        # "Potatoes, but not mashed potatoes."
                        continue
                    yield f"allergic to {name}" if word.lasting and allergic else name, lasts

    def _is_of_a_person(self, index: int) -> bool:
        """Whether this is the vegan of "my son is vegan", and not of "something that is vegan"."""
        said = {part for word in self.words[max(0, index - 3) : index + 1] for part in word.text.split()}
        return not said.isdisjoint(_SELF) and said.isdisjoint(_A_DISH)

    @property
    def only(self) -> bool:
        """Whether "only" is about the foods, and not the time or the people."""
        if not self.has("food"):
            return False
        is_plain = not self.things(Stance.EXCLUDED)
        waiting = False
        for index, word in enumerate(self.words):
            if word.kind == "food" and word.stance is Stance.WANTED and waiting:
                return True
            before, after = at(self.words, index - 1), at(self.words, index + 1)
            if word.kind == "only" and before.food and after.kind in ("stop", "comma", "please"):
                return True
            says_just = word.kind == "just" and is_plain and (before.kind in ("with", "want") or after.kind == "food")
            # "I've just defrosted some duck" says when.
            says_just &= not after.text.endswith(("ed", "bought", "got", "found"))
            waiting = (
                word.kind == "only"
                or says_just
                or word.text.endswith("just have")
                or (waiting and word.kind in _BEFORE_ONLY)
            )
        return self.has("thats_all")
