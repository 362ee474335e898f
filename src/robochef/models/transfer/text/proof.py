"""Proofreading: a change of food that would damage the cook's words is not made."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from robochef.core.arithmetic.scaling import units_of
from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.models.style.jobs import job
from robochef.models.transfer.edits import Plan, Swap, Unfit, weights
from robochef.models.transfer.text.references import Reference, sentences
from robochef.models.transfer.text.steps import Rewriter, Unlisted

_KNIFEWORK = "peel|deseed|seed|strip|pick|zest|grate|crush|bash|chop|slice|tear|halve|cut|mince|trim|juice|squeeze"
# What is done to one kind of food, and would be nonsense for another.
_HANDLED = re.compile(
    rf"(?i)\b(?:{_KNIFEWORK}|soak|toast|roast|grind|pound|discard|remove|dissolve|crumble|dollops? of|insert|stud)\b"
    r"(?:(?!\b(?:add|stir|mix|with|into|to|in|from)\b)[^.;]){0,50}$"
)
# What is true of one food, and not even of its nearest kin.
_PARTICULAR = re.compile(r"(?i)\b(?:drain|squeeze|skim|rinse|crackle|splutter|pop|steep|rind|packet|package|brine)\b")
_IN_A_CAVITY = re.compile(r"(?i)\b(?:put|stuff|place|tuck)\b.*\b(?:inside|cavity)\b")
_BASTED_IN_THE_PAN = re.compile(r"Add\b.*\bbaste\b")
_COOKED_ALIKE = ("noodles", "grain", "acid", "fat")
_DANGLING = re.compile(rf"(?i)\b(?:{_KNIFEWORK}|add|with|the|your|of|and|remaining)(?:[.;]|,? then\b)")
_ECHO = re.compile(r"(?i)\b([a-z]{4,}(?: [a-z]+)?),? (?:with|and|or|in|into|to) (?:the |your )?\1\b")
_JOINING = r"and|or|to|in|into|with|for|on|over|until|then|is|are|has|have|if|as|at|from|together|along|till"
_SHORTEST_SENTENCE, _MOST_USES = 3, 2
_AT_HAND = ("salt", "pepper", "water")


def gone_names(gone: Iterable[Food], staying: Collection[Food]) -> list[str]:
    """The names that would send a cook looking for a food that is gone, longest first."""
    listed = " | ".join(f"{food.name} {food.short} {food.listed}" for food in staying).lower()
    names = {name.lower().removesuffix("s") for food in gone for name in (food.name, food.short)}
    return sorted((name for name in names if name not in listed), key=lambda name: (-len(name), name))


def names_any(text: str, names: Collection[str]) -> bool:
    return any(name in text.lower() and re.search(rf"(?i)\b{re.escape(name)}(?:e?s)?\b", text) for name in names)


def unqualified(text: str, names: Collection[str]) -> str:
    """ "The chipotle mayonnaise" is just the mayonnaise once the chipotle is gone."""
    for name in (name for name in names if name in text.lower()):
        text = re.sub(
            rf"(?i)(?<=\w)-{re.escape(name)}\b(?= \w)|\b{re.escape(name)}[ -](?!(?:{_JOINING})\b)(?=[a-z])", "", text
        )
    return re.sub("  +", " ", text)


def _misfits(sentence: str, references: list[Reference], swaps: Mapping[Food, Swap]) -> list[Food]:
    """The swapped foods that the sentence handles in a way that their successors can't be."""
    return [
        old
        for reference in references
        for old in reference.meant
        if old in swaps
        and (new := swaps[old].new)
        and (
            (new.role != old.role and _HANDLED.search(sentence, 0, reference.start))
            or (job(old) == "noodles" and new is not old and "soak" in sentence.lower())
            or (old.role == "woody_herb" != new.role and job(new) == "spice" and _IN_A_CAVITY.search(sentence))
            or (old.role == "butter" and new.role == "oil" and _BASTED_IN_THE_PAN.match(sentence))
            or (new.role == "seed" and sentence.startswith((" slices", " slivers", " halves"), reference.end))
            or (not _is_cooked_alike(old, new) and _is_particular(sentence, reference, references))
        )
    ]


def _is_cooked_alike(old: Food, new: Food) -> bool:
    return new is old or (job(old) == job(new) and job(old) in _COOKED_ALIKE)


