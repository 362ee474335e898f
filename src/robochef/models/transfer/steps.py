"""Rewriting the cook's own steps around foods that are swapped or taken out."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from robochef.core.arithmetic.measures import write_amount
from robochef.core.kitchen.wording import join_words
from robochef.core.lexicon import Food
from robochef.core.lines.amounts import find_amounts
from robochef.core.naming.matcher import find_food
from robochef.core.recipe import Recipe
from robochef.core.terms import Units
from robochef.core.units import to_grams
from robochef.core.unlisted import MADE_ROLES
from robochef.models.transfer.clauses import GAP, capitalise, close_gaps
from robochef.models.transfer.edits import Swap, weights
from robochef.models.transfer.references import Finder, Reference

# What becomes of a food that only the steps name: itself, another food, or None to take it out.
Unlisted = Callable[[Food], Food | None]

PREPARING = re.compile(
    r"(?:meanwhile, |next, |then, )?(?:\w+ly )?(?:peel|chop|grate|slice|mince|crush|zest|pick|strip|tear|deseed|bash|trim|"
    r"rinse|wash|devein|pound|flatten|debone|skin|score|crack|separate)\b",
    re.IGNORECASE,
)
SERVING = re.compile(r"\b(?:serve[ds]?|serving|goes? well|accompan\w+|enjoy|pairs?|garnish)\b", re.IGNORECASE)
_BESIDE = re.compile(r"\b(?:with|over|on|alongside|beside|atop)\b", re.IGNORECASE)
_QUALIFIES = re.compile(
    r" (?:mixture|mix|sauce|dressing|marinade|filling|topping|stock|paste|glaze|batter|crust|crumbs|dip|rub|layer)\b"
)
_MELT = re.compile(r"\b[Mm]elt $")
_KEEPS_ITS_MANNER = re.compile(r"\b(?:chopped|sliced|grated|shredded|melted|softened|cooked|toasted|drained|diced) ")


@dataclass
class Rewriter:
    recipe: Recipe
    swaps: Mapping[Food, Swap]
    unlisted: Unlisted
    units: Units

    def __post_init__(self) -> None:
        self.finder = Finder(self.recipe)
        self._totals = weights(self.recipe)
        self._after = [new for food in self._totals if (new := self._becomes(food))]

    def _becomes(self, food: Food) -> Food | None:
        return self.swaps[food].new if food in self.swaps else food

    def sentence(self, sentence: str) -> str:
        runs = self.finder.runs(sentence)
        if self._only_prepares_what_is_gone(sentence, [reference for run in runs for reference in run]):
            return ""
        text = sentence
        for run in reversed(runs):
            phrases = [self._phrases(sentence, reference) for reference in run]
            if phrases != [[reference.text] for reference in run]:
                before = self._verb(text[: run[0].start], run)
                text = before + self._list(sentence, run, phrases) + text[run[-1].end :]
        return sentence if text == sentence else capitalise(close_gaps(re.sub(r"  +", " ", text)))

    def _only_prepares_what_is_gone(self, sentence: str, references: Sequence[Reference]) -> bool:
        """ "Peel the ginger" says nothing true of rosemary, whose own line says how it is cut."""
        foods = [food for reference in references for food in reference.meant]
        changed = all((new := self._becomes(food)) is None or new.role != food.role for food in foods)
        goes_on = re.search(r"\b(?:add|into an?|into the|in an?|season|stir|mix|place|over)\b", sentence, re.IGNORECASE)
        return bool(foods and changed and PREPARING.match(sentence) and not goes_on)

    def _verb(self, before: str, run: Sequence[Reference]) -> str:
        if any((new := self._becomes(food)) and new.role == "oil" for food in run[0].meant):
            return _MELT.sub(lambda found: "Heat " if found[0][0] == "M" else "heat ", before)
        return before

    def _list(self, sentence: str, run: Sequence[Reference], phrases: Sequence[list[str]]) -> str:
        items = list({_bare(item): item for said in reversed(phrases) for item in reversed(said)}.values())
        order = [_bare(item) for said in phrases for item in said]
        items.sort(key=lambda item: order.index(_bare(item)))
        if not items:
            return run[0].lead.rstrip() if _QUALIFIES.match(sentence, run[-1].end) else GAP
        if not phrases[0] and run[0].lead.lower() in ("the ", "your ") and _bare(items[0]) == items[0]:
            items[0] = run[0].lead + items[0]
        between = sentence[run[-2].end : run[-1].start] if len(run) > 1 else " and "
        return ", ".join(items) if between == ", " else join_words(items, "or" if " or " in between else "and")

    def _phrases(self, sentence: str, reference: Reference) -> list[str]:
        """What takes the place of a reference: itself, other foods, or nothing."""
        named, meant = reference.named, reference.meant
        if not meant:
            beside = SERVING.search(sentence) and _BESIDE.search(sentence, 0, reference.start)
            if (named.role in MADE_ROLES and not beside) or (new := self.unlisted(named)) is named:
                return [reference.text]
            return [reference.lead + self._name(new)] if new else []
        foods = list(dict.fromkeys(new for food in meant if (new := self._becomes(food))))
        is_clean = named not in self.swaps and (named in meant or self.unlisted(named) is named or named.generic)
        if is_clean and foods == list(meant):
            return [reference.text]
        if not foods:
            return []
        first = self._lead(reference, foods[0]) + self._manner(reference, foods[0]) + self._name(foods[0])
        return [first, *map(self._name, foods[1:])]

    def _name(self, food: Food) -> str:
        """The short name, unless that could be taken for another food, or for one that is gone."""
        named = find_food(food.short)
        shared = sum(other.short == food.short for other in dict.fromkeys(self._after)) > 1
        is_clear = named is food or (named and food.is_a(named.name) and named not in self.swaps and not food.like)
        return food.short if is_clear and not shared else food.plural

    def _manner(self, reference: Reference, new: Food) -> str:
        kept = _KEEPS_ITS_MANNER.search(reference.manner)
        return kept[0] if kept and new.role == reference.meant[0].role and not new.liquid else ""

    def _lead(self, reference: Reference, new: Food) -> str:
        """The words before the name, with any amount restated for the new food."""
        lead, old = reference.lead, reference.meant[0]
        if old not in self.swaps:
            return lead
        if not (amounts := find_amounts(lead)):
            suits = new.liquid == old.liquid and not re.fullmatch(r"(?i)(?:an?|one|two|three|four|a few) ", lead)
            return lead if suits or not re.match(r"(?i)an? |one |two |three |four ", lead) else "the "
        amount, total = amounts[0], self._totals[old]
        grams = to_grams(old, amount.quantity, amount.unit and amount.unit.name)
        if not (grams and total and (whole := self.swaps[old].grams)):
            return lead if new.liquid == old.liquid or amount.measured else "some of the "
        if "remaining" in lead.lower():
            return "the remaining "
        if grams > 0.95 * total:
            return "the "
        return f"{lead[: amount.start]}{write_amount(new, whole * grams / total, self.units)} of the "


def _bare(phrase: str) -> str:
    return re.sub(r"(?i)^(?:the|your) ", "", phrase)
