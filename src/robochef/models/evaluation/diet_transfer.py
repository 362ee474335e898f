"""Transfers to diets and allergies, checked by word lists that share nothing with the lexicon."""

from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean

import numpy as np

from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.requests import MakeitRequest
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.evaluation.transfer import as_pasted, traces
from robochef.models.evaluation.violations import RULES, violations
from robochef.models.training.records import read_split
from robochef.models.transfer.makeit import makeit

TRANSFERS = 2000
# Asked for three times as often as the other rules.
COMMON = ("vegan", "vegetarian", "gluten_free", "dairy_free")


def _cases(data: Path, split: str) -> Iterator[tuple[Recipe, str]]:
    """Each recipe with the next rule in turn that it breaks."""
    records, rules = read_split(data / "recipes", split), [*COMMON, *COMMON, *RULES]
    turns = cycle(rules)
    for index in np.random.default_rng(0).permutation(len(records)):
        recipe = as_pasted(records[index])
        if rule := next((rule for rule in islice(turns, len(rules)) if violations(recipe, [rule])), None):
            yield recipe, rule


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    results: list[tuple[Recipe, list[str]]] = []
    refused = 0
    for recipe, rule in _cases(data, split):
        try:
            result = makeit(bundle, MakeitRequest(recipe=recipe, style=rule, seed=0))
        except Refusal:
            refused += 1
            continue
        results.append((result, violations(result, [rule])))
        if len(results) == TRANSFERS:
            break
    flagged = [(result, found) for result, found in results if found]
    lines = (
        f"{result.title}: {', '.join(found)}{' (unknown line told)' * bool(result.unknown)}"
        for result, found in flagged
    )
    (out / "diet-transfer-flags.txt").write_text("\n".join(lines), encoding="utf-8")
    done = [result for result, _ in results]
    return [
        Figure("transfers", len(done), f"and {refused} refused as having no honest version"),
        Figure(
            "flagged, and given as safe", sum(not result.unknown for result, _ in flagged), "diet-transfer-flags.txt"
        ),
        Figure("flagged, with an unknown line told", sum(bool(result.unknown) for result, _ in flagged)),
        Figure("has an unknown line", fmean(bool(result.unknown) for result in done)),
        Figure("cook's own method kept", fmean(result.form is None for result in done)),
        Figure("no removed food in title or steps", fmean(not traces(result) for result in done)),
    ]
