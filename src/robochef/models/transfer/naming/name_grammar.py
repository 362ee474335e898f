"""Putting the words of a dish's name together again, after some have gone."""

import re
from collections.abc import Sequence
from itertools import pairwise

from robochef.core.arithmetic.number import inflect
from robochef.core.lexicon import Food
from robochef.core.unlisted import MADE_ROLES
from robochef.models.style.jobs import PROTEINS, SUBSTANCE, job
from robochef.models.transfer.naming.names import Part, Word, is_side

_FORM_OF = re.compile(
    r"^(?:dried|ground|fresh|canned|cooked) | (?:juice|zest|extract)$|(?<!chili)(?<!curry)(?<!chile) powder$"
)
_CLASSES = frozenset({"oil", "vinegar", "wine", "cheese", "chiles", "stock", "sugar", "mustard", "fish", "beans"})
STARCHES = ("grain", "noodles")
NOUNS = (Part.DISHES, Part.CUTS)
# The place of a word that has gone.
BLANK = Word("", Part.NOISE)
_BODY = SUBSTANCE | {"sausage", "cured meat", *STARCHES}
# These say nothing without the food before them.
_LEANING = ("crusted", "wrapped", "filled", "dipped")
_BY_THE_BATCH = re.compile(
    r"\b(?:cookie|wing|waffle|bar|muffin|scone|brownie|(?<!cheese )ball|cutlet|kebab|pancake|fritter|dumpling|cupcake)$"
)
_MANY = re.compile(r"\b(fritter|dumpling|pancake|skewer)s$")
_MOST_WORDS = 4


def plain_name(food: Food) -> str:
    return _FORM_OF.sub("", food.plural if food.short in _CLASSES or food.like else food.short)


def stems(text: str) -> set[str]:
    return {re.sub(r"(?:ies|e?s|[ey])$", "", word) for word in re.findall(r"\w+", text.lower().replace("ñ", "n"))}


def is_body(word: Word) -> bool:
    return bool(word.food and (job(word.food) in _BODY or word.food.role in ("egg", "canned_tomato")))


def ends_in_a_noun(words: Sequence[Word]) -> bool:
    last = words[-1] if words else BLANK
    is_made = last.food is not None and (last.food.role in MADE_ROLES or job(last.food) in STARCHES)
    return last.part is Part.DISHES or is_made or last.text.endswith((" sauce", " spread"))


def is_a_thing(word: Word) -> bool:
    return bool(word.food) or word.part in (*NOUNS, Part.FOOD)


def without_blanks(words: Sequence[Word]) -> list[Word]:
    """A join goes too, unless a food is left on each side of it."""
    kept: list[Word] = []
    for before, word in pairwise([BLANK, *words]):
        follows_a_join = bool(kept) and kept[-1].part is Part.JOIN
        if follows_a_join and not before.text and word.part is Part.METHODS:
            kept.pop()
        if word.text and not (word.part is Part.JOIN and follows_a_join) and (before.text or word.text not in _LEANING):
            kept.append(word if before.text and before.part is not Part.JOIN else word._replace(is_tied=False))

    firm = [word for word, after in pairwise(words) if word.part is Part.JOIN and is_a_thing(after)]

    def joins(at: int) -> bool:
        before = kept[at - 1] if at else BLANK
        after = next((word for word in kept[at + 1 :] if is_a_thing(word) or word.part is Part.JOIN), None)
        if not (after and is_a_thing(before)) or before.text == "cheesy":
            return False
        if kept[at] not in firm and after is kept[-1] and after.food and job(after.food) == "noodles":
            # "Garlic and Basil Spaghetti", once the basil has gone.
            return False
        is_a_food = after.part is Part.FOOD or (after is not kept[-1] and after.food is not None)
        return is_a_food or (kept[at] in firm and (before.part in NOUNS or before.text.endswith("s")))

    return [word for at, word in enumerate(kept) if word.part is not Part.JOIN or joins(at)]


def _is_served(word: Word, after: Word) -> bool:
    return after.part is Part.JOIN and (word.part is Part.DISHES or is_side(word))


