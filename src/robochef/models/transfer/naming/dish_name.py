"""A changed dish's name: what is still true of the old one, and what the list and the steps show that it lacks."""

import re

from robochef.core.recipe import Recipe
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.naming.name_grammar import (
    BLANK,
    NOUNS,
    STARCHES,
    agreeing,
    ends_in_a_noun,
    first_dish,
    is_body,
    plain_name,
    shortened,
    spelled,
    stems,
)
from robochef.models.transfer.naming.names import Name, Part, Word, is_everyday, is_side, names_in
from robochef.models.transfer.naming.true_words import Truth

# A noun, the roles of which the list must have one, and what the steps must say. The first that fits is taken.
_SHOWN = (
    ("balls", (), r"\bfish balls\b"),
    ("sandwiches", ("bun", "bread"), r"sandwich|\bbuns?\b|\brolls\b"),
    ("tart", ("pastry",), r"\btarts?\b"),
    ("pie", ("pastry",), r"\bpies?\b|\blid\b|crust"),
    ("pastries", ("pastry",), r"\bbake"),
    ("toasts", ("bread",), r"(?:spread|spoon|top|pile)[^.]*\b(?:on|onto|over|each) [^.]{0,25}(?:bread|toast|slice)"),
    ("soup", (), r"\b(?:the|this|ladle) soup\b(?! mix| can)"),
    ("patties", (), r"\b(?:into|the) (?:\S+ ){0,4}patties"),
    ("meatballs", ("mince",), r"meatballs|into (?:\S+ ){0,3}balls"),
    ("skewers", (), r"\bthread\b"),
    ("bake", (), r"(?:spread|layer|pour|spoon|transfer)[^.]*(?:casserole|baking dish|gratin dish|baking pan).*\bbake"),
    ("omelet", ("egg",), r"\bpour (?:in )?(?:the )?egg[^.]*\b(?:skillet|pan)\b.*\b(?:flip|fold)\b"),
    ("wraps", ("tortilla",), r"\b(?:roll|fold|wrap)\b"),
    ("flatbreads", ("flour", "other_flour"), r"\bknead.*\broll.*(?:griddle|skillet)"),
    ("pancakes", (), r"\bbatter\b.*griddle|griddle.*\bbatter\b"),
    ("pasta", ("long_pasta", "short_pasta", "filled_pasta"), r"\bdrain"),
    ("salad", (), r"\b(?:the|this) salad\b"),
    ("stew", (), r"\b(?:the|this) stew\b"),
    ("sauce", (), r"(?:serve|spoon|toss)[^.]*(?:over|with)[^.]*(?:pasta|spaghetti)"),
)
# The first so many of those hold even where the title seems complete.
_SURE = 6
_COOKED = (
    ("slow cooker", r"slow cooker|crock ?pot"),
    ("breaded", r"\b(?:dip|dredge|press|coat|roll)\b[^.]*(?:crumbs|panko)"),
    ("grilled", r"\bgrill\b"),
    ("roasted", r"\broast\b[^.]*(?:oven|minutes|hour)"),
    ("baked", r"\bbake\b"),
    ("fried", r"deep.fry"),
    ("skillet", r"\bskillet\b|(?:frying|wide-based) pan"),
)
# The roles that a dish with no main food can be named for, given enough grams, and the word if it is not the food's.
_SAVORY_BASES = dict.fromkeys(("yogurt", "soft_cheese", "melting_cheese", "nut_butter", "nut", "onion"), "")
_SAVORY_BASES |= {"canned_tomato": "tomato", "mayonnaise": "creamy", "sour_cream": "creamy", "cream": "creamy"}
_SWEET_BASES = dict.fromkeys(("oats", "nut", "nut_butter", "coconut", "dried_fruit"), "")
_SWEET_BASES |= {"chocolate": "chocolate", "cocoa": "chocolate"}
_LEAST_BASE = 30
_IS_COOKED = re.compile(r"roast|\wed ")
_MADE_OF = {"pasta": "noodles", "noodles": "noodles", "sandwiches": "bread", "wraps": "bread"}
_SHAPED = ("meatballs", "dumplings", "patties", "skewers", "kebabs")
_ANY_MEAT = ("meat", "poultry")
_COLORS = ("green", "red", "white", "black", "yellow")


