"""Leaving a pasted recipe as an editor would, before anything is changed in it."""

import re
from collections.abc import Iterator, Sequence

from robochef.core.analysis import analyse
from robochef.core.formats.facts import read_yield
from robochef.core.kitchen.titles import title_case
from robochef.core.naming.matcher import mentions
from robochef.core.prose import capitalise, join_words
from robochef.core.recipe import Recipe
from robochef.models.transfer.edits import weights
from robochef.models.transfer.source.counted import spell_out
from robochef.models.transfer.source.listing import tidy_list
from robochef.models.transfer.source.patter import cooking_sentences, pattern

_MISPRINTS = [
    (re.compile(found), meant)
    for found, meant in (
        (r"\b([1-5]\d[05]) ?(?:~ ?F?|[oøº] ?F|\^ ?F?)(?![\w~])", r"\1°F "),
        (r"(?<=[a-zFC]\.)(?=[A-Z][a-z]+ )", " "),
        (r"(?<=[a-z]{3})(?=Serve |Notes?:|Tips?:)|(?<=minutes) (?=[A-Z][a-z]{2,} [a-z])", ". "),
        (r"(?<=[a-z])!(?=\))|(?<!\S)~(?!\S)", ""),
        (r"\s+(?=[,.;](?:\s|$))|^\W*?: |(?<=\. ): ", ""),
        (r"(?<=[a-z][:;,])(?=[A-Za-z]{2})", " "),
        (r"(?<=[a-z]) \.(?=[A-Z])", ". "),
        (r"(?<=[a-z]{5}[.!]) \.|^\.(?= |$)", ""),
        (r"\s{2,}", " "),
        (r"(?<=[Ee]gg) (?=plant)", ""),
        (r"(baking soda, (?:[a-z ]{3,20}, ){1,3})soda, ", r"\1"),
        (r"(?<=[a-z\d)][.!])\.(?!\.)", ""),
        # Some sources have lost the figures of a time.
        (r"\b(?:for about|for|about) to minutes\b|(?<=oven )to minutes\b", "until hot"),
    )
]
_PLAIN_FLOUR = re.compile(
    r"(?:(?<=\bthe )|(?<=, )|(?<=\band )|(?<=[Aa]dd )|(?<=ombine )|(?<=[Mm]ix ))flour\b(?! (?:an?|the)\b)"
)
_MAKES = re.compile(r"\bMakes (?:about )?\d[\w /]{2,30}(?=\.|$)")
_TITLE_CLUTTER = re.compile(
    r"(?i) ?\(?recipe in (?:hindi|english)\)?|(?<=\w) recipe\b(?! for)|^\d{4,}\W+|[ -]{1,3}\(?[a-z]{4}\d\d[a-z]\)?$"
    r"| (?:#\d+|\d|i{1,3}|iv|vi{0,3}|ix)$|[®™*]|['’](?=nduja)"
)
_SHOUTED = re.compile(r"[A-Z]{2,}(?:,? [A-Z]+){1,200}\b")
_ENDED = re.compile(r"[.!?:][\"”')\]*]{0,2}$")
_BREAKS_OFF = re.compile(r"(?:,|\b(?:the|a|an|and|or|with|of|to|into|in|until|for|at|about))$")
_OPENS_A_STEP = re.compile(
    r"(?i)meanwhile|while|whilst|in (?:a|an|another)\b|(?:for|make|prepare) the\b|to (?:make|serve|assemble|prepare)"
    r"|(?:pre)?heat (?!through|until|to)|melt\b|bake\b|[\w ]{3,24}:|\*"
)
_LEANS_BACK = re.compile(r"(?i)\(|(?:tip|this|it|they|the|do not|don't|be careful|if|or|repeat|set aside|keep)\b")
_LONGEST_HEADING = 6
# In characters: a step that needs parting, and the least and the most that a step we make should hold.
_WALL, _LEAST, _MOST = 520, 90, 300
_MANY_STEPS = 7


def tidied(recipe: Recipe) -> Recipe:
    """The same foods and the same cooking, without the source's credits, talk and broken layout."""
    ingredients, pans = tidy_list(recipe)
    texts = [text for step in recipe.steps if (text := _retyped(step))]
    steps = [" ".join(step) for step in _laid_out(cooking_sentences(recipe, _rejoined(texts)))] or recipe.steps
    if pans and steps:
        steps = [f"You will need {join_words([pan[:1].lower() + pan[1:] for pan in pans])}. {steps[0]}", *steps[1:]]
    title = _TITLE_CLUTTER.sub("", recipe.title).strip(" -,:") or recipe.title
    title = title_case(title) if title[1:].islower() else title
    makes = recipe.makes or read_yield([found[0] for text in texts for found in _MAKES.finditer(text)])[1]
    result = spell_out(
        recipe.model_copy(update={"ingredients": ingredients, "steps": steps, "makes": makes, "title": title})
    )
    result = _with_its_own_flour(result)
    return result if ingredients == recipe.ingredients else analyse(result)


