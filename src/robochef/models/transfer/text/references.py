"""Finding where a sentence speaks of a recipe's foods, by any of the words that a cook uses for them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robochef.core.lexicon import Food, lexicon
from robochef.core.lines.numbers import NUMBER
from robochef.core.naming.matcher import find_food, mentions
from robochef.core.naming.words import other_number, wordlists, words
from robochef.core.recipe import Recipe
from robochef.core.units import SPELLINGS
from robochef.models.style.jobs import PROTEINS, job

_UNIT = "|".join(sorted(map(re.escape, SPELLINGS), key=len, reverse=True))
_AMOUNT = (
    rf"(?:{NUMBER}|one|two|three|four)(?:(?: ?- ?| to )(?:{NUMBER}))?(?: ?(?:{_UNIT})\b\.?)?(?: \([^()]{{1,24}}\))?"
)
_SOME = (
    r"(?:a|an|another) (?:\w+ )?(?:pinch|drizzle|splash|knob|squeeze|handful|dash|sprinkle|sprinkling|dollop|grind|bit)"
    r"|a little|a few|half|some|most|all|any|(?:the )?rest|(?:the )?remainder|more|additional|extra|enough|plenty"
)
_LEAD = re.compile(
    rf"(?<![\w/.-])(?:about )?(?:(?:{_AMOUNT}|{_SOME})(?: of)? )?(?:(?:the|your|an?) )?"
    rf"(?:(?:remaining|reserved) )?(?:{_AMOUNT}(?: of)? )?$",
    re.IGNORECASE,
)
_WORD_BEFORE = re.compile(r"([^\W\d_][\w'’-]*),? $")
_WORD_AFTER = re.compile(r" ([^\W\d_]+)\b")
_DESCRIBING = re.compile(
    r"fresh|dried|ground|whole|dry|hot|cold|warm|plain|raw|frozen|solid|(?:fresh|fine|rough|thin|coarse)ly"
)
_PART = re.compile(
    r"leaves|leaf|halves|chops|meat"
    r"|(?:seed|sprig|stalk|stem|pod|stick|strand|thread|flake|fill?et|breast|thigh|steak|cutlet)s?"
)
# These are part of a name only where the food's own line has them.
_PART_IF_LISTED = ("mix", "cheese", "root", "clove", "cloves", "powder", "sauce")
_JOINING = re.compile(r"and|or|of|to|for|with|in|into|the|an?|plus|as|at|on|if|about|such|then|from|your")
_CUTS = re.compile(
    r"(?<=\s)(?:fillets?|filets?|breasts?|thighs?|drumsticks?|wings|cutlets?|(?<=the )(?:chops?|roast|bird|loin|links)"
    r"|chops|shanks?|tenderloins?|(?:rashers|lardons))\b",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r",? (?:and|&|or) |, |/ ?")
# Last words of names that alone name nothing, but in a recipe that lists such a food can only mean it.
_HEADS = re.compile(r"(?i)\b(?:soups?|bouillon|seasoning|morsels|extract|liqueur|crackers|shells|wrappers?|zest)\b")
_BEFORE_A_TOOL = re.compile(r"(?i)\b\w+(?= (?:stand|tray|dish|pot pie|skewers?)\b)|(?<=and )cream(?= together\.)")
_SCRAPED_OUT = re.compile(r"(?i)\b(?:scrape|scoop|remove|discard)\b[^,.;]*$")
_DISHES = ("prepared", "cooking_sauce", "table_sauce")
_NAMED_IN_DISHES = (*PROTEINS, "cream", "fat", "cheese", "wine")
_SENTENCE_BREAK = re.compile(
    r"(?:(?<=[.!?])|(?<=\.\)))(?<!tsp\.)(?<!tbsp\.)(?<!oz\.)(?<!approx\.)"
    r"(?:\s+(?=[^a-z\s])|(?<=[a-z]{5}\.) )(?![^()]{0,80}\))"
)
QUALIFIES = re.compile(
    r" (?:mixture|mix|sauce|dressing|marinade|filling|topping|stock|paste|glaze|batter|crust|crumbs|dip|rub|layer"
    r"|pieces|strips|cubes|slices|wedges?|halves|curry|salad|soup|stew|shavings|rice"
    r"|recipe|cakes?|cookies|pie|pancakes|crepes)\b",
    re.IGNORECASE,
)
_REACH = 70


class Reference(NamedTuple):
    """A phrase such as "half of the chopped basil leaves", in three parts."""

    start: int
    # "half of the "
    lead: str
    # "chopped "
    manner: str
    # "basil leaves"
    name: str
    # The food that the words name, and those of the recipe's that they mean. They may mean none.
    named: Food
    meant: tuple[Food, ...]

    @property
    def text(self) -> str:
        return self.lead + self.manner + self.name

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def sentences(step: str) -> list[str]:
    return _SENTENCE_BREAK.split(step.strip())


def qualifies(sentence: str, end: int) -> bool:
    """Whether a food's name only describes the next word. "The chipotle yogurt" is still there with no chipotle."""
    names_another = sentence[end : end + 1] == " " and any(start == end + 1 for _, start, _ in mentions(sentence))
    return names_another or bool(QUALIFIES.match(sentence, end))


