"""Reading one ingredient line."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.errors import Refusal
from robochef.core.lexicon import Food
from robochef.core.lines.amounts import Amount, line_amounts
from robochef.core.lines.measure import Measure, first_measure, further_measure
from robochef.core.lines.phrases import AMOUNT, Link, Phrase, brackets_last, read_phrases
from robochef.core.lines.qualifiers import refine, weigh_claims
from robochef.core.lines.weighing import weigh
from robochef.core.naming.words import wordlists, words
from robochef.core.recipe import Ingredient

MAX_LINE_LENGTH = 2000

_OPTIONAL = frozenset({"optional", "optionally", "opt", "optl", "desired"})
_PAUSE = re.compile(r"(?:[,;]| [-–]) *(?![^()]{0,200}\))")
_NO_PREPARATION = re.compile(
    r"(?:^|[,;]? )\(?(?:or )?"
    r"(?:to taste|optional|if desired|as (?:needed|required|desired)|plus |for |about |such as ).*",
    re.IGNORECASE,
)


def parse_line(text: str, heading: str | None = None) -> list[Ingredient]:
    """One entry for each food of the line, its own food first. An entry with no food stands for unknown words."""
    text = text.strip()
    if len(text) > MAX_LINE_LENGTH:
        raise Refusal(f"An ingredient line can hold {MAX_LINE_LENGTH:,} characters, and one holds {len(text):,}.")
    amounts = line_amounts(text)
    tokens = brackets_last(words(_mark_amounts(text, amounts)))
    phrases, leftovers = read_phrases(tokens)
    phrase = phrases[0]
    measure = first_measure(amounts, phrases, tokens)
    food = refine(phrase, tokens, measure)
    if food and leftovers:
        food, leftovers = weigh_claims(phrase, food, tokens, leftovers)
    first = Ingredient(
        text=text,
        food=food.name if food else None,
        quantity=measure.quantity,
        quantity_max=measure.quantity_max,
        unit=measure.unit.name if measure.unit else None,
        grams=weigh(food, measure, tokens[: phrase.end + 1]),
        preparation=_preparation(text, tokens, phrase),
        optional=not _OPTIONAL.isdisjoint(tokens),
        heading=heading,
    )
    entries = [first]
    if len(phrases) > 1 or phrase.asides:
        for other, link, its, described in _further_foods(food, measure, phrases, amounts, tokens):
            entries.append(_continuing(first, other, link, its, described))
    if leftovers and all(entry.food for entry in entries):
        entries.append(_continuing(first, None, Link.ASIDE, Measure(), []))
    return entries


def _mark_amounts(text: str, amounts: Sequence[Amount]) -> str:
    """Put a numbered mark in place of each amount. A unit that counts things stays, as "cloves" may be the food."""
    text = text.replace(AMOUNT, "?")
    pieces, position = [], 0
    for number, amount in enumerate(amounts):
        pieces.append(f"{text[position : amount.start]} {AMOUNT}{number} ")
        position = amount.end if amount.measured or amount.is_length else amount.number_end
        position += text.startswith("-", position)
    pieces.append(text[position:])
    return "".join(pieces)


def _further_foods(
    own: Food | None, measure: Measure, phrases: list[Phrase], amounts: list[Amount], tokens: list[str]
) -> Iterator[tuple[Food | None, Link, Measure, list[str]]]:
    """The line's other foods, less those that only say again what is already there."""
    named = {own}
    held = set(own.sources) if own else set()
    for phrase in phrases[1:]:
        its = further_measure(amounts, phrase, tokens, measure)
        food = refine(phrase, tokens, its)
        says_nothing_new = food and food.name in held and (not its.quantity or its.quantity == measure.quantity)
        if food in named or (says_nothing_new and phrase.link is not Link.INSTEAD):
            continue
        named.add(food)
        held.update(food.lineage if food else ())
        yield food, phrase.link, its, tokens[phrase.opening : phrase.end]
    for aside in dict.fromkeys(food for phrase in phrases for food in phrase.asides):
        if aside.name not in held:
            yield aside, Link.ASIDE, Measure(), []


def _continuing(first: Ingredient, food: Food | None, link: Link, measure: Measure, described: list[str]) -> Ingredient:
    return Ingredient(
        text=first.text,
        food=food.name if food else None,
        quantity=measure.quantity,
        quantity_max=measure.quantity_max,
        unit=measure.unit.name if measure.unit else None,
        grams=weigh(food, measure, described),
        optional=first.optional,
        heading=first.heading,
        continues=True,
        alternative=link is Link.INSTEAD,
        aside=link is Link.ASIDE,
    )


def _preparation(text: str, tokens: list[str], phrase: Phrase) -> str | None:
    """How the cook is to get the food ready: the words for it before its name, and what follows the next comma."""
    known = wordlists().preparation
    if known.isdisjoint(tokens):
        return None
    parts = [" ".join(word for word in tokens[: phrase.start] if word in known)]
    if not known.isdisjoint(tokens[phrase.end :]):
        after = _PAUSE.split(text, maxsplit=1 + tokens[: phrase.end].count(","))[1:]
        parts += [_NO_PREPARATION.sub("", after[-1]).strip(" ,;.")] if after else []
    return ", ".join(filter(None, parts)) or None