def first_dish(words: list[Word]) -> list[Word]:
    """ "Beef Curry and Onion Rice" is the curry."""
    for at, (before, word) in enumerate(pairwise(words), 1):
        if before.food:
            ends_a_dish = before.food.role == "sheet_pasta" or (before.part is Part.DISHES and before.text[-1] == "s")
        else:
            ends_a_dish = before.part in (Part.DISHES, Part.NOISE)
        is_flesh = before.part is Part.CUTS or (before.food is not None and job(before.food) in PROTEINS[:2])
        is_a_menu = is_flesh and word.text == "," and any(_is_served(*pair) for pair in pairwise(words[at + 2 :]))
        if word.part is Part.JOIN and is_a_menu:
            return words[:at]
        if word.part is Part.JOIN and ends_a_dish and any(map(is_side, words[at:])) and any(map(is_body, words[:at])):
            return words[:at]
    return words


def _weight(word: Word) -> int:
    if word.food and (job(word.food) in PROTEINS or word.food.role == "chocolate"):
        return 2
    return is_body(word)


def shortened(words: list[Word], room: int) -> list[Word]:
    """Minor words go first, then seasonings, and then foods after the first two."""
    if not words:
        return words
    spare = [word for part in (Part.MINOR, Part.IF_BORNE_OUT) for word in words[:-1] if word.part is part]
    foods = sorted((word for word in words[:-1] if word.part is Part.FOOD), key=_weight, reverse=True)
    kept = 1 if words[-1].part is Part.FOOD else 2
    for word in [*spare, *reversed(foods[kept:])]:
        if len(spelled(words)) > room or sum(other.part is not Part.JOIN for other in words) > _MOST_WORDS:
            at = next((at for at, other in enumerate(words) if other.text == word.text), len(words))
            # "Roasted" goes with its pepper, unless it opens the name.
            start = at - (1 < at < len(words) and words[at - 1].part is Part.METHODS)
            words = without_blanks([*words[:start], BLANK, *words[at + 1 :]])
    return words


def _singular(word: Word) -> Word:
    if word.food and word.part is Part.FOOD:
        return word._replace(text=inflect(word.text, many=False, food=word.food).replace("oats", "oat"))
    return word._replace(text=_MANY.sub(r"\1", word.text))


def agreeing(words: list[Word]) -> list[Word]:
    """A food is singular before a noun, as in "Potato Bake", and what comes by the batch is plural."""
    if not words:
        return words
    filled = max((at for at, word in enumerate(words[:-1]) if word.text in ("stuffed", *_LEANING)), default=0)
    words = [*map(_singular, words[:filled]), *words[filled:]]
    *others, last = words
    words = [*others, last._replace(text="wings") if last.text == "wing" else last]
    if (food := last.food) and job(food) == "vegetable" and last.text == food.name and food.measure != "count":
        return [*others, last._replace(text=food.plural.lower())]
    if not (ends_in_a_noun(words) or (last.part is Part.CUTS and not last.food)):
        first = others[0].food if len(others) == 1 and is_body(others[0]) and is_body(last) else None
        is_a_pair = first and others[0].text == first.plural != first.name
        return [*others, Word("and", Part.JOIN), last._replace(is_tied=False)] if is_a_pair else words
    if others and others[-1].part is Part.JOIN:
        return words
    others = [_singular(word) for word in others]
    if others:
        others[-1] = others[-1]._replace(text=others[-1].text.removesuffix(f" {last.text.removesuffix('s')}"))
    return [*others, last._replace(text=_BY_THE_BATCH.sub(r"\g<0>s", last.text))]


def spelled(words: Sequence[Word]) -> str:
    """With commas and one "and" for its joins."""
    runs = [""]
    for word in words:
        if word.part is Part.JOIN:
            runs.append("")
        else:
            runs[-1] += ("-" if word.is_tied else " ") * bool(runs[-1]) + word.text
    *others, last = [run for run in runs if run] or [""]
    return f"{', '.join(others)} and {last}" if others else last
