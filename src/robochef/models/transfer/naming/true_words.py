"""Which words of a dish's old name are still true, going by its list and its steps."""

import re
from dataclasses import dataclass
from functools import cached_property

from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import find_food
from robochef.core.naming.spelling import is_english
from robochef.core.recipe import Recipe
from robochef.core.unlisted import MADE_ROLES
from robochef.models.style.jobs import BASE, PROTEINS, job
from robochef.models.transfer.edits import weights
from robochef.models.transfer.naming.name_grammar import (
    BLANK,
    is_a_thing,
    is_body,
    plain_name,
    stems,
    without_blanks,
)
from robochef.models.transfer.naming.names import Part, Word

# Words of the dictionary that a menu would still translate.
_NOT_ENGLISH = ("gobi", "aloo", "matar", "chana", "pollo", "carne", "arroz", "dal", "dhal", "daal", "gram", "til")
_TASTES_OF = {"cocoa": "chocolate", "chocolate": "chocolate", "cornmeal": "corn"}
# Such a food counts as what it is made from: hash browns are potato.
_BOUGHT_CUT = ("prepared", "potato", "puree")
# These are named for a food that they go on, and don't hold.
_FOR_A_FOOD = ("glaze", "brine", "rub", "marinade", "seasoning")


@dataclass(frozen=True)
class Truth:
    recipe: Recipe
    is_savory: bool
    # Whether foods are put under their English names.
    translates: bool

    @cached_property
    def foods(self) -> dict[Food, float]:
        return weights(self.recipe)

    @cached_property
    def method(self) -> str:
        return " ".join(self.recipe.steps).lower()

    @cached_property
    def own(self) -> list[Food]:
        """The foods that were there before."""
        new = {change.new for change in self.recipe.changes}
        return [food for food in self.foods if food.name not in new]

    def _has(self, word: Word, food: Food) -> bool:
        """A new seasoning doesn't count, since it is named after "with"."""
        is_kept_if_new = is_body(word) or job(food) in ("cheese", "cream") or food.role == "onion"
        foods = list(self.foods) if is_kept_if_new else self.own
        if food.name in ("vegetable", "noodle", "spice"):
            is_made_here = food.name == "noodle" and "noodle" in self.method
            return is_made_here or any(job(other) == job(food) for other in foods)
        names = [" ".join((other.name, other.short, *other.lineage, *other.like)) for other in foods]
        names += [line.text for line in self.recipe.lines if is_body(word) or lexicon().get(line.food or "") in foods]
        names += [_TASTES_OF.get(other.role, "") for other in foods]
        names += [source for other in foods for source in other.sources if is_body(word) and other.role in _BOUGHT_CUT]
        return any(other.is_a(food.name) for other in foods) or any(stems(word.text) <= stems(name) for name in names)

    def _is_listed(self, text: str) -> bool:
        """Whether an unknown word is a food all the same, as kangaroo or squash is, going by the list."""
        name = re.compile(rf"(?i)\b{re.escape(text)}(?:'?s)?(?:$|,| (?:meat|fillets?|steaks?|legs|strips|seeds)\b)")
        lines = (line.text for line in self.recipe.lines)
        is_noun = len(text) > 4 and is_english(text) and not text.endswith(("ed", "ing", "y"))
        return is_noun and any(name.search(line.split(",")[0]) for line in lines)

    def _unknown(self, word: Word) -> Word:
        food = find_food(word.text)
        if food and is_body(word._replace(food=food)) and self._has(word._replace(food=food), food):
            return word._replace(part=Part.FOOD, food=food)
        return word._replace(part=Part.FOOD) if self._is_listed(word.text) else BLANK

    def _food(self, word: Word, food: Food, is_last: bool) -> Word:
        """Under its English name, or as the food that took its place."""
        if food.role == "salt" and self.is_savory:
            return BLANK
        olds = [(old, change) for change in self.recipe.changes if (old := lexicon().get(change.old or ""))]
        gone = [change for old, change in olds if old.is_a(food.name) or stems(word.text) <= stems(old.name)]
        # The cook's word is taken for a main food that no change has touched, though the list may call it otherwise.
        is_trusted = not gone and (is_body(word) or is_last or food.role == "onion")
        if is_trusted or self._has(word, food):
            is_plain = all(map(is_english, re.findall(r"\w+", word.text))) and word.text not in _NOT_ENGLISH
            is_plain = is_plain or word.text.startswith(food.short.lower()[:4]) or not self.translates
            is_creamy = food.name == "cream" and " " not in word.text and self.is_savory and not is_last
            return word._replace(text="creamy" if is_creamy else word.text if is_plain else plain_name(food).lower())
        news = [new for change in gone if (new := lexicon().get(change.new or "")) and new in self.foods]
        if news and food.role == news[0].role == "chocolate":
            return word._replace(text="chocolate")
        if news and (is_last or (is_body(word) and is_body(word._replace(food=news[0])))):
            return Word(plain_name(news[0]).lower(), Part.FOOD, news[0], word.is_tied)
        return word if not gone and self._is_made_here(word, food) else BLANK

    def _is_made_here(self, word: Word, food: Food) -> bool:
        """A part of the dish, such as its dumplings, or what a sweet tastes like: caramel, fudge, a brownie."""
        is_a_part = word.part is Part.DISHES and job(food) in (BASE, "meat") and food.role not in ("stock", "jam")
        return is_a_part or (food.role in (*MADE_ROLES, "brew") and not self.is_savory)

    def _now(self, word: Word, is_last: bool) -> Word:
        if word.part is Part.UNKNOWN:
            return self._unknown(word)
        if word.part is Part.NOISE:
            return BLANK
        if word.part is Part.CUTS and all(job(food) not in PROTEINS[:3] for food in self.foods):
            return word._replace(food=None)
        if word.food and not (word.part is Part.DISHES and is_last):
            return self._food(word, word.food, is_last)
        if word.part is Part.IF_BORNE_OUT:
            return word if any(word.text[:4] in text for text in (self.method, *self.recipe.foods)) else BLANK
        return BLANK if word.part is Part.SWEET and self.is_savory else word

    def of(self, words: list[Word]) -> list[Word]:
        """The true words, each said once, ending in a food or a noun."""
        known = [at for at, word in enumerate(words) if word.part not in (Part.UNKNOWN, Part.NOISE, Part.DIETS)]
        now = [self._now(word, [at] == known[-1:]) for at, word in enumerate(words)]
        if len(words) > 1 and words[-1].text in _FOR_A_FOOD and is_body(words[-2]):
            now[-2] = words[-2]
        if len(now) > 1 and now[-1].text == "sauce" and now[-2].text.endswith("dip"):
            now[-1] = BLANK
        said: set[str] = set()
        for at in reversed(range(len(now))):
            if now[at].part is not Part.JOIN and (_is_stranded(now[at], now[at + 1 :]) or stems(now[at].text) <= said):
                now[at] = BLANK
            said |= stems(now[at].text)
        kept = without_blanks(now)
        while any(map(is_a_thing, kept)) and not (is_a_thing(kept[-1]) or kept[-1].part is Part.SWEET):
            last = kept.pop()
            kept = [last._replace(is_tied=False), *kept] if last.part in (Part.METHODS, Part.DIETS) else kept
        return without_blanks(kept)


def _is_stranded(word: Word, later: list[Word]) -> bool:
    """ "Red" says nothing once the pepper is gone, nor does the first noun of "Filling Meat Pie"."""
    follows = later[0] if later else BLANK
    if word.part is Part.DISHES and not word.food:
        return follows.part is Part.FOOD and later[-1].part is Part.DISHES
    return word.part is Part.MINOR and (not follows.text or follows.part is Part.JOIN)