class Namer:
    """`cuisine` is None where the dish keeps its old style."""

    def __init__(self, recipe: Recipe, kind: Kind, cuisine: Cuisine | None, is_foreign: bool):
        self.kind, self.cuisine = kind, cuisine
        self.truth = Truth(recipe, kind.is_savory, is_foreign)
        self.foods, self.method = self.truth.foods, self.truth.method
        eggs = [food for food in self.foods if food.role == "egg" and kind.family == "eggs"]
        mains = [food for food in main_foods(recipe) if food in self.truth.own or job(food) in PROTEINS]
        self.mains = eggs or mains or [food for food in self.foods if job(food) in STARCHES]

    def _shown_noun(self, words: list[Word], is_cut_short: bool) -> str:
        """What the title's family or the steps say that it is. The classifier's guess needs the steps' support."""
        kind, roles = self.kind, {food.role for food in self.foods}
        is_told = any(word.part in (Part.METHODS, *NOUNS) for word in words) and not is_cut_short
        if not kind.is_savory or not (kind.guessed or kind.noun in ("", "skillet", "braise")):
            lacks_its_starch = kind.noun in _MADE_OF and all(job(food) != _MADE_OF[kind.noun] for food in self.foods)
            if kind.noun == "pasta bake" and not is_told and all(job(food) != "noodles" for food in self.foods):
                return "bake"
            if kind.family == "tacos" and not is_told and re.search(r"\btacos?\b(?! seasoning| sauce)", self.method):
                return "tacos"
            return "" if is_told or lacks_its_starch else kind.noun
        for noun, needs, said in _SHOWN if is_cut_short else _SHOWN[:_SURE]:
            is_whole = noun == "bake" and any(word.food and job(word.food) in PROTEINS[:2] for word in words)
            if (not needs or not roles.isdisjoint(needs)) and re.search(said, self.method) and not is_whole:
                return noun
        is_stewed = kind.mode is Mode.WET and "simmer" in self.method and "bake" not in self.method
        return kind.noun if is_cut_short and kind.guessed and (is_stewed or kind.mode is Mode.COLD) else ""

    def _subject(self, words: list[Word]) -> Word | None:
        """The food that a name needs if it has none, or if it is savory and has neither a body nor a noun."""
        has_noun, main, parts = ends_in_a_noun(words), next(iter(self.mains), None), {word.part for word in words}
        is_named = main and not stems(" ".join(main.lineage)).isdisjoint(stems(spelled(words)))
        is_cooked = Part.METHODS in parts and words[-1].food and not has_noun
        # A cauliflower steak must not read as a steak.
        is_a_cut = Part.CUTS in parts and (not main or job(main) in PROTEINS[:3])
        is_named = is_named or (main and main.role == "cabbage" and "coleslaw" in spelled(words).lower())
        if is_named or (is_cooked and Part.CUTS not in parts) or is_a_cut or any(map(is_body, words)):
            return None
        is_needed = main and self.kind.is_savory and (job(main) in PROTEINS[:3] or not has_noun)
        is_bare = len(words) < 3 and parts.isdisjoint((Part.FOOD, Part.KINDS, Part.SWEET))
        is_bare = is_bare and all(" " not in word.text for word in words) and (not words or _is_common(words[-1]))
        if main and main.name != "offal" and (is_needed or (is_bare and main.role != "egg")):
            return Word("beef" if words and main.is_a("beef") else plain_name(main).lower(), Part.FOOD, main)
        roles = _SAVORY_BASES if self.kind.is_savory else _SWEET_BASES
        bases = [food for food in self.truth.own if food.role in roles and self.foods[food] > _LEAST_BASE]
        base = max(bases, key=self.foods.__getitem__) if bases and is_bare and has_noun and len(words) == 1 else None
        return Word(roles[base.role] or plain_name(base).lower(), Part.FOOD, base) if base else None

    def _with_method(self, word: Word) -> list[Word]:
        """ "Chicken" alone is no name."""
        is_cookable = word.food and job(word.food) in (*PROTEINS[:3], "vegetable") and not _IS_COOKED.search(word.text)
        methods = [method for method, said in _COOKED if re.search(said, self.method)]
        methods = ["braised"] if self.kind.family == "braise" and not self.kind.guessed else methods
        return [Word(methods[0], Part.METHODS), word] if methods and is_cookable and self.kind.is_savory else [word]

    def _completed(self, name: Name, words: list[Word]) -> list[Word]:
        """With the noun, the main food or the method that it lacks."""
        is_cut_short = name.head[-1].part in (Part.UNKNOWN, Part.NOISE) or not any(word.food for word in words)
        noun = "" if ends_in_a_noun(words) else self._shown_noun(words, is_cut_short)
        if not stems(noun) <= stems(spelled(words)):
            words = [*words, Word(noun, Part.DISHES)]
        elif name.head[-1].part is Part.UNKNOWN and sum(map(is_body, words)) > 1 and not ends_in_a_noun(words):
            # A list of foods is no dish, so the cook's own word for it stays.
            words = (
                [*words, name.head[-1]._replace(part=Part.DISHES)] if words[-1].start < name.head[-1].start else words
            )
        subject = self._subject(words)
        if subject and not any(stem in subject.text for stem in stems(spelled(words))):
            ends = (at for at, w in enumerate(words) if w.part in (*NOUNS, Part.KINDS) or w.text in _COLORS)
            at = next(ends, len(words))
            words = [*words[:at], subject, *(word._replace(is_tied=False) for word in words[at:])]
        return self._with_method(words[0]) if [word.part for word in words] == [Part.FOOD] else words

    def _is_kept_whole(self, name: Name, words: list[Word]) -> bool:
        """A drink or a sweet with no known noun goes by its own name, as a Corpse Reviver does."""
        has_noun = any(word.part is Part.DISHES and not word.food for word in words)
        has_noun = has_noun or (ends_in_a_noun(words) and words[-1] == name.head[-1])
        return not (self.kind.is_savory or has_noun or (self.truth.translates and self.kind.noun))

    def _whole(self, name: Name) -> list[Word]:
        return self.truth.of([w._replace(part=Part.FOOD) if w.part is Part.UNKNOWN else w for w in name.head])

    def _tail_leads(self, words: list[Word], tail: list[Word]) -> bool:
        """As in "Bacon Sauce with Tortellini"."""
        if not tail or any(map(is_side, tail)):
            return False
        is_pasta = tail[-1].food is not None and job(tail[-1].food) == "noodles"
        if not words:
            return ends_in_a_noun(tail) or any(word.food in self.mains for word in tail)
        if ends_in_a_noun(words):
            return is_pasta and words[-1].text == "sauce"
        return is_pasta or stems(tail[-1].text) == stems(self.kind.noun)

    def _unnamed(self, words: list[Word], tail: list[Word]) -> list[Word]:
        """The meatballs, meat or fish that the name leaves out, or else a main food or pasta that came after it."""
        named = [word.food for word in words if word.food]
        has_flesh = any(word.part is Part.CUTS for word in words) or any(job(food) in PROTEINS[:3] for food in named)
        flesh = [food for food in self.mains[:1] if job(food) in PROTEINS[:3] and plain_name(food) not in _ANY_MEAT]
        if flesh and not has_flesh:
            is_shaped = tail and tail[-1].text in _SHAPED
            return [Word(spelled(tail[-2:]) if is_shaped else plain_name(flesh[0]), Part.FOOD, flesh[0])]
        if pasta := [word for word in tail if word.food and job(word.food) == "noodles" and not ends_in_a_noun(words)]:
            return pasta[:1]
        if not tail or len(words) > 2 or is_side(tail[-1]) or tail[-1].part is Part.DISHES:
            return []
        foods = [word.food for word in tail if word.food and word.food in self.mains and word.food not in named]
        return [Word(plain_name(food), Part.FOOD, food) for food in foods[:1]]

    def name(self, title: str, room: int) -> tuple[str, list[Word]]:
        """The dish's name, in `room` characters if it can be, and a food or a part of it to say after that."""
        names = names_in(title, self.cuisine) or [Name([BLANK], [])]
        name = max(names, key=lambda name: _worth(self.truth.of(name.head)))
        words, tail = self.truth.of(first_dish(name.head)), self.truth.of(name.tail)
        if self._tail_leads(words, tail):
            words, tail = tail, words
        if self._is_kept_whole(name, words):
            words = self._whole(name) or self._completed(name, [])
        else:
            words = shortened(self._completed(name, words), room) or self._whole(name)
        return spelled(agreeing(words)) or self.kind.noun or "dish", self._unnamed(words, tail)


def _is_common(noun: Word) -> bool:
    """A cake needs a flavor before it, and a tiramisu doesn't."""
    return is_everyday(noun.text) or is_everyday(f"{noun.text}s")


def _worth(words: list[Word]) -> tuple[bool, bool]:
    return any(word.part is Part.DISHES for word in words), any(map(is_body, words))
