"""Ingredient lines against the labels of the ingredient-parser project and the New York Times."""

import csv
import gzip
import math
import re
import time
import zlib
from pathlib import Path
from typing import NamedTuple

from robochef.core.lexicon import Food, lexicon
from robochef.core.lines import parse_line
from robochef.core.lines.numbers import NUMBER, NUMBER_WORDS, read_number
from robochef.core.naming.matcher import mentions
from robochef.core.naming.words import other_number, wordlists, words
from robochef.core.recipe import Ingredient
from robochef.core.units import UNITS, Unit, find_unit
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure

_LABELLED_AMOUNT = re.compile(rf"(?<![a-z])({NUMBER}|{NUMBER_WORDS})(?:-({NUMBER}))?( dozen)?", re.IGNORECASE)


class Labelled(NamedTuple):
    text: str
    name: str
    quantity: str
    unit: str


def labelled_lines(data: Path, held_out: bool) -> list[Labelled]:
    """The distinct lines of one half. A line's half is fixed by a hash of its text."""
    found = {}
    for path in sorted((data / "lines").glob("*.csv.gz")):
        with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                text = " ".join(row["input"].lower().split())
                if text and zlib.crc32(text.encode()) % 2 == held_out:
                    found[text] = Labelled(row["input"], row["name"], row["quantity"], row["unit"])
    return list(found.values())


def _amounts(label: str) -> list[tuple[float, float | None]]:
    """The labelled numbers and ranges, in order. The labels write one and a third as 1#1$3."""
    label = re.sub(r"(\d?)#(\d+)\$(\d+)", lambda part: f"{part[1]}{'-' * bool(part[1])}{part[2]}/{part[3]}", label)
    return [
        (read_number(low) * (12 if dozen else 1), read_number(high) if high else None)
        for part in re.split(r"(?<=\S) (?!dozen)", label)
        for low, high, dozen in _LABELLED_AMOUNT.findall(part)
    ]


def _units(label: str) -> list[Unit]:
    found = (find_unit("inch" if word == "in" else word) for word in re.findall(r"(?i:fl(?:uid)?\.? o\w+)|\w+", label))
    return [unit for unit in found if unit]


def _same(ours: float | None, theirs: float | None) -> bool:
    return ours == theirs if ours is None or theirs is None else math.isclose(ours, theirs, rel_tol=0.015)


def amount_is_right(entry: Ingredient, label: Labelled) -> bool:
    """Whether the quantity and unit are those of the first amount in the label, which may list several."""
    amounts, units = _amounts(label.quantity), _units(label.unit)
    unit = UNITS.get(entry.unit or "")
    if unit is None:
        # Our name for the food may hold the labelled unit: "cinnamon stick".
        units = [each for each in units if each.name not in (entry.food or "").split()]
    measures = [each for each in units if each.grams or each.ml]
    if not amounts:
        # The labels give "a pinch" and "a lemon" no quantity.
        quantity_right = entry.quantity is None or (entry.quantity == 1 and words(label.text)[0] in ("a", "an"))
    else:
        quantity_right = _same(entry.quantity, amounts[0][0]) and _same(entry.quantity_max, amounts[0][1])
        if len(amounts) > 1 and len(measures) > 1 and re.search(r"plus|\+|(?:lbs?|pounds?) \d", label.text):
            ratio = (measures[1].grams or measures[1].ml or 0) / (measures[0].grams or measures[0].ml or 1)
            quantity_right |= _same(entry.quantity, amounts[0][0] + amounts[1][0] * ratio)
    counts = [each for each in units if each not in measures and each.name not in ("inch", "cm")]
    if unit is None:
        # A count has no unit, though a size or a weight may follow it: "4 (6-ounce) steaks".
        return quantity_right and not counts and (not units or len(amounts) > len(measures))
    if unit.grams or unit.ml:
        return quantity_right and measures[:1] == [unit]
    # The labels often leave a counting unit in the name: "garlic cloves".
    return quantity_right and (unit in units or (not counts and unit in _units(label.name)))


def food_is_right(entry: Ingredient, label: Labelled) -> bool:
    """Whether the food is the first that the labelled name holds, or a kind or form of it ("dried thyme" for thyme)."""
    food = lexicon().get(entry.food)
    if food is None:
        return False
    ours = {form for name in (food.name, *food.aka) for word in words(name) for form in (word, *other_number(word))}
    return any(
        named.name in food.lineage or (ours.issuperset(said) and ours & set(words(label.text)) > set(said))
        for named, said in _first_named(label)
    )


def _first_named(label: Labelled) -> list[tuple[Food, list[str]]]:
    """The first food of a labelled name. In "walnut bread" that is the bread, but in "cheddar cheese" it is either."""
    found: list[tuple[Food, list[str]]] = []
    name, line, before = label.name, " ".join(words(label.text)), ""
    for mention in mentions(name):
        said = words(name[mention.start : mention.end])
        # The labels drop commas, so the line tells whether two names stand together.
        if found and f"{before} {said[0]}" not in line:
            break
        is_class = (
            mention.food.generic
            or said[-1] in wordlists().parts
            or any(food.is_a(mention.food.name) for food, _ in found)
        )
        found = [*(found if is_class else []), (mention.food, said)]
        before = said[-1]
    return found


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    labels = labelled_lines(data, held_out=split == "test")
    parse_line("1 egg")
    began = time.process_time()
    readings = [parse_line(label.text) for label in labels]
    seconds = time.process_time() - began
    amounts = [amount_is_right(entries[0], label) for entries, label in zip(readings, labels, strict=True)]
    foods = [food_is_right(entries[0], label) for entries, label in zip(readings, labels, strict=True)]
    count = len(labels)
    note = f"{count:,} distinct lines of the {'held-out' if split == 'test' else 'development'} half"
    return [
        Figure("quantity and unit right", sum(amounts) / count, note),
        Figure("quantity, unit and food right", sum(map(min, amounts, foods)) / count, note),
        Figure("lines with no unknown word", sum(all(entry.food for entry in entries) for entries in readings) / count),
        Figure("lines a second", count / seconds, "CPU time on one core, nothing cached"),
    ]
