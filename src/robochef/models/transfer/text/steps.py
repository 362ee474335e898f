"""Rewriting the cook's own steps around foods that are swapped or taken out."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from robochef.core.arithmetic.measures import write_amount
from robochef.core.arithmetic.number import inflect
from robochef.core.lexicon import Food, lexicon
from robochef.core.lines.amounts import find_amounts
from robochef.core.naming.matcher import find_food
from robochef.core.prose import capitalise, join_words
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Units
from robochef.core.units import to_grams
from robochef.core.unlisted import MADE_ROLES
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.edits import Swap, weights
from robochef.models.transfer.text.clauses import GAP, close_gaps
from robochef.models.transfer.text.references import QUALIFIES, Finder, Reference, names_the_dish, qualifies
from robochef.models.transfer.text.wording import smoothed

# What becomes of a food that only the steps name: itself, another food, or None to take it out. The flag says that
# it is only served beside the dish.
Unlisted = Callable[[Food, bool], Food | None]

_OPENER = r"(?:meanwhile, |next, |then, )?(?:\w+ly )?"
_FLESH_WORK = "peel|trim|rinse|wash|devein|pound|flatten|debone|skin|score|crack|separate|scrub|shuck"
PREPARING = re.compile(
    rf"(?i){_OPENER}(?:{_FLESH_WORK}|chop|grate|slice|mince|crush|zest|pick|strip|tear|deseed|bash|soak)\b"
)
_PREPARING_FLESH = re.compile(rf"(?i){_OPENER}(?:{_FLESH_WORK})\b")
_GOES_ON = re.compile(r"(?i)\b(?:add|into an?|into the|in an?|season|stir|mix|place|over|reserve|cut)\b")
SERVING = re.compile(
    r"(?i)\b(?:serve[ds]?|serving|goes? well|(?:great|good|lovely|delicious)(?= with)"
    r"|accompan\w+|enjoy|pairs?|garnish)\b"
)
_BESIDE = re.compile(r"(?i)\b(?:with|over|on|alongside|beside|atop)\b")
# Words that only name the dish or a part of it.
NAMING = re.compile(
    r"(?i) ?[–—-] (?:this is|these are) your [^.!]*"
    r"|^to (?:begin|start|prepare|make)\b[^,]*\brecipe\b(?:[^,.]{0,40},)? ?"
)
_NAMES_OTHER_DISHES = re.compile(r"Serve\b.*\b(?:along with|followed by) .*\b[A-Z][a-z]+ [A-Z][a-z]+")
_OFFERS_A_SWAP = re.compile(
    r"(?i)\W*(?:notes?|tips?|variations?|if you|you (?:can|may|could))\b.*\b(?:in place of|instead of|substitut)"
)
_TAKEN_OUT = re.compile(r"(?i)\b(?:remove|discard|fish out|pick out|take out)(?: and discard)? $|\bcrispy? $")
REMARK = re.compile(r"^ \([^()]*\)")
_COMBINE = re.compile(r"^(?:Combine|Mix|Whisk)(?: together)? $")
_EACH = re.compile(r"(?i)(spoons?|cups?|\btb?sp\.?) each(?= (?:of )?$)")
_IS_CUT = re.compile(r"\b(?:cut|halved) l[ei]m|\bl[ei]m\w+ (?:wedge|slice|halves)")
_TWICE = re.compile(r"\b(\w+(?: \w+)?)(?: \(or \1\)| and/or \1\b)")
_MELT = re.compile(r"\b[Mm]elt $")
_STILL_TRUE = re.compile(r"\b(?:chopped|sliced|grated|shredded|melted|softened|cooked|toasted|drained|diced) ")
ADJECTIVE = re.compile(r"(?i)cheesy|buttery|creamy|nutty|meaty|garlicky|lemony|herby|eggy|fishy|gingery|minty|fruity")
_A_PAN = r"(?= (?:an?|the|two|three|your|bottom|\d+)\b[^.,]{0,40}\b(?:pan|dish|tin|sheet|cups|mold|ramekin))"
# Foods whose names are also what a cook does with them.
_AS_VERBS = (
    ("flour", re.compile(r"(?i)(?<=grease|butter) and (?:lightly )?flour\b| and floured\b"), ""),
    (
        "butter",
        re.compile(r"(?i)(?:^|(?<=ly )|(?<=and )|(?<=[.;,] ))butter(?:(?= and flour)|" + _A_PAN + ")"),
        "grease",
    ),
    ("butter", re.compile(r"(?i)\bbuttered\b"), "greased"),
    (
        "cream",
        re.compile(
            r"(?i)(?:^|(?<=[.,;] )|(?<=bowl ))cream"
            r"(?= (?:the|together|butter|margarine|shortening|until|softened|well|in|\d|(?:\w+ )?sugars?))"
        ),
        "beat",
    ),
)
_A_PINCH = re.compile(r"(?:\ba )?\b(?:dash|pinch) of $")
_A_PINCH_GRAMS = 1.5
_VERBS = {"is": "are", "has": "have", "cooks": "cook", "boils": "boil"}
_HAS_A_LEAD = re.compile(r"(?i)(?:the|your|an?|some|half|more|plenty) |[\d¼½¾]")
_PUTS_SOUP_IN = re.compile(r"(?i)\b(?:add|mix|combine|stir in|whisk|blend)\b(?:(?! (?:to|into) )[^;])*$")
_OF_ONE_KIND = re.compile(r"(?i)an? |one |two |three |four ")


def step_name(food: Food, others: Sequence[Food], gone: Sequence[Food] = ()) -> str:
    """The short name, unless that could be taken for another food, or for one that is gone."""
    named = find_food(food.short)
    is_shared = any(other.short == food.short and other is not food for other in others)
    is_clear = named is food or (named and food.is_a(named.name) and named not in gone and not food.like)
    if is_clear and not is_shared:
        return food.short
    return food.plural


@dataclass
class Rewriter:
    recipe: Recipe
    swaps: Mapping[Food, Swap]
    rules: Restrictions
    unlisted: Unlisted
    units: Units
    # Raise Unfit sooner than drop any part of the cooking.
    careful: bool

    def __post_init__(self) -> None:
        self.finder = Finder(self.recipe)
        # The foods that only the steps named, with what took their place.
        self.strays: dict[Food, Food | None] = {}
        self._totals = weights(self.recipe)
        self._after = [new for food in self._totals if (new := self.becomes(food))]

    def becomes(self, food: Food) -> Food | None:
        return self.swaps[food].new if food in self.swaps else food

    def sentence(self, sentence: str) -> str:
        if (part := NAMING.search(sentence)) and self._rewritten(part[0]) != part[0]:
            sentence = capitalise(sentence.replace(part[0], ""))
        if self._only_prepares_what_is_gone(sentence):
            return ""
        for name, verb, instead in _AS_VERBS:
            is_swapped = any(old.is_a(name) and swap.new is not old for old, swap in self.swaps.items())
            if is_swapped or not self.rules.allows(lexicon()[name]):
                sentence = capitalise(verb.sub(instead, sentence))
        text = self._rewritten(sentence)
        if text == sentence:
            return sentence
        if _NAMES_OTHER_DISHES.match(sentence) or _OFFERS_A_SWAP.match(sentence):
            return ""
        return smoothed(close_gaps(_TWICE.sub(r"\1", re.sub(r"  +", " ", text)), self.careful))

    def _rewritten(self, sentence: str) -> str:
        text = sentence
        for run in reversed(self.finder.runs(sentence)):
            phrases = [self._phrases(sentence, reference) for reference in run]
            if phrases != [[reference.text] for reference in run]:
                meant = [{self.becomes(food) for food in reference.meant} for reference in run]
                phrases = [[] if meant[at] and meant[at] in meant[:at] else said for at, said in enumerate(phrases)]
                said = self._list(sentence, run, phrases)
                after = _agree(said, text[run[-1].end :]) if len(run) == len(phrases[0]) == 1 else text[run[-1].end :]
                after = after if phrases[-1] else REMARK.sub("", after)
                before = self._verb(text[: run[0].start], run)
                if len(run) > 1 == sum(map(len, phrases)) and after.startswith(" in "):
                    before = _COMBINE.sub("Put ", before)
                if len(run) > 1 == sum(map(len, phrases)):
                    before = _EACH.sub(r"\1", before)
                # The list began before this run, and its "and" went with the food.
                if len(run) == 2 and not phrases[0] and phrases[1] and " and " in sentence[run[0].end : run[1].start]:
                    before = re.sub(r", $", " and ", before)
                text = before + said + after
        return text

    def _only_prepares_what_is_gone(self, sentence: str) -> bool:
        """ "Peel the ginger" says nothing true of rosemary, whose own line says how it is cut."""
        if not PREPARING.match(sentence) or _GOES_ON.search(sentence):
            return False
        foods = self.finder.foods(sentence)
        still_cut = any(job(food) in PROTEINS for food in foods) and not _PREPARING_FLESH.match(sentence)
        changed = all(
            (new := self.becomes(food)) is None or (new.role != food.role and not still_cut) for food in foods
        )
        return bool(foods) and changed

    def _verb(self, before: str, run: Sequence[Reference]) -> str:
        if any(food in self.swaps and (self.swaps[food].grams or 0) > _A_PINCH_GRAMS for food in run[0].meant):
            before = _A_PINCH.sub("the ", before)
        if any((new := self.becomes(food)) and new.role == "oil" for food in run[0].meant):
            return _MELT.sub(lambda found: "Heat " if found[0][0] == "M" else "heat ", before)
        return before

    def _list(self, sentence: str, run: Sequence[Reference], phrases: Sequence[list[str]]) -> str:
        distinct: dict[str, str] = {}
        for item in (item for said in phrases for item in said):
            distinct.setdefault(_bare(item), item)
        items = list(distinct.values())
        gaps = [sentence[one.end : other.start] for one, other in pairwise(run)]
        if not items:
            return run[0].lead.rstrip() if qualifies(sentence, run[-1].end) else GAP
        if not phrases[-1] and qualifies(sentence, run[-1].end):
            # "The garlic and basil mixture" is one thing, and "the chicken and basil mixture" may be two.
            is_one = sentence.startswith(" mixture", run[-1].end) and run[0].named.role in ("aromatic", "soft_herb")
            if is_one and not run[-1].lead:
                return join_words(items)
            return (", ".join(items) + gaps[-1] + run[-1].lead).rstrip()
        if not phrases[0] and run[0].lead.lower() in ("the ", "your ") and not _HAS_A_LEAD.match(items[0]):
            items[0] = run[0].lead + items[0]
        if len(items) == len(run):
            return "".join(item + gap for item, gap in zip(items, [*gaps, ""], strict=True))
        last = gaps[-1] if gaps else " and "
        return ", ".join(items) if last.strip() in (",", "/") else join_words(items, "or" if " or " in last else "and")

    def _phrases(self, sentence: str, reference: Reference) -> list[str]:
        """What takes the place of a reference: itself, other foods, or nothing."""
        named, meant = reference.named, reference.meant
        if not meant and sentence.endswith("-", 0, reference.start):
            return [reference.text]
        if not meant:
            served = SERVING.search(sentence, 0, reference.start)
            is_our_own = (
                reference.lead.lower() in ("the ", "your ") or reference.name.lower() in self.recipe.title.lower()
            )
            beside = bool(served and _BESIDE.search(sentence, served.start(), reference.start)) and not is_our_own
            if (named.role in MADE_ROLES and not beside) or (new := self.unlisted(named, beside)) is named:
                return [reference.text]
            if reference.name.lower() == "lasagna" and is_our_own:
                return ["the dish"]
            self.strays[named] = new
            return [reference.lead + self._name(new)] if new else []
        if reference.name.lower() == "spice" and sentence.startswith(" powder", reference.end):
            return [reference.text]
        is_the_dish = reference.name.lower() == "soup" and "soup" in self.recipe.title.lower()
        if is_the_dish and not _PUTS_SOUP_IN.search(re.split(r" and (?=\w+ in )", sentence[: reference.start])[-1]):
            return [reference.text]
        foods = list(dict.fromkeys(new for food in meant if (new := self.becomes(food))))
        if self._is_still_true(reference, foods):
            return [reference.text]
        if foods and meant[0].role == foods[0].role == "sour_citrus" and meant[0].name in reference.text:
            return [reference.text.replace(meant[0].name, foods[0].name)]
        if foods and (named.role, foods[0].role) == ("sour_citrus", "citrus_juice") and _IS_CUT.search(sentence):
            return [reference.lead + reference.manner + foods[0].name.removesuffix(" juice")]
        if job(meant[0]) in ("spice", "fresh herb", "sauce") and names_the_dish(sentence, reference.end):
            return []
        if ADJECTIVE.fullmatch(reference.name):
            is_true = foods and foods[0].role == meant[0].role and self.rules.allows(named)
            return [reference.text if is_true else reference.lead.rstrip()]
        if not foods or (_TAKEN_OUT.search(sentence, 0, reference.start) and _dissolves(foods[0])):
            return []
        name = "stock" if (named.role, foods[0].role) == ("stock", "stock_cube") else self._name(foods[0])
        if qualifies(sentence, reference.end) or self._is_single(reference, foods[0]):
            name = inflect(name, many=False, food=foods[0])
        lead = reference.lead if QUALIFIES.match(sentence, reference.end) else self._lead(reference, foods[0])
        return [lead + self._manner(reference, foods[0]) + name, *map(self._name, foods[1:])]

    def _is_still_true(self, reference: Reference, foods: Sequence[Food]) -> bool:
        """Whether the words fit the foods that they now mean, as "the fruit" does after a change of berry."""
        named, meant = reference.named, reference.meant
        is_gone = named in self.swaps and self.swaps[named].new is not named
        if is_gone or not foods or (meant[0] in self.swaps and find_amounts(reference.lead)):
            return False
        if list(foods) == list(meant):
            return self.rules.allows(named) or named.generic or named.role in MADE_ROLES
        is_allowed = self.rules.allows(named) or (job(named) == "vegetable" and all(map(self.rules.allows, foods)))
        return named.generic and is_allowed and all(food.is_a(named.name) for food in foods)

    def _is_single(self, reference: Reference, new: Food) -> bool:
        old = reference.meant[0]
        grams = self.swaps[old].grams if old in self.swaps else None
        return bool(grams and new.measure == "count" and new.piece and grams < 1.3 * new.piece)

    def _name(self, food: Food) -> str:
        return step_name(food, self._after, list(self.swaps))

    def _manner(self, reference: Reference, new: Food) -> str:
        kept = _STILL_TRUE.search(reference.manner)
        return kept[0] if kept and new.role == reference.meant[0].role and not new.liquid else ""

    def _lead(self, reference: Reference, new: Food) -> str:
        """The words before the name, with any amount restated for the new food."""
        lead, old = reference.lead, reference.meant[0]
        if old not in self.swaps:
            return lead
        if _A_PINCH.search(lead) and (self.swaps[old].grams or 0) > _A_PINCH_GRAMS:
            return "the "
        if not (amounts := find_amounts(lead)):
            is_vague = lead.endswith(" of ") or "little" in lead
            if not _OF_ONE_KIND.match(lead) or old.role == new.role or (is_vague and new.liquid == old.liquid):
                return lead
            return "a little " if is_vague else "some of the "
        amount, total = amounts[0], self._totals[old]
        if amount.unit is None and amount.quantity < 1 and " of " in lead:
            return lead
        grams = to_grams(old, amount.quantity, amount.unit.name if amount.unit else None)
        if not (grams and total and (whole := self.swaps[old].grams)):
            return lead if amount.measured or old.role == new.role else "some of the "
        if "remaining" in lead.lower():
            return "the remaining "
        if grams > 0.95 * total:
            return f"{write_amount(new, whole, self.units)} " if amount.measured and " of " not in lead else "the "
        return f"{lead[: amount.start]}{write_amount(new, whole * grams / total, self.units)} of the "


def _dissolves(food: Food) -> bool:
    """Unlike the bay leaf that it replaces, it can't be taken out again."""
    return (
        food.role in ("ground_spice", "spice_blend", "chile_powder", "paste", "dried_herb") and "bay" not in food.name
    )


def _bare(phrase: str) -> str:
    return re.sub(r"(?i)^(?:the|your) ", "", phrase)


def _agree(subject: str, rest: str) -> str:
    """Put a verb that follows a changed food in that food's number."""
    many = inflect(subject, many=False) != subject
    for one, several in _VERBS.items():
        rest = re.sub(rf"^ {one if many else several}\b", f" {several if many else one}", rest)
    return rest
