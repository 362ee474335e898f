"""Cooklang, read with the language's official parser."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

import cooklang
from yaml12 import format_yaml

from robochef.core.arithmetic.amounts import Amount
from robochef.core.errors import Refusal
from robochef.core.formats.draft import Draft, tidy
from robochef.core.formats.facts import read_minutes
from robochef.core.formats.plain_out import closing_facts, headline_facts, write_change
from robochef.core.lines.numbers import read_number
from robochef.core.recipe import Recipe
from robochef.core.units import find_unit

MAX_LENGTH = 200_000
MAX_MARKS = 3000
_PARTS = frozenset({"ingredients", "steps", "method", "notes", "changes"})
_NEXT_RECIPE = re.compile(r"^(?=---\ntitle:)", re.MULTILINE)
# The language says that "bake @ 180" marks nothing, but the parser takes it for an ingredient.
_LONE_AT = re.compile(r"(?<!\\)@(?= )")
_SPECIAL = re.compile(r"[\\@#~{}]|(?<=[-\[])-|^[>=]")
_LINE = re.compile(
    r"(?P<number>\d+ \d/\d+|\d+/\d+|\d+(?:\.\d+)?) ?(?P<pack>\([\w. -]+\) |x \d+ \w+ )?(?P<rest>[^\W\d].*)"
)
_TIMER = re.compile(r"(?<![\d/.\-–])(?<!\d to )\b([1-9]\d{0,2}) (minutes?|hours?|seconds)\b")


@contextmanager
def _silenced() -> Iterator[None]:
    """The parser reports a syntax error by a Rust panic, which writes to standard error before it is raised."""
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def read_cooklang(text: str) -> list[Draft]:
    if len(text) > MAX_LENGTH * 5:
        raise Refusal("That is too long for Cooklang: the limit is 1 MB.")
    return [_draft(part) for part in _NEXT_RECIPE.split(text) if part.strip()]


def _draft(text: str) -> Draft:
    if len(text) > MAX_LENGTH or sum(map(text.count, "@#~{")) > MAX_MARKS:
        raise Refusal(f"That Cooklang recipe is too long: the limit is {MAX_MARKS:,} marked words.")
    try:
        with _silenced():
            recipe = cooklang.parse(_LONE_AT.sub(r"\\@", text).encode(errors="replace").decode())
    except cooklang.CooklangError as error:
        raise Refusal(f"That Cooklang has a mistake in it: {tidy(str(error))[:200]}.") from None
    facts = {key.lower(): tidy(str(value)) for key, value in recipe.metadata.items()}
    time = recipe.time
    draft = Draft(
        title=facts.get("title", ""),
        yields=[facts.get(key, "") for key in ("servings", "serves", "yield")] + [f"Makes {facts.get('makes', '')}"],
        category=facts.get("course") or facts.get("category", ""),
        cuisine=facts.get("cuisine", ""),
        minutes=(time and (time.total or (time.prep or 0) + (time.cook or 0))) or read_minutes(facts.get("time", "")),
        source=recipe.source.url if recipe.source else None,
    )
    for section in recipe.sections:
        _add_section(draft, section)
    return draft


def _add_section(draft: Draft, section: cooklang.Section) -> None:
    name = tidy(section.name or "")
    if name and name.lower() not in _PARTS and any(step.ingredients for step in section.steps):
        draft.add_heading(name)
    for step in section.steps:
        # "@&flour" refers back to an ingredient that is already listed.
        draft.lines += [_line(item) for item in step.ingredients if item.quantity or not item.name.startswith("&")]
        wording = "".join(str(item) for item in step.items if not isinstance(item, cooklang.IngredientRef))
        if wording.strip(" ,.\n"):
            marked = (
                item.ingredient.name.lstrip("&?@") if isinstance(item, cooklang.IngredientRef) else str(item)
                for item in step.items
            )
            draft.steps.append(tidy("".join(marked)))
    for note in section.notes:
        (draft.add_change if name == "Changes" else draft.notes.append)(tidy(note.text))


def _line(ingredient: cooklang.Ingredient) -> str:
    amount = ""
    if quantity := ingredient.quantity:
        word = re.sub(r"^items?$", "", quantity.unit or "")
        unit = find_unit(word)
        number = str(quantity.value or "")
        if isinstance(quantity.value, int | float):
            number = Amount(quantity.value, unit.name if unit else None).number
            number = number if abs(read_number(number) - quantity.value) < 1e-4 else f"{quantity.value:g}"
        amount = f"{number} {word}"
    notes = [ingredient.note, "optional" if ingredient.name.startswith("?") else None]
    return tidy(", ".join([f"{amount} {ingredient.name.lstrip('&?@')}", *filter(None, notes)]))


def _escape(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", tidy(text))


def _declare(line: str) -> str:
    """One ingredient line as a Cooklang ingredient. A line that won't come apart cleanly is kept whole as the name."""
    number = unit = ""
    rest = line
    if (found := _LINE.fullmatch(line)) and not re.match(r"(?:to|or|and|x)\b", found["rest"]):
        word, _, after = found["rest"].partition(" ")
        known = find_unit(word) if after and after[0].isalpha() and not after.startswith("plus ") else None
        if known or not (found["pack"] or find_unit(word) or re.match(r"[\d./]+[^\W\d]", line)):
            number, unit, rest = (
                found["number"],
                (found["pack"] or "") + word * bool(known),
                after if known else found["rest"],
            )
    name, _, note = rest.partition(", ")
    if "(" in name or re.search(r"[()]", note):
        name, note = rest, ""
    amount = f"{number}%{unit}" if unit else number
    return f"@{_escape(name)}{{{amount}}}" + (f"({_escape(note)})" if note else "")


def write_cooklang(recipe: Recipe) -> str:
    """The ingredients are declared in a block of their own, so that their order and wording survive."""
    names = {"Serves": "servings", "Per serving (estimate)": "nutrition estimate"}
    facts = {names.get(label, label.lower()): value for label, value in headline_facts(recipe) + closing_facts(recipe)}
    front = {"title": tidy(recipe.title), **facts, "servings": recipe.servings}
    blocks = [f"---\n{format_yaml(front, width=None)}\n---"]
    for heading, entries in groupby(recipe.lines, key=lambda entry: entry.heading):
        blocks += [f"= {_escape(heading or 'Ingredients')}", ",\n".join(_declare(entry.text) for entry in entries)]
    sections = {
        "Steps": [_TIMER.sub(r"~{\1%\2}", _escape(step)) for step in recipe.steps],
        "Changes": [f"> {_escape(write_change(change))}" for change in recipe.changes],
        "Notes": [f"> {_escape(note)}" for note in recipe.notes],
    }
    for name, paragraphs in sections.items():
        blocks += [f"= {name}", *paragraphs] if paragraphs else []
    return "\n\n".join(blocks) + "\n"
