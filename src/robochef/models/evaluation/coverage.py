"""How many of a corpus's ingredient lines the lexicon can name."""

from pathlib import Path

from robochef.core.lines import heading, parse_line
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.training.records import read_split


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    recipes = [
        [parse_line(line) for line in record.ingredients if line.strip() and not heading(line)]
        for record in read_split(data / "recipes", split)
    ]
    lines = [entries for recipe in recipes for entries in recipe]
    named = sum(entries[0].food is not None for entries in lines)
    clear = [[all(entry.food for entry in entries) for entries in recipe] for recipe in recipes]
    return [
        Figure("lines whose food is known", named / len(lines), f"{len(lines):,} lines, headings left out"),
        Figure("lines with no unknown word", sum(map(sum, clear)) / len(lines)),
        Figure("recipes with no unknown line", sum(map(all, clear)) / len(recipes), f"{len(recipes):,} recipes"),
    ]
