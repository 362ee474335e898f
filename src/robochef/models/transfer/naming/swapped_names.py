"""A title or a heading in the cook's own words, with each swapped food under its new name."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.arithmetic.number import inflect
from robochef.core.kitchen.titles import title_case, with_diet
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.unlisted import MADE_ROLES
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.naming.name_grammar import plain_name
from robochef.models.transfer.naming.names import Part, Word, without_preamble, words_in
from robochef.models.transfer.text.steps import ADJECTIVE, Rewriter

_DANGLING = re.compile(
    r"(?i)^(?:(?:and|with|in)\b|[&,\s-])+|(?:\s(?:and|&|with|in)|[\s,-])+$|(?<=with )(?:and|&) |(?:and|&) (?=with\b)"
)
_TWICE = re.compile(r"\b(?![Pp][ei]ri\b)(\w[\w -]{2,30}?)(?: and| &|,)? \1(s?)\b")
# What is said of meat only, and another name for the dish, which would still name the old food.
_OF_MEAT = re.compile(r"(?i)(?:\b(?:lean|double|free.range|boneless|crispy.skin|king) )+$")
_ASIDE = re.compile(r"(?i) ?[(\[][^)\]]*[)\]]")
_ENDS_A_NAME = re.compile(r"(?i)\b(?:with|in|on|over|for)\b|[(:|]")
_HOW_MADE = re.compile(r"(?i)^\w{3,}(?<!e)ed ")
_SMALL = re.compile(r" (?:With|And|In|On)(?= )")
_UNNAMED_ROLES = ("flour", "other_flour", "cracker", "crumb")
_NAMED_ALIKE = ("sauce", "ready-made sauce")


def _becomes(food: Food, said: str, rewriter: Rewriter) -> Food | None:
    """What the word now stands for: the same food if it can stay, and none if it must go."""
    references, rules = rewriter.finder.references(said), rewriter.rules
    meant = references[-1].meant if references else ()
    if not meant:
        is_made_here = food.role in MADE_ROLES and food not in rewriter.swaps
        return food if is_made_here or (food.generic and rules.allows(food)) else rewriter.unlisted(food, False)
    new = rewriter.becomes(meant[0])
    if new is None or new is meant[0]:
        return food if new and (food.generic or rules.allows(food)) else new
    # The diet's name before the title says that the sauce is the kind that suits it.
    is_alike = meant[0].name in new.like and (job(new) == "noodles" or (_diet(rewriter) and job(new) in _NAMED_ALIKE))
    is_chocolate = food.role == "chocolate" and ("chocolate" in new.name or new.role == "cocoa")
    return food if is_alike or is_chocolate or (job(new) == "noodles" and "noodle" in said.lower()) else new


def _diet(rewriter: Rewriter) -> str:
    return with_diet("", rewriter.rules)


def _name(new: Food, later: Sequence[Word], text: str, rewriter: Rewriter) -> str:
    """Singular before the dish's noun. "Vegan Meatloaf" needs no word for its mince."""
    name = "lasagna" if new.role == "sheet_pasta" else plain_name(new).removeprefix("coconut-based ")
    until = found.start() if later and (found := _ENDS_A_NAME.search(text, later[0].start)) else len(text)
    later = [word for word in later if word.start < until]
    if later and _is_next(later[0], text):
        is_understood = new.role == "mince" and new.like and _diet(rewriter).startswith("Veg")
        if is_understood and later[0].part in (Part.DISHES, Part.FOOD):
            return ""
        name = re.sub(r" mince$|(?<=maple) syrup$", "", name)
    elif not any(word.part is Part.DISHES for word in [word for word in later if word.part is not Part.JOIN][1:]):
        return name
    return inflect(name, many=False, food=new)


def _is_next(word: Word, text: str) -> bool:
    return word.part is not Part.JOIN and not text[: word.start].rstrip().endswith("&")


def _words(text: str) -> Iterator[Word]:
    """A set phrase such as "chicken salad" is parted, since its food may have to go."""
    for word in words_in("".join(letter.lower()[0] for letter in text), None):
        inner = [] if word.food else [found for found in mentions(word.text) if found.food.role not in MADE_ROLES]
        for food, start, end in inner:
            yield Word(word.text[start:end], Part.FOOD, food, start=word.start + start)
        done = inner[-1].end + 1 if inner else 0
        if word.text[done:]:
            yield word._replace(text=word.text[done:], start=word.start + done)


def swap_words(text: str, rewriter: Rewriter) -> str:
    words = list(_words(text))
    changed = text
    for at, word in reversed(list(enumerate(words))):
        start, end, later = word.start, word.start + len(word.text), words[at + 1 :]
        is_the_dish = word.part is Part.DISHES and word.food and word.food.role in MADE_ROLES
        if not word.food or is_the_dish or re.match(r"(?i)[ -]free\b", text[end:]):
            continue
        new = _becomes(word.food, text[start:end], rewriter)
        if new is word.food:
            continue
        if job(word.food) in PROTEINS and not (new and job(new) == job(word.food) and not new.like):
            start = found.start() if (found := _OF_MEAT.search(text, 0, start)) else start
            if later and later[0].part is Part.CUTS and not later[0].food and _is_next(later[0], text):
                end, later = later[0].start + len(later[0].text), later[1:]
        is_named = new and new.role not in _UNNAMED_ROLES and not ADJECTIVE.fullmatch(word.text)
        name = _name(new, later, text, rewriter) if new and is_named else ""
        if word.text == "cheese" and name == "vegan cheddar":
            # An omelette is not vegan for its cheese.
            name = "vegan cheese" if _diet(rewriter).startswith("Vegan") else "dairy-free cheese"
        changed = changed[:start] + title_case(name) + changed[end:]
    for food, start, end in reversed(mentions(changed)):
        # "Creamed corn" would read as the bought kind.
        if not rewriter.rules.allows(food) and food.role not in MADE_ROLES:
            changed = changed[:start] + _HOW_MADE.sub("", changed[start:end]) + changed[end:]
    return text if changed == text else _DANGLING.sub("", _TWICE.sub(r"\1\2", " ".join(changed.split())))


def swapped_title(title: str, rewriter: Rewriter) -> str:
    """Without the owner and the praise, if a diet's name is going to stand first."""
    changed = swap_words(title, rewriter)
    if changed != title:
        changed = _SMALL.sub(lambda found: found[0].lower(), _ASIDE.sub("", changed).strip() or changed)
    return changed if with_diet(changed, rewriter.rules) == changed else without_preamble(changed)
