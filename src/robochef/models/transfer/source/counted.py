"""Steps that count ingredient lines or take them all, which goes wrong as soon as a line is added or taken out."""

import re
from collections import Counter
from collections.abc import Iterable

from robochef.core.lexicon import Food, lexicon
from robochef.core.lines.numbers import read_number
from robochef.core.prose import COUNTING_WORDS, join_words
from robochef.core.recipe import Recipe
from robochef.models.transfer.source.listing import written_lines
from robochef.models.transfer.text.references import Finder, sentences
from robochef.models.transfer.text.steps import step_name

_COUNTED = re.compile(
    rf"(?i)\b(?:the )?(first|1st|next|last|remaining) \(?(\d{{1,2}}|{'|'.join(COUNTING_WORDS)})\)? (?:listed )?"
    r"(?:ingredients|items)\b(?: \((?:through|up to)[^()]{1,40}\))?"
)
_ALL = re.compile(
    r"(?i)\b(?:(?:all (?:of )?)?(?:the )?(?P<rest>remaining|other|rest of(?: the)?)|all(?: of)?(?: the)?"
    r"|(?:(?<=combine )|(?<=mix )|(?<=blend ))(?:the )?) ?(?:above |listed )?ingredients\b(?! (?:for|are|have"
    r"|of|listed))"
    r"(?P<but>,? \(?(?:except|but)(?: for)? (?:(?! (?:in|into|to|with|until|and (?:mix|stir|blend|cook"
    r"|bring)) )[^.;:()]){1,90}\)?)?"
)
_ANY = re.compile(r"(?i)\bingredients\b|\bitems\b")
_FOR_THE_END = re.compile(r"(?i)garnish|serv(?:e|ing)\b|topping|for (?:frying|greasing|dusting)")
_FOR_THE_PAN = re.compile(r"(?i)\b(?:butter|grease|oil) and (?:lightly )?flour\b|\bfloured\b|^butter (?=an? |\d)")
# A word that means this many of the foods is one such as "vegetables", which may or may not put them in.
_MOST_NAMED, _A_CLASS = 12, 3


def spell_out(recipe: Recipe) -> Recipe:
    """Name the foods that "the onion and next 3 ingredients" or "all the remaining ingredients" stands for."""
    if not any(map(_ANY.search, recipe.steps)):
        return recipe
    steps = [sentences(step) for step in recipe.steps]
    places = [(step, at) for step in steps for at in range(len(step))]
    tally = _Tally(recipe)
    for number, (step, at) in enumerate(places):
        sentence = counted = _COUNTED.sub(tally.counted, step[at])
        # Once a step has taken lines that it doesn't name, nobody can tell which remain.
        if tally.is_sure and (found := _ALL.search(sentence)):
            sentence = tally.rest(found, " ".join(later[index] for later, index in places[number + 1 :]))
        tally.is_sure &= not _ANY.search(sentence)
        # Counted lines are marked already.
        tally.read(step[at] if sentence == counted else sentence)
        step[at] = sentence
    return recipe.model_copy(update={"steps": [" ".join(step) for step in steps]})


class _Tally:
    """Which lines the steps have used so far."""

    def __init__(self, recipe: Recipe) -> None:
        self.finder, self.lines = Finder(recipe), written_lines(recipe)
        self.foods = [
            [food for entry in line if (food := lexicon().get(entry.food)) and not (entry.alternative or entry.aside)]
            for line in self.lines
        ]
        self.times = Counter(food for foods in self.foods for food in foods)
        self.used: set[int] = set()
        self.cursor = 0
        self.is_sure = True
        self.spoke_of_a_class = False

    def read(self, text: str) -> int | None:
        """Mark the lines that the text names, and give the last of them."""
        last = None
        references = self.finder.references(_FOR_THE_PAN.sub("", text))
        self.spoke_of_a_class |= any(len(one.meant) >= _A_CLASS for one in references)
        for food in (food for one in references if len(one.meant) < _A_CLASS for food in one.meant):
            if own := [at for at, foods in enumerate(self.foods) if food in foods]:
                # A name that comes again is the same line, until the steps have reached the next one.
                is_new = self.used.isdisjoint(own)
                due = (at for at in own if at not in self.used and (is_new or at - 1 in self.used))
                last = next(due, max(self.used.intersection(own), default=own[0]))
                self.used.add(last)
        return last

    def counted(self, found: re.Match[str]) -> str:
        which, count, total = found[1].lower(), int(read_number(found[2])), len(self.lines)
        named = self.read(found.string[: found.start()]) if which == "next" else None
        if which in ("first", "1st"):
            opening = (
                at for at in range(total) if not at or self.lines[at][0].heading != self.lines[at - 1][0].heading
            )
            start = next((at for at in opening if not self.used.issuperset(range(at, min(total, at + count)))), 0)
            # A list that has lost its headings: the first part of it is cooked already.
            while self.used.issuperset(range(max(3, start + 1))) and start + count < total:
                start += 1
        elif which != "next":
            start = total - count
        elif named is not None and re.search(r"(?i)(?:and|with|,|plus) $", found.string[: found.start()]):
            start = named + 1
        else:
            start = next((at for at in range(self.cursor, total) if at not in self.used), total)
        if start < 0 or start + count > total or not count:
            return found[0]
        self.cursor = start + count
        self.used.update(range(start, self.cursor))
        return self._names(range(start, self.cursor))

    def rest(self, found: re.Match[str], later: str) -> str:
        """The sentence with the lines named, if it is clear which they are."""
        sentence, but = found.string, found["but"] or ""
        spared = set(self.finder.foods(but))
        around = self.finder.foods(sentence[: found.start()] + sentence[found.end() :])
        taken = self.used | {at for at, foods in enumerate(self.foods) if set(foods) & set(around)}
        left = [at for at, foods in enumerate(self.foods) if at not in taken and not spared & set(foods)]
        afterwards = set(self.finder.foods(later))
        left = [
            at for at in left if not (_FOR_THE_END.search(self.lines[at][0].text) and afterwards & set(self.foods[at]))
        ]
        is_clear = (
            1 <= len(left) <= _MOST_NAMED
            and (found["rest"] or not taken)
            and bool(spared) == bool(but)
            and not self.spoke_of_a_class
            and len({self.lines[at][0].heading for at in left}) == 1
            and not (_ANY.search(later) or re.search(r"(?i)with (?:the )?(?:topping|streusel)\b", later))
            and all(self.foods[at] and not afterwards & set(self.foods[at]) for at in left)
            and not any("divided" in self.lines[at][0].text for at in taken)
            and not re.search(r"(?i)\b(?:repeat|until|once|when|sure|so that)\b", sentence[: found.start()])
        )
        return sentence[: found.start()] + self._names(left) + sentence[found.end() :] if is_clear else sentence

    def _names(self, lines: Iterable[int]) -> str:
        """A food that has two lines is named with its amount."""
        names: list[str] = []
        for at in lines:
            foods: list[Food] = self.foods[at]
            if not foods or (self.lines[at][0].quantity and any(self.times[food] > 1 for food in foods)):
                names.append(re.split(r"[,;]", re.sub(r" ?\([^()]*\)", "", self.lines[at][0].text))[0].lower())
            else:
                names += [step_name(food, list(self.times)) for food in foods]
        return ("" if names[0][:1].isdigit() else "the ") + join_words(list(dict.fromkeys(names)))