def _is_particular(sentence: str, reference: Reference, references: list[Reference]) -> bool:
    """Whether the words between this food and its neighbours do something that only it can take."""
    start = max((other.end for other in references if other.end <= reference.start), default=0)
    end = min((other.start for other in references if other.start >= reference.end), default=len(sentence))
    before = re.split(r";|\b(?:add|stir|mix|toss|top|then|serve|sprinkle)\b", sentence[start : reference.start])[-1]
    after = re.split(r"[;,]", sentence[reference.end :])[-1] if end == len(sentence) and len(references) < 3 else ""
    return bool(_PARTICULAR.search(f"{before} {after}"))


def _is_damaged(before: str, after: str, staying: Iterable[str]) -> bool:
    is_garbled = any(pattern.search(after) and not pattern.search(before) for pattern in (_DANGLING, _ECHO))
    is_fragment = 0 < len(after.split()) < _SHORTEST_SENTENCE <= len(before.split()) and "," in after
    return is_garbled or is_fragment or any(name.lower() not in after.lower() for name in staying)


def _is_a_cue(food: Food, sentence: str) -> bool:
    """Whether the sentence waits on the food, by the last word of its name alone, and has no other such food."""
    action, _, cue = sentence.partition(" until ")
    word = food.name.split()[-1:]
    return job(food) != "spice" and names_any(cue, word) and not names_any(action, word) and "," in action


def _culprit(rewriter: Rewriter, said: Mapping[str, list[Reference]]) -> Food | None:
    """A swapped food whose change damages a sentence."""
    swaps = rewriter.swaps
    staying = [new for food in weights(rewriter.recipe) if (new := rewriter.becomes(food))]
    names = {old: gone_names([old], staying) for old in swaps}
    for old, swap in swaps.items():
        # A food that the steps keep coming back to is handled in its own way.
        uses = [sentence for sentence, references in said.items() if any(old in ref.meant for ref in references)]
        is_handled = len(uses) > _MOST_USES or any("garnish" in sentence.lower() for sentence in uses)
        if is_handled and swap.new and swap.new.role != old.role and job(old) in ("spice", "sauce"):
            return old
    for sentence, references in said.items():
        named = {food for reference in references for food in reference.meant}
        changed = [old for old in swaps if old in named or names_any(sentence, names[old])]
        if not changed:
            continue
        # A removal does more harm than a swap.
        likeliest = min(reversed(changed), key=lambda old: swaps[old].new is not None)
        try:
            after = unqualified(rewriter.sentence(sentence), [name for old in changed for name in names[old]])
        except Unfit:
            return likeliest
        others = (ref for ref in references if ref.meant and swaps.keys().isdisjoint(ref.meant))
        if _is_damaged(sentence, after, [ref.name for ref in others if ref.meant[0].role not in _AT_HAND]):
            return likeliest
        if cued := [old for old in changed if not swaps[old].new and _is_a_cue(old, after)]:
            return cued[0]
        misfits = _misfits(sentence, references, swaps) if after else []
        if found := misfits or [old for old in changed if names_any(after, names[old])]:
            return found[0]
    return None


def proofed(plan: Plan, recipe: Recipe, rules: Restrictions, unlisted: Unlisted) -> Plan:
    """A swap that the steps can't take becomes a removal and an addition. A food that they can't spare stays."""
    swaps, additions = {swap.old: swap for swap in plan.swaps}, list(plan.additions)
    rewriter = Rewriter(recipe, swaps, rules, unlisted, units_of(recipe), careful=True)
    said = {sentence: rewriter.finder.references(sentence) for step in recipe.steps for sentence in sentences(step)}
    # A kit's food can't follow one that no step names, unless the steps call for all the ingredients at once.
    references = [reference for found in said.values() for reference in found]
    named = {food for ref in references for food in ref.meant if not (ref.named.generic and job(food) == "spice")}
    is_itemised = bool(said) and "ingredients" not in " ".join(said)
    from_kit = {item.food for item in plan.instead}
    # Nor can a starch be changed that the steps call by another name.
    tied = [old for old, swap in swaps.items() if swap.new in from_kit or job(old) in ("noodles", "grain")]
    unnamed = [old for old in tied if is_itemised and old not in named]
    while old := unnamed.pop() if unnamed else _culprit(rewriter, said):
        swap = swaps.pop(old)
        if addition := next((item for item in plan.instead if item.food is swap.new), None):
            swaps[old] = replace(swap, new=None, grams=None)
            additions.append(addition)
    return replace(plan, swaps=list(swaps.values()), additions=additions)