def names_the_dish(sentence: str, end: int) -> bool:
    """Whether a seasoning's name is part of the dish's, as in "the basil pork"."""
    is_of_meat = any(start == end + 1 and job(food) in PROTEINS for food, start, _ in mentions(sentence))
    return qualifies(sentence, end) and (is_of_meat or sentence.startswith("Serve the"))


class Finder:
    def __init__(self, recipe: Recipe) -> None:
        # The words of each food's lines, and for an alternative the food that its line is for.
        self._words: dict[Food, set[str]] = {}
        self._owners: dict[Food, Food] = {}
        owner = None
        for entry in recipe.ingredients:
            food = lexicon().get(entry.food)
            if not (entry.alternative or entry.aside):
                owner = food
            if food and owner:
                # What a food is for, as in "ghee, for the dosas", is no name of it.
                text = entry.text.partition(" for ")[0]
                said = (form for word in words(f"{text} {food.short}") for form in (word, *other_number(word)))
                self._words.setdefault(owner, set()).update(said)
                if not entry.aside:
                    self._owners[food] = food if food in self._words else owner
        self._flesh = tuple(food for food in self._words if job(food) in ("meat", "seafood"))

    def references(self, sentence: str) -> list[Reference]:
        found: list[Reference] = []
        for named, start, end, meant in sorted(self._names(sentence), key=lambda name: name[1]):
            floor = found[-1].end if found else 0
            if start >= floor:
                found.append(self._phrase(sentence, floor, start, end, named, meant))
        return found

    def runs(self, sentence: str) -> list[list[Reference]]:
        """The references, with those that form one list together."""
        found: list[list[Reference]] = []
        for reference in self.references(sentence):
            if found and _BETWEEN.fullmatch(sentence, found[-1][-1].end, reference.start):
                found[-1].append(reference)
            else:
                found.append([reference])
        return found

    def foods(self, text: str) -> list[Food]:
        return [food for reference in self.references(text) for food in reference.meant]

    def _names(self, sentence: str) -> Iterator[tuple[Food, int, int, tuple[Food, ...]]]:
        for food, start, end in mentions(sentence):
            if sentence[start:end] == "seeds" and _SCRAPED_OUT.search(sentence, 0, start):
                continue
            meant = self._meant(food, words(sentence[start:end]))
            inner = [] if meant and food.role not in _DISHES else list(self._inside(sentence, start, end))
            yield from inner or [(food, start, end, meant)]
        # The matcher takes these for tools, as it should a cake stand.
        for found in _BEFORE_A_TOOL.finditer(sentence):
            if (named := find_food(found[0])) and (meant := self._meant(named, words(found[0]))):
                yield named, found.start(), found.end(), meant
        for head in _HEADS.finditer(sentence):
            if meant := tuple(food for food, said in self._words.items() if head[0].lower() in said):
                yield meant[0], head.start(), head.end(), meant
        for cut in _CUTS.finditer(sentence):
            if meant := tuple(food for food in self._flesh if cut[0].lower() in self._words[food]) or self._flesh[:1]:
                yield meant[0], cut.start(), cut.end(), meant

    def _inside(self, sentence: str, start: int, end: int) -> Iterator[tuple[Food, int, int, tuple[Food, ...]]]:
        """The listed foods within the name of something that isn't listed: the clams of "clam chowder"."""
        if find_food(sentence[start:end]) not in self._owners and " " in sentence[start:end]:
            space = sentence.rindex(" ", start, end)
            for at, until in ((start, space), (space + 1, end)):
                for food, first, last in mentions(sentence[at:until]):
                    if meant := tuple(own for own in self._words if _is_named_in_dishes(own, food)):
                        yield food, at + first, at + last, meant

    def _meant(self, named: Food, said: Sequence[str]) -> tuple[Food, ...]:
        if named in self._owners:
            return (self._owners[named],)
        listed = list(self._words)
        kinds = [food for food in listed if food.is_a(named.name) or named.name in food.like]
        worded = [
            food
            for food in listed
            if self._words[food].issuperset(said) and (not named.staple or food.role == named.role)
        ]
        for found in (
            [food for food in kinds if job(food) == job(named)],
            [food for food in worded if job(food) == job(named)],
            [food for food in listed if named.is_a(food.name)],
            kinds,
            [food for food in listed if named.role == "paste" and food.role == "aromatic" and food.name in said],
            [food for food in worded if said[-1] in words(food.name)],
            [food for food in listed if food.role == named.role and (named.generic or said[-1] in self._words[food])],
            [food for food in listed if {food.role, named.role} <= {"stock", "stock_cube"}],
            worded,
            [food for food in listed if job(food) == job(named) == "meat" and said[-1] in self._words[food]],
            [food for food in listed if job(food) == job(named) == "noodles"],
            [food for food in listed if (food.role, named.role) == ("cocoa", "chocolate")],
        ):
            if found:
                return tuple(found)
        return ()

    def _phrase(
        self, sentence: str, floor: int, start: int, end: int, named: Food, meant: tuple[Food, ...]
    ) -> Reference:
        own = {word for food in meant for word in self._words[food] if not _JOINING.fullmatch(word)}
        first = start
        while (before := _WORD_BEFORE.search(sentence, max(floor, first - 30), first)) and _describes(
            before, own - SPELLINGS.keys()
        ):
            first = before.start()
        while (after := _WORD_AFTER.match(sentence, end)) and _is_a_part(after[1].lower(), own):
            end = after.end()
        lead = _LEAD.search(sentence, max(floor, first - _REACH), first)
        opening = lead.start() if lead else first
        return Reference(opening, sentence[opening:first], sentence[first:start], sentence[start:end], named, meant)


def _is_named_in_dishes(listed: Food, named: Food) -> bool:
    """Whether "peanut" in "peanut sauce" can mean this listed food."""
    if listed.role in ("nut", "seed", "nut_butter"):
        return named.name in listed.sources
    return listed.is_a(named.name) and job(listed) in _NAMED_IN_DISHES


def _is_a_part(word: str, own: set[str]) -> bool:
    return bool(_PART.fullmatch(word)) or (word in _PART_IF_LISTED and word in own)


def _describes(before: re.Match[str], own: set[str]) -> bool:
    """Whether the word before a name is part of its phrase. One that opens a sentence is the verb."""
    word = before[1].lower()
    is_verb = before.start() == 0 or (
        word == "warm" and before.string.endswith(", ", 0, before.start()) and before.string.startswith("In ")
    )
    if is_verb or word in ("reserved", "remaining"):
        return False
    if before[0].endswith(", "):
        return word in ("boneless", "skinless", "peeled")
    is_done_to_it = word.endswith("ed") and word in wordlists().preparation
    is_own = own.issuperset(words(word)) and word not in wordlists().preparation
    return bool(_DESCRIBING.fullmatch(word)) or is_done_to_it or is_own