def _with_its_own_flour(recipe: Recipe) -> Recipe:
    """Where the list's only flour is of chickpeas, "the flour" is not wheat."""
    flours = [food for food in weights(recipe) if food.role in ("flour", "other_flour", "mix")]
    if len(flours) != 1 or flours[0].role != "other_flour" or not flours[0].name.endswith(" flour"):
        return recipe
    return recipe.model_copy(update={"steps": [_PLAIN_FLOUR.sub(flours[0].name, step) for step in recipe.steps]})


def _retyped(step: str) -> str:
    step = pattern("asides").sub("", step.strip())
    for misprint, meant in _MISPRINTS:
        step = misprint.sub(meant, step)
    return step.strip()


def _rejoined(steps: Sequence[str]) -> list[str]:
    """A step that breaks off in mid-sentence takes the next one."""
    joined: list[list[str]] = []
    for step in steps:
        last = joined[-1][-1] if joined else "."
        is_open = not _ENDED.search(last[-3:]) and _length(joined[-1]) < _WALL
        if is_open and (step[0].islower() or step[0] == "," or _BREAKS_OFF.search(last[-8:])):
            joined[-1].append(step)
        else:
            joined.append([step])
    return [" ".join(parts).replace(" , ", ", ") for parts in joined]


def _laid_out(steps: list[list[str]]) -> Iterator[list[str]]:
    steps = _without_repeats([[_finished(said) for said in step] for step in _headed(steps)])
    if len(steps) >= _MANY_STEPS and sum(len(step) == 1 for step in steps) > 0.7 * len(steps):
        yield from _grouped([said for step in steps for said in step])
        return
    for step in steps:
        yield from _grouped(step) if _length(step) > _WALL else [step]


def _headed(steps: list[list[str]]) -> Iterator[list[str]]:
    """A heading opens the step after it. Where every step has one, they only repeat what the steps say."""
    is_heading = [_is_a_heading(step, after) for step, after in zip(steps, [*steps[1:], []], strict=False)]
    are_many = sum(is_heading) >= 3
    lead = ""
    for step, heads in zip(steps, is_heading, strict=True):
        if heads and len(lead) < _LEAST:
            lead += step[0].rstrip(": ") + ": "
            continue
        is_spare = are_many and not re.search(r"^For |Tip|Note", lead) and _foods(lead) <= _foods(" ".join(step))
        yield step if is_spare else [lead + step[0], *step[1:]]
        lead = ""


def _foods(text: str) -> set[str]:
    return {mention.food.name for mention in mentions(text)}


def _is_a_heading(step: list[str], after: list[str]) -> bool:
    if len(step) > 1 or not after or len(step[0].split()) > _LONGEST_HEADING or re.search(r"\d|^[a-z]", step[0]):
        return False
    return step[0].endswith(":") or (step[0][-1].isalpha() and after[-1].endswith((".", ")")))


def _finished(sentence: str) -> str:
    if sentence.isupper():
        sentence = re.sub(r"(?<=[\d°])( ?[fc])\b", lambda unit: unit[0].upper(), sentence.lower())
    sentence = capitalise(_SHOUTED.sub(lambda found: found[0].lower(), sentence))
    return sentence + "." if sentence[-1].isalnum() or sentence[-1] == "°" else sentence


def _without_repeats(steps: list[list[str]]) -> list[list[str]]:
    """What is left of a menu may only say again that the dish is served."""
    said = [sentence for step in steps for sentence in step]
    is_said_twice = (
        len(said) > 1 and re.fullmatch(r"Serve(?: \w+)?\.", said[-1]) and re.search(r"(?i)\bserved?\b", said[-2])
    )
    return [step for step in [*steps[:-1], steps[-1][:-1]] if step] if is_said_twice else steps


def _length(step: Sequence[str]) -> int:
    return sum(map(len, step))


def _grouped(said: Sequence[str]) -> list[list[str]]:
    """Sentences in steps of a readable length, parted where the cook turns to something new."""
    steps: list[list[str]] = [[]]
    for sentence in said:
        held = _length(steps[-1])
        is_full = held + len(sentence) > _MOST and len(sentence) > 30 and not _LEANS_BACK.match(sentence)
        is_new = _OPENS_A_STEP.match(sentence) and not sentence.startswith("Tip")
        if held >= _LEAST and (is_full or is_new):
            steps.append([])
        steps[-1].append(sentence)
    return steps
